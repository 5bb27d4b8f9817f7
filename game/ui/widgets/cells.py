"""What a roster can show in a column."""

from typing import NamedTuple

from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box


class Stars(NamedTuple):
    lit: int


class Best(NamedTuple):
    """A figure that is a personal best."""

    text: str


Cell = str | Stars | Best


def paint_cell(canvas: Canvas, box: Box, cell: Cell, ink: theme.Colour) -> None:
    size = min(24, box.h * 0.62)
    if isinstance(cell, Stars):
        plots.stars(canvas, box.center, min(32, box.h * 0.8, (box.w + 12) / 2.8), cell.lit)
    elif isinstance(cell, Best):
        canvas.slab(box.inflate(6, -box.h * 0.2), theme.LACQUER, 9)
        canvas.text(cell.text, box, size, theme.CREAM, "bold")
    else:
        canvas.text(cell, box, size, ink, "bold")
