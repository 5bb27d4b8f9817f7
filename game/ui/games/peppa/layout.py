"""Where everything lies on a Peppa table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.peppa.presets import SEATS
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, Point, around
from game.ui.play.fan import Fan
from game.ui.widgets.plates import face_on

_PLATE = 190, 56
_FACE = 96
_SIDE_FAN = 216  # between the first and the last of an opponent's cards; a longer fan grows toward the middle
_LEAST_STEP = 18  # or a face-up card would not show its corner

# For each opponent in the order of play, anticlockwise: the side of the table, and the level there.
# A side is 1 for the right, -1 for the left and 0 for the top; a level is 1 for the nearer of two, -1 for the further.
_RING = {
    3: ((1, 0), (-1, 0)),
    4: ((1, 0), (0, -1), (-1, 0)),
    5: ((1, 1), (1, -1), (-1, -1), (-1, 1)),
    6: ((1, 1), (1, -1), (0, -1), (-1, -1), (-1, 1)),
}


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
    stowed: Fan  # the hand of the seat at the bottom, while another's is in front
    bottom_seat: int
    faces: list[Box] = field(default_factory=list)  # by seat
    hand_room: Box = field(default_factory=Box)  # between the home seat's plate and the tools
    deal_slip: Box = field(default_factory=Box)
    hearts_slip: Box = field(default_factory=Box)
    exchange: Box = field(default_factory=Box)  # the cards passed and received
    claim: Box = field(default_factory=Box)

    def home_fan(self, count: int) -> Fan:
        """The hand in front spreads out as it shrinks, and leaves the middle only if it would reach the plate."""
        fan, room = self.places[self.bottom_seat].fan, self.hand_room
        step = min(fan.step, (room.w - fan.card_width) / max(1, count - 1))
        x = max(fan.centre[0], room.x + (fan.card_width + step * (count - 1)) / 2)
        return fan._replace(centre=(x, fan.centre[1]), step=step, turn=min(1, 10 / max(1, count - 1)))


def lay_out(
    area: Box, bottom_seat: int, *, french: bool, clockwise: bool, seats: int = SEATS, hand_size: int = 13
) -> Layout:
    height = min(170, (area.h - 200) * 0.315)
    width, small = height / aspect(french), min(86, area.h * 0.116) / aspect(french)
    hand_y = area.bottom - height / 2 - 30
    prompt = around((area.centerx, hand_y - height / 2 - 54), 760, 52)
    top_y = area.y + 58
    x, y = area.centerx, ((top_y + 50 if seats % 2 == 0 else top_y + 10) + prompt.y) / 2
    reach = min(height * 0.54, (prompt.y - top_y - 48 - height) / 2)
    storey = min(150, (prompt.y - area.y) * 0.25)  # from the middle of a side to each of its two places
    share = min(20, _SIDE_FAN / (hand_size - 1))
    step = max(_LEAST_STEP, share)
    inward = (step - share) * (hand_size - 1) / 2

    def beside(side: int, level: int) -> Place:
        middle = x + side * min(600, area.w / 2 - 170)
        plate_y = y + 10 if not level else area.y + 72 + 2 * storey + level * storey
        plate = around((middle + _FACE / 2, plate_y), *_PLATE)
        fan_centre = middle - side * inward, plate_y - (78 if level else 94)
        fan = Fan(fan_centre, small * (0.8 if level else 1), step, share / 14)
        across = 0.56 if seats == 5 and level < 0 else 1
        played = x + side * (width + 14) * across, y + (level * (reach - 4) if level else -40 * (seats == 3))
        taken = plate.x + 24, plate_y + (62 if level else 68)
        return Place(fan, plate, taken, played, (x + side * 260, played[1]))

    def opposite() -> Place:
        fan = Fan((x, top_y), small, min(17, step), -1.6)
        half = fan.box(hand_size, french).w / 2
        plate = around((x - half - 8 - _PLATE[0] / 2, top_y), *_PLATE)
        return Place(fan, plate, (x + half + 56, top_y), (x, y - reach), (x, y - reach - 20))

    own_plate = Box(area.x + 8 + _FACE, area.bottom - _PLATE[1] - 28, *_PLATE)
    own_fan = Fan((x, hand_y), width, width * 0.62, 1.0)
    own = Place(own_fan, own_plate, (own_plate.x + 24, own_plate.y - 36), (x, y + reach), (x, y + reach + 36))
    ring = [own, *(beside(-side if clockwise else side, level) if side else opposite() for side, level in _RING[seats])]
    places = [ring[(seat - bottom_seat) % seats] for seat in range(seats)]
    tools = Box(area.right - 14 - 200, area.bottom - 16 - 214, 200, 214)
    left = own_plate.right + 8
    return Layout(
        card_width=width,
        small_width=small,
        places=places,
        faces=[face_on(place.plate, _FACE) for place in places],
        trick=around((x, y), 3 * width + 120, height + 2 * reach),
        prompt=prompt,
        stowed=Fan(
            (own_plate.centerx + 8, area.bottom + small * aspect(french) / 2 - 22),
            small,
            150 / hand_size,
            0,
        ),
        bottom_seat=bottom_seat,
        tools=tools,
        curtain=Box(left, prompt.bottom + 14, tools.x - 8 - left, area.bottom - prompt.bottom - 22),
        hand_room=Box(left + 6, hand_y - height / 2, tools.x - left - 24, height),
        deal_slip=Box(area.x + 64, area.y + 10, 150, 48),
        hearts_slip=Box(area.right - 64 - 170, area.y + 10, 170, 48),
        exchange=Box(area.x + 10, own_plate.y - 126, left - area.x - 22, 52),
        claim=Box(x + 226, prompt.y + 10, 224, 58),
    )
