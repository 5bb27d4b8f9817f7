"""The little that a board needs of the program."""

from collections.abc import Hashable
from typing import Protocol

from game.storage.settings import Settings
from game.ui.shell.audio import Audio
from game.ui.widgets.pointer import Pointer


class Host(Hashable, Protocol):
    settings: Settings
    audio: Audio
    clock: float  # seconds

    @property
    def pointer(self) -> Pointer: ...

    def tell(self, text: str) -> None:
        """Show a passing message."""

    def hush(self) -> None:
        """Take away a message that belonged to the moment before."""

    def refresh(self) -> None:
        """Have all that stands still painted again."""

    def redraw(self) -> None:
        """Have a frame drawn."""
