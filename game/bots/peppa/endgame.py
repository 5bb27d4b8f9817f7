"""Near the end of a match, what counts is winning it rather than the points of one deal."""

import numpy as np

from game.bots.peppa import _standing
from game.bots.peppa.bits import Array
from game.bots.peppa.encoding import Position

SWING = _standing.SWING
POINTS_A_DEAL = 26 / 4 + _standing.BAD_LUCK  # how fast the worst score grows in the 26-point game for four


def is_near(position: Position) -> bool:
    """Whether the match could end with this deal, or, where deals are counted, with the next."""
    return _standing.match_is_near(position.view)


def is_at_stake(position: Position) -> bool:
    """Whether to search for the chance of winning. Passes differ too little in that to be told apart by it."""
    return is_near(position) and not position.passing


def winning_chances(position: Position, costs: Array) -> Array:
    """This seat's chance of winning the match, after each of these results [seat, deal] of the present deal."""
    view = position.view
    results, which = np.unique(np.roll(costs, position.first, axis=0).T, axis=0, return_inverse=True)
    return np.array([_standing.chances_after(view, result)[view.seat] for result in results.tolist()])[which.ravel()]
