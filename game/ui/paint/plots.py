"""Stars, lines and rings, for results, charts and the map."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, row
from game.ui.paint.shapes import paint, sketch
from game.ui.paint.theme import Colour

_STAR = "M24 4.5L29.9 17.4L44 19L33.5 28.6L36.3 42.5L24 35.5L11.7 42.5L14.5 28.6L4 19L18.1 17.4Z"
_LIT_STAR = (
    f'<path d="{_STAR}" fill="#f5b91e" stroke="#8a5608" stroke-width="2.2" stroke-linejoin="round"/>'
    '<path d="M24 7.2L24 25.5L29.2 18.4ZM41.4 19.8L24 25.5L32.3 28.2ZM24 34.2L24 25.5L13.3 40.3Z'
    'M6.6 19.8L24 25.5L18.8 18.4Z" fill="#ffe78a"/>'
    '<path d="M34.7 40.3L24 25.5L24 34.2ZM13.3 40.3L24 25.5L15.7 28.2Z" fill="#dd960c"/>'
)
_UNLIT_STAR = f'<path d="{_STAR}" fill="#eadcbb" stroke="#bea474" stroke-width="1.6" stroke-linejoin="round"/>'
_PADLOCK = (
    '<path d="M15 23V16A9 9 0 0 1 33 16V23" fill="none" stroke="#fff8e7" stroke-width="4.5"/>'
    '<rect x="9" y="21" width="30" height="23" rx="5" fill="#fff8e7"/>'
    '<path d="M24 30V36" stroke="#2b1d14" stroke-width="4.5" stroke-linecap="round"/>'
)

_drawing = lru_cache(maxsize=24)(sketch)
_large_drawing = lru_cache(maxsize=2)(sketch)


def star(canvas: Canvas, centre: Point, size: float, *, lit: bool = True) -> None:
    _emblem(canvas, _LIT_STAR if lit else _UNLIT_STAR, centre, size)


def stars(canvas: Canvas, centre: Point, size: float, lit: int) -> None:
    """Three in a row."""
    for place, cell in enumerate(row(around(centre, size * 2.8, size), 3)):
        star(canvas, cell.center, size, lit=place < lit)


def padlock(canvas: Canvas, centre: Point, size: float) -> None:
    _emblem(canvas, _PADLOCK, centre, size)


def ring(canvas: Canvas, centre: Point, diameter: float, share: float, colour: Colour) -> None:
    """Filled clockwise from the top."""
    angle = math.tau * min(share, 0.9999)
    end = f"{24 + 20.5 * math.sin(angle):.3f} {24 - 20.5 * math.cos(angle):.3f}"
    body = f'<circle cx="24" cy="24" r="20.5" {paint("stroke", (150, 110, 40, 50))}/>'
    body += f'<path d="M24 3.5A20.5 20.5 0 {int(share > 0.5)} 1 {end}" {paint("stroke", colour)}/>' * (share > 0)
    _emblem(canvas, f'<g fill="none" stroke-width="6">{body}</g>', centre, diameter)


def line(canvas: Canvas, points: Sequence[Point], colour: Colour, width: float, *, dotted: bool = False) -> None:
    thickness = canvas.stage.pixels(width)
    dots = f' stroke-dasharray="0.1 {2 * thickness}"' if dotted else ""
    style = f'{paint("stroke", colour)} stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"{dots}'
    _path(canvas, points, f'fill="none" {style}', thickness)


def area(canvas: Canvas, outline: Sequence[Point], colour: Colour) -> None:
    _path(canvas, outline, paint("fill", colour), 1)


def dot(canvas: Canvas, centre: Point, diameter: float, material: theme.Material) -> None:
    canvas.slab(around(centre, diameter, diameter), material, diameter / 2)


def _path(canvas: Canvas, points: Sequence[Point], style: str, margin: int) -> None:
    if len(points) < 2:
        return
    pixels = [canvas.stage.to_pixel(point) for point in points]
    frame = Rect(pixels[0], (1, 1)).unionall([Rect(pixel, (1, 1)) for pixel in pixels]).inflate(2 * margin, 2 * margin)
    path = "L".join(f"{x - frame.x} {y - frame.y}" for x, y in pixels)
    canvas.surface.blit(_large_drawing(f'<path d="M{path}" {style}/>', frame.size), frame)


def _emblem(canvas: Canvas, body: str, centre: Point, size: float) -> None:
    """A drawing of 48 units square."""
    rect = canvas.stage.to_rect(around(centre, size, size))
    canvas.surface.blit(_drawing(f'<g transform="scale({rect.w / 48})">{body}</g>', rect.size), rect)
