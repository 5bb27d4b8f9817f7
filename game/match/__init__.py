"""A game being played, with or without a window. docs/library.md shows how to use it."""

from game.match._match import Match, pace_for
from game.rules.errors import IllegalMove, TooLate
from game.table._chair import Chair, Hurry, Intent, Sight
from game.table._mouse import Mouse

__all__ = ["Chair", "Hurry", "IllegalMove", "Intent", "Match", "Mouse", "Sight", "TooLate", "pace_for"]
