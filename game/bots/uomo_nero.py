"""Uomo nero's computer player. A shuffled fan tells nothing, so every level picks blindly."""

from random import Random

from game.rules.uomo_nero import View


def choose(view: View, level: str, rng: Random) -> int:
    """A place in the offered fan."""
    assert view.giver is not None
    return rng.randrange(view.hand_sizes[view.giver])
