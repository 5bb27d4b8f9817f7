"""Tries moves out: each is played in the same made-up worlds, and the deal goes on with the policy in every seat.

Inside a world, every seat still sees only its own cards. Work is counted in positions shown to a network, never in
seconds, so a seed gives the same move on a fast machine and a slow one.
"""

import math
from dataclasses import dataclass, fields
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
# Between these chances that a choice decides the match, a point goes from its full worth to `POINT_WORTH`.
DECIDED, OPEN = 0.02, 0.12


@dataclass(frozen=True)
class Trial:
    """What came of each move in each world, for the seat that decides. The last two axes are [move, world]."""

    weights: Array  # of the worlds alone
    points: Array  # its advantage over the average opponent
    worth: Array  # the same at level scores; otherwise what the result means for the match
    score: Array  # its own, as the sheet would show it
    win: Array  # its chance of winning the match; 0 unless the search is for the match
    maker: Array  # the seat that made a cappotto, or -1
    cards: Array  # [trick, place], from the present trick on
    leaders: Array  # [trick], and then the taker of the last

    def lead(self, results: Array) -> tuple[Array, Array]:
        """By how much each move beats the first, and the standard error of that."""
        weights = self.weights / self.weights.sum()
        differences = results - results[0]
        mean = differences @ weights
        return mean, np.sqrt((differences - mean[:, None]) ** 2 @ weights**2)

    def continued(self, moves: Array, more: Self) -> Self:
        """The results of these moves alone, with those from `more` worlds."""
        pairs = [(getattr(self, each.name), getattr(more, each.name)) for each in fields(self)[1:]]
        joined = (np.concatenate([old[..., moves, :], new], axis=-1) for old, new in pairs)
        return type(self)(np.hstack([self.weights, more.weights]), *joined)

    def mean(self, results: Array) -> Array:
        means: Array = results @ self.weights / self.weights.sum()
        return means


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
        leaders = [deals.seats[0]]
        make_moves(deals, own := np.repeat(moves, len(rows), axis=0))
        view = position.view
        cards = [np.full(len(deals), card) for _, card in position.plays[house.seats * len(view.tricks) :]]
        leaders, cards = ([deals.seats[0]], []) if position.passing else (leaders, [*cards, own[:, 0]])

        first_guess = house.tricks if self.last_trick == house.tricks else self.last_trick - GUESSES + 1
        guesses = []
        for trick in range(len(view.tricks) + 1, self.last_trick + 1):
            while deals.trick < trick:
                cards.append(favourite(trained("policy"), deals))
                deals.move(cards[-1])
            leaders.append(deals.seats[0])
            if trick >= first_guess:
                guesses.append(outlook(trained("value"), deals))

        results = *self._results(deals, np.mean(guesses, axis=0)), np.reshape(cards, (-1, house.seats, len(deals)))
        by_move = (each.reshape(*each.shape[:-1], len(moves), -1) for each in (*results, np.array(leaders)))
        return Trial(self.weights[rows], *by_move)

    def behind(self, trial: Trial, best: int) -> Array:
        """What each move costs beside the best one [move, world]. Once the match is won or lost, it is plain points."""
        costs: Array = trial.worth[best] - trial.worth
        if self.for_the_match:
            wins = trial.mean(trial.win)
            point = np.interp(np.minimum(wins[best], 1 - wins), (DECIDED, OPEN), (1, POINT_WORTH))
            costs = costs + (point - POINT_WORTH)[:, None] * (trial.points[best] - trial.points)
        return costs

    def _results(self, deals: Deals, leads: Array) -> tuple[Array, ...]:
        """The points, worth, score, win and maker of a `Trial`, from every seat's lead [seat, deal]."""
        position, house = self.position, self.position.house
        points, win = leads[position.seat], np.zeros(len(deals))
        # Each lead is over the average of the others, so the difference of two overstates that of their scores.
        rivals = np.roll(rivalry(position.view), -position.first) @ leads
        worth = points if self._for_points else (points - rivals) * (house.seats - 1) / house.seats
        costs = deals.by_seat(deals.cost_so_far())
        if self.for_the_match:
            win = winning_chances(position, costs)
            worth = MATCH_WORTH * house.scale * win + POINT_WORTH * points
        cost = costs[position.seat] if deals.over else _cost_with_lead(house, points)
        made = deals.by_seat(deals.points) == house.total
        maker = np.where(made.any(axis=0), made.argmax(axis=0), -1)
        return points, worth, -cost if position.view.rules.high_wins else cost, win, maker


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
