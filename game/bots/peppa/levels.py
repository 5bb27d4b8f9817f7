"""The four levels: two by rules of thumb alone, and two with trained networks."""

import random

from game.bots import LEVELS
from game.bots.peppa import thumb
from game.rules import peppa


def choose(view: peppa.View, level: str, rng: random.Random) -> peppa.Move:
    """The pass or play that this level makes. The same view and the same state of `rng` give the same move."""
    if level not in LEVELS:
        raise ValueError(f"unknown level: {level}")
    if level == "easy":
        return thumb.easy(view, rng)
    if level == "medium":
        return thumb.medium(view)
    # NumPy takes a while to load, so it waits for the first level that needs it.
    from game.bots.peppa.search import players

    return players.hard(view) if level == "hard" else players.expert(view, rng)
