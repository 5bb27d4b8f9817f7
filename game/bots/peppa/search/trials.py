"""Tries moves out: each is played in the same made-up worlds, and the deal goes on with the policy in every seat.

Inside a world, every seat still sees only its own cards. Work is counted in positions shown to a network, never in
seconds, so a seed gives the same move on a fast machine and a slow one.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from game.bots.peppa.search import worlds
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.deals import Deals
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.house import House
from game.bots.peppa.search.network import favourite, outlook, trained
from game.bots.peppa.standing import MATCH_WORTH, POINT_WORTH, chances_after, match_is_at_stake, rivalry

# A deal is played on for HORIZON tricks, and the value network's guesses after the last two are averaged. Going
# further would be more faithful, but so noisy as to need many more worlds.
HORIZON = 4
GUESSES = 2
# Passes differ plainly in the hand that they leave, so a look this many tricks shorter ranks them as well.
SHORTER_FOR_A_PASS = 2
# About this share of plays offers a real choice, and so needs the policy.
REAL_CHOICES = 0.75
# About this share of drawn worlds is left once they are weighed by the opponents' plays.
CONVINCING = 0.3
MOST_WORLDS = 1500


@dataclass(frozen=True)
class Trial:
    """The results [move, world] for the seat that decides."""

    weights: Array  # of the worlds
    points: Array  # its advantage over the average opponent
    worth: Array  # the same at level scores; otherwise what the result means for the match
    cappotto: Array  # whether it made one; known only for a deal played to the end
    details: Mapping[str, Array] = field(default_factory=dict)  # for the coach, named as in `appraisal.Prospect`

    def lead(self, results: Array) -> tuple[Array, Array]:
        """By how much each move beats the first, and the standard error of that."""
        weights = self.weights / self.weights.sum()
        differences = results - results[0]
        mean = differences @ weights
        return mean, np.sqrt((differences - mean[:, None]) ** 2 @ weights**2)

    def continued(self, moves: Array, more: Self) -> Self:
        """The results of these moves alone, with those from `more` worlds."""
        pairs = ((self.points, more.points), (self.worth, more.worth), (self.cappotto, more.cappotto))
        points, worth, cappotto = (np.hstack([old[moves], new]) for old, new in pairs)
        details = {name: np.hstack([old[moves], more.details[name]]) for name, old in self.details.items()}
        return type(self)(np.hstack([self.weights, more.weights]), points, worth, cappotto, details)


class Search:
    def __init__(
        self,
        position: EncodedView,
        moves: float,
        work: int,
        rng: np.random.Generator,
        to_the_end: bool = False,
        *,
        horizon: int | None = None,
        for_points: bool = False,
    ) -> None:
        """Make up as many worlds as `work` pays for, if so many `moves` are to be tried in each.

        A search `for_points` takes no account of the match.
        """
        self.position = position
        self.for_the_match = match_is_at_stake(position.view) and not for_points
        self._for_points = for_points
        house, done = position.house, len(position.plays)
        self.last_trick = done // house.seats + (horizon or HORIZON) - SHORTER_FOR_A_PASS * position.passing
        if to_the_end or self.for_the_match or self.last_trick >= house.tricks - 1:
            self.last_trick = house.tricks
        playing = moves * (REAL_CHOICES * (house.seats * self.last_trick - done) + GUESSES)

        if position.passing:
            size = max(2, int(work / (playing + (house.seats - 1) * house.pass_count)))
            self.worlds, self.weights = worlds.before_pass(position, size, rng), np.ones(size)
            return
        # Share the work between weighing worlds and playing in them, so that the two add the least noise together.
        weighing = 2 + 0.75 * REAL_CHOICES * done
        drawn_for_each = max(1.0, math.sqrt(playing / (CONVINCING * weighing))) if done else 1.0
        size = int(np.clip(work / (playing + drawn_for_each * weighing), 2, MOST_WORLDS))
        self.worlds, self.weights = worlds.in_play(position, size, int(size * drawn_for_each), rng)

    def try_out(self, moves: Array, rows: Array | None = None) -> Trial:
        """Try `moves` [move, card], one card for a play or several for a pass, in these worlds or in all."""
        position, house = self.position, self.position.house
        rows = np.arange(len(self.worlds)) if rows is None else rows
        deals = self.worlds.take(np.tile(rows, len(moves)))
        make_moves(deals, np.repeat(moves, len(rows), axis=0))

        view = position.view
        first_guess = house.tricks if self.last_trick == house.tricks else self.last_trick - GUESSES + 1
        earlier = [trick.taker(view.rules) for trick in view.tricks if view.rules.peppa in trick.cards]
        has_peppa, peppa_gone = np.full(len(deals), earlier == [view.seat]), np.full(len(deals), bool(earlier))
        guesses = []
        details: dict[str, Array] = {}
        for trick in range(len(view.tricks) + 1, self.last_trick + 1):
            while deals.trick < trick:
                deals.move(favourite(trained("policy"), deals))
            took, played = deals.seats[0] == position.seat, deals.played(house.queen)
            has_peppa, peppa_gone = has_peppa | (took & played & ~peppa_gone), played
            details.setdefault("takes_trick", took & (not position.passing))
            if trick >= first_guess:
                guesses.append(outlook(trained("value"), deals))

        leads = np.mean(guesses, axis=0)
        points, cappotto = leads[position.seat], deals.by_seat(deals.points)[position.seat] == house.total
        # Each lead is over the average of the others, so the difference of two overstates that of their scores.
        rivals = np.roll(rivalry(view), -position.first) @ leads
        worth = points if self._for_points else (points - rivals) * (house.seats - 1) / house.seats
        if deals.over:
            costs = deals.by_seat(deals.cost_so_far())
            against = (deals.points == house.total).any(axis=0) & ~cappotto
            details |= {"cappotto": cappotto, "cappotto_against": against, "peppa": has_peppa}
            cost = costs[position.seat]
            if self.for_the_match:
                details["win"] = winning_chances(position, costs)
                worth = MATCH_WORTH * house.scale * details["win"] + POINT_WORTH * points
        else:
            cost = _cost_with_lead(house, points)
        details["score"] = -cost if view.rules.high_wins else cost
        shape = (len(moves), -1)
        details = {name: results.reshape(shape) for name, results in details.items()}
        return Trial(self.weights[rows], points.reshape(shape), worth.reshape(shape), cappotto.reshape(shape), details)


def winning_chances(position: EncodedView, costs: Array) -> Array:
    """This seat's chance of winning the match, after each of these results [seat, deal] of the present deal."""
    view = position.view
    results, which = np.unique(np.roll(costs, position.first, axis=0).T, axis=0, return_inverse=True)
    return np.array([chances_after(view, result)[view.seat] for result in results.tolist()])[which.ravel()]


def _cost_with_lead(house: House, lead: Array) -> Array:
    """The cost of a seat that leads by so much. It is rough when a cappotto is likely, which changes the total."""
    total = house.total + house.jack_cost + house.trick_cost * house.tricks
    least = min(0, house.cappotto_costs[0], house.no_trick_cost, house.trick_cost * house.tricks) + house.jack_cost
    cost: Array = np.maximum((total - (house.seats - 1) * lead) / house.seats, least)
    return cost


def make_moves(deals: Deals, moves: Array) -> None:
    if not deals.passes_left:
        deals.move(moves[:, 0])
        return
    for card in moves.T:
        deals.set_aside(card)
    deals.exchange()
