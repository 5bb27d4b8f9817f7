"""Uomo nero's computer player. A shuffled fan tells nothing, so every level picks blindly, and bluffs blindly."""

from random import Random

from game.rules.uomo_nero import View

GULLIBILITY = 0.5  # the chance of going straight for a card that is pushed up
CHEEK = 0.5  # and of pushing one up


def choose(view: View, level: str, rng: Random) -> int:
    """A place in the offered fan."""
    assert view.giver is not None
    if view.raised is not None and rng.random() < GULLIBILITY:
        return view.raised
    return rng.randrange(view.hand_sizes[view.giver])


def tempt(cards: int, rng: Random) -> int | None:
    """A place to push up in its own fan, if any. It is not told the cards, so it has no tell."""
    return rng.randrange(cards) if rng.random() < CHEEK else None
