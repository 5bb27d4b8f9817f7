"""How each finished game went. Statistics and standings are sums over these files, so nothing is counted twice."""

import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from game.catalogue import find_game
from game.record import GAMES, AnyRecord, Seat
from game.record.fields import read_choice
from game.record.reading import read_player
from game.storage.home import Home, typed
from game.storage.stored import BAD_CONTENT, stored_seat

_EVENING_AS_WRITTEN = re.compile(rb'"evening": "([\w-]*)"')
_SOLO_KEYS = ("tour", "daily")


class Outcome(NamedTuple):
    """One seat's part in a result."""

    seat: Seat
    won: bool
    assisted: bool
    tally: Counter[str]
    reaction: float | None
    place: int = 0  # 0 in the results of the first release


class Result(NamedTuple):
    identity: str  # the same for every copy of one game
    game: str
    finished: int  # seconds since 1970
    evening: str
    stake: int
    dealer: int
    outcomes: tuple[Outcome, ...]
    preset: str = ""
    tour: str = ""
    daily: str = ""


def result_of(record: AnyRecord) -> Result:
    import hashlib

    game = find_game(record.game)
    marks = game.marks
    counts = zip(record.seats, marks.tally(record), marks.measures(record), marks.places(record), strict=True)
    outcomes = tuple(
        Outcome(
            seat=seat,
            won=number in record.state.winners,
            assisted=record.assisted or seat.aid,
            tally=Counter({**tally, **measures}),
            reaction=record.reactions.get(number),
            place=place,
        )
        for number, (seat, tally, measures, place) in enumerate(counts)
    )
    # No two shuffles are alike, so the first deal tells a game from all others. The daily deal is everyone's, once.
    deal = json.dumps(record.notation.write(record.log[0]))
    players = "".join(seat.profile for seat in record.seats) if record.daily else ""
    return Result(
        identity=hashlib.sha256((deal + players).encode()).hexdigest()[:20],
        game=record.game,
        finished=int(time.time()),
        evening=record.evening,
        stake=game.stake(record.options),
        dealer=marks.first_dealer(record),
        outcomes=outcomes,
        preset=game.preset(record.options),
        tour=record.tour,
        daily=record.daily,
    )


def store_result(home: Home, name: str, result: Result) -> None:
    outcomes = [outcome._asdict() | {"seat": vars(outcome.seat)} for outcome in result.outcomes]
    fields = {key: value for key, value in result._asdict().items() if value or key not in Result._field_defaults}
    del fields["outcomes"]  # last, so that the rest can be seen at a glance
    home.write(f"results/{name}", fields | {"outcomes": outcomes})


def load_result(home: Home, name: str) -> Result | None:
    return home.read(f"results/{name}", _understand)


def load_results(home: Home, evening: str | None = None) -> list[Result]:
    """Every game once, or every game of one evening, in the order that they finished."""
    names = home.names("results")
    if evening is not None:
        names = _at_a_glance(home, names, lambda found: found[1].decode() == evening)
    stored = filter(None, (load_result(home, name) for name in names))
    return once_each(result for result in stored if evening in (None, result.evening))


def once_each(results: Iterable[Result]) -> list[Result]:
    """In the order that they finished, and of several copies of one game only the first."""
    firsts: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: result.finished):
        firsts.setdefault(result.identity, result)
    return list(firsts.values())


def maybe_solo(home: Home, names: list[str]) -> list[str]:
    """Those of these results that may be of the tour or of a daily game."""
    return _at_a_glance(home, names, lambda found: any(f'"{key}"'.encode() in found.string for key in _SOLO_KEYS))


def _at_a_glance(home: Home, names: list[str], wanted: Callable[[re.Match[bytes]], bool]) -> list[str]:
    """The results that are not plainly unwanted. Parsing years of them for one evening's would take seconds."""
    folder = str(home.folder / "results")

    def may_be_wanted(name: str) -> bool:
        try:
            with open(f"{folder}/{name}.json", "rb", buffering=0) as file:  # noqa: PTH123 (a Path doubles the time)
                found = _EVENING_AS_WRITTEN.search(file.read(320))
        except OSError:
            return True
        return not found or wanted(found)

    return names if home.behind else list(filter(may_be_wanted, names))


def _understand(stored: dict[str, Any]) -> Result:
    outcomes = tuple(map(_understand_outcome, stored["outcomes"]))
    result = Result(
        identity=typed(stored["identity"], str),
        game=read_choice(stored["game"], "game", GAMES),
        finished=typed(stored["finished"], int),
        evening=typed(stored["evening"], str),
        stake=typed(stored["stake"], int),
        dealer=typed(stored["dealer"], int),
        outcomes=outcomes,
        **{key: stored[key] for key in ("preset", *_SOLO_KEYS) if isinstance(stored.get(key), str)},
    )
    sound = 0 <= result.dealer < len(outcomes) and 0 <= result.finished < 2**33
    winners = sum(outcome.won for outcome in outcomes)
    if not sound or result.stake < 0 or not winners or (result.stake and winners > 1):
        raise ValueError("not the result of a game")
    return result


def _understand_outcome(stored: dict[str, Any]) -> Outcome:
    """A bad count or reaction time costs only itself."""
    stored, reaction, place = typed(stored, dict), None, 0
    tally: Counter[str] = Counter()
    for key, count in stored["tally"].items():
        with suppress(*BAD_CONTENT):
            tally[key] = typed(count, int)
    with suppress(*BAD_CONTENT):
        reaction = typed(float(stored["reaction"]), float)
    with suppress(*BAD_CONTENT):
        place = max(0, typed(stored["place"], int))
    return Outcome(
        seat=read_player(stored_seat(stored["seat"])),
        won=typed(stored["won"], bool),
        assisted=typed(stored["assisted"], bool),
        tally=tally,
        reaction=reaction,
        place=place,
    )
