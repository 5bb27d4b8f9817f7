"""Tries moves out: each is played in the same made-up worlds, and the deal goes on with the policy in all four seats.

Inside a world, every seat still sees only its own cards. Work is counted in positions shown to a network, never in
seconds, so a seed gives the same move on a fast machine and a slow one.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from game.bots.peppa import endgame, worlds
from game.bots.peppa.bits import Array
from game.bots.peppa.deals import Deals
from game.bots.peppa.encoding import Position
from game.bots.peppa.network import favourite, outlook, trained

# A deal is played on for HORIZON tricks, and the value network's guesses after the last few are averaged. Going
# further would be more faithful, but so noisy as to need many more worlds.
HORIZON = 4
GUESSES = 3
# About this share of plays offers a real choice, and so needs the policy.
REAL_CHOICES = 0.75
# About this share of drawn worlds is left once they are weighed by the opponents' plays.
CONVINCING = 0.3
MOST_WORLDS = 1500
# What winning the match is worth, in points of the 26-point game, and what a point is still worth beside it.
MATCH_WORTH = 30.0
POINT_WORTH = 0.2


@dataclass(frozen=True)
class Trial:
    """The results [move, world] for the seat that decides."""

    weights: Array  # of the worlds
    points: Array  # its advantage over the average opponent
    worth: Array  # the same, except near the end of a match
    cappotto: Array  # whether it made one; known only for a deal played to the end

    def lead(self, results: Array) -> tuple[Array, Array]:
        """By how much each move beats the first, and the standard error of that."""
        weights = self.weights / self.weights.sum()
        differences = results - results[0]
        mean = differences @ weights
        return mean, np.sqrt((differences - mean[:, None]) ** 2 @ weights**2)

    def continued(self, moves: Array, more: Self) -> Self:
        """The results of these moves alone, with those from `more` worlds."""
        pairs = ((self.points, more.points), (self.worth, more.worth), (self.cappotto, more.cappotto))
        return type(self)(
            np.hstack([self.weights, more.weights]), *(np.hstack([old[moves], new]) for old, new in pairs)
        )


class Search:
    def __init__(
        self, position: Position, moves: float, work: int, rng: np.random.Generator, to_the_end: bool = False
    ) -> None:
        """Make up as many worlds as `work` pays for, if so many `moves` are to be tried in each."""
        self.position = position
        self.for_the_match = endgame.is_near(position)
        house, done = position.house, len(position.plays)
        self.last_trick = done // 4 + HORIZON
        if to_the_end or self.for_the_match or self.last_trick >= house.ranks - 1:
            self.last_trick = house.ranks
        playing = moves * (REAL_CHOICES * (4 * self.last_trick - done) + GUESSES)

        if position.passing:
            size = max(2, int(work / (playing + 3 * house.pass_count)))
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

        first_guess = house.ranks if self.last_trick == house.ranks else self.last_trick - GUESSES + 1
        guesses = []
        for trick in range(first_guess, self.last_trick + 1):
            while deals.trick < trick:
                deals.move(favourite(trained("policy"), deals))
            guesses.append(outlook(trained("value"), deals)[position.seat])

        points = worth = np.mean(guesses, axis=0)
        if self.for_the_match:
            chances = endgame.winning_chances(position, deals.by_seat(deals.cost_so_far()))
            worth = MATCH_WORTH * house.scale * chances + POINT_WORTH * points
        cappotto = deals.by_seat(deals.points)[position.seat] == house.total
        return Trial(self.weights[rows], *(results.reshape(len(moves), -1) for results in (points, worth, cappotto)))


def make_moves(deals: Deals, moves: Array) -> None:
    if not deals.passes_left:
        deals.move(moves[:, 0])
        return
    for card in moves.T:
        deals.set_aside(card)
    deals.exchange()
