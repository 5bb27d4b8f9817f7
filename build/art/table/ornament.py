"""The potter's colours and brush marks that the backs, the logo and the props share."""

from collections.abc import Iterator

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

# Marks 100 long that point up from the origin.
DROP = mirrored("0,0! 7,-36 18,-72 14,-93 0,-100")
PETAL = mirrored("0,0! 15,-28 21,-56 12,-82 0,-100!")
FLICK = "0,0! -9,-34 -10,-66 4,-92 26,-100 36,-86 26,-70 10,-50"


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
    for i in range(petals):
        dab(pen, DROP, x, y, radius, 360 * i / petals, colour, fat=11.5 / petals)
    pen.circle(x, y, radius * 0.3, heart, edge=0)


def scroll(pen: Pen, x: float, y: float, radius: float, turn: float, colour: str, flip: bool = False) -> None:
    """A leafy spiral round (x, y). Unturned, it starts underneath and winds anticlockwise."""
    with pen.at(x, y, radius / 30, turn, flip):
        spiral = [polar(35 - 2.3 * i, 100 - 45 * i) for i in range(10)]
        pen.fill(tube(spiral, (1.5, 4.5, 4.5, 3, 2)), colour)
        pen.circle(spiral[-1].real, spiral[-1].imag, 3.2, colour, edge=0)
        for i, length in ((1, 21), (2, 18), (3, 20), (4, 17), (5, 14)):
            dab(pen, FLICK, spiral[i].real, spiral[i].imag, length, 122 - 45 * i, colour, fat=1.1)


def panel(pen: Pen, half_width: float, half_height: float, radius: float, fill: str, edge: str = "") -> None:
    """An upright rounded rectangle about the origin, in page units."""
    corner = pen.place(0j) - complex(half_width, half_height)
    outline = f' stroke="{edge}" stroke-width="1.5"' if edge else ""
    pen.raw(
        f'<rect x="{corner.real:g}" y="{corner.imag:g}" width="{2 * half_width:g}" height="{2 * half_height:g}" '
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
