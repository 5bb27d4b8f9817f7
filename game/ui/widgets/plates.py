"""The plate that names each seat, and the banners that speak over the table."""

from typing import NamedTuple

from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around

_GLOW, _SHADOW = (255, 226, 120, 190), (0, 0, 0, 120)
_SMALLEST_NAME = 14.5
BANNER_PICTURE = 76


class Plate(NamedTuple):
    note: Box  # the line under the name
    faceless: bool


def seat_plate(
    canvas: Canvas, box: Box, seat: Seat, note: str, *, active: bool, spare: float = 0, face: Box | None = None
) -> Plate:
    """The seat in turn is bright where the others are dark, which needs no colour vision. `spare` is left free.

    A `face` is a larger place for the portrait, at the plate's left end.
    """
    material = theme.BRASS if active else theme.SMOKE
    face = face or face_on(box)
    words = Box(max(box.x + 10, face.right + face.w * 0.08), box.y + 1, 0, box.h * 0.56)
    end = box.right - 2 - max(spare, box.h / 5)
    # On a crowded table a readable name matters more than a face.
    faceless = box.h < 40 and canvas.text_width(seat.name, _SMALLEST_NAME, "bold") > end - words.x
    words.x = box.x + 11 if faceless else words.x
    words.w = end - words.x
    slab = Box(face.centerx - box.h / 2, box.y, box.right - face.centerx + box.h / 2, box.h)
    if active:
        canvas.halo(slab.inflate(6, 6), box.h / 2, 14, _GLOW)
    if face.w > box.h * 1.2:
        canvas.halo(face.inflate(12, 12) if active else face.move(2, 4), face.w / 2, 12, _GLOW if active else _SHADOW)
    canvas.slab(slab, material, box.h / 2)
    if not faceless:
        canvas.portrait(seat.portrait, face.center, face.w)
    canvas.text(seat.name, words, max(18, box.h * 0.44), material.ink, "bold", "left")
    lower = Box(words.x, box.y + box.h * 0.53, words.w, box.h * 0.42)
    canvas.text(note, lower, max(15, box.h * 0.33), material.ink if active else theme.SAND, align="left")
    return Plate(lower, faceless)


def face_on(plate: Box, diameter: float = 0) -> Box:
    """A portrait in the plate's left end, or with a diameter a larger one that stands out to its left."""
    if not diameter:
        return around((plate.x + plate.h / 2, plate.centery), plate.h + 4, plate.h + 4)
    return around((plate.x + 2 - diameter / 2, plate.centery), diameter, diameter)


def seat_line(canvas: Canvas, box: Box, seat: Seat, colour: theme.Colour = theme.INK) -> None:
    """A portrait and a name, for a row in a list."""
    side = min(box.h - 4, 52)
    canvas.portrait(seat.portrait, (box.x + side / 2, box.centery), side)
    words = Box(box.x + side + 10, box.y, box.w - side - 14, box.h)
    canvas.text(seat.name, words, min(24, box.h * 0.6), colour, "bold", "left")


def name_tag(canvas: Canvas, centre: Point, name: str, widest: float) -> None:
    box = around(centre, min(widest, canvas.text_width(name, 20, "black") + 22), 28)
    canvas.slab(box, theme.BRASS, 14)
    canvas.text(name, box.inflate(-16, 0), 20, theme.INK, "black")


def banner(canvas: Canvas, centre: Point, title: str, words: str = "", picture: str = "") -> None:
    """A moment of the game, in large letters."""
    side = BANNER_PICTURE if picture else 0
    width = max(canvas.text_width(title, 34, "title"), canvas.text_width(words, 22))
    box = around(centre, min(760, width + side + 64), 92 if words or picture else 72)
    canvas.panel(box, theme.NIGHT)
    if picture:
        canvas.picture(picture, around((box.x + 54, box.centery), side, side))
    room = Box(box.x + 26 + side, box.y + 8, box.w - 52 - side, 48 if words else 56)
    canvas.text(title, room, 34, theme.GOLD, "title")
    if words:
        canvas.text(words, Box(room.x, room.bottom - 2, room.w, 30), 22, theme.CREAM)
