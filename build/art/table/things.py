"""What lies about on the table after dinner, mostly from above. Each is drawn about the centre of a 200 square."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from art.geometry import Outline, mirrored, oval, polar, scalloped, star, tube
from art.palette import INK, STEEL, WHITE, darker
from art.pen import Pen, picture
from art.table.ornament import COBALT, CREAM, GOLD, PALE_GOLD, PETAL, RED, around, dab

CHINA, CHINA_SHADE = "#FBF6EA", "#D5CDBE"
PEEL, PITH, FLESH = "#FF8C1A", "#FCE9C4", "#FFA63C"
SHELL, KERNEL, GROOVE = "#D2A468", "#F3D38E", "#7A4E22"
TIMBER = "#C88A48"
FOLIAGE, FIR = "#2F8A3C", ("#0F3F22", "#1C6432", "#3C8E48")
LEAF = mirrored("0,0! 10,-14 12,-34 0,-62!")


def _cast(pen: Pen, outline: Outline, height: float) -> None:
    """A shadow on the cloth, softened by being laid down three times."""
    for share in (0.45, 0.75, 1):
        with pen.at(0.45 * height * share, height * share):
            pen.fill(outline, "#000000", opacity=0.17)


def espresso(pen: Pen) -> None:
    _cast(pen, oval(-3, -4, 88, 88), 12)
    with pen.at(-3, -4):
        pen.shape(oval(0, 0, 88, 88), CHINA, shade=5)
        pen.stroke(oval(0, 0, 81, 81), 3, COBALT, closed=True)
        for turn in around(pen, 20):
            dab(pen, PETAL, 0, -61, 15, 0, GOLD if turn % 2 else COBALT, fat=1.5)
        pen.stroke(oval(0, 0, 55, 55), 2, CHINA_SHADE, closed=True)
        with pen.at(-50, 44, turn=-38):
            _cast(pen, oval(0, -30, 12, 18), 4)
            pen.shape(tube("0,-14 0,20 0,50", (5, 6, 10)), STEEL, edge=2)
            pen.shape(oval(0, -30, 12, 18), STEEL, shade=-5, edge=2)
        with pen.at(4, -6):
            _cast(pen, oval(0, 0, 47, 47), 15)
            with pen.at(turn=25):
                pen.shape("42,-8! 68,-7 74,0 68,7 42,8!", CHINA, shade=3)
            pen.shape(oval(0, 0, 47, 47), CHINA)
            pen.shape(oval(0, 0, 40, 40), CHINA_SHADE, edge=1.2)
            pen.circle(1, 2, 35, "#3A1C0C", edge=0)
            pen.circle(1, 2, 31, "#A8642A", edge=0)
            pen.line("-20,14 -20,-8 0,-20 20,-8 18,14 0,20 -9,6 0,-5 8,2", 7, "#D9A05A")
            pen.line("-26,-12 -18,-22 -6,-27", 3, CREAM)


def _mandarin(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y):
        _cast(pen, oval(0, 0, 41, 39), 16)
        pen.shape(oval(0, 0, 41, 39), PEEL, shade=9, light=4)
        pen.dots("14,14 22,4 6,24 -8,20 24,-12 16,24 -20,12 28,12", 1.2, darker(PEEL))
        pen.line("-29,-6 -23,-20 -10,-27", 5, "#FFD9A0")
        with pen.at(-2, -4, turn=turn):
            pen.shape(LEAF, FOLIAGE, shade=6, edge=2.2)
            pen.line("0,-2 0,-28 0,-54", 2, "#A5D27A")
            pen.shape(star(0, 0, 7, 4, 5), "#6C7A2A", edge=1.6)


def _segment(pen: Pen, x: float, y: float, turn: float) -> None:
    crescent = "-30,-5! -14,-3 0,-6! 14,-3 30,-5! 22,12 0,21 -22,12"
    with pen.at(x, y, turn=turn):
        _cast(pen, crescent, 5)
        pen.shape(crescent, FLESH, shade=4, edge=2.4)
        pen.line("-3,-2 -12,3 -19,9|-1,-1 -5,7 -7,16|1,-1 5,7 7,16|3,-2 12,3 19,9", 2.2, PITH)


def mandarins(pen: Pen) -> None:
    _mandarin(pen, -14, -48, 72)
    _mandarin(pen, -48, 26, -22)
    _segment(pen, 46, 18, -62)
    _segment(pen, 30, 52, -22)


def _walnut(pen: Pen, x: float, y: float, turn: float, *, cracked: bool = False) -> None:
    shell = mirrored("0,-45! 8,-38 26,-30 38,-6 34,20 18,35 0,38")
    with pen.at(x, y):
        _cast(pen, oval(0, 0, 37, 37), 12)
        with pen.at(turn=turn):
            pen.shape(shell, SHELL, shade=8, light=4)
            if cracked:
                with pen.at(scale=0.86):
                    pen.fill(shell, "#4E2E14")
            else:
                pen.shape(tube("0,-44 9,-20 11,8 4,37", (3, 7, 7, 4)), KERNEL, edge=1.6)
            for side in pen.both_sides():
                if cracked:
                    pen.shape(scalloped("2,-28 23,-17 25,13 2,27", 5, 4), KERNEL, shade=3, edge=1.5)
                    pen.line("7,-16 15,-9 8,-1 16,7 8,16", 2.6, "#8A5A24")
                elif side > 0:
                    pen.line("19,-24 25,-17 21,-9 29,-2|20,4 27,10 20,18 21,25", 2.8, GROOVE)
                else:
                    pen.line("6,-30 14,-24 7,-16 12,-8|22,-22 20,-12 29,-6|-2,-8 3,0 -3,8 2,16", 2.8, GROOVE)
                    pen.line("12,0 20,3 15,12 25,16|30,2 28,7 31,12|4,22 10,20 13,29", 2.8, GROOVE)


def walnuts(pen: Pen) -> None:
    _walnut(pen, -44, -38, -35)
    _walnut(pen, 44, -14, 60)
    _walnut(pen, -18, 46, 200, cracked=True)
    for chip in ("38,56! 56,48! 60,62! 46,68!", "68,44! 77,42! 74,52!", "20,-72! 33,-76! 31,-63!"):
        _cast(pen, chip, 4)
        pen.shape(chip, SHELL, edge=2)


def pandoro(pen: Pen) -> None:
    """From the side, since from above it is only a star."""
    _cast(pen, oval(-2, 50, 90, 34), 10)
    pen.shape(oval(-2, 50, 90, 34), CHINA, shade=4)
    pen.stroke(oval(-2, 50, 81, 27), 3, RED, closed=True)
    feet = ((-64, 48), (-50, 50), (-44, 63), (-22, 58), (-2, 71), (18, 58), (40, 63), (46, 50), (60, 48))
    tops = [(x * 0.66, y * 0.7 - 78) for x, y in feet]
    for number, ((a, b), (c, d)) in enumerate(zip(pairwise(feet), pairwise(tops), strict=True)):
        side = " ".join(f"{x},{y}!" for x, y in (a, b, d, c))
        pen.shape(side, "#B8681E" if number % 2 == 0 else "#F0AC42", edge=1.8)
    sugar = [*tops, (30, -52), (26, -61), (11, -58), (-1, -66), (-14, -58), (-29, -61), (-33, -52)]
    pen.shape(" ".join(f"{x},{y}!" for x, y in sugar), WHITE, edge=2.2)
    pen.dots("-30,-24 -22,-16 -8,-18 4,-12 10,-22 24,-20 30,-10 -36,-8 -12,-4 18,-2", 1.8, WHITE)
    _holly(pen, -1, -54, 0.55)


def chair(pen: Pen) -> None:
    """What shows when its sitter has sprung forward: a straw chair, still rocking."""
    pen.circle(0, 0, 97, GOLD, edge=1.5)
    pen.circle(0, 0, 89, "#4A3A34", edge=0)
    pen.fill(oval(2, 68, 46, 8), "#2E221E")
    with pen.at(2, 0, turn=11):
        for _ in pen.both_sides():
            pen.shape(tube("28,-68 26,0 26,52", (10, 9)), TIMBER)
        for y in (-52, -26):
            pen.shape(mirrored(f"0,{y - 10} 23,{y - 5}! 23,{y + 7}! 0,{y + 3}"), TIMBER)
        pen.shape(tube("-36,46 0,46 36,46", (7, 7)), TIMBER)
        for _ in pen.both_sides():
            pen.shape(tube("37,20 37,44 36,66", (11, 9)), TIMBER)
        pen.shape(mirrored("0,-2! 30,-2! 45,18! 44,28! 0,28!"), "#EDBE4A")
        pen.line("-42,18 0,19 42,18|-16,0 -22,14 -24,27|0,0 0,14 0,27|16,0 22,14 24,27", 2.2, GROOVE)
    pen.line("-44,-56 -54,-40 -56,-20|-60,-48 -67,-36 -69,-22", 4, PITH)


def _holly(pen: Pen, x: float, y: float, size: float) -> None:
    leaf = mirrored("0,0! 6,-9 15,-13! 10,-22 16,-32! 6,-38 0,-52!")
    with pen.at(x, y, size):
        for turn in (-75, 60, 175):
            with pen.at(turn=turn):
                pen.shape(leaf, FOLIAGE, shade=5, edge=2.4)
                pen.line("0,-4 0,-24 0,-46", 2.4, "#A5D27A")
        pen.dots("-7,-4 7,-5 0,7", 8, RED, edge=2.4)
        pen.dots("-9,-7 5,-8 -2,4", 2.2, WHITE)


def garland() -> str:
    """Fir, baubles and lights, 480 by 60, to be repeated along the edge of the Christmas table."""
    pen, rng = Pen(), Random(25)
    for colour in FIR:
        twigs = [(x + rng.uniform(-5, 5), rng.uniform(0, 16), rng.uniform(15, 165)) for x in range(0, 480, 10)]
        needles = []
        for x, y, turn in twigs:
            for step in range(4):
                root = complex(x, y) + polar(7 * step, turn)
                needles += [(root, polar(12, turn + side)) for side in (-38, 38)]
        # A needle that crosses one end comes in again at the other.
        path = "".join(
            f"M{root.real + shift:.0f} {root.imag:.0f}l{reach.real:.0f} {reach.imag:.0f}"
            for root, reach in needles
            for shift in (-480, 0, 480)
            if -14 < root.real + shift < 494
        )
        pen.raw(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3"/>')
    for x, y in ((20, 22), (105, 30), (180, 18), (262, 28), (345, 20), (420, 31)):
        for radius in (17, 12, 8):
            pen.fill(oval(x, y, radius, radius), PALE_GOLD, opacity=0.2)
        pen.circle(x, y, 4.5, "#FFF8D8", edge=0)
    for x, colour in ((62, GOLD), (222, RED), (382, CHINA)):
        pen.shape(oval(x, 34, 14, 14), colour, shade=5, edge=1.8, ink=INK)
        pen.circle(x - 5, 29, 3, WHITE, edge=0)
    for x in (143, 303, 452):
        _holly(pen, x, 24, 0.52)
    return picture(pen, 480, 60)


THINGS: dict[str, Callable[[Pen], None]] = {
    "espresso": espresso,
    "mandarins": mandarins,
    "walnuts": walnuts,
    "pandoro": pandoro,
    "chair": chair,
}


def drawings() -> Iterator[tuple[str, str]]:
    for name, draw in THINGS.items():
        pen = Pen()
        with pen.at(100, 100):
            draw(pen)
        yield f"props/{name}.svg", picture(pen, 200, 200, outline=2.8)
    yield "cloths/garland.svg", garland()
