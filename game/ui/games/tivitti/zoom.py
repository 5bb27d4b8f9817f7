"""On a crowded table, the card under the pointer is shown again larger, where it hides nothing needed."""

from functools import lru_cache

from game.rules.cards import Card
from game.rules.tivitti import View
from game.ui.games.tivitti.layout import ASPECT, Layout
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, clearest

ZOOM = 170
WIDTHS = (ZOOM, 136, 104)

Edges = tuple[float, ...]  # a box that can be a key


def pointed_card(layout: Layout, view: View, name: str | None, pointer: Point | None) -> tuple[Card, Box] | None:
    for seat, pile in enumerate(view.faceup):
        if pile and name == f"faceup:{seat}":
            return pile[0], layout.places[seat].faceup
    foundations = zip(view.centre, layout.foundations(view.centre), strict=True)
    return next((each for each in foundations if name == "centre" and pointer and each[1].collidepoint(pointer)), None)


def zoom_box(layout: Layout, area: Box, pile: Box) -> Box | None:
    """It hides no card's face, no call button and not the stock beside it; and no name, where there is room."""
    needed = [layout.centre, layout.drawn, layout.call, *(place.faceup for place in layout.places)]
    needed += [place.stock for place in layout.places if place.faceup == pile]
    names = [place.plate for place in layout.places]
    rest = [layout.banner, *layout.faces, *(place.stock for place in layout.places)]
    tries = (needed + names, rest), (needed, rest + names)
    boxes = (_clearest(tuple(area), pile.center, *(tuple(map(tuple, each)) for each in both)) for both in tries)
    return next(filter(None, boxes), None)


@lru_cache(maxsize=4)
def _clearest(area: Edges, near: Point, needed: tuple[Edges, ...], rest: tuple[Edges, ...]) -> Box | None:
    clear = [Box(box) for box in needed]
    taken = 40 * clear + [Box(box) for box in rest]
    boxes = (
        clearest([(width + 10, width * ASPECT + 10)], near, taken, Box(area)).inflate(-10, -10) for width in WIDTHS
    )
    return next((box for box in boxes if box.collidelist(clear) < 0), None)


def paint_zoom(canvas: Canvas, card: Card, pile: Box, box: Box) -> None:
    """The same ring round the pile and its enlargement says which is which."""
    for ringed in (pile, box):
        canvas.slab(ringed.inflate(8, 8), theme.outline(theme.GOLD, 3), 10)
    canvas.card(card, box.center, box.w)
