"""The remains of dinner, pushed to wherever the edge of the table is free."""

import math
from collections.abc import Sequence

from game.ui.paint.canvas import Canvas
from game.ui.paint.cloth import CHRISTMAS
from game.ui.paint.geometry import Box, around

TOOLS = 64  # small buttons take the top corners
HALF_LIGHT = (226, 216, 204, 255)  # outside the lamp's pool, and never brighter than a card

# Each thing with its size, and where it would best like to be, as shares of the table's width and height.
_THINGS = (("espresso", 132, 0.9, 0.08), ("mandarins", 140, 0.1, 0.08), ("walnuts", 104, 0.27, 0.98))
_AT_CHRISTMAS = (("pandoro", 140, 0.75, 0.98),)


def lay_things(area: Box, furniture: Sequence[Box], cloth: str) -> list[tuple[str, Box]]:
    """A thing for which there is no room stays in the kitchen."""
    taken = [box.inflate(16, 16) for box in furniture]
    taken += [Box(x, area.y, TOOLS, TOOLS) for x in (area.x, area.right - TOOLS)]
    laid = []
    for name, side, across, down in _THINGS + _AT_CHRISTMAS * (cloth == CHRISTMAS):
        places = (box for scale in (1, 0.76) for box in _along_the_edge(area, side * scale, across, down))
        if box := next((each for each in places if each.collidelist(taken) < 0), None):
            laid.append((name, box))
            taken.append(box.inflate(60, 60))
    return laid


def _along_the_edge(area: Box, side: float, across: float, down: float) -> list[Box]:
    """Nearest to the wished place first."""
    edge = area.inflate(-side - 24, -side - 24)
    spots = [(edge.x + edge.w * step / 40, y) for step in range(41) for y in (edge.top, edge.bottom)]
    spots += [(x, edge.y + edge.h * step / 30) for step in range(31) for x in (edge.left, edge.right)]
    wish = edge.x + edge.w * across, edge.y + edge.h * down
    return [around(spot, side, side) for spot in sorted(spots, key=lambda spot: math.dist(spot, wish))]


def paint_things(canvas: Canvas, things: Sequence[tuple[str, Box]]) -> None:
    for name, box in things:
        canvas.picture(f"props/{name}", box, HALF_LIGHT)
