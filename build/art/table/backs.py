"""Card backs, drawn about the card's centre so that they look the same either way up."""

from collections.abc import Callable, Iterator

from art.geometry import Node, corners, mirrored, oval, polar, star, tube
from art.palette import PAPER, PAPER_EDGE
from art.pen import Pen, picture
from art.table.ornament import (
    AMBER,
    BEAD,
    COBALT,
    CREAM,
    DROP,
    FLICK,
    GOLD,
    GREEN,
    LEAF,
    NAVY,
    PALE_GOLD,
    PETAL,
    RED,
    WASH,
    WINE,
    around,
    batched,
    dab,
    flower,
    panel,
    quarters,
    scroll,
    sprig,
)

WIDTH = 300
HEIGHTS = {"napoletane": 495, "francesi": 420}
MARGIN = 12
SIDE = WIDTH / 2 - MARGIN
THIN_COBALT = "#5587CE"
SEA = "#0E5866"


def border(pen: Pen, end: float, inset: float, pitch: float) -> Iterator[int]:
    """Run a loop's body at even steps along the four sides, facing outwards and leaving the corners free."""
    for side in around(pen, 4):
        reach, out = (SIDE - inset, end - inset) if side % 2 == 0 else (end - inset, SIDE - inset)
        steps = 2 * round(reach / pitch)
        for i in range(1, steps):
            with pen.at(reach * (2 * i / steps - 1), -out):
                yield i


def lobed(radius: float, depth: float, lobes: int) -> list[Node]:
    return [Node(polar(radius - depth * (i % 2), 180 * i / lobes - 90), i % 2 == 1) for i in range(2 * lobes)]


def _rosette(pen: Pen) -> None:
    """A painted plate of radius 100."""
    pen.shape(lobed(100, 9, 16), GOLD, edge=2.5, ink=NAVY)
    for _ in around(pen, 16):
        pen.circle(0, -91, 3, AMBER, edge=0)
    pen.shape(oval(0, 0, 83.5, 83.5), CREAM, edge=3, ink=NAVY)
    with batched(pen):
        for _ in around(pen, 8, start=22.5):
            dab(pen, DROP, 0, -48, 30, 0, GREEN, fat=0.9)
            for _ in pen.both_sides():
                dab(pen, FLICK, 1, -52, 21, 20, COBALT)
    with batched(pen):
        for _ in around(pen, 8):
            pen.fill(mirrored("0,-14! 12,-30 16,-47 9,-64 0,-80!"), COBALT)
            pen.fill(mirrored("0,-22! 8,-34 11.5,-47 6,-61 0,-71!"), WASH)
            dab(pen, DROP, 0, -26, 30, 0, CREAM, fat=0.9)
    pen.shape(lobed(35, 8, 8), GOLD, edge=2, ink=NAVY)
    for _ in around(pen, 8):
        dab(pen, DROP, 0, -8, 22, 0, AMBER, fat=1.2)
    pen.circle(0, 0, 13, NAVY, edge=0)
    flower(pen, 0, 0, 10.5, CREAM, GOLD)


def _corner_fan(pen: Pen) -> None:
    """A quarter flower in the upper left corner: four tiles laid together would complete it."""
    arc = [Node(polar(44 + 5 * (i % 2), 11.25 * i), i % 2 == 0) for i in range(9)]
    pen.shape([Node(0j, True), *arc], CREAM, edge=1.5, ink=NAVY)
    for i in range(4):
        dab(pen, DROP, 0, 0, 43, 101.25 + 22.5 * i, COBALT, fat=0.72)
    pen.shape([Node(0j, True), Node(21 + 0j, True), Node(polar(21, 45)), Node(21j, True)], GOLD, edge=1.5, ink=NAVY)


def _vine(pen: Pen, tall: bool) -> None:
    """The upper right quarter of the scrollwork. Every stem grows from behind the plate."""
    x, y, size = (47, -132, 1.02) if tall else (45, -108, 0.88)
    with pen.at(x, y, size, flip=True):
        scroll(pen, CREAM, WASH, THIN_COBALT)
        flower(pen, 0, -2, 16.5, GOLD, AMBER, petals=7)
    with batched(pen), pen.at(turn=51 if tall else 58), pen.at(0, -92 if tall else -79, 1 if tall else 0.95):
        for _ in pen.both_sides():
            dab(pen, FLICK, 2, 0, 24, 42, THIN_COBALT)
            dab(pen, FLICK, 1, 0, 34, 12, WASH)
        dab(pen, PETAL, 0, 0, 45, 0, CREAM, fat=0.6)


def majolica(pen: Pen, end: float) -> None:
    """A Vietri plate on a cobalt ground. `end` is half the height of the printed area."""
    tall = end > 220
    panel(pen, SIDE - 1.75, end - 1.75, 6, GOLD, edge=NAVY, width=3.5)
    with batched(pen):
        for i in border(pen, end, 11, 12.5):
            if i % 2:
                pen.fill(corners("-7,0 0,-4.5 7,0 0,4.5"), COBALT)
            else:
                pen.fill(BEAD, AMBER)
    panel(pen, SIDE - 20, end - 20, 0, COBALT, edge=NAVY, width=3)
    top = 21.5 - end
    for _ in quarters(pen):
        pen.circle(SIDE - 11, 11 - end, 4.2, COBALT, edge=0)
        with pen.at(21.5 - SIDE, top, 1 if tall else 0.92):
            _corner_fan(pen)
        _vine(pen, tall)
    for _ in around(pen, 2):
        with pen.at(0, top + (52 if tall else 44), 1.02 if tall else 0.86):
            for _ in pen.both_sides():
                dab(pen, FLICK, 1, 6, 38, 14, GOLD)
            dab(pen, PETAL, 0, 4, 46, 0, GOLD, fat=0.85)
            dab(pen, PETAL, 0, 0, 28, 0, AMBER, fat=0.7)
            pen.circle(0, 6, 4.5, AMBER, edge=0)
            dab(pen, PETAL, 0, 12, 38, 180, WASH, fat=0.6)
    with pen.at(scale=0.97 if tall else 0.83):
        _rosette(pen)


def ruby(pen: Pen, end: float) -> None:
    """A tooled red binding: gold trellis and a Christmas star in a pointed cartouche."""
    panel(pen, SIDE, end, 8, WINE)
    with batched(pen):
        for _ in border(pen, end, 9.5, 14):
            pen.fill(BEAD, GOLD)
    x, y = SIDE - 19, end - 19
    panel(pen, x, y, 0, "#B01E28", edge=GOLD)
    rows = 2 * round(y / 52)
    across, down = x / 6, y / rows
    with batched(pen):
        for column in range(-5, 6):
            for row in range(1 - rows, rows):
                hidden = abs(column) / 5 + abs(row) / rows < 0.65
                if (column + row) % 2 == 0 and not hidden:
                    with pen.at(column * across, row * down):
                        pen.fill(corners([across - 2, (down - 2.5) * 1j, 2 - across, (2.5 - down) * 1j]), WINE)
                        pen.fill(star(0, 0, 8, 2.6, 4), "#E0A03A")
    for _ in quarters(pen):
        pen.fill(star(SIDE - 9.5, end - 9.5, 7.5, 3, 4), GOLD)
        with pen.at(-x, -y):
            pen.shape("0,0! 62,0! 54,16 36,20! 37,37! 20,36! 16,54 0,62!", "#640D18", edge=2.2, ink=GOLD)
            dab(pen, PETAL, 4, 4, 38, 135, GOLD, fat=0.8)
            dab(pen, FLICK, 9, 5, 34, 82, GOLD, fat=0.6)
            dab(pen, FLICK, 5, 9, 34, 188, GOLD, fat=-0.6)
    with pen.at(scale=1.08 if end > 220 else 0.96):
        cartouche = mirrored(
            "0,-158! 18,-136 46,-118 56,-88! 78,-72 82,-42! 96,0 82,42! 78,72 56,88! 46,118 18,136 0,158!"
        )
        pen.shape(cartouche, "#640D18", edge=4, ink=GOLD)
        with pen.at(scale=0.93):
            pen.stroke(cartouche, 1, GOLD, closed=True)
        for _ in quarters(pen):
            sprig(pen, 2, -78, 42, 24, GOLD, AMBER)
        for _ in around(pen, 2):
            dab(pen, PETAL, 0, -86, 50, 0, GOLD, fat=0.8)
        pen.shape(oval(0, 0, 69, 69), RED, edge=2.5, ink=GOLD)
        for _ in around(pen, 16, start=11.25):
            pen.circle(0, -59, 2.4, CREAM, edge=0)
        for start, length, lit, shaded in ((22.5, 54, PALE_GOLD, AMBER), (0, 80, CREAM, GOLD)):
            with batched(pen):
                for _ in around(pen, 8, start):
                    pen.shape(corners(f"0,0 -12,-29 0,{-length} 12,-29"), lit, edge=1.2, ink=WINE)
                    pen.fill(corners(f"0,0 0,{2 - length} 11.2,-29"), shaded)
        pen.circle(0, 0, 13, WINE, edge=0)
        flower(pen, 0, 0, 10.5, GOLD, CREAM)


def lemon(pen: Pen) -> None:
    """A fruit hanging from the origin."""
    peel = mirrored("0,0 7,3 21,13 29,36 24,60 11,74 6,82 0,85")
    pen.shape(peel, "#F7CE1B", shade=8, edge=1.6, ink="#5C4408")
    pen.line("-11,15 -19,30 -18,49", 5, "#FFF6B8")
    pen.dots("8,28 14,40 6,46 11,56 1,60", 1, AMBER)
    pen.fill(star(0, 2, 7, 3, 5), GREEN)


def lemon_leaf(pen: Pen) -> None:
    pen.shape("0,0! -13,-16 -15,-38 -6,-58 5,-72! 12,-50 15,-30 10,-12", LEAF, edge=1.4, ink="#08343C")
    pen.fill("0,0! -1,-36 5,-72! 12,-50 15,-30 10,-12", "#2F8A3E")
    pen.line("0,0 -1,-36 4,-68", 1.8, "#C5E08A")


def lemons(pen: Pen, end: float) -> None:
    """Two boughs of Amalfi lemons chasing each other round a blossom."""
    panel(pen, SIDE, end, 8, SEA)
    with batched(pen):
        for _ in border(pen, end, 12, 12):
            pen.fill("-6,4! 0,-4 6,4!", "#7CC4C0")
    panel(pen, SIDE - 18, end - 18, 2, "none", edge=GOLD)
    tall = end > 220
    for _ in quarters(pen):
        pen.circle(SIDE - 11, end - 11, 5, GOLD, edge=0)
    for _ in around(pen, 2):
        with pen.at(scale=1 if tall else 0.83, stretch=1 if tall else 1.12):
            pen.fill(tube("0,0 46,-38 62,-100 34,-158 -30,-178", (6, 6, 5, 3)), "#A9793A")
            for x, y, size, turn in (
                (-24, -178, 1.1, -72),
                (-28, -178, 1.05, -122),
                (30, -162, 0.8, -35),
                (42, -150, 1.05, 42),
                (60, -112, 0.9, 42),
                (60, -84, 0.85, 118),
                (42, -34, 1, 100),
                (14, -10, 1, -52),
                (-36, -70, 1, -72),
                (-44, -132, 0.9, -68),
                (64, -4, 0.72, 52),
            ):
                with pen.at(x, y, size, turn):
                    lemon_leaf(pen)
            for x, y, size, turn in ((-16, -175, 1.12, 24), (42, -146, 1.2, 14)):
                with pen.at(x, y, size, turn):
                    lemon(pen)
            for x, y, radius in ((14, -174, 19), (-34, -66, 17), (98, -86, 11), (-98, -48, 11)):
                flower(pen, x, y, radius, CREAM, GOLD, petals=5)
    flower(pen, 0, 0, 27, CREAM, GOLD, petals=6)


def back(design: Callable[[Pen, float], None], height: int) -> str:
    pen = Pen()
    with pen.at(WIDTH / 2, height / 2):
        panel(pen, WIDTH / 2 - 0.75, height / 2 - 0.75, 16, PAPER, edge=PAPER_EDGE)
        design(pen, height / 2 - MARGIN)
    return picture(pen, WIDTH, height)


def drawings() -> Iterator[tuple[str, str]]:
    for design in (majolica, ruby, lemons):
        for deck, height in HEIGHTS.items():
            yield f"backs/{design.__name__}-{deck}.svg", back(design, height)
