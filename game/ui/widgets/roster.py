"""A table of players with a few figures each."""

from collections.abc import Sequence
from typing import NamedTuple

from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, row
from game.ui.widgets.cells import Cell, paint_cell
from game.ui.widgets.plates import seat_line

_HEADING = 40
_BRIGHT = theme.flat((*theme.GOLD, 120))


class Line(NamedTuple):
    seat: Seat
    figures: Sequence[Cell]
    bright: bool = False  # a winner or a leader, marked with a crown
    faded: bool = False
    place: str = ""
    note: str = ""  # beside the name


def roster(canvas: Canvas, box: Box, headings: Sequence[str], lines: Sequence[Line], columns: int = 1) -> None:
    rows = -(-len(lines) // columns)
    height = min(62, (box.h - _HEADING) / rows)
    for number, part in enumerate(row(box, columns, 24)):
        width = min(140, part.w * 0.58 / len(headings)) * len(headings)
        figures = Box(part.right - width, part.y, width, _HEADING)
        for heading, cell in zip(headings, row(figures, len(headings), 14), strict=True):
            canvas.text(heading, cell, 19 if columns == 1 else 16, theme.FADED_INK, "bold", wrap=True)
        for place, line in enumerate(lines[number * rows : (number + 1) * rows]):
            _paint(canvas, Box(part.x, part.y + _HEADING + place * height, part.w, height - 3), line, width)


def _paint(canvas: Canvas, box: Box, line: Line, figures_width: float) -> None:
    ink = theme.FADED_INK if line.faded else theme.INK
    canvas.slab(box, _BRIGHT if line.bright else theme.INSET, 10)
    if line.bright:
        canvas.icon("crown", (box.x + 22, box.centery), min(24, box.h * 0.7), theme.INK)
    else:
        canvas.text(line.place, Box(box.x + 4, box.y, 36, box.h), 20, theme.FADED_INK, "bold")
    name = Box(box.x + 44, box.y, box.w - figures_width - 44, box.h)
    if line.note and name.w > 150:
        note = Box(name.right - name.w * 0.38, name.y, name.w * 0.38 - 6, name.h)
        name.w -= canvas.text(line.note, note, 17, theme.RED, "bold", "right", wrap=True).w + 10
    seat_line(canvas, name, line.seat, ink)
    figures = Box(box.right - figures_width, box.y, figures_width, box.h)
    for figure, cell in zip(line.figures, row(figures, len(line.figures), 14), strict=True):
        paint_cell(canvas, cell, figure, ink)
