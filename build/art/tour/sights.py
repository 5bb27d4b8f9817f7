"""The little pictures on the map. Each stands on the origin, and is outlined in sepia so that the stops outrank it."""

from art.geometry import Outline, corners, mirrored, oval, scalloped, star, tube
from art.pen import Pen
from art.table.ornament import AMBER, COBALT, CREAM, GOLD, PALE_GOLD, around

SEPIA = "#7A4E2C"
CLAY = "#CF6A42"
STONE = "#EFCF94"
OLIVE = "#8FA557"
PINE = "#4F8450"
FOAM = "#E4F4EC"


def _paint(pen: Pen, outline: Outline, colour: str, shade: float = 0) -> None:
    pen.shape(outline, colour, edge=1 / pen.scale, ink=SEPIA)
    if shade:
        pen.shadow(outline, shade, SEPIA, 0.25)


def hill(pen: Pen) -> None:
    ridge = "-22,0! -15,-9 -10,-11 -6,-17 -1,-20 5,-15 9,-13 14,-7 22,0!"
    pen.fill(f"{ridge} 0,2", "#C9CD84")
    pen.fill("-1,-20! 5,-15 9,-13 14,-7 22,0! 5,2! 7,-3 2,-7 3,-12", "#A5AE68")
    pen.line(ridge, 1.5, "#858A4C")
    pen.line("-10,-10 -8,-6 -10,-2", 1, "#A5AE68")


def _smoke(pen: Pen) -> None:
    billows = scalloped("-3,0 -5,-14 6,-28 28,-34 50,-29", 6, 3.6) + scalloped("50,-29 34,-19 14,-13 4,0", 4, 2.6)
    pen.shape(billows, "#FFFDF6", edge=0.9, ink="#B99C7C")
    pen.line("3,-12 8,-19 15,-20 | 20,-26 27,-27 32,-24", 1.2, "#D5C2A8")


def vesuvius(pen: Pen) -> None:
    with pen.at(6, -35, 0.85):
        _smoke(pen)
    cone = "-44,0! -28,-13 -17,-29! -9,-24! -1,-37! 6,-35 13,-37! 26,-15 46,0! 0,4"
    _paint(pen, cone, "#B98572", 9)
    pen.fill("-50,-4! -26,-10 -10,-6 8,-11 26,-7 50,-8! 50,9! -50,9!", OLIVE, within=cone)
    pen.line("2,-33 -2,-23 -9,-13 | 9,-33 11,-22 16,-13 | -17,-26 -19,-18 -24,-13", 1.3, SEPIA)
    pen.line("-1,-37 6,-35 13,-37", 3, CLAY)


def etna(pen: Pen) -> None:
    with pen.at(0, -47):
        _smoke(pen)
    cone = "-52,0! -26,-19 -8,-48! 0,-46 8,-48! 25,-20 46,0! 0,5"
    pen.fill(cone, "#A58278")
    pen.fill("-30,-54! 30,-54! 24,-27! 13,-32! 7,-24! 0,-32! -9,-24! -13,-32! -26,-26!", "#FFFDF6", within=cone)
    pen.fill("-56,-5! -28,-10 -10,-5 8,-10 26,-6 50,-8! 50,9! -56,9!", OLIVE, within=cone)
    pen.shadow(cone, 9, SEPIA, 0.25)
    pen.stroke(cone, 1, SEPIA, closed=True)
    pen.line("-8,-48 0,-46 8,-48 | 1,-47 3,-36 0,-27 5,-12", 3.6, "#E5592E")


def trulli(pen: Pen) -> None:
    for x, y, size in ((-19, -3, 0.85), (19, -2, 0.8), (0, 2, 1)):
        with pen.at(x, y, size):
            _paint(pen, corners("-12,0 -12,-13 12,-13 12,0"), "#FFFDF6", 3)
            _paint(pen, mirrored("0,-35! 6,-25 13,-13! 0,-12"), "#A9A29A", 4)
            pen.line("-9,-17 0,-16 9,-17 | -6,-22 0,-21 6,-22", 0.8, SEPIA)
            _paint(pen, mirrored("0,-39 2,-37 1,-34! 4,-28! 0,-27.5"), "#FFFDF6")
            pen.fill(mirrored("0,-9 3,-7 3.4,0! 0,0!"), COBALT)


def temple(pen: Pen) -> None:
    pen.fill(corners("-17,-4 -17,-21 17,-21 17,-4"), "#A9743F")
    for x in range(-16, 17, 8):
        _paint(pen, corners(f"{x - 2.4},-4 {x - 1.8},-21 {x + 1.8},-21 {x + 2.4},-4"), STONE)
    _paint(pen, corners("-23,0 -21,-4 21,-4 23,0"), STONE)
    _paint(pen, corners("-20,-21 -20,-25 20,-25 20,-21"), STONE)
    _paint(pen, corners("-22,-25 0,-34 22,-25"), "#E8B36A")


def castle(pen: Pen) -> None:
    """Castel del Monte."""
    _paint(pen, corners("-20,0 -20,-18 20,-18 20,0"), "#E9CB98")
    for x, y in ((-21, -1), (21, -1), (-9, 2), (9, 2)):
        _paint(pen, corners(f"{x - 4},{y} {x - 4},{y - 24} {x + 4},{y - 24} {x + 4},{y}"), "#FBEBC8", 2.5)
    pen.fill(mirrored("0,-10! 2.6,-6 2.6,0! 0,0!"), SEPIA)
    pen.dots("-21,-17 -9,-14 9,-14 21,-17", 1, SEPIA)


def village(pen: Pen) -> None:
    _paint(pen, corners("-9,-8 -9,-22 9,-22 9,-8"), CREAM, 3)
    _paint(pen, mirrored("0,-35! 7,-30 9,-22! 0,-22!"), GOLD, 3)
    pen.line("0,-34 0,-22 | -3,-32 -5,-22 | 3,-32 5,-22 | 0,-41 0,-33", 1.2, PINE)
    for x, y, colour in ((-17, -2, "#F2B49A"), (16, -2, PALE_GOLD), (-1, 3, "#FFFDF6")):
        with pen.at(x, y):
            _paint(pen, corners("-8,0 -8,-11 8,-11 8,0"), colour)
            _paint(pen, corners("-10,-11 -6,-16 6,-16 10,-11"), CLAY)
            pen.line("-3.5,-9 -3.5,-2 | 3.5,-9 3.5,-2", 2.6, COBALT)


def pine(pen: Pen) -> None:
    pen.line("0,2 1,-8 -4,-17 | 1,-7 3,-12 7,-17", 2.4, SEPIA)
    pen.shape(scalloped("-13,-15 -7,-22 7,-23 14,-15", 5, 1.8), PINE, light=2, edge=0)


def olive(pen: Pen) -> None:
    pen.line("-1,2 1,-4 -1,-11", 3, SEPIA)
    pen.shape(scalloped("-5,-6 -9,-12 0,-19 9,-12 5,-6", 6, 1.8), OLIVE, shade=2.5, edge=0)


def prickly_pear(pen: Pen) -> None:
    for x, y, turn in ((-6, -15, -35), (6, -16, 30), (0, -6, 0)):
        with pen.at(x, y, turn=turn):
            pen.shape(oval(0, 0, 4.6, 6.8), "#79A85E", edge=0.8, ink=PINE)
    pen.dots("-11,-21 -6,-23 7,-24 12,-21", 1.9, CLAY)


def boat(pen: Pen) -> None:
    """A gozzo under a lateen sail."""
    pen.line("-46,4 -30,7 -14,5 | -10,8 12,9 40,4", 2.2, FOAM)
    pen.stroke("2,-8 2,-56", 1.8, SEPIA)
    sail = "-24,-72! 4,-50 36,-16! 4,-17 -26,-15! -19,-42"
    _paint(pen, sail, CREAM, 4)
    pen.fill("-40,-36! 40,-32! 40,-24! -40,-27!", CLAY, within=sail)
    pen.stroke("-26,-74 4,-51 39,-13", 1.6, SEPIA)
    _paint(pen, "-26,-74! -35,-76 -44,-72! -35,-70 -24,-69!", CLAY)
    hull = "-36,-14! 0,-9 34,-13! 38,-21! 40,-12 28,3! 0,4 -27,3!"
    _paint(pen, hull, COBALT)
    pen.line("-35,-11 0,-6 38,-11", 3.4, GOLD)
    pen.circle(27, -4, 1.8, CREAM, edge=0)


def swordfish(pen: Pen) -> None:
    pen.line("-44,22 -32,25 -18,22 | -52,16 -46,12 -42,6", 2.2, FOAM)
    for fin in ("8,-11! -2,-24 -12,-27! -7,-10!", "-28,4! -44,0! -35,9! -35,22! -26,7!"):
        _paint(pen, fin, "#3F6FA8")
    body = "-31,6! -12,-9 12,-13 30,-8! 62,-6! 30,-3! 33,1! 12,3 -10,2"
    _paint(pen, body, "#5587CE")
    pen.fill("-34,8! -8,-3 14,-4 36,-2! 36,12!", FOAM, within=body)
    _paint(pen, "13,-2! 3,11! 6,-2!", "#3F6FA8")
    pen.circle(23, -6.5, 1.5, "#14306B", edge=0)


def gull(pen: Pen) -> None:
    pen.line("-12,-1 -6,-5 0,1 | 0,1 6,-6 13,-3", 2.4, "#FFFDF6")


def sun(pen: Pen) -> None:
    for _ in around(pen, 12):
        _paint(pen, corners("-8,-33 0,-62 8,-33"), GOLD)
        with pen.at(turn=15):
            pen.fill(tube("0,-33 2.5,-41 -2,-48 1,-57", (8, 5, 0.5)), AMBER)
    _paint(pen, oval(0, 0, 35, 35), PALE_GOLD)
    for _ in pen.both_sides():
        pen.fill(oval(19, 8, 7, 5.5), "#F4A66A", opacity=0.7)
        pen.line("6,-5 13,-1 21,-6 | 5,-13 13,-17 22,-13", 2.2, SEPIA)
    pen.line("-4,6 0,9 4,6", 1.8, SEPIA)
    pen.line("-13,14 0,22 13,14", 3, CLAY)


def compass(pen: Pen) -> None:
    pen.stroke(oval(0, 0, 34, 34), 5, FOAM, closed=True)
    pen.stroke(oval(0, 0, 28, 28), 1, FOAM, closed=True)
    _paint(pen, star(0, 0, 15, 15, 4), GOLD)
    for start, length, lit, shaded in ((45, 37, PALE_GOLD, AMBER), (0, 54, CREAM, COBALT)):
        for point in around(pen, 4, start):
            _paint(pen, corners(f"0,0 -9,-9 0,{-length} 9,-9"), lit)
            pen.fill(corners(f"0,0 0,{-length} 9,-9"), CLAY if (point, start) == (0, 0) else shaded)
    pen.circle(0, 0, 4.5, GOLD, edge=0)
