"""An evening's points, chips and awards, worked out from its results."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.catalogue import find_game
from game.club.people import Identity, identities
from game.record import GAMES, Seat
from game.storage.results import Outcome, Result

FIRST_POINTS, LAST_POINTS, ESCAPE_POINTS = 10, 1, 4
LONG_MATCH = 3  # deals, from which the points are doubled
STARTING_CHIPS = 20
LOAN = 10
RICHEST = "richest"  # the award for chips; each of the others goes to the highest count of one thing in the tallies


@dataclass
class Standing:
    seat: Seat
    present: bool = False
    games: int = 0
    wins: int = 0
    points: int = 0
    last_points: int | None = None  # from the latest game, if they played it or were made to rest
    chips: int = STARTING_CHIPS
    debt: int = 0
    place: int = 1
    tally: Counter[str] = field(default_factory=Counter)

    @property
    def wealth(self) -> int:
        return self.chips - self.debt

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


def points_for(result: Result, outcome: Outcome) -> int:
    """The places between the first and the last are evenly spaced, so a win is worth as much at any table."""
    if not find_game(result.game).marks.has_winner:
        return ESCAPE_POINTS if outcome.won else LAST_POINTS
    size = len(result.outcomes)
    place = min(size, outcome.place or 2 - outcome.won)
    points = LAST_POINTS + (FIRST_POINTS - LAST_POINTS) * (size - place) // max(1, size - 1)
    return points * (2 if result.deals >= LONG_MATCH else 1)


def standings(
    results: Sequence[Result], company: Sequence[Seat], rests: Mapping[int, Sequence[Seat]], *, by_chips: bool = False
) -> list[Standing]:
    """Everyone who has been there, the leader first. Those who are level share a place.

    `by_chips` is for evenings that ended before there were points, which keep the podium that they had.
    """
    everyone: dict[Identity, Standing] = {}

    def of(seats: Iterable[Seat]) -> list[Standing]:
        seats = list(seats)
        return [everyone.setdefault(who, Standing(seat)) for who, seat in zip(identities(seats), seats, strict=True)]

    for game, result in enumerate(results):
        for standing in everyone.values():
            standing.last_points = None
        seated = of(outcome.seat for outcome in result.outcomes)
        _settle_stakes(result, seated)
        leavers = [standing for outcome in result.leavers for standing in of([outcome.seat])]
        _count(result, seated + leavers, of(rests.get(game, ())), escapes_win=by_chips)
    for standing, seat in zip(of(company), company, strict=True):
        standing.seat, standing.present = seat, True

    def merit(standing: Standing) -> tuple[int, ...]:
        return (standing.wealth, standing.wins, standing.tally["catches"]) if by_chips else (standing.points,)

    for standing in everyone.values():
        standing.place = 1 + sum(merit(other) > merit(standing) for other in everyone.values())
    return sorted(everyone.values(), key=lambda standing: (standing.place, not standing.present))


def awards(everyone: Sequence[Standing], *, by_chips: bool = False) -> list[Award]:
    played = [standing for standing in everyone if standing.games]
    scores = {
        name: [standing.tally[counted] for standing in played]
        for game in GAMES
        for name, counted in find_game(game).marks.awards.items()
    }
    if not by_chips:
        scores = {RICHEST: [each.wealth * (each.wealth > STARTING_CHIPS) for each in played], **scores}
    return [
        Award(name, [each.seat for each, score in zip(played, theirs, strict=True) if score == best], best)
        for name, theirs in scores.items()
        if (best := max(theirs, default=0)) > 0
    ]


def _settle_stakes(result: Result, seated: Sequence[Standing]) -> None:
    """Whoever ends the game in a seat pays its stake and takes its winnings."""
    stake = 0 if result.stopped else result.stake
    for standing, outcome in zip(seated, result.outcomes, strict=True):
        standing.ante(stake)
        if outcome.won:
            standing.collect(stake * len(seated))


def _count(result: Result, players: Sequence[Standing], resting: Sequence[Standing], *, escapes_win: bool) -> None:
    """Someone with several parts in one game, such as two seats or a rest and a seat, gets the best of them."""
    earned: list[tuple[Standing, int]] = []
    for standing, outcome in zip(players, result.everyone, strict=True):
        if not outcome.stand_in:
            standing.games += not any(standing is other for other, _ in earned)
            standing.wins += outcome.won and (escapes_win or find_game(result.game).marks.has_winner)
            standing.tally.update(outcome.tally)
            earned.append((standing, points_for(result, outcome)))
    average = sum(points_for(result, outcome) for outcome in result.outcomes) / len(result.outcomes)
    for standing, points in earned + [(standing, int(average + 0.5)) for standing in resting]:
        gain = max(0, points - (standing.last_points or 0))
        standing.points += gain
        standing.last_points = (standing.last_points or 0) + gain
