"""What the shared screens know of each game. `_route_table` registers one `GameUI` for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from game.ui._routes import GAME_SCREENS

if TYPE_CHECKING:
    from game.record import Record
    from game.rules import Options, Position
    from game.storage.saves import Save
    from game.storage.statistics import Career
    from game.ui._figures import Figure, Tally
    from game.ui.app import App
    from game.ui.layer import Layer
    from game.ui.play._section import Section
    from game.ui.play.board import BoardOf, OnMove
    from game.ui.play.lesson import Lesson

OptionsT = TypeVar("OptionsT", bound="Options")
StateT = TypeVar("StateT", bound="Position")

EVENING_STAKE = 2  # in a game that has stakes


@dataclass(frozen=True)
class Kit(Generic[OptionsT]):
    """How a game is offered, set up and summed up. It is the `KIT` of the game's package."""

    cover: str  # the cards on its tile in the menu
    rule_sets: Mapping[str, Mapping[str, object]]  # offered by name
    table_options: Mapping[str, Sequence[int]] = field(default_factory=dict)  # set beside the rule sets
    house_options: Mapping[str, Sequence[object]] = field(default_factory=dict)  # set behind "House rules"
    levels: Sequence[str] = ("easy", "medium", "hard", "expert")
    opponents: Sequence[str] = ("medium", "medium", "medium")  # at a first table
    has_aid: bool = False
    has_lessons: bool = False
    end_columns: Sequence[str] = ()  # tallies on the end screen
    career_rows: Sequence[str] = ()  # tallies in the statistics
    chart: tuple[str, str | None] = ("wins", None)  # a tally for each game, perhaps divided by another
    moot: Callable[[OptionsT], Sequence[str]] = lambda options: ()  # options that these others make pointless
    fit_table: Callable[[OptionsT, int], OptionsT] = lambda options, seats: options  # when the number of seats changes
    advice: Callable[[OptionsT, int, bool], str] = lambda options, seats, evening: ""  # on the new-game screen
    for_evening: Callable[[OptionsT], OptionsT] = lambda options: options  # as a new evening proposes them
    rare_options: Sequence[str] = ()  # the rules page lists them only where they are in force
    objection: Callable[[OptionsT, int], str] = lambda options, seats: ""  # why such a table cannot be chosen
    end_figures: Sequence[Figure] = ()  # a person's game in figures, in place of `end_columns`
    end_note: Callable[[Tally], str] = lambda tally: ""  # under them
    career_figures: Mapping[str, Callable[[Career], str]] = field(default_factory=dict)  # before `career_rows`
    charts: Sequence[Figure] = ()  # in place of `chart`
    switch: str = ""  # a yes-or-no setting that is offered under the rules on the new-game screen
    villain_on_cover: bool = False  # whether the middle card of `cover` wears the villain's face


@dataclass(frozen=True)
class Screens(Generic[OptionsT, StateT]):
    scene: Callable[[App, Save, int | None], Layer]
    board: Callable[[App, Record[StateT], OnMove | None], BoardOf[StateT]]
    manual: Callable[[OptionsT], list[Section]]
    lessons: Sequence[Lesson] = ()
    analyse: Callable[[App, Record[StateT], int], object] | None = None  # from a replay, at this length of the log


@dataclass(frozen=True)
class GameUI(Generic[OptionsT, StateT]):
    kit: Kit[OptionsT]
    screens: Callable[[], Screens[OptionsT, StateT]]  # apart, because the menu needs only the kit


def kit(game: str) -> Kit[Options]:
    return _find(game).kit


def screens(game: str) -> Screens[Options, Position]:
    return _find(game).screens()


def part(game: str, module: str) -> object:
    """One field of `screens`, by name."""
    return getattr(screens(game), module)


def _find(game: str) -> GameUI[Options, Position]:
    return cast("GameUI[Options, Position]", GAME_SCREENS[game]())
