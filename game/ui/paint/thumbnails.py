"""A place in small, for choosing one."""

from functools import lru_cache

from pygame import Rect, Surface

from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.paint.place_parts import assemble, paint_thing
from game.ui.paint.places import PLACES
from game.ui.paint.shapes import Size

_STAGE = 780, 440  # smaller than a real table, so that its parts show larger
_THINGS = ((0.26, 0.59, 260), (0.56, 0.54, 200), (0.79, 0.66, 170))  # across, down and width


def paint_thumbnail(canvas: Canvas, name: str, box: Box) -> None:
    """It fills the box, which is best about 16 by 9."""
    rect = canvas.stage.to_rect(box)
    canvas.surface.blit(thumbnail(name, rect.size), rect)


@lru_cache(maxsize=len(PLACES) + 2)  # the chooser's, and the one on its button
def thumbnail(name: str, size: Size) -> Surface:
    unit = min(size[0] / _STAGE[0], size[1] / _STAGE[1])
    picture, place = assemble(name, size, unit), PLACES[name]
    for thing, (across, down, width) in zip(place.things, _THINGS, strict=False):
        side = max(1, round(width * unit))
        paint_thing(
            picture, thing, place.light, Rect(size[0] * across - side / 2, size[1] * down - side / 2, side, side)
        )
    return picture
