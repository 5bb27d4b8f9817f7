"""A live game: shuffling, computer turns, pacing and calls. It knows the time only through `tick`."""

from importlib import import_module
from typing import Any, cast

from game.table.table import Pace, Step, Table

__all__ = ["Pace", "Step", "Table", "table_class"]


def table_class(game: str) -> type[Table[Any]]:
    return cast(type[Table[Any]], import_module(f"game.table.{game}").TABLE)
