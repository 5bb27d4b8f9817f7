"""An evening: a series of games with standings, play chips and awards.

Only its table and company are stored. All the rest is worked out from the results of its games.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.catalogue import find_game
from game.club.people import Players, identities
from game.record import GAMES, AnyRecord, Record, Seat
from game.storage.evenings import Tonight, load_tonight, remove_tonight, store_tonight
from game.storage.history import history_of
from game.storage.home import Home, new_name
from game.storage.results import Result
from game.storage.saves import unfinished

STARTING_CHIPS = 20
LOAN = 10

# Each award goes to the highest count of one thing in the tallies.
AWARDS = {name: counted for game in GAMES for name, counted in find_game(game).marks.awards.items()}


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

    @property
    def _rank(self) -> tuple[int, ...]:
        """Right calls break a tie. Those who are still level share a place."""
        return *self.merit, self.tally["catches"]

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
    company: tuple[Seat, ...] = ()  # everyone, if some must sit out

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.company or self.table.seats

    @property
    def resting(self) -> list[Seat]:
        """Those who sit the next game out."""
        return [seat for seat in self.company if seat not in self.table.seats]

    @property
    def stake(self) -> int:
        return find_game(self.table.game).stake(self.table.options)

    def standings(self) -> list[Standing]:
        """Everyone who has sat at the table tonight, the leader first."""
        standings: dict[tuple[str, int], Standing] = {}
        for result in self.results:
            for who, outcome in zip(identities(each.seat for each in result.outcomes), result.outcomes, strict=True):
                standing = standings.setdefault(who, Standing(outcome.seat))
                standing.games += 1
                standing.wins += outcome.won
                standing.tally += outcome.tally
                standing.ante(result.stake)
                if outcome.won:
                    standing.collect(result.stake * len(result.outcomes))
        for who, seat in zip(identities(self.everyone), self.everyone, strict=True):
            standing = standings.setdefault(who, Standing(seat))
            standing.seat, standing.present = seat, True
        for standing in standings.values():
            # A newcomer's untouched chips earn no place.
            played = [other for other in standings.values() if other.games]
            standing.place = 1 + sum(other._rank > standing._rank or not standing.games for other in played)
        return sorted(standings.values(), key=lambda standing: standing.place)

    def next_dealer(self) -> int | None:
        """The first player after the last dealer who is still here. None before the first game."""
        if not self.results:
            return None
        last, here = self.results[-1], identities(self.table.seats)
        order = identities(outcome.seat for outcome in last.outcomes)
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


class EveningChanged(Exception):
    """Another window has ended this evening, or has begun one."""


def load_evening(home: Home) -> Evening | None:
    unfinished(home)  # counts a game that ended just before a crash
    tonight = load_tonight(home)
    return _evening_at(home, *tonight) if tonight else None


def is_tonight(home: Home, evening: str) -> bool:
    """Whether the evening with this id is under way; or, without one, that none is."""
    tonight = load_tonight(home)
    return evening == (tonight.table.evening if tonight else "")


def seat_evening(home: Home, table: AnyRecord, *, company: Sequence[Seat] = ()) -> None:
    """Begin an evening at this table, or change the game or the seats of the one that it belongs to.

    A `company` that is larger than the table takes turns at it.
    """
    if not is_tonight(home, table.evening):
        raise EveningChanged
    table.evening = table.evening or new_name()
    store_tonight(home, Tonight(table, company))


def end_evening(home: Home, evening: str) -> Evening:
    """The evening as it ended."""
    ended = load_evening(home)
    if not ended or ended.table.evening != evening:
        raise EveningChanged
    remove_tonight(home)
    return ended


def chips_at(home: Home, table: AnyRecord) -> list[int]:
    """What each seat of an evening's game has left once the stake is paid. Empty if it is not played for chips."""
    stake = find_game(table.game).stake(table.options)
    if not (table.evening and stake) or table.over:
        return []
    evening = _evening_at(home, table, ())
    standings = evening.standings()
    purses = [next(each for each in standings if each.seat is seat) for seat in evening.table.seats]
    return [purse.chips + purse.shortfall(stake) - stake for purse in purses]


def _evening_at(home: Home, table: AnyRecord, company: Sequence[Seat]) -> Evening:
    """With everyone as they are now, so that nobody stands twice after a renaming or a deletion."""
    results = history_of(home).results(table.evening)
    played = [outcome.seat for result in results for outcome in result.outcomes]
    now = Players(home).as_they_are([*played, *table.seats, *company])
    results = [
        result._replace(outcomes=tuple(each._replace(seat=now[each.seat]) for each in result.outcomes))
        for result in results
    ]
    company = tuple(replace(now[seat]) for seat in company)
    seats = _next_up(company, len(table.seats), results) if company else [replace(now[seat]) for seat in table.seats]
    return Evening(Record(table.game, table.options, seats, table.evening), results, company)


def _next_up(company: Sequence[Seat], places: int, results: list[Result]) -> list[Seat]:
    """Computers sit out first, and then whoever has played the most games in a row."""
    in_a_row = dict.fromkeys(identities(company), 0)
    for result in results:
        played = identities(outcome.seat for outcome in result.outcomes)
        in_a_row = {who: games + 1 if who in played else 0 for who, games in in_a_row.items()}
    tiredness = [(not seat.person, games) for seat, games in zip(company, in_a_row.values(), strict=True)]
    return [company[number] for number in sorted(sorted(range(len(company)), key=tiredness.__getitem__)[:places])]
