"""How the screens find what belongs to each game. A game's parts are imported only when first needed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, cast


@dataclass(frozen=True)
class Kit:
    """What the shared screens need to know of a game. It is the `KIT` of the game's package."""

    cover: str  # the cards on its tile in the menu
    rule_sets: Mapping[str, Mapping[str, Any]]  # offered by name
    table_options: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # set beside the rule sets
    house_options: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # set behind "House rules"
    levels: Sequence[str] = ("easy", "medium", "hard", "expert")
    opponents: Sequence[str] = ("medium", "medium", "medium")  # at a first table
    has_aid: bool = False
    has_lessons: bool = False
    end_columns: Sequence[str] = ()  # tallies on the end screen
    career_rows: Sequence[str] = ()  # tallies in the statistics
    chart: tuple[str, str | None] = ("wins", None)  # a tally for each game, perhaps divided by another
    moot: Callable[[Any], Sequence[str]] = lambda options: ()  # options that these others make pointless
    fit_table: Callable[[Any, int], Any] = lambda options, seats: options  # when the number of seats changes
    advice: Callable[[Any, int, bool], str] = lambda options, seats, evening: ""  # on the new-game screen
    table_sizes: range | None = None  # where the screen draws fewer than the rules allow


def kit(game: str) -> Kit:
    return cast(Kit, import_module(f"game.ui.{game}").KIT)


def part(game: str, module: str) -> Any:
    """`board`, `scene`, `manual` or `lessons`: each module exports its own name in capitals."""
    return getattr(import_module(f"game.ui.{game}.{module}"), module.upper())
