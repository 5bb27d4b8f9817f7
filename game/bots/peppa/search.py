"""Tries moves out: each is played in the same made-up worlds, and the deal goes on with the policy in all four seats.

Inside a world, every seat still sees only its own cards. Work is counted in positions shown to the policy, never in
seconds, so a seed gives the same move on a fast machine and a slow one.
"""

from dataclasses import dataclass

import numpy as np

from game.bots.peppa import endgame, worlds
from game.bots.peppa.bits import Array
from game.bots.peppa.deals import Deals
from game.bots.peppa.encoding import Position
from game.bots.peppa.network import favourite, outlook, trained

# A deal is played for this many tricks, and then the value network guesses the rest.
HORIZON = 3
# The share of the work that goes to judging worlds by the opponents' plays.
DETECTIVE_SHARE = 0.25
# About this share of plays offers a real choice, and so needs the policy.
REAL_CHOICES = 0.7
MOST_WORLDS = 600
# What winning the match is worth, in points of the 26-point game, and what a point is still worth beside it.
MATCH_WORTH = 30.0
POINT_WORTH = 0.2


@dataclass(frozen=True)
class Trial:
    """The results [move, world] for the seat that decides."""

    weights: Array  # of the worlds; they sum to 1
    points: Array  # its advantage over the average opponent
    worth: Array  # the same, except near the end of a match
    cappotto: Array  # whether it made one; known only for a deal played to the end

    def lead(self, results: Array, over: int) -> tuple[Array, Array]:
        """By how much each move beats the move `over`, and the standard error of that."""
        differences = results - results[over]
        mean = differences @ self.weights
        return mean, np.sqrt((differences - mean[:, None]) ** 2 @ self.weights**2)


def try_out(position: Position, moves: Array, work: int, rng: np.random.Generator, to_the_end: bool = False) -> Trial:
    """`moves` [move, card] holds one card for each play, or several for each pass."""
    house, done = position.house, len(position.plays)
    for_the_match = endgame.is_near(position)
    last_trick = house.ranks if to_the_end or for_the_match else min(done // 4 + HORIZON, house.ranks)
    plays_ahead = 4 * min(last_trick, house.ranks - 1) - done
    work_a_world = len(moves) * (REAL_CHOICES * max(plays_ahead, 1) + HORIZON)
    if position.passing:
        size = max(2, int(work / (work_a_world + 3 * house.pass_count)))
        sample, weights = worlds.before_pass(position, size, rng), np.full(size, 1 / size)
    else:
        size = int(np.clip((1 - DETECTIVE_SHARE) * work / work_a_world, 2, MOST_WORLDS))
        tried = int(np.clip(DETECTIVE_SHARE * work / (1 + 0.75 * REAL_CHOICES * done), size, 2 * size))
        sample, weights = worlds.in_play(position, size, tried, rng)

    deals = sample.take(np.tile(np.arange(len(sample)), len(moves)))
    _make(position, deals, np.repeat(moves, len(sample), axis=0))
    while deals.trick < last_trick:
        deals.move(favourite(trained("policy"), deals))

    points = worth = outlook(trained("value"), deals)[position.seat]
    if for_the_match:
        chances = endgame.winning_chances(position, deals.by_seat(deals.cost_so_far()))
        worth = MATCH_WORTH * house.scale * chances + POINT_WORTH * points
    cappotto = deals.by_seat(deals.points)[position.seat] == house.total
    return Trial(weights, *(results.reshape(len(moves), -1) for results in (points, worth, cappotto)))


def _make(position: Position, deals: Deals, moves: Array) -> None:
    if not position.passing:
        deals.move(moves[:, 0])
        return
    for card in moves.T:
        deals.set_aside(card)
    deals.exchange()
