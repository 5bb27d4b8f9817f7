"""The computer players of Peppa. Each sees only its seat's view. See docs/programmers/peppa-computers.md."""

import os
import random

from game.bots import LEVELS
from game.bots.peppa import regular
from game.rules import peppa

# The networks are too small to gain from threads, which would only fight the window for the processor.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def choose(view: peppa.View, level: str, rng: random.Random) -> peppa.Move:
    """The pass or play that this level makes. The same view and the same state of `rng` give the same move."""
    if level not in LEVELS:
        raise ValueError(f"unknown level: {level}")
    if level == "easy":
        return regular.easy(view, rng)
    if level == "medium":
        return regular.medium(view)
    # NumPy takes a while to load, so it waits for the first level that needs it.
    from game.bots.peppa import expert, instinct

    return instinct.hard(view) if level == "hard" else expert.expert(view, rng)
