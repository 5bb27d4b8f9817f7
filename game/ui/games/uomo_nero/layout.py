"""Where everything lies on a table of Uomo nero."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, Point, around, row
from game.ui.play.fan import Fan
from game.ui.widgets.plates import face_on

_FACE = 92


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
    faces: list[Box] = field(default_factory=list)  # by seat


def lay_out(area: Box, seats: int, home_seat: int, *, french: bool, open_hand: bool) -> Layout:
    """The home seat at the bottom, and the others from right to left along the top."""
    height = min(184, (area.h - 190) * 0.34)
    width, small = height / aspect(french), 84 / aspect(french)
    face = _FACE if seats <= 5 else 0
    hand = Fan((area.centerx, area.bottom - height / 2 - 30), width, 62, 1.1)
    places = [Place(hand, Box(area.x + 8 + face, area.bottom - 84, 168, 56))]
    if not open_hand:  # small like the others, so that no child takes it for the fan on offer
        plate = around((area.centerx + face / 2, area.bottom - 52), 190, 52)
        places = [Place(Fan((area.centerx, area.bottom - 146), small, 20, 2), plate)]
    for cell in reversed(row(Box(area.x + 64, area.y, area.w - 128, 0), seats - 1, 8)):
        fan = Fan((cell.centerx, area.y + 56), small, min(20, (cell.w - small) / 8), 2)
        places.append(Place(fan, around((cell.centerx + face / 2, area.y + 150), min(cell.w, 190), 52)))
    middle = area.centerx, (area.y + 176 + hand.centre[1] - height / 2) / 2
    return Layout(
        places=[places[(seat - home_seat) % seats] for seat in range(seats)],
        faces=[face_on(places[(seat - home_seat) % seats].plate, face) for seat in range(seats)],
        offer=Fan(middle, width, 70, 1.6),
        heap=(area.right - 110, area.bottom - 100),
        small_width=small,
        heap_width=small * 1.3,
    )
