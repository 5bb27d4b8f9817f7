"""What lies about on the table after dinner, seen from above. Each is drawn about the centre of a 200 square."""

from collections.abc import Callable, Iterator
from random import Random

from art.geometry import Outline, mirrored, oval, polar, scalloped, star, tube
from art.palette import INK, STEEL, WHITE, darker
from art.pen import Pen, picture
from art.table.ornament import COBALT, CREAM, GOLD, PALE_GOLD, PETAL, RED, around, dab

CHINA, CHINA_SHADE = "#FBF6EA", "#D5CDBE"
PEEL, PITH, FLESH = "#F58220", "#FCE9C4", "#FFA63C"
SHELL, KERNEL = "#B98850", "#E0B46A"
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


def mandarins(pen: Pen) -> None:
    _mandarin(pen, -48, -30, 28)
    _mandarin(pen, 40, -44, 125)
    with pen.at(8, 44):
        for turn in (10, 84, 150, 222, 292):
            with pen.at(turn=turn):
                strip = "-15,-12! -20,-30 -10,-42 2,-49! 14,-38 19,-26 15,-12!"
                _cast(pen, strip, 4)
                pen.shape(strip, PEEL, edge=2.2)
                with pen.at(scale=0.87):
                    pen.fill(strip, PITH)
        pen.circle(0, 0, 28, PITH, edge=0)
        for number in around(pen, 9):
            if number > 1:  # two segments are eaten
                pen.shape("0,-2! -9,-22 0,-29 9,-22", FLESH, shade=3, edge=1.6, ink="#B8560E")


def _walnut(pen: Pen, x: float, y: float, turn: float, *, cracked: bool = False) -> None:
    shell = mirrored("0,-43! 18,-33 32,-10 30,18 16,34 0,38")
    with pen.at(x, y):
        _cast(pen, oval(0, 0, 34, 35), 12)
        with pen.at(turn=turn):
            pen.shape(shell, SHELL, shade=8, light=3)
            if cracked:
                with pen.at(scale=0.84):
                    pen.fill(shell, "#4E2E14")
            else:
                pen.shape(tube("0,-42 0,0 0,37", (3, 7, 4)), KERNEL, edge=1.6)
            for _ in pen.both_sides():
                if cracked:
                    pen.shape(scalloped("2,-28 20,-16 22,12 2,27", 5, 3.5), KERNEL, shade=3, edge=1.5)
                    pen.line("7,-16 13,-9 8,-1 14,7 8,16", 2.6, "#8A5A24")
                else:
                    pen.line(
                        "9,-28 15,-19 10,-10 16,-2|24,-14 21,-4 26,4|9,4 15,12 9,22 12,29|23,10 20,18 21,23",
                        2.4,
                        "#5E3A18",
                    )


def walnuts(pen: Pen) -> None:
    _walnut(pen, -44, -38, -35)
    _walnut(pen, 44, -14, 60)
    _walnut(pen, -18, 46, 200, cracked=True)
    for chip in ("38,56! 56,48! 60,62! 46,68!", "68,44! 77,42! 74,52!", "20,-72! 33,-76! 31,-63!"):
        _cast(pen, chip, 4)
        pen.shape(chip, SHELL, edge=2)


def pandoro(pen: Pen) -> None:
    """Sliced across and stacked askew, as it is served at Christmas."""
    _cast(pen, oval(-3, -4, 88, 88), 12)
    with pen.at(-3, -4):
        pen.shape(oval(0, 0, 88, 88), CHINA, shade=5)
        pen.stroke(oval(0, 0, 80, 80), 4, GOLD, closed=True)
        for radius, turn in ((74, 0), (58, 22), (41, 0)):
            with pen.at(0, (radius - 74) / 7), pen.at(turn=turn):
                slice_ = star(0, 0, radius, radius * 0.68, 8)
                _cast(pen, slice_, 7)
                pen.shape(slice_, "#D98F34", edge=2.4)
                pen.fill(star(0, 0, radius * 0.88, radius * 0.6, 8), WHITE if radius < 50 else "#FFE9A6")
        _holly(pen, 0, -5, 0.55)


def chair(pen: Pen) -> None:
    """The straw seat that shows when its sitter has sprung forward."""
    pen.shape(oval(0, 0, 97, 97), "#7A4A22", shade=6)
    for turn, straw in zip((0, 90, 180, 270), ("#D9B25C", "#BE9440", "#D0A650", "#E4C070"), strict=True):
        with pen.at(turn=turn):
            pen.shape("0,0! -58,-58! -31,-76 0,-82 31,-76 58,-58!", straw, edge=1.6)
            for x in range(-48, 49, 12):
                pen.stroke([complex(x, -abs(x)), complex(x, -((82**2 - x**2) ** 0.5))], 1.8, darker(straw))
    pen.stroke(oval(0, 0, 83, 83), 4, "#4E2E14", closed=True)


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
