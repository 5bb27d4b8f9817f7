"""The `hard` level: the policy network's first choice, with no search."""

import numpy as np

from game.bots.peppa.bits import Array
from game.bots.peppa.encoding import Position
from game.bots.peppa.network import favourite, trained
from game.rules import peppa


def hard(view: peppa.View) -> peppa.Move:
    position = Position(view)
    return position.to_move(first_choice(position))


def first_choice(position: Position) -> Array:
    deals, policy = position.known(), trained("policy")
    if not position.passing:
        return favourite(policy, deals)
    chosen = []
    while deals.passes_left:
        chosen.append(favourite(policy, deals))
        deals.set_aside(chosen[-1])
    return np.sort(np.concatenate(chosen))
