"""The plate that names each seat, and the banners that speak over the table."""

from collections.abc import Sequence
from dataclasses import replace

from game.record import Seat
from game.ui import theme
from game.ui.geometry import Box, Point, around
from game.ui.paint.canvas import Canvas
from game.ui.paint.pictures import PORTRAITS


def with_portraits(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A different, likely portrait for each seat that has none, as in a hand-written record."""
    seated: list[Seat] = []
    for seat in seats:
        used = {each.portrait for each in (*seats, *seated)}
        woman = seat.name.lower().endswith("a")  # odd portraits are women, as are most Italian names in -a
        likely = [*range(1 if woman else 2, 21, 2), *range(PORTRAITS, 0, -1)]
        seated.append(replace(seat, portrait=seat.portrait or next(each for each in likely if each not in used)))
    return tuple(seated)


def seat_plate(canvas: Canvas, box: Box, seat: Seat, note: str, *, active: bool, spare: float = 0) -> None:
    """The seat in turn is bright where the others are dark, which needs no colour vision. `spare` is left free."""
    material = theme.BRASS if active else theme.SMOKE
    if active:
        canvas.halo(box.inflate(6, 6), box.h / 2, 14, (255, 226, 120, 190))
    canvas.slab(box, material, box.h / 2)
    canvas.portrait(seat.portrait, (box.x + box.h / 2, box.centery), box.h + 4)
    words = Box(box.x + box.h + 7, box.y + 1, box.w - box.h - 9 - max(spare, box.h / 4), box.h * 0.56)
    canvas.text(seat.name, words, box.h * 0.44, material.ink, "bold", "left")
    lower = Box(words.x, box.y + box.h * 0.53, words.w, box.h * 0.42)
    canvas.text(note, lower, max(15, box.h * 0.33), material.ink if active else theme.SAND, align="left")


def seat_line(canvas: Canvas, box: Box, seat: Seat, colour: theme.Colour = theme.INK) -> None:
    """A portrait and a name, for a row in a list."""
    side = min(box.h - 4, 52)
    canvas.portrait(seat.portrait, (box.x + side / 2, box.centery), side)
    words = Box(box.x + side + 10, box.y, box.w - side - 14, box.h)
    canvas.text(seat.name, words, min(24, box.h * 0.6), colour, "bold", "left")


def speech_bubble(canvas: Canvas, box: Box, speaker: Point, words: str) -> None:
    above = box.centery < speaker[1]
    tail = min(max(speaker[0], box.x + 34), box.right - 34), box.bottom + 6 if above else box.y - 6
    canvas.panel(box, theme.Material(theme.WHITE, theme.WHITE), box.h * 0.42)
    canvas.wedge(tail, 44, 90 if above else 270, theme.WHITE)
    canvas.text(words, box.inflate(-box.w * 0.14, -6), box.h * 0.62, theme.RED, "title")


def banner(canvas: Canvas, centre: Point, title: str, words: str = "", picture: str = "") -> None:
    """A moment of the game, in large letters."""
    side = 76 if picture else 0
    width = max(canvas.text_width(title, 34, "title"), canvas.text_width(words, 22))
    box = around(centre, min(760, width + side + 64), 92 if words else 72)
    canvas.panel(box, theme.NIGHT)
    if picture:
        canvas.picture(picture, around((box.x + 54, box.centery), box.h - 16, box.h - 16))
    room = Box(box.x + 26 + side, box.y + 8, box.w - 52 - side, 48 if words else 56)
    canvas.text(title, room, 34, theme.GOLD, "title")
    if words:
        canvas.text(words, Box(room.x, room.bottom - 2, room.w, 30), 22, theme.CREAM)
