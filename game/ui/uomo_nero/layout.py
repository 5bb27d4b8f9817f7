"""Where everything lies on a table of Uomo nero."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ui.geometry import Box, Point, around, row
from game.ui.paint.cards import aspect
from game.ui.play.fan import Fan


class Place(NamedTuple):
    fan: Fan
    plate: Box


@dataclass(frozen=True)
class Layout:
    places: list[Place]  # by seat
    offer: Fan  # the fan to pick from, in the middle
    heap: Point  # where pairs go
    small_width: float
    heap_width: float


def lay_out(area: Box, seats: int, home_seat: int, *, french: bool, open_hand: bool) -> Layout:
    """The home seat at the bottom, and the others from right to left along the top."""
    height = min(184, (area.h - 190) * 0.34)
    width, small = height / aspect(french), 84 / aspect(french)
    hand = Fan((area.centerx, area.bottom - height / 2 - 30), width, 62, 1.1)
    places = [Place(hand, Box(area.x + 14, area.bottom - 74, 232, 58))]
    if not open_hand:  # small like the others, so that no child takes it for the fan on offer
        plate = around((area.centerx, area.bottom - 42), 232, 52)
        places = [Place(Fan((area.centerx, area.bottom - 124), small, 20, 2), plate)]
    for cell in reversed(row(Box(area.x + 64, area.y, area.w - 128, 0), seats - 1, 8)):
        fan = Fan((cell.centerx, area.y + 62), small, min(20, (cell.w - small) / 8), 2)
        places.append(Place(fan, around((cell.centerx, area.y + 146), min(cell.w, 232), 52)))
    middle = area.centerx, (area.y + 176 + hand.centre[1] - height / 2) / 2
    return Layout(
        places=[places[(seat - home_seat) % seats] for seat in range(seats)],
        offer=Fan(middle, width, 70, 1.6),
        heap=(area.right - 110, area.bottom - 100),
        small_width=small,
        heap_width=small * 1.3,
    )
