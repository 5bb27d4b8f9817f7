"""The remains of dinner, or a place's things, pushed to wherever the edge of the table is free."""

import math
from collections.abc import Sequence
from operator import itemgetter

from game.ui.paint.canvas import Canvas
from game.ui.paint.cloth import CHRISTMAS
from game.ui.paint.geometry import Box, around
from game.ui.paint.place_parts import paint_thing
from game.ui.paint.places import PLACES

TOOLS = 64  # small buttons take the top corners
HALF_LIGHT = (226, 216, 204, 255)  # outside the lamp's pool, and never brighter than a card

# Each thing with its size, and where it would best like to be, as shares of the table's width and height.
_THINGS = (("espresso", 132, 0.9, 0.08), ("mandarins", 140, 0.1, 0.08), ("walnuts", 104, 0.27, 0.98))
_AT_CHRISTMAS = (("pandoro", 140, 0.75, 0.98),)
_IN_A_PLACE = ((204, 0.1, 0), (184, 0.9, 0), (156, 0.24, 1), (144, 0.75, 1))
_SMALLEST = 76
_OVERHANG = 22

_Wish = tuple[str, float, float, float]


def lay_things(canvas: Canvas, area: Box, furniture: Sequence[Box]) -> list[tuple[str, Box]]:
    """A thing for which there is no room stays in the kitchen."""
    taken = [box.inflate(16, 16) for box in furniture]
    taken += [Box(x, area.y, TOOLS, TOOLS) for x in (area.x, area.right - TOOLS)]
    wanted: list[_Wish]
    if canvas.place:
        wanted = [(name, *wish) for name, wish in zip(PLACES[canvas.place].things, _IN_A_PLACE, strict=False)]
        return _lay(wanted, (1, 0.88, 0.78, 0.68, 0.58, 0.48), _room(canvas, area), taken, gap=4, walk=100)
    wanted = [*_THINGS, *_AT_CHRISTMAS * (canvas.settings.cloth == CHRISTMAS)]
    return _lay(wanted, (1, 0.76), area, taken, gap=30, walk=10_000)


def _room(canvas: Canvas, area: Box) -> Box:
    """A place has no wooden edge, so its things may run a little out of the window, though never over a view."""
    cloth, view = canvas.cloth_area, PLACES[canvas.place].view
    left, right, bottom = (
        _OVERHANG * (abs(mine - its) < 1)
        for mine, its in ((area.x, cloth.x), (area.right, cloth.right), (area.bottom, cloth.bottom))
    )
    top = max(area.y, canvas.bounds.y + view - 12) - 12
    return Box(area.x - left, top, area.w + left + right, area.bottom + bottom - top)


def _lay(
    wanted: Sequence[_Wish], scales: Sequence[float], area: Box, taken: list[Box], gap: float, walk: float
) -> list[tuple[str, Box]]:
    """Rather than shrink by a tenth, a thing goes `walk` further from where it would like to be."""
    laid = []
    for name, side, across, down in wanted:
        free = [
            (distance + 10 * walk * (1 - scale), box)
            for scale in scales
            if side * scale >= _SMALLEST
            for distance, box in _along_the_edge(area, side * scale, across, down)
            if box.collidelist(taken) < 0
        ]
        if free:
            _, box = min(free, key=itemgetter(0))
            laid.append((name, box))
            taken.append(box.inflate(2 * gap, 2 * gap))
    return laid


def _along_the_edge(area: Box, side: float, across: float, down: float) -> list[tuple[float, Box]]:
    """Each with its distance from the wished place."""
    edge = area.inflate(-side - 24, -side - 24)
    spots = [(edge.x + edge.w * step / 40, y) for step in range(41) for y in (edge.top, edge.bottom)]
    spots += [(x, edge.y + edge.h * step / 30) for step in range(31) for x in (edge.left, edge.right)]
    wish = edge.x + edge.w * across, edge.y + edge.h * down
    return [(math.dist(spot, wish), around(spot, side, side)) for spot in spots]


def paint_things(canvas: Canvas, things: Sequence[tuple[str, Box]]) -> None:
    for name, box in things:
        if canvas.place:
            paint_thing(canvas.surface, name, PLACES[canvas.place].light, canvas.stage.to_rect(box))
        else:
            canvas.picture(f"props/{name}", box, HALF_LIGHT)
