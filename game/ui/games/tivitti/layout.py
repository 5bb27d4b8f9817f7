"""Where everything lies on a Tivitti table, for any number of seats and decks.

Seats stand in a ring: along the bottom, up the right, back along the top and down the left, which is
anticlockwise. The cards are the largest for which some ring leaves room for the centre.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.cards import NEAPOLITAN_SUITS, Cards
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, Point, around, column, grid, row
from game.ui.paint.piles import STEP, layers
from game.ui.widgets.plates import face_on

ASPECT = aspect(french=False)
GAP = 8
CORNER = 236  # the turn banner and the call button take the bottom corners
TOOL = 58  # and small buttons the top ones
POT = 96
NARROWEST_PLATE = 128
SMALLEST_CARD = 24


class Place(NamedTuple):
    faceup: Box
    stock: Box
    plate: Box

    @property
    def whole(self) -> Box:
        return self.plate.union(self.faceup).union(self.stock)


@dataclass(frozen=True)
class Layout:
    card_width: float
    places: list[Place]  # by seat
    centre: Box
    slots: list[Box]  # one for each foundation: the four suits of one deck, then of the next, wherever they lie
    drawn: Box
    pot: Box | None
    banner: Box
    call: Box
    faces: list[Box] = field(default_factory=list)  # by seat

    def foundations(self, centre: Cards) -> list[Box]:
        """The slot of each foundation, given their top cards in the order that they were begun."""
        suits = [top.suit for top in centre]
        return [self.slots[4 * suits[:n].count(suit) + NEAPOLITAN_SUITS.index(suit)] for n, suit in enumerate(suits)]


class Ring(NamedTuple):
    bottom: int
    side: int  # on each of the two
    top: int


def lay_out(area: Box, seats: int, decks: int, home_seat: int, *, pot: bool) -> Layout:
    area = area.inflate(-2 * GAP, -2 * GAP)
    widest = 104 if seats <= 4 else 94 if seats <= 7 else 84 if seats <= 10 else 70
    best: tuple[float, Layout] | None = None
    for ring in sorted(_rings(seats), key=lambda ring: _awkwardness(ring, seats)):
        # A ring that looks natural is worth slightly smaller cards.
        handicap = 1.5 * _awkwardness(ring, seats)
        for width in range(widest, int(best[0] + handicap) if best else SMALLEST_CARD, -2):
            if layout := _fit(area, ring, width, decks, home_seat, pot):
                best = width - handicap, layout
                break
    assert best, "the stage is never smaller than 1366×768, which has room for any table"
    return best[1]


def _rings(seats: int) -> Iterator[Ring]:
    for side in range(4):
        for bottom in range(1, seats - 2 * side):
            yield Ring(bottom, side, seats - 2 * side - bottom)


def _awkwardness(ring: Ring, seats: int) -> float:
    natural_side = 0 if seats < 4 else 1 if seats <= 11 else 2
    return 3 * abs(ring.side - natural_side) + abs(ring.top - 1.5 * ring.bottom)


def _fit(area: Box, ring: Ring, width: int, decks: int, home_seat: int, pot: bool) -> Layout | None:
    seats = ring.bottom + 2 * ring.side + ring.top
    face = round(width * (1.04 if seats <= 4 else 0.9 if seats <= 8 and ring.side < 2 else 0))
    plate_height = min(50, max(38, width * 0.48))
    block = max(NARROWEST_PLATE, 2 * width + 2 * GAP), width * ASPECT + 5 + plate_height
    top = Box(area.x + TOOL, area.y + 4, area.w - 2 * TOOL, block[1])
    bottom = Box(area.x + CORNER + GAP, area.bottom - block[1], area.w - 2 * (CORNER + GAP), block[1])
    band = Box(area.x, top.bottom + GAP, area.w, bottom.y - top.bottom - 2 * GAP)
    flank = max(block[0] + GAP, min(CORNER, 3 * width), face and face + 156) if ring.side else 0
    left, right = Box(band.x, band.y, flank, band.h), Box(band.right - flank, band.y, flank, band.h)
    cells = [*row(bottom, ring.bottom), *column(right, ring.side)[::-1], *row(top, ring.top)[::-1]]
    cells += column(left, ring.side)
    beside = [0 if band.top <= cell.centery <= band.bottom else face for cell in cells]
    if band.h < 0 or any(cell.h < block[1] - 0.1 for cell in cells):
        return None
    if any(cell.w < block[0] + room + GAP - 0.1 for cell, room in zip(cells, beside, strict=True)):
        return None
    if ring.side > 1 and band.h < ring.side * (block[1] + GAP):
        return None
    middle = _fit_middle(band.inflate(-2 * (flank + GAP), 0), width, decks, pot)
    if middle is None:
        return None
    seated = [
        _seat(
            _place(Box(cell.x + room, cell.y, cell.w - room, cell.h), width, block[1], plate_height), cell, face, room
        )
        for cell, room in zip(cells, beside, strict=True)
    ]
    first = (ring.bottom - 1) // 2 - home_seat
    places, faces = zip(*(seated[(first + seat) % seats] for seat in range(seats)), strict=True)
    corner_height = min(104, block[1] - 4)
    banner = Box(area.x + 4, area.bottom - corner_height - 2, CORNER - 8, corner_height)
    return Layout(width, list(places), *middle, banner, banner.move_to(right=area.right - 4), list(faces))


def _seat(place: Place, cell: Box, face: float, beside: float) -> tuple[Place, Box]:
    """With its portrait: a large one stands beside the piles, or at the table's sides hangs below them."""
    plate = place.plate
    if beside:
        return place, face_on(plate, face).move(-4, (plate.h - face) / 2)
    if face:
        return place._replace(plate=Box(cell.x + GAP / 2, plate.y, cell.w - GAP, plate.h)), Box(
            cell.x, plate.y - 2, face, face
        )
    return place, face_on(plate)


def _place(cell: Box, width: float, height: float, plate_height: float) -> Place:
    block = around(cell.center, min(cell.w - GAP, max(2 * width + GAP, 190)), height)
    faceup = Box(cell.centerx - GAP / 2 - width, block.y, width, width * ASPECT)
    plate = Box(block.x, block.bottom - plate_height, block.w, plate_height)
    return Place(faceup, faceup.move(width + GAP, 0), plate)


def _fit_middle(room: Box, width: float, decks: int, pot: bool) -> tuple[Box, list[Box], Box, Box | None] | None:
    """The drawn card, large enough for everyone to read, then the foundations, then the pot."""
    drawn_width = min(max(1.12 * width, 108), room.h / ASPECT)
    for rows in (1, 2):
        columns = 4 * decks // rows
        mat = Box(0, 0, columns * (width + GAP) + 2 * GAP, rows * (width * ASPECT + GAP) + 2 * GAP)
        total = drawn_width + 3 * GAP + mat.w + (POT + GAP if pot else 0)
        if total <= room.w and mat.h <= room.h:
            left = room.centerx - total / 2
            drawn = around((left + drawn_width / 2, room.centery), drawn_width, drawn_width * ASPECT)
            mat.midleft = drawn.right + 3 * GAP, room.centery
            slots = _by_suit(grid(mat.inflate(-3 * GAP, -3 * GAP), columns, rows, GAP), decks)
            return mat, slots, drawn, around((mat.right + GAP + POT / 2, room.centery), POT, 110) if pot else None
    return None


def _by_suit(cells: list[Box], decks: int) -> list[Box]:
    """The cells in the order of `Layout.slots`, with each suit's side by side."""
    if decks % 2 == 0:  # each suit fills whole columns
        cells = sorted(cells, key=lambda cell: cell.x)
    return [cells[suit * decks + deck] for deck in range(decks) for suit in range(4)]


def pile_point(box: Box, place: int) -> Point:
    """A pile rises with its cards, so that its size can be guessed."""
    height = layers(place + 1) * box.w
    return box.centerx + height * STEP[0], box.centery + height * STEP[1]
