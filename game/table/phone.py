"""What a phone needs from a game. Each game's `phone` module offers it, and a script of the page draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from game.record.fields import Fields
    from game.table.chair import Intent, Sight

_ViewT_contra = TypeVar("_ViewT_contra", contravariant=True)

CONTINUE = "continue"


class OnPhone(Protocol[_ViewT_contra]):
    def write(self, offer: Intent) -> str | None:
        """The offer as a `do`, which is a move without its seat. None if the protocol does not list it."""

    def read(self, seat: int, words: list[str], view: _ViewT_contra) -> Intent:
        """The opposite. Raises `RecordError` for words that are no `do` of this game."""

    def describe(self, sight: Sight[_ViewT_contra]) -> Fields:
        """The game's part of a view: `hand` and `pass` if it has them, and a `table` with its `winners`."""
