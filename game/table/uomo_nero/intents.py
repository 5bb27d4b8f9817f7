"""What a seat at Uomo nero can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pick:
    """Take whatever lies at this place in the offered fan. The record names the card; a seat knows only the place."""

    seat: int
    place: int
