"""Small objects: the chip, the prizes and the ornamental tile. Each is drawn about the centre of a 200 square."""

from collections.abc import Callable, Iterator
from functools import partial

from art.geometry import Node, corners, mirrored, oval, polar, star, tube
from art.palette import BLUSH, INK, SKIN, WHITE, YELLOW, darker, lighter
from art.palette import RED as SCARLET
from art.pen import Pen, picture
from art.table.ornament import (
    AMBER,
    COBALT,
    CREAM,
    GOLD,
    GREEN,
    NAVY,
    PALE_GOLD,
    PETAL,
    RED,
    WASH,
    WINE,
    around,
    dab,
    panel,
)


def _sparkle(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.shape(star(x, y, radius, radius * 0.32, 4), PALE_GOLD, edge=2)


def chip(pen: Pen) -> None:
    pen.circle(0, 0, 96, RED, edge=0)
    for _ in around(pen, 8):
        pen.fill("-16,-94.6! 0,-96 16,-94.6! 13,-73! -13,-73!", CREAM)
    pen.shadow(oval(0, 0, 96, 96), 7)
    pen.circle(0, 0, 96, "none", edge=4)
    pen.circle(0, 0, 64, WINE, edge=0)
    pen.circle(0, 0, 59, GOLD, edge=0)
    pen.circle(0, 0, 52, CREAM, edge=0)
    for _ in around(pen, 8):
        dab(pen, PETAL, 0, -5, 43, 0, COBALT, fat=1.15)
    pen.circle(0, 0, 13, GOLD, edge=2.5)


def trophy(pen: Pen) -> None:
    for _ in pen.both_sides():
        pen.shape(tube("44,-56 70,-68 86,-50 74,-18 40,4", (11, 12, 11, 8)), YELLOW, shade=3)
    pen.shape(mirrored("0,14! 12,14! 8,36 16,52 34,62! 0,62!"), YELLOW, shade=6, hatch=5)
    pen.shape(oval(0, 30, 19, 7), YELLOW, shade=5)
    pen.shape(mirrored("0,-78! 56,-78! 52,-36 37,2 14,20 0,22"), YELLOW, shade=15, hatch=10, light=7)
    pen.shape(oval(0, -79, 60, 13), YELLOW)
    pen.shape(oval(0, -79, 49, 7), AMBER, edge=2)
    pen.shape(star(-2, -26, 26, 11.5, 5), SCARLET, shade=3, edge=2.5)
    pen.line("-40,-58 -37,-32 -27,-8", 5, WHITE)
    pen.shape(corners("-42,61 42,61 46,86 -46,86"), "#7A4824", shade=9)
    pen.shape(corners("-54,85 54,85 54,95 -54,95"), "#5A3419")
    pen.shape(corners("-22,68 22,68 22,79 -22,79"), GOLD, edge=2)
    _sparkle(pen, -70, 30, 15)
    _sparkle(pen, 72, 40, 11)


def medal(pen: Pen, metal: str, ribbon: str) -> None:
    for _ in pen.both_sides():
        pen.shape(corners("22,-95 64,-95 20,-14 -22,-14"), ribbon)
        pen.fill(corners("36,-93 48,-93 6,-16 -6,-16"), CREAM)
    with pen.at(0, 30):
        pen.shape(oval(0, 0, 65, 65), metal, shade=7, light=5)
        pen.shape(oval(0, 0, 53, 53), darker(metal), edge=2)
        for _ in pen.both_sides():
            for angle in range(80, -50, -21):
                spot = polar(42, angle)
                dab(pen, PETAL, spot.real, spot.imag, 19, angle - 4, lighter(metal), fat=1.3)
        pen.fill(star(0, 0, 33, 15, 5), metal)
        for _ in around(pen, 5):
            pen.fill([Node(0j, True), Node(-33j, True), Node(polar(15, -126), True)], lighter(metal))
        pen.stroke(star(0, 0, 33, 15, 5), 2.2, closed=True)


def eye(pen: Pen) -> None:
    pen.shape(star(0, 0, 96, 68, 16), YELLOW, shade=6)
    pen.shape(oval(0, 0, 62, 62), AMBER, edge=0)
    white = "-80,2! -42,-32 0,-42 42,-32 80,2! 42,31 0,40 -42,31"
    pen.shape(white, WHITE, shade=7)
    pen.shape(oval(0, -2, 35, 35), "#2F7FD0", shade=-6)
    pen.circle(0, -2, 18, INK, edge=0)
    pen.circle(-12, -14, 8, WHITE, edge=0)
    pen.circle(13, 10, 3.5, WHITE, edge=0)
    pen.line("-86,6 -44,-31 0,-42 44,-31 86,6", 11)


def _cloud(pen: Pen, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size):
        puffs = (
            "-66,30! -88,18 -86,-6 -64,-14! -52,-33 -26,-28! -2,-38 22,-26! 48,-33 62,-12! "
            "86,-4 88,18 66,30! 36,38 8,32! -28,39"
        )
        pen.shape(puffs, "#F4F8FF", edge=0)
        pen.shadow(puffs, 9, COBALT, 0.25)
        pen.stroke(puffs, closed=True)
        pen.line("-64,-14 -60,-2 -50,4|22,-26 28,-16 26,-4|8,32 0,22 -14,20", 3.5, "#6F93C8")


def daydream(pen: Pen) -> None:
    """A head asleep in the clouds."""
    with pen.at(-12, -22, turn=-14):
        pen.dots("-50,6 50,6", 10, SKIN, edge=None)
        pen.shape(oval(0, 0, 50, 54), SKIN, shade=7)
        pen.shape(
            "-51,0! -54,-34 -30,-60 0,-64! 12,-74! 14,-63! 44,-50 55,-24 51,0! 40,-26! 14,-26 -16,-38! -38,-24",
            "#6B4226",
            shade=7,
        )
        for _ in pen.both_sides():
            pen.line("8,-2 19,6 31,-2", 5.5)
            pen.fill(oval(31, 18, 10, 7), BLUSH, opacity=0.6)
        pen.line("-5,14 0,18 6,14", 3)
        pen.line("-13,24 0,31 13,24", 4)
    _cloud(pen, 0, 54, 1.04)
    for x, y, size in ((58, -40, 0.7), (76, -74, 1)):
        with pen.at(x, y, size, 12):
            pen.shape(corners("-14,-16 14,-16 14,-8 -2,8 14,8 14,16 -14,16 -14,8 2,-8 -14,-8"), WASH, edge=3)


def bell(pen: Pen) -> None:
    with pen.at(0, 2, turn=14):
        pen.shape(oval(0, 54, 64, 15), darker(AMBER))
        pen.shape(oval(14, 70, 15, 15), YELLOW, shade=5)
        pen.shape(mirrored("0,-62 26,-54 39,-26 45,16 64,46! 64,55! 34,51 0,50"), YELLOW, shade=14, hatch=9, light=6)
        pen.shape(mirrored("0,16 44,14! 51,28! 0,30"), SCARLET, shade=9, edge=2.5)
        pen.line("-18,-44 -27,-22 -30,4", 6, WHITE)
        for _ in pen.both_sides():
            pen.shape("0,-66! 22,-88 40,-82 38,-60 20,-56", SCARLET, shade=4)
            pen.line("8,-67 20,-73 30,-72", 3)
        pen.circle(0, -66, 10, SCARLET)
    for _ in pen.both_sides():
        for arc in ("58,-44 68,-26 71,-6", "76,-56 88,-32 91,-6"):
            pen.shape(tube(arc, (3, 8, 3)), AMBER, edge=2)


def broken_heart(pen: Pen) -> None:
    """Edged in cream, or it would vanish on the red cloth."""
    crack = "0,80! -8,44! 12,20! -12,-4! 10,-26! 0,-48!"
    left = f"{crack} -18,-70 -44,-75 -70,-58 -76,-24 -60,18 -28,53"
    right = f"{crack} 18,-70 44,-75 70,-58 76,-24 60,18 28,53"
    for half, side in ((left, -1), (right, 1)):
        with pen.at(13 * side, 2, turn=7 * side):
            pen.stroke(half, 9, CREAM, closed=True)
    with pen.at(-13, 2, turn=-7):
        pen.shape(left, SCARLET, shade=7, light=6)
        pen.line("-34,-60 -55,-50 -63,-26", 8, "#FFD9CE")
    with pen.at(13, 2, turn=7):
        pen.shape(right, SCARLET, shade=14, hatch=9)


def tile(pen: Pen) -> None:
    """Fills its square, and its corners join into discs when it is repeated."""
    panel(pen, 100, 100, 0, CREAM)
    for _ in around(pen, 4):
        pen.circle(100, 100, 52, COBALT, edge=0)
        pen.circle(100, 100, 32, CREAM, edge=0)
        pen.circle(100, 100, 24, GOLD, edge=0)
        pen.fill(mirrored("0,0! 22,-26 27,-52 14,-76 0,-96!"), COBALT)
        dab(pen, PETAL, 0, -26, 48, 0, WASH)
        dab(pen, PETAL, 18, -18, 54, 45, GOLD, fat=1.25)
    pen.circle(0, 0, 27, NAVY, edge=0)
    pen.circle(0, 0, 21, GOLD, edge=0)
    pen.circle(0, 0, 9, AMBER, edge=0)


PROPS: dict[str, Callable[[Pen], None]] = {
    "chip": chip,
    "trophy": trophy,
    "medal_gold": partial(medal, metal=YELLOW, ribbon=RED),
    "medal_silver": partial(medal, metal="#D3DAE4", ribbon=COBALT),
    "medal_bronze": partial(medal, metal="#CF8445", ribbon=GREEN),
    "eye": eye,
    "daydream": daydream,
    "bell": bell,
    "broken_heart": broken_heart,
    "tile": tile,
}


def drawings() -> Iterator[tuple[str, str]]:
    for name, draw in PROPS.items():
        pen = Pen()
        with pen.at(100, 100):
            draw(pen)
        yield f"props/{name}.svg", picture(pen, 200, 200, outline=4)
