"""Southern Italy as an old travel poster in a majolica frame. It has no words: the game lays the stops over it."""

from collections.abc import Callable

from art.clipping import contains
from art.geometry import Node, corners, flatten, oval, points, tube
from art.palette import mix
from art.pen import Pen, picture
from art.table.backs import lemon, lemon_leaf
from art.table.ornament import AMBER, BEAD, COBALT, CREAM, GOLD, NAVY, around, batched, flower, gradient, panel
from art.tour import sights
from art.tour.coast import HEIGHT, ISLANDS, MAINLAND, SICILY, WIDTH, place, shore
from art.tour.sights import FOAM, SEPIA

DEEP, SHALLOW = "#4C9DB0", "#B4E0D2"
SAND = "#F8E7B6"
FRAME = 18

# Patches of colour on the land: pasture, wheat and woods.
FIELDS = (
    ("#DEDC98", "150,10 290,10 330,70 420,120 500,200 540,270 500,290 440,220 380,160 290,100 200,70"),
    ("#DEDC98", "512,312 550,322 600,356 594,388 548,392 524,360"),
    ("#DEDC98", "530,420 550,445 500,500 475,505 495,460"),
    ("#DEDC98", "240,520 310,522 400,500 420,520 390,570 330,550 270,550"),
    ("#F5D88E", "410,55 470,70 480,105 560,140 590,180 540,180 460,130"),
    ("#F5D88E", "660,205 720,215 748,255 735,275 705,232"),
    ("#F5D88E", "170,530 230,540 300,572 380,590 385,640 345,630 300,598 220,565"),
)
# What stands where, as (picture, scale, feet).
SIGHTS: tuple[tuple[Callable[[Pen], None], float, str], ...] = (
    (sights.hill, 1.15, "232,52 262,46 292,66 322,88 256,76 448,196 478,232 506,284 560,358"),
    (sights.hill, 0.85, "206,46 348,72 352,104 424,166 470,204 452,232 530,346 582,372 498,494 312,534 280,540"),
    (sights.pine, 1, "128,56 152,72 186,98 276,116 300,132 496,60 536,386 526,452"),
    (sights.olive, 1, "400,70 422,86 446,104 574,166 690,216 712,226 734,258 520,248 556,218 350,612 372,630 186,540"),
    (sights.prickly_pear, 1, "204,556 322,596 384,604 514,478"),
    (sights.vesuvius, 1, "366,164"),
    (sights.etna, 1, "366,566"),
    (sights.trulli, 0.92, "632,202"),
    (sights.castle, 0.9, "506,156"),
    (sights.temple, 0.85, "418,240 262,584"),
    (sights.village, 0.8, "522,204 232,530"),
    (sights.boat, 1, "250,384 716,450"),
    (sights.boat, 0.62, "366,318 620,92 186,650"),
    (sights.swordfish, 0.9, "566,600"),
    (sights.gull, 1, "204,280 228,262 780,360 806,376"),
    (sights.sun, 1.05, "796,596"),
    (sights.compass, 1, "100,392"),
)


def _sea(pen: Pen, lands: list[list[Node]]) -> None:
    water = gradient(pen, "sea", 0, HEIGHT, {0: "#6DB8BE", 1: DEEP})
    pen.raw(f'<rect x="8" y="8" width="{WIDTH - 16}" height="{HEIGHT - 16}" fill="{water}"/>')
    coasts = [flatten(land, closed=True, step=12) for land in lands]
    with batched(pen):
        for row in range(1, 17):
            for column in range(11):
                spot = complex(76 * column + 38 * (row % 2) + 50, 41 * row)
                if all(not contains(coast, spot) and min(abs(spot - p) for p in coast) > 40 for coast in coasts):
                    with pen.at(spot.real, spot.imag):
                        pen.stroke("-14,-2! -7,2 0,-2! 7,2 14,-2!", 1.4, mix(DEEP, FOAM, 0.42))
    for width, share in ((44, 0.36), (27, 0.62), (12, 1)):
        for land in lands:
            pen.stroke(land, width, mix(DEEP, SHALLOW, share), closed=True)


def _land(pen: Pen, lands: list[list[Node]]) -> None:
    for land in lands:
        with pen.at(1.5, 4):
            pen.shape(land, "#C98F52", edge=1.2, ink=SEPIA)
        pen.shape(land, SAND, edge=1.4, ink=SEPIA)
    for colour, field in FIELDS:
        pen.fill(field, colour)
    standing = [(foot, sight, scale) for sight, scale, feet in SIGHTS for foot in points(feet)]
    for foot, sight, scale in sorted(standing, key=lambda item: item[0].imag):
        with pen.at(foot.real, foot.imag, scale):
            sight(pen)
    stromboli = place(15.21, 38.82)
    with pen.at(stromboli.real, stromboli.imag, 0.36):
        sights.vesuvius(pen)


def _frame(pen: Pen) -> None:
    x, y = (WIDTH - FRAME) / 2, (HEIGHT - FRAME) / 2
    with pen.at(WIDTH / 2, HEIGHT / 2):
        panel(pen, x, y, 4, "none", edge=NAVY, width=FRAME)
        panel(pen, x, y, 4, "none", edge=CREAM, width=FRAME - 5)
        with batched(pen):
            for side in around(pen, 4):
                reach, out = (x, y) if side % 2 == 0 else (y, x)
                steps = 2 * round(reach / 14)
                for i in range(steps):
                    with pen.at(reach * (2 * i / steps - 1), -out):
                        pen.fill(corners("-8,0 0,-4.6 8,0 0,4.6") if i % 2 else BEAD, COBALT if i % 2 else AMBER)


def _bough(pen: Pen) -> None:
    """Lemons hanging into the upper left corner."""
    pen.fill(tube("0,14 50,22 110,14 160,22", (7, 5, 3)), "#A9793A")
    for x, y, turn in (
        (150, 20, 104),
        (126, 16, 140),
        (96, 16, 88),
        (84, 20, 150),
        (16, 80, 178),
        (60, 50, 170),
        (16, 24, 180),
    ):
        with pen.at(x, y, 0.95, turn):
            lemon_leaf(pen)
    for x, y, size, turn in ((88, 20, 0.8, -4), (36, 24, 0.98, 2)):
        with pen.at(x, y, size, turn):
            lemon(pen)
    for x, y, radius in ((62, 24, 15), (24, 28, 16), (132, 20, 12)):
        flower(pen, x, y, radius, CREAM, GOLD, petals=5)


def poster() -> str:
    pen = Pen()
    lands = [shore(MAINLAND), shore(SICILY)]
    for longitude, latitude, radius in ISLANDS:
        centre = place(longitude, latitude)
        lands.append(oval(centre.real, centre.imag, radius, radius * 0.7))
    _sea(pen, lands)
    _land(pen, lands)
    _frame(pen)
    with pen.at(WIDTH - 10, 12, 1.05, flip=True):
        _bough(pen)
    return picture(pen, WIDTH, HEIGHT)
