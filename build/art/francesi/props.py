"""What the courts carry. The origin is in the hand, and up is negative."""

from art.francesi.cloth import NAVY, SOOT, badge, beads, jewel
from art.francesi.hair import CHESTNUT
from art.francesi.signs import Suit, sign
from art.geometry import Outline, mirrored, oval, polar, scalloped, star
from art.palette import BLUE, BROWN, GREEN, INK, LEAF, PAPER, RED, SKY, STEEL, WHITE, YELLOW, darker, lighter
from art.pen import Pen

WOOD = "#C98A45"


def _shaft(pen: Pen, top: int, colour: str, ribbon: str) -> None:
    pen.shape(f"-3.4,{top}! 3.4,{top}! 3.4,38! -3.4,38!", colour, shade=2.2)
    for y in range(top + 8, 30, 11):
        pen.fill(f"-2.8,{y + 4}! 2.8,{y}! 2.8,{y + 4}! -2.8,{y + 8}!", ribbon)


def _leaf(pen: Pen, x: float, y: float, turn: float, size: float = 1) -> None:
    with pen.at(x, y, size, turn):
        pen.shape(mirrored("0,0! 7,-11 0,-27!"), LEAF, shade=5, edge=1.1)
        pen.line("0,0 0,-11 0,-23 | 0,-7 2,-10 4.6,-12 | 0,-11 -2,-14 -4,-16", 0.9)


def _petals(radius: float, count: int, turn: int) -> Outline:
    return scalloped([polar(radius, angle + turn) for angle in range(0, 361, 30)], count, radius * 0.36)


def sword(pen: Pen) -> None:
    pen.shape(mirrored("0,-150! 8,-132! 9,-26! 0,-26!"), WHITE)
    pen.fill("0,-148! 7.3,-132! 8.3,-26! 0,-26!", darker(STEEL))
    pen.line("0,-140 0,-80 0,-28", 1.3)
    _shaft(pen, -24, RED, YELLOW)
    pen.shape(mirrored("0,-35! 7,-29 18,-29 24,-34! 27,-27 19,-22 6,-22 0,-18!"), YELLOW, shade=2.5)
    jewel(pen, 0, -26, 3.2, RED)
    jewel(pen, 0, 22, 4.6, BLUE)


def sceptre(pen: Pen) -> None:
    _shaft(pen, -92, YELLOW, RED)
    for y in (-44, -84):
        pen.shape(oval(0, y, 7.5, 4), YELLOW, shade=2.5)
    with pen.at(0, -116):
        pen.shape(mirrored("0,18! 16,14! 11,23 4,28! 0,28!"), YELLOW, shade=3)
        pen.shape(star(0, -2, 29, 19, 14), YELLOW, shade=2, edge=1.1)
        pen.circle(0, -2, 18, WHITE)
        sign(pen, Suit.HEARTS, 0, 0, 27)


def orb(pen: Pen) -> None:
    _shaft(pen, -76, YELLOW, GREEN)
    pen.shape(mirrored("0,-76! 13,-78! 5,-66 7,-60 0,-57"), YELLOW, shade=3)
    with pen.at(0, -95):
        cross = mirrored("0,-51! 6,-51! 2.6,-40! 13,-43! 13,-31! 2.6,-34! 6,-18! 0,-18!")
        pen.shape(cross, YELLOW, shade=2, edge=1.2)
        pen.shape(oval(0, 0, 21, 21), BLUE, shade=8, hatch=6, light=3)
        pen.shape("-3.6,-21! 3.6,-21! 3.6,2! -3.6,2!", YELLOW, edge=1)
        pen.shape("-21,-4! 0,0 21,-4! 21,4! 0,8 -21,4!", YELLOW, shade=2, edge=1.1)
        beads(pen, "-16,1.4 0,4 16,1.4", 5, 1.9, RED)
        jewel(pen, 0, -37, 2.2, RED)


def axe(pen: Pen) -> None:
    _shaft(pen, -128, RED, YELLOW)
    with pen.at(0, -106):
        for _ in pen.both_sides():
            pen.shape("3,-8! 13,-12 20,-26! 30,-12 32,0 30,12 20,26! 13,12 3,8!", STEEL, shade=3)
            pen.line("21,-19 26.6,0 21,19", 2.4, WHITE)
            pen.shape(star(16, 0, 6, 2.4, 4), YELLOW, edge=0.7)
        pen.shape(mirrored("0,-44! 6,-29 2,-21! 0,-21!"), YELLOW, shade=3)
        pen.shape("-6,-13! 6,-13! 6,13! -6,13!", YELLOW, shade=3)
        jewel(pen, 0, 0, 3.6, BLUE)


def rose(pen: Pen) -> None:
    for stem in ("0,26 0,-20 4,-56 0,-90", "2,-34 14,-48 22,-62"):
        pen.stroke(stem, 4.2)
        pen.stroke(stem, 2.2, LEAF)
    for x, y, turn in ((1, -30, -50), (3, -54, -55), (0, -96, 52), (0, -100, -38), (3, -26, 70)):
        _leaf(pen, x, y, turn, 1 if y > -90 else 1.45)
    with pen.at(22, -62, turn=25):
        pen.shape(mirrored("0,-15! 6,-6 0,2"), RED, shade=3, edge=1.1)
        pen.shape("0,3 6,-1 7,-7! 0,-2! -7,-7! -6,-1", GREEN, edge=0.9)
    with pen.at(0, -98):
        for radius, count, turn, colour in ((19, 6, 0, RED), (13, 5, 30, lighter(RED)), (7.4, 4, 10, RED)):
            pen.shape(_petals(radius, count, turn), colour, shade=3, edge=1.1)
        pen.line("-4,3 -4,-3 2,-4 4,1 0,3 -1,-1", 1.4)


def fan(pen: Pen) -> None:
    """A round fan of peacock feathers on a gilt handle."""
    _shaft(pen, -76, YELLOW, BLUE)
    with pen.at(0, -98):
        for turn in (-104, 104, -78, 78, -52, 52, -26, 26, 0):
            with pen.at(scale=1.2 - abs(turn) / 280 if abs(turn) < 60 else 0.88, turn=turn):
                pen.shape(mirrored("0,0! 6,-16 9,-30 0,-42!"), LEAF, shade=2, edge=1)
                pen.fill(oval(0, -29, 6, 7.4), YELLOW)
                pen.fill(oval(0, -28, 4.2, 5), SKY)
                pen.fill(oval(0, -27.4, 2.8, 3.2), NAVY)
        pen.shape(mirrored("0,10! 13,9! 4,19 0,28!"), YELLOW, shade=3)
        badge(pen, Suit.DIAMONDS, 0, 0, 11)


def lemon_branch(pen: Pen) -> None:
    for stem in ("0,26 0,-30 5,-70 0,-118", "3,-50 -6,-62 -14,-66", "4,-88 12,-98 18,-98"):
        pen.stroke(stem, 4.2)
        pen.stroke(stem, 2.2, WOOD)
    for x, y, turn in ((0, -28, 55), (2, -42, 40), (4, -76, -48), (2, -98, -60), (0, -116, -32), (1, -114, 40)):
        _leaf(pen, x, y, turn, 1.1)
    for x, y, turn in ((-15, -52, 15), (20, -83, -12)):
        with pen.at(x, y, turn=turn):
            pen.shape(mirrored("0,-15 7,-11 11,0 8,10 3,14 0,17.5"), YELLOW, shade=4, light=2)
            pen.dots("2,3 5,-3 -1,8 0,-4", 0.6, BROWN)
    for x, y in ((0, -118), (3, -72)):
        with pen.at(x, y):
            pen.shape(_petals(5.4, 5, 0), WHITE, edge=0.9)
            pen.circle(0, 0, 2.2, YELLOW, edge=0.6)


def mandolin(pen: Pen) -> None:
    """Held by the neck, with its bowl in the air as if to toast the table."""
    with pen.at(0, -92):
        bowl = mirrored("0,-40 18,-33 26,-12 21,12 9,34 4,48! 0,48!")
        pen.shape("0,-40! 22,-34 33,-10 26,16 4,42!", BROWN, hatch=6)
        pen.shape(bowl, "#F0C070", shade=3, light=2)
        with pen.at(0, -1, 0.86):
            pen.stroke(bowl, 0.9, BROWN, closed=True)
        pen.shape(star(0, 1, 12, 9, 14), RED, edge=0)
        pen.circle(0, 1, 8.4, WHITE, edge=0.7)
        pen.circle(0, 1, 6.6, SOOT, edge=0)
        pen.shape("-11,-22! 11,-22! 11,-18! -11,-18!", BROWN, edge=0.8)
    neck = "-5,-80! 5,-80! 4,14! -4,14!"
    pen.shape(neck, BROWN)
    pen.rule(neck, 7, 0, 0.8, YELLOW)
    pen.dots("-9,20 9,20 -9,27 9,27", 2.3, WHITE, edge=0.8)
    pen.shape("-4,13! 4,13! 7,17! 7,32! -7,32! -7,17!", WOOD)
    for x in (-2.7, -0.9, 0.9, 2.7):
        pen.stroke(f"{x * 1.4},-128 {x},14", 0.5, PAPER)


def halberd(pen: Pen) -> None:
    _shaft(pen, -112, WOOD, BROWN)
    with pen.at(0, -102):
        pen.shape("2,-6! 14,-9 26,-22! 33,-2 27,20! 15,8 2,6!", STEEL, shade=4)
        pen.shape("-2,-6! -14,-5 -26,8! -13,3 -2,6!", STEEL, shade=2)
        pen.shape(mirrored("0,-49! 7,-24 3,-12! 0,-12!"), STEEL, shade=5)
        pen.dots("19,-4 19,3 23.5,-.5", 1.7, INK)
        pen.shape("-5,-12! 5,-12! 5,12! -5,12!", YELLOW, shade=3)
        pen.shape(mirrored("0,16 7,20 11,42! 5,40! 0,44!"), RED, shade=4)
        pen.line("-3,22 -4,30 -5,39 | 3,22 4,30 5,39", 0.9)
        pen.shape(oval(0, 17, 7, 3.4), YELLOW, edge=1)


def falcon(pen: Pen) -> None:
    with pen.at(0, -11, 1.2):
        pen.shape("8,-22! 20,-22! 27,14! 22,18! 16,16!", CHESTNUT, shade=3)
        pen.line("13,-3 18,-3 23,-5 | 14,4 19,4 25,2 | 16,11 21,11 26,9", 2)
        for leg in ("-4,-14 -5,-6! -10,-3", "4,-14 4,-3! -1,0", "4,-3 8,0"):
            pen.stroke(leg, 4.4)
            pen.stroke(leg, 2.4, YELLOW)
        pen.shape("-12,-66 -18,-50 -15,-30 -8,-19! -7,-10! -1,-14! 4,-8! 16,-22 15,-54 6,-70", "#FBEBCB", shade=5)
        pen.dots("-12,-52 -6,-50 -13,-43 -7,-41 -11,-34 -5,-32 -7,-25 -1,-22 -2,-16", 1.2, BROWN)
        pen.shape("6,-62 -2,-50 1,-32 12,-16 27,-4! 24,-30 18,-54", CHESTNUT, shade=4, light=2)
        for row in ("1,-48 9,-46 19,-50", "2,-38 11,-35 22,-40"):
            pen.stroke(scalloped(row, 4, -2), 1, WOOD)
        pen.line("6,-31 13,-20 22,-10 | 13,-30 18,-20 24,-10 | 19,-32 22,-22 25,-12", 1, WOOD)
        pen.shape("-14,-72 -7,-80 4,-79 10,-69 12,-58! 2,-61 -2,-66! -6,-59! -9,-66! -14,-66", CHESTNUT, light=2)
        pen.shape("-12,-74! -17.4,-72 -18.6,-64.4! -15.6,-67.4 -11,-67!", YELLOW, edge=1)
        pen.circle(-6, -72, 3, YELLOW, edge=0.6)
        pen.dots("-6.4,-72", 2, INK)
        pen.line("-12,-73.4 -6,-75 0,-75", 2)


def banner(pen: Pen) -> None:
    flag = "0,-120! 16,-122 34,-116! 32,-90 35,-44! 19,-58! 2,-46!"
    pen.shape(flag, RED, shade=4)
    pen.shape("0,-112! 16,-114 33.4,-108! 32.4,-72! 16,-77 0,-74!", WHITE, shade=3, edge=0.9)
    sign(pen, Suit.SPADES, 18, -94, 26)
    _shaft(pen, -124, YELLOW, BLUE)
    pen.shape(mirrored("0,-152! 7,-134 2,-124! 0,-124!"), STEEL, shade=5)
    pen.shape(oval(0, -123, 6, 3), YELLOW, edge=1)
