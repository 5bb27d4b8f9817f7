"""The rules of each game, as pure functions on immutable values: no screen, clock, randomness or files.

Every game's module offers the same few names:

- `Options`, `CHOICES` and `choose_options`: the house rules and the values that each may take.
- `start(options, seats)`: the position before the deal.
- `apply(state, entry)`: the position after a deal or a move, or `IllegalMove`.
- `moves(state)`: every move that `apply` would accept.
- `view(state, seat)`: what one seat can see.
- `State.phase`, `State.turn` and `State.winners`: how the game stands.
"""

from dataclasses import Field
from typing import Any, ClassVar, Protocol

from game._registry import LOADERS

GAMES = tuple(LOADERS)


class Options(Protocol):
    """Any game's house rules: a dataclass with a field for each of its `CHOICES`."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]  # as `dataclasses` spells it


class Position(Protocol):
    """What the states of all games have in common."""

    @property
    def phase(self) -> str: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
