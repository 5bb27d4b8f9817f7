"""Where the layers under the catalogue find the game that a record names. The catalogue fills it in."""

from collections.abc import Callable
from typing import Protocol


class Registered(Protocol):
    """Each layer knows the type of its own part; the catalogue has checked that the parts fit one another."""

    @property
    def rules(self) -> object: ...
    @property
    def notation(self) -> object: ...
    @property
    def table(self) -> object: ...


LOADERS: dict[str, Callable[[], Registered]] = {}
