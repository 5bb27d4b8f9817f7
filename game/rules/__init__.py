"""The rules of each game, as pure functions on immutable values: no screen, clock, randomness or files.

Every game's module offers the same few names:

- `Options`, `CHOICES` and `choose_options`: the house rules and the values that each may take.
- `start(options, seats)`: the position before the deal.
- `apply(state, entry)`: the position after a deal or a move, or `IllegalMove`.
- `moves(state)`: every move that `apply` would accept.
- `leaders(state)`: who would win if the game were stopped here; nobody while nothing is decided.
- `view(state, seat)`: what one seat can see.
- `State.phase`, `State.turn` and `State.winners`: how the game stands.
"""

from collections.abc import Sequence
from dataclasses import Field
from typing import Any, ClassVar, Protocol, TypeVar


class Options(Protocol):
    """Any game's house rules: a dataclass with a field for each of its `CHOICES`."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]  # as `dataclasses` spells it


class Entry(Protocol):
    """Any game's deal or move: a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


class Position(Protocol):
    """What the states of all games have in common."""

    @property
    def phase(self) -> str: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=Position)
EntryT = TypeVar("EntryT", bound=Entry)
ViewT = TypeVar("ViewT")


class Rules(Protocol[OptionsT, StateT, EntryT]):
    """A game's module, as shared code sees it."""

    CHOICES: dict[str, Sequence[object]]
    TABLE_SIZES: range

    def choose_options(self, *unnamed: Any, **chosen: Any) -> OptionsT: ...  # straight from a record's JSON
    def start(self, options: OptionsT, seats: int) -> StateT: ...
    def apply(self, state: StateT, entry: EntryT) -> StateT: ...
    def moves(self, state: StateT) -> Sequence[EntryT]: ...
    def leaders(self, state: StateT) -> tuple[int, ...]: ...
