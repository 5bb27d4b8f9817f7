"""The tailor's and jeweller's stock: brocade, braid, ermine, lace and gems."""

from art.clipping import contains
from art.francesi.signs import Suit, sign
from art.geometry import Node, Outline, along, flatten, nodes, oval, polar, scalloped, tube
from art.palette import GOLD, INK, WHITE, YELLOW, darker, lighter
from art.pen import Pen

PLUM = "#5B2A86"
NAVY = "#1C2F6E"
WINE = "#8E1230"
SOOT = "#2C2533"
ARMOUR = "#A9B6CC"
LINEN_FOLD = "#8E96AA"

SPARK = "0,-4! 1,-1! 4,0! 1,1! 0,4! -1,1! -4,0! -1,-1!"
LILY = "0,-5! 1.6,-2! .8,0! 4.4,-1.6! 3.6,2! 1,1.6! 0,5! -1,1.6! -3.6,2! -4.4,-1.6! -.8,0! -1.6,-2!"
ERMINE_TAIL = "0,-4! 2.2,3! .7,2! 0,5! -.7,2! -2.2,3!"


def between(first: Outline, second: Outline, share: float) -> list[complex]:
    """The curve that lies `share` of the way from one curve to another."""
    count = max(len(nodes(first)), len(nodes(second))) + 2
    return [a + (b - a) * share for (a, _), (b, _) in zip(along(first, count), along(second, count), strict=True)]


def spanned(first: Outline, second: Outline) -> list[Node]:
    """The outline enclosed by two curves that run the same way."""
    sides = (nodes(first), nodes(second)[::-1])
    return [Node(point, corner or i in (0, len(side) - 1)) for side in sides for i, (point, corner) in enumerate(side)]


def brocade(pen: Pen, outline: Outline, colour: str, motif: str, thread: str = YELLOW, gap: int = 14) -> None:
    """Cloth sown with a motif in staggered rows, wherever a whole one fits."""
    pen.fill(outline, colour)
    polygon = flatten(outline, closed=True, step=6)
    xs, ys = [round(point.real) for point in polygon], [round(point.imag) for point in polygon]
    for row, y in enumerate(range(min(ys), max(ys), gap * 3 // 4)):
        for x in range(min(xs) + row % 2 * gap // 2, max(xs), gap):
            if all(contains(polygon, complex(x, y) + polar(4, turn)) for turn in range(0, 360, 90)):
                with pen.at(x, y):
                    pen.fill(motif, thread)
    _round_off(pen, outline)


def quilted(pen: Pen, outline: Outline, colour: str, thread: str, gap: float = 8) -> None:
    pen.fill(outline, colour)
    for turn in (55, -55):
        pen.rule(outline, gap, turn, 1, thread)
    _round_off(pen, outline)


def striped(pen: Pen, first: Outline, second: Outline, colour: str, stripe: str, count: int) -> None:
    """Slashed cloth, whose stripes follow its two edges."""
    pen.fill(spanned(first, second), colour)
    for i in range(count):
        edges = (between(first, second, (2 * i + side) / (2 * count + 1)) for side in (1.1, 1.9))
        pen.shape(spanned(*edges), stripe, edge=0.7)
    _round_off(pen, spanned(first, second))


def ermine(pen: Pen, outline: Outline) -> None:
    brocade(pen, outline, WHITE, ERMINE_TAIL, INK, 15)


def _round_off(pen: Pen, outline: Outline) -> None:
    pen.shadow(outline, 6, opacity=0.18)
    pen.stroke(outline, closed=True)


def braid(pen: Pen, spine: Outline, width: float, studs: str, count: int, colour: str = YELLOW) -> None:
    """A border set with alternate lozenges and dots."""
    pen.shape(tube(spine, (width, width)), colour, shade=width / 5)
    for i, (point, direction) in enumerate(along(spine, 2 * count + 3)[1:-1]):
        if i % 2:
            long, short = direction * width * 0.45, direction * width * 0.3j
            pen.fill([Node(point + step, True) for step in (long, short, -long, -short)], studs)
        else:
            pen.dots([point], width * 0.1, INK if colour == YELLOW else YELLOW)


def beads(pen: Pen, thread: Outline, count: int, radius: float, colour: str = WHITE) -> None:
    pen.dots([point for point, _ in along(thread, count)], radius, colour, edge=0.7)


def lace(pen: Pen, inner: Outline, outer: Outline, pleats: int, colour: str = WHITE, fold: str = LINEN_FOLD) -> None:
    """A pleated ruff or collar. Both curves run clockwise round the neck."""
    pen.shape(spanned(scalloped(outer, pleats, 2.6), inner), colour, shade=2.5, edge=1.1)
    for (root, _), (tip, _) in zip(along(inner, pleats + 1)[1:-1], along(outer, pleats + 1)[1:-1], strict=True):
        pen.stroke([root, tip], 0.8, fold)
    pen.dots([point for point, _ in along(between(inner, outer, 0.88), 2 * pleats + 1)[1::2]], 1, fold)


def jewel(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    pen.circle(x, y, radius * 1.45, YELLOW, edge=0.9)
    pen.circle(x, y, radius, darker(colour), edge=0.6)
    pen.dots([complex(x, y) - radius * (0.15 + 0.15j)], radius * 0.72, lighter(colour))
    pen.dots([complex(x, y) - radius * (0.35 + 0.35j)], radius * 0.26, WHITE)


def badge(pen: Pen, suit: Suit, x: float, y: float, radius: float = 12) -> None:
    """The wearer's suit on white enamel."""
    rim = [complex(x, y) + polar(radius + 2.5, turn) for turn in range(0, 361, 30)]
    pen.shape(scalloped(rim, 14, 1.5), YELLOW, edge=1)
    pen.shape(oval(x, y, radius + 1.5, radius + 1.5), GOLD, edge=0)
    pen.circle(x, y, radius, WHITE, edge=0.8)
    sign(pen, suit, x, y + (radius / 10 if suit is Suit.HEARTS else 0), radius * 1.5)
