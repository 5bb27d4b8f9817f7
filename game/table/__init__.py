"""A live game: shuffling, computer turns, pacing and calls. It knows the time only through `tick`."""

from typing import cast

from game._registry import LOADERS
from game.rules import Position
from game.table.table import Pace, Step, Table

__all__ = ["Pace", "Step", "Table", "table_class"]


def table_class(game: str) -> type[Table[Position]]:
    return cast(type[Table[Position]], LOADERS[game]().table)
