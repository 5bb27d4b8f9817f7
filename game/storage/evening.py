"""An evening: a series of games with standings, play chips and awards.

Only its table is stored, as a record with an empty log. All the rest is worked out from the results of its games.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.catalogue import find_game
from game.record import AnyRecord, Seat
from game.rules import GAMES
from game.storage.home import Home, new_name
from game.storage.results import Result, load_results

STARTING_CHIPS = 20
LOAN = 10

# Each award goes to the highest count of one thing in the tallies.
AWARDS = {name: counted for game in GAMES for name, counted in find_game(game).awards.items()}


@dataclass
class Standing:
    seat: Seat
    present: bool = False
    games: int = 0
    wins: int = 0
    chips: int = STARTING_CHIPS
    debt: int = 0
    place: int = 1
    tally: Counter[str] = field(default_factory=Counter)

    @property
    def merit(self) -> tuple[int, int]:
        return self.chips - self.debt, self.wins

    def shortfall(self, stake: int) -> int:
        """What the bank must lend before this player can pay the stake."""
        return max(0, -(-(stake - self.chips) // LOAN) * LOAN)

    def ante(self, stake: int) -> None:
        loan = self.shortfall(stake)
        self.debt += loan
        self.chips += loan - stake

    def collect(self, pot: int) -> None:
        repaid = min(self.debt, pot // 2)  # never the whole pot, or a winner would have to borrow again at once
        self.debt -= repaid
        self.chips += pot - repaid


class Award(NamedTuple):
    name: str
    seats: list[Seat]
    score: int


@dataclass(frozen=True)
class Evening:
    table: AnyRecord
    results: list[Result]

    @property
    def stake(self) -> int:
        return find_game(self.table.game).stake(self.table.options)

    def standings(self) -> list[Standing]:
        """Everyone who has sat at the table tonight, the leader first."""
        standings: dict[tuple[str, int], Standing] = {}
        for result in self.results:
            for who, outcome in zip(_who(each.seat for each in result.outcomes), result.outcomes, strict=True):
                standing = standings.setdefault(who, Standing(outcome.seat))
                standing.games += 1
                standing.wins += outcome.won
                standing.tally += outcome.tally
                standing.ante(result.stake)
                if outcome.won:
                    standing.collect(result.stake * len(result.outcomes))
        for who, seat in zip(_who(self.table.seats), self.table.seats, strict=True):
            standing = standings.setdefault(who, Standing(seat))
            standing.seat, standing.present = seat, True
        for standing in standings.values():
            # A newcomer's untouched chips earn no place.
            played = [other for other in standings.values() if other.games]
            standing.place = 1 + sum(other.merit > standing.merit or not standing.games for other in played)
        return sorted(standings.values(), key=lambda standing: standing.place)

    def next_dealer(self) -> int | None:
        """The first player after the last dealer who is still here. None before the first game."""
        if not self.results:
            return None
        last, here = self.results[-1], _who(self.table.seats)
        order = _who(outcome.seat for outcome in last.outcomes)
        if order[last.dealer] in here:
            return (here.index(order[last.dealer]) + 1) % len(here)
        return next((here.index(who) for who in order[last.dealer :] + order if who in here), None)

    def awards(self) -> list[Award]:
        standings = self.standings()
        best = {name: max(standing.tally[counted] for standing in standings) for name, counted in AWARDS.items()}
        return [
            Award(name, [each.seat for each in standings if each.tally[AWARDS[name]] == score], score)
            for name, score in best.items()
            if score
        ]


def load_evening(home: Home) -> Evening | None:
    table = home.read_record("evening")
    if table is None or not table.evening:
        return None
    return Evening(table, load_results(home, table.evening))


def seat_evening(home: Home, table: AnyRecord) -> None:
    """Begin an evening at this table, or change who sits at the one that it belongs to."""
    home.read_record("evening")  # sets a damaged file aside before it is replaced
    table.evening = table.evening or new_name()
    home.write_text("evening", table.text())


def end_evening(home: Home) -> None:
    home.remove("evening")


def _who(seats: Iterable[Seat]) -> list[tuple[str, int]]:
    """What tells each of these players from the others, from game to game. Namesakes go by their order."""
    names = [seat.profile or seat.name.casefold() for seat in seats]
    return [(name, names[:place].count(name)) for place, name in enumerate(names)]
