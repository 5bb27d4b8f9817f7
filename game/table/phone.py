"""What a phone needs from a game. Each game's `phone` module offers it, and a script of the page draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol, TypeVar

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from game.record import Record, Seat
    from game.record.fields import Fields
    from game.table.chair import Intent, Sight

_ViewT_contra = TypeVar("_ViewT_contra", contravariant=True)

CONTINUE = "continue"


class OnPhone(Protocol[_ViewT_contra]):
    def write(self, offer: Intent) -> str | None:
        """The offer or aid as a `do`, which is a move without its seat. None if the protocol does not list it."""

    def read(self, seat: int, words: list[str], view: _ViewT_contra) -> Intent:
        """The opposite. Raises `RecordError` for words that are no `do` of this game."""

    def describe(self, sight: Sight[_ViewT_contra], seats: Sequence[Seat]) -> Fields:
        """The game's part of a view: `hand` and `pass` if it has them, and a `table` with its `winners`."""

    def recall(self, record: Record[Any]) -> Fields:
        """What `table` also holds of earlier deals, which everyone has seen. Asked again when the phase changes."""


def describe_event(sight: Sight[object], names: Mapping[type, str]) -> Fields:
    """What was done and by whom, so that a phone can say it. It never names a card."""
    return {"did": names.get(type(sight.event), ""), "seat": sight.actor}
