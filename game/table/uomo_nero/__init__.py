"""A live game of Uomo nero."""

from game.table.uomo_nero.intents import Pick

__all__ = ["Pick"]
