"""Near the end of a match, what counts is winning it rather than the points of one deal."""

import math
from itertools import permutations

import numpy as np

from game.bots.peppa.bits import Array
from game.bots.peppa.encoding import Position
from game.rules.peppa_scoring import match_winners

# In the 26-point game: how fast the worst score grows, and how much of a lead one deal can overturn.
POINTS_A_DEAL = 9.0
SWING = 6.0


def is_near(position: Position) -> bool:
    """Whether the match could end with this deal, or, where deals are counted, with the next."""
    view = position.view
    if view.rules.ending == "deal_count":
        return view.deal_number + 2 >= view.rules.deal_count
    return max(view.scores) + position.house.total >= view.options.target


def winning_chances(position: Position, costs: Array) -> Array:
    """This seat's chance of winning the match, after each of these results [seat, deal] of the present deal."""
    view = position.view
    results, which = np.unique(np.roll(costs, position.first, axis=0).T, axis=0, return_inverse=True)
    totals = np.array(view.scores, object) + (-results if view.rules.high_wins else results)
    return np.array([_chance(position, tuple(scores)) for scores in totals.tolist()])[which.ravel()]


def _chance(position: Position, scores: tuple[int, ...]) -> float:
    view, scale = position.view, position.house.scale
    rules, played = view.rules, view.deal_number + 1
    if winners := match_winners(view.options, scores, played):
        return float(view.seat in winners)
    if rules.ending == "deal_count":
        deals_left = float(rules.deal_count - played)
    else:
        deals_left = 1 + max(0, view.options.target - max(scores)) / (POINTS_A_DEAL * scale)
    costs = [-score if rules.high_wins else score for score in scores]
    spread = SWING * scale * math.sqrt(deals_left)
    form = [math.exp(-min(cost - min(costs), 20 * spread) / spread) for cost in costs]

    # The winning places are drawn one after another, each in proportion to form.
    total = 0.0
    for podium in permutations(range(4), rules.winning_places):
        if view.seat in podium:
            chance, left = 1.0, sum(form)
            for seat in podium:
                chance *= form[seat] / left
                left -= form[seat]
            total += chance
    return total
