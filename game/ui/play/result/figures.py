"""The figures that sum up a player's game: on its end screen, as personal bests, and plotted in the statistics."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.club.careers import Career
from game.locales import say
from game.locales.phrases import decimal
from game.table.marks import Tally


def whole(value: float) -> str:
    return f"{value:.0f}"


def tenths(value: float | None) -> str:
    return "–" if value is None else decimal(value)


def seconds(value: float) -> str:
    return say("statistics.seconds", seconds=decimal(value))


def percent(share: float) -> str:
    return say("statistics.percent", percent=round(100 * share))


class Figure(NamedTuple):
    name: str  # `tally.NAME` in the catalogues, and `charts.NAME` if it is plotted
    value: Callable[[Tally], float | None]  # None where a game has nothing to say
    write: Callable[[float], str] = whole
    best: Callable[[list[float]], float] | None = None  # `min` or `max`, if a personal best is kept
    out_of: str = ""  # the tally that it is shown as a part of

    def text(self, tally: Tally) -> str:
        if (value := self.value(tally)) is None:
            return "–"
        return (
            say("report.out_of", count=self.write(value), most=tally[self.out_of]) if self.out_of else self.write(value)
        )

    def best_of(self, tallies: Iterable[Tally]) -> float | None:
        values = [value for tally in tallies if (value := self.value(tally))]
        return self.best(values) if self.best and values else None

    def beats(self, tally: Tally, earlier: Iterable[Tally]) -> bool:
        """Whether this game is a new personal best. The first one has nothing to beat."""
        earlier = list(earlier)
        before = self.best_of(earlier)
        return before is not None and self.best_of([*earlier, tally]) != before


class Figures(NamedTuple):
    """All that is shown of how people do at one game."""

    columns: Sequence[str]  # the tallies that a list of players shows, the most telling first
    career: Mapping[str, Callable[[Career], str]]
    charts: Sequence[Figure]
    personal: Sequence[Figure] = ()  # a person's own game, on its end screen
    note: Callable[[Tally], str] = lambda tally: ""  # under those
    score: str = "score"  # `tally.NAME` heads the column that decides the places
    in_a_crowd: Sequence[Figure] = ()  # the personal figures that still fit when the list takes two columns
    key: str = ""  # the sentence, in the catalogues, that explains a list with several people's stars


def totals(*names: str) -> dict[str, Callable[[Career], str]]:
    """Plain sums over a career."""

    def total(name: str) -> Callable[[Career], str]:
        return lambda career: str(career.tally[name])

    return {name: total(name) for name in names}


def count(name: str) -> Callable[[Tally], float]:
    return lambda tally: tally[name]


def ratio(counted: str, per: str, scale: float = 1) -> Callable[[Tally], float | None]:
    return lambda tally: scale * tally[counted] / tally[per] if tally[per] else None
