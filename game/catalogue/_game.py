"""All that shared code knows of one game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from game.catalogue._on_phone import OnPhone
    from game.record.record import Notation, Record, Rules, Seat
    from game.rules import Options, Position
    from game.table._seated import SeatedTable

OptionsT = TypeVar("OptionsT", bound="Options")
StateT = TypeVar("StateT", bound="Position")
EntryT = TypeVar("EntryT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Game(Generic[OptionsT, StateT, EntryT, ViewT]):
    name: str
    rules: Rules[OptionsT, StateT, EntryT]
    notation: Notation[OptionsT, StateT, EntryT]
    table: type[SeatedTable[StateT, ViewT]]
    awards: Mapping[str, str] = field(default_factory=dict)  # each goes to an evening's highest count of one tally
    stake: Callable[[OptionsT], int] = lambda options: 0  # the chips that each seat puts in the pot
    preset: Callable[[OptionsT], str] = lambda options: ""  # the named form of the game, if it has several
    advise: Callable[[StateT, int], Mapping[str, object] | None] | None = None  # a coach's answer, from a seed
    on_phone: OnPhone[ViewT] | None = None

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def new_record(self, seats: Sequence[Seat], **options: object) -> Record[StateT]:
        """A game not yet dealt."""
        from game.record import Record

        return Record(self.name, self.rules.choose_options(**options), seats)


AnyGame = Game["Options", "Position", object, object]
