"""Clothes, and the plinths that the figures stand on.

A torso is drawn with its origin at the base of the neck and its waist 88 below.
"""

from art.clipping import contains
from art.geometry import Node, Outline, along, flatten, mirrored, nodes, oval, scalloped, star
from art.napoletane.ornaments import band, jewel
from art.palette import INK, WHITE, YELLOW, darker, lighter
from art.pen import Pen

CHEST = mirrored("0,2 12,-4! 27,1 38,9! 37,34 32,62 26,88! 0,93")


def cloth(pen: Pen, outline: Outline, colour: str, folds: str = "", depth: float = 8) -> None:
    """A piece of fabric. Each fold is an ink line with a shadow on one side and a gleam on the other."""
    pen.shape(outline, colour, shade=depth, hatch=depth * 0.9, light=3)
    if folds:
        with pen.at(1.6, 0):
            pen.line(folds, 4, darker(colour))
        with pen.at(-2, 0):
            pen.line(folds, 1.8, lighter(colour))
        pen.line(folds, 1.2)


def puff(pen: Pen, spine: str, widths: list[float], colour: str, slash: str, panes: int = 3) -> None:
    """A puffed sleeve or one leg of a pair of breeches, slashed to show another colour."""
    stations = along(spine, len(widths))

    def seam(share: float) -> list[complex]:
        return [p + way * 1j * width * (share - 0.5) for (p, way), width in zip(stations, widths, strict=True)]

    (start, leaving), (end, arriving) = stations[0], stations[-1]
    left, right = seam(0), seam(1)
    hem: Outline = [Node(left[-1], True), end + arriving * widths[-1] * 0.12, Node(right[-1], True)]
    outline: Outline = [start - leaving * widths[0] * 0.24, *left[:-1], *hem, *right[-2::-1]]
    pen.shape(outline, colour, shade=max(widths) / 6, hatch=max(widths) / 7, light=2.5)
    for pane in range(panes):
        cut = seam((pane + 0.8) / (panes + 0.6))
        pen.line(cut, 4.6)
        pen.line(cut, 2.9, slash)


def doublet(pen: Pen, colour: str, *, quilted: bool = False) -> None:
    cloth(pen, CHEST, colour, "" if quilted else "-27,58 -22,72 -19,84 | 24,56 20,72 17,85")
    if quilted:
        for turn in (56, -56):
            pen.rule(CHEST, 8, turn, 0.8, darker(darker(colour)))
        pen.stroke(CHEST, closed=True)


def skirt(pen: Pen, colour: str, length: float, hem: str = YELLOW, flare: float = 40) -> None:
    """The pleats of a tunic, from the waist down."""
    low = 88 + length
    outline = mirrored(f"0,84! 26,84! {flare - 5},{88 + length * 0.45} {flare},{low}! 0,{low + 6}")
    pleats = (
        f"{23 * s},92 {(flare - 6) * s},{88 + length / 2} {(flare - 2) * s},{low + 2}" for s in (-0.7, -0.25, 0.2, 0.62)
    )
    cloth(pen, outline, colour, "|".join(pleats), 7)
    band(pen, f"{-flare},{low - 2} 0,{low + 4} {flare},{low - 2}", 6, hem, 11, colour)


def belt(pen: Pen, colour: str, stone: str) -> None:
    band(pen, "-28,85 0,89 28,85", 9, colour)
    jewel(pen, 0, 89, 7, stone)


def placket(pen: Pen, colour: str, buttons: str) -> None:
    band(pen, "0,6 1,46 0,86", 9, colour, 8, buttons)


def ruff(pen: Pen, colour: str = WHITE, width: float = 25, drop: float = 15) -> None:
    """A pleated collar; draw it after the head, whose neck it hides."""
    rim = f"{width},0 {width * 0.7},{drop * 0.72} 0,{drop} {-width * 0.7},{drop * 0.72} {-width},0"
    neck = "-12,-7! 0,-1 12,-7!"
    pen.shape([*scalloped(rim, 9, 2.6), *nodes(neck)], colour, shade=2.5, edge=1.2)
    for (outer, _), (inner, _) in list(zip(along(rim, 10), along(neck, 10)[::-1], strict=True))[1:-1]:
        pen.line([inner, outer], 0.95)


def sprinkle(pen: Pen, outline: Outline, gap: float, colour: str, *, ermine: bool = False) -> None:
    """Stars, or ermine tails, in staggered rows wherever they fit inside the outline."""
    polygon = flatten(outline, closed=True, step=8)
    left, top = min(p.real for p in polygon), min(p.imag for p in polygon)
    for row in range(int((max(p.imag for p in polygon) - top) / gap) + 1):
        for column in range(int((max(p.real for p in polygon) - left) / gap) + 1):
            x, y = left + gap * (column + row % 2 / 2) + 0.13, top + gap * row + 0.13
            if all(contains(polygon, complex(x, y) + margin) for margin in (4, -4, 4j, -4j)):
                tail: Outline = [Node(complex(x, y - 3), True), complex(x + 1.5, y + 2), complex(x - 1.5, y + 2)]
                pen.fill(tail if ermine else star(x, y, 4.2, 1.5, 4), colour)


def plinth(pen: Pen, colour: str) -> None:
    pen.shape("38,434! 262,434! 276,460! 24,460!", lighter(colour))
    pen.fill(oval(160, 451, 72, 6.5), INK, opacity=0.18)
    pen.shape("24,460! 276,460! 276,479! 24,479!", colour)
    pen.rule("27,463! 273,463! 273,476! 27,476!", 4, 90, 1, darker(darker(colour)))


def pavement(pen: Pen, colour: str) -> None:
    """The slanting tiled plinth of a horse that faces right."""
    pen.shape("36,472! 284,472! 284,479! 36,479!", darker(colour))
    pen.shape("16,434! 36,472! 36,479! 16,441!", darker(colour))
    pen.shape("16,434! 262,434! 284,472! 36,472!", colour)
    for tile in range(6):
        with pen.at(26 + 39.4 * tile, 0):
            pen.shape("0,439! 33,439! 48,467! 15,467!", lighter(colour) if tile % 2 else darker(colour), edge=0.8)
