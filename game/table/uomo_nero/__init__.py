"""A live game of Uomo nero."""

from game.table.uomo_nero.intents import Pick, Rearrange, Tempt

__all__ = ["Pick", "Rearrange", "Tempt"]
