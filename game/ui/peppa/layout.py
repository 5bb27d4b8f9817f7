"""Where everything lies on a Peppa table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.cards import Card, Cards
from game.rules.peppa import SEATS
from game.ui.geometry import Box, Point, around
from game.ui.paint.cards import aspect
from game.ui.play.fan import Fan
from game.ui.play.plates import face_on

_PLATE = 190, 56
_FACE = 96


class Place(NamedTuple):
    fan: Fan
    plate: Box
    taken: Point  # the pile of tricks, with what they hold shown beside it
    played: Point
    passed: Point


@dataclass(frozen=True)
class Layout:
    card_width: float
    small_width: float
    places: list[Place]  # by seat
    trick: Box
    prompt: Box  # between the trick and the hand
    tools: Box
    curtain: Box
    faces: list[Box] = field(default_factory=list)  # by seat


def in_hand_order(sorted_cards: Iterable[Card]) -> Cards:
    """Black and red suits take turns, so that neighbours are not confused."""
    return tuple(sorted(sorted_cards, key=lambda card: "CDSHbdsc".index(card.suit)))


def lay_out(area: Box, home_seat: int, *, french: bool, clockwise: bool) -> Layout:
    height = min(170, (area.h - 200) * 0.315)
    width, small = height / aspect(french), 86 / aspect(french)
    hand_y = area.bottom - height / 2 - 30
    prompt = around((area.centerx, hand_y - height / 2 - 54), 760, 52)
    top_y = area.y + 58
    x, y = area.centerx, (top_y + 50 + prompt.y) / 2
    reach = min(height * 0.54, (prompt.y - top_y - 48 - height) / 2)
    side_x = max(area.x + 170, x - 600)

    def beside(side: int) -> Place:
        middle = x + side * (x - side_x)
        plate = around((middle + _FACE / 2, y + 10), *_PLATE)
        fan = Fan((middle, y - 84), small, 17, 1.6)
        return Place(fan, plate, (plate.x + 4, y + 100), (x + side * (width + 14), y), (x + side * 260, y))

    own_plate = Box(area.x + 8 + _FACE, area.bottom - _PLATE[1] - 30, *_PLATE)
    own_fan = Fan((x, hand_y), width, min(width * 0.72, 672 / (12 if french else 9)), 1.0)
    own = Place(own_fan, own_plate, (own_plate.x - 40, own_plate.y - 62), (x, y + reach), (x, y + reach + 36))
    far_plate = around((x - 246, top_y), *_PLATE)
    far = Place(Fan((x, top_y), small, 17, -1.6), far_plate, (x + 206, top_y), (x, y - reach), (x, y - reach - 20))
    side = -1 if clockwise else 1
    ring = [own, beside(side), far, beside(-side)]
    return Layout(
        card_width=width,
        small_width=small,
        places=[ring[(seat - home_seat) % SEATS] for seat in range(SEATS)],
        faces=[face_on(ring[(seat - home_seat) % SEATS].plate, _FACE) for seat in range(SEATS)],
        trick=around((x, y), 3 * width + 120, height + 2 * reach),
        prompt=prompt,
        tools=Box(area.right - 14 - 200, area.bottom - 16 - 170, 200, 170),
        curtain=Box(x - 404, prompt.bottom + 14, 808, area.bottom - prompt.bottom - 22),
    )
