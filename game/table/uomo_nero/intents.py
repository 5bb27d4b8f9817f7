"""What a seat at Uomo nero can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pick:
    """Take whatever lies at this place in the offered fan. The record names the card; a seat knows only the place."""

    seat: int
    place: int


@dataclass(frozen=True)
class Tempt:
    """Push up the card at this place in one's own fan while it is on offer. With no place, lower it again."""

    seat: int
    place: int | None = None


@dataclass(frozen=True)
class Rearrange:
    """Hold that fan in another order, given by each card's present place. It is offered with no order."""

    seat: int
    order: tuple[int, ...] = ()
