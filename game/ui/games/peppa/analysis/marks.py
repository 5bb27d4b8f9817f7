"""How grades and costs look. Each has a sign or a figure as well as a colour."""

from game.bots.peppa.advice import Grade
from game.locales.phrases import decimal
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around
from game.ui.paint.theme import Material

_AMBER = Material((255, 226, 120), (244, 196, 60), (150, 100, 10))
_ORANGE = Material((250, 160, 70), (232, 122, 30), (130, 60, 6))
_GREY = Material((150, 138, 122), (122, 110, 96), (70, 60, 50), theme.CREAM)

MATERIALS = {
    Grade.FORCED: _GREY,
    Grade.BEST: theme.FIR,
    Grade.GOOD: theme.FIR,
    Grade.INACCURACY: _AMBER,
    Grade.MISTAKE: _ORANGE,
    Grade.BLUNDER: theme.LACQUER,
}
_SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??", Grade.FORCED: "="}


def paint_grade(canvas: Canvas, centre: Point, size: float, grade: Grade) -> None:
    material, disc = MATERIALS[grade], around(centre, size, size)
    canvas.slab(disc, material, size / 2)
    if grade in _SIGNS:
        canvas.text(_SIGNS[grade], disc, size * 0.66, material.ink, "black")
    else:
        canvas.icon("star" if grade == Grade.BEST else "check", centre, size * 0.64, material.ink)


def paint_cost(canvas: Canvas, box: Box, cost: float, grade: Grade, *, ringed: bool = False) -> None:
    if ringed:
        canvas.slab(box.inflate(10, 10), theme.ENAMEL, 12)
    material = theme.IVORY if grade == Grade.GOOD else MATERIALS[grade]
    canvas.slab(box, material, 8)
    if grade == Grade.BEST:
        canvas.icon("star", box.center, box.h * 0.72, material.ink)
    else:
        canvas.text(decimal(cost) if cost < 9.95 else f"{cost:.0f}", box.inflate(-4, 0), 18, material.ink, "black")
