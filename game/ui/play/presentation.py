"""What the shared screens know of a game. `game.ui.games` lists one `Presentation` for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple

from game.rules import OptionsT, StateT

if TYPE_CHECKING:
    from game.record import Record
    from game.storage.saves import Save
    from game.ui.play.board import BoardOf, OnMove
    from game.ui.play.lesson import Lesson
    from game.ui.play.result.figures import Figures
    from game.ui.play.section import Section
    from game.ui.shell.host import Host
    from game.ui.shell.layer import App, Layer


class RuleChoices(NamedTuple, Generic[OptionsT]):
    """What the new-game screen offers."""

    rule_sets: Mapping[str, Mapping[str, object]]  # by name
    table_options: Mapping[str, Sequence[int]] = {}  # set beside the rule sets
    house_options: Mapping[str, Sequence[object]] = {}  # set behind "House rules"
    rare_options: Sequence[str] = ()  # the rules page lists them only where they are in force
    switch: str = ""  # a yes-or-no setting that is offered under the rules
    pointless: Callable[[OptionsT], Sequence[str]] = lambda options: ()  # options that mean nothing beside these
    objection: Callable[[OptionsT, int], str] = lambda options, seats: ""  # why such a table cannot be chosen
    advice: Callable[[OptionsT, int, bool], str] = lambda options, seats, evening: ""
    fit_table: Callable[[OptionsT, int], OptionsT] = lambda options, seats: options  # when the number of seats changes
    for_evening: Callable[[OptionsT], OptionsT] = lambda options: options  # as a new evening proposes them
    deals: Sequence[int] = ()  # an evening can cut a match to so many, with the option of that name
    minutes: Callable[[OptionsT, int], int] = lambda options, seats: 0  # about how long people then take


class Screens(NamedTuple, Generic[OptionsT, StateT]):
    scene: Callable[[App, Save, int | None], Layer]
    board: Callable[[Host, Record[StateT], OnMove | None], BoardOf[StateT]]
    manual: Callable[[OptionsT], list[Section]]
    figures: Figures
    lessons: Sequence[Lesson] = ()
    analyse: Callable[[App, Record[StateT], int], object] | None = None  # from a replay, at this length of the log


class Presentation(NamedTuple, Generic[OptionsT, StateT]):
    """The functions import what they return, since the menu needs nothing of a game but its cover."""

    cover: str  # the three cards on its tile in the menu
    choices: Callable[[], RuleChoices[OptionsT]]
    screens: Callable[[], Screens[OptionsT, StateT]]
    villain_on_cover: bool = False  # whether the middle card wears the villain's face
    emblems: Mapping[str, str] = {}  # of its awards; the others get a trophy
