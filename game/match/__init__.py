"""A game being played, with or without a window. docs/programmers/library.md shows how to use it."""

from game.match.match import AnyMatch, Match, pace_for
from game.match.mouse import Mouse
from game.rules.errors import IllegalMove, TooLate
from game.table.chair import Chair, Event, Hurry, Intent, Sight
from game.table.table import Pace, Timing

__all__ = [
    "AnyMatch",
    "Chair",
    "Event",
    "Hurry",
    "IllegalMove",
    "Intent",
    "Match",
    "Mouse",
    "Pace",
    "Sight",
    "Timing",
    "TooLate",
    "pace_for",
]
