"""The potter's colours and brush marks that the backs, the logo and the props share."""

from collections.abc import Iterator
from contextlib import contextmanager

from art.geometry import Outline, mirrored, polar, tube
from art.pen import Pen

CREAM = "#FFF8E7"
DARK = "#2B1D14"
GOLD = "#F2C230"
PALE_GOLD = "#FFE68C"
AMBER = "#DE8A1A"
RED = "#C8262C"
WINE = "#861320"
COBALT = "#1F4E9C"
NAVY = "#14306B"
WASH = "#8DB4E6"
GREEN = "#1E7A34"
LEAF = "#5BA845"

BEAD = "0,-2.7 2.7,0 0,2.7 -2.7,0"
# Marks 100 long that point up from the origin.
DROP = mirrored("0,0! 7,-36 18,-72 14,-93 0,-100")
PETAL = mirrored("0,0! 15,-28 21,-56 12,-82 0,-100!")
FLICK = "0,0! -8,-34 -7,-66 8,-92 30,-99 40,-84 30,-66 11,-42"


@contextmanager
def batched(pen: Pen) -> Iterator[None]:
    """Join the paths drawn inside into one per paint, which makes a repeated pattern smaller and quicker to render.

    Paints are layered in order of first use. Mirror images in the same paint must not overlap: they would cancel.
    """
    start = len(pen.elements)
    yield
    paths: dict[str, str] = {}
    for element in pen.elements[start:]:
        path, paint = element.removeprefix('<path d="').split('"', 1)
        paths[paint] = paths.get(paint, "") + path
    pen.elements[start:] = [f'<path d="{path}"{paint}' for paint, path in paths.items()]


def around(pen: Pen, count: int, start: float = 0) -> Iterator[int]:
    """Run a loop's body `count` times, turning evenly about the origin."""
    for i in range(count):
        with pen.at(turn=start + 360 * i / count):
            yield i


def quarters(pen: Pen) -> Iterator[None]:
    """Run a loop's body once in each quadrant, mirrored in both axes."""
    for _ in around(pen, 2):
        for _ in pen.both_sides():
            yield


def dab(pen: Pen, mark: Outline, x: float, y: float, length: float, turn: float, colour: str, fat: float = 1) -> None:
    """One touch of the brush. A negative `fat` mirrors the mark."""
    with pen.at(x, y, length / 100, turn, flip=fat < 0, stretch=abs(fat)):
        pen.fill(mark, colour)


def flower(pen: Pen, x: float, y: float, radius: float, colour: str, heart: str, petals: int = 8) -> None:
    with batched(pen):
        for i in range(petals):
            dab(pen, DROP, x, y, radius, 360 * i / petals, colour, fat=11.5 / petals)
    pen.circle(x, y, radius * 0.3, heart, edge=0)


def sprig(pen: Pen, x: float, y: float, length: float, turn: float, colour: str, accent: str) -> None:
    """Three flicks from one root, curling to the right: the potter's acanthus leaf."""
    for share, spread, paint in ((0.52, 52, colour), (0.76, 25, accent), (1, 0, colour)):
        dab(pen, FLICK, x, y, length * share, turn + spread, paint, fat=0.9)


def scroll(pen: Pen, stem: str, leaf: str, accent: str) -> None:
    """A leafy spiral of radius 30 that rises from the lower right and winds anticlockwise."""
    spiral = [polar(32 - 1.7 * i, -45 * i) for i in range(8)]
    with batched(pen):
        for i, length in ((1, 27), (2, 33), (3, 34), (4, 27)):
            sprig(pen, spiral[i].real, spiral[i].imag, length, -6 - 45 * i, leaf, accent)
    pen.fill(tube([44 + 44j, 34 + 24j, *spiral, polar(12, -10)], (4, 5, 5.5, 4.5, 3, 2)), stem)


def panel(pen: Pen, x: float, y: float, radius: float, fill: str, edge: str = "", width: float = 1.5) -> None:
    """An upright rounded rectangle reaching x and y page units either side of the origin."""
    corner = pen.place(0j) - complex(x, y)
    outline = f' stroke="{edge}" stroke-width="{width}"' if edge else ""
    pen.raw(
        f'<rect x="{corner.real:g}" y="{corner.imag:g}" width="{2 * x:g}" height="{2 * y:g}" '
        f'rx="{radius:g}" fill="{fill}"{outline}/>'
    )


def gradient(pen: Pen, name: str, top: float, bottom: float, stops: dict[float, str]) -> str:
    """Define a vertical gradient between two heights on the page, and return the fill that uses it."""
    colours = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops.items())
    pen.raw(
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}">'
        f"{colours}</linearGradient></defs>"
    )
    return f"url(#{name})"
