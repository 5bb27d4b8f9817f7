"""The queen of spades: Peppa Tencia, "sooty Peppa", who knows that you are about to take her."""

from art.francesi import hats
from art.francesi.cloth import PLUM, SOOT, SPARK, WINE, badge, beads, braid, brocade, quilted
from art.francesi.faces import HOOKED, ROUGE, Face, ear, neck, three_quarter
from art.francesi.figure import BODICE, STOMACHER, puffed_sleeves
from art.francesi.hair import RAVEN, SNOW, curls, tress
from art.francesi.hands import resting
from art.francesi.signs import Suit
from art.geometry import mirrored, oval, scalloped, star, tube
from art.palette import BLUSH, INK, LEAF, RED, WHITE, YELLOW, lighter
from art.pen import Pen

PALE = "#F4E0CC"
MOON = "#FFF2B8"
FUR_SHEEN = "#6A5E7C"

FACE = Face(
    jaw="-22,-28 -25,-12 -24,-1 -26.5,9 -21,22 -16,34 -11,42 -2,40 15,27 25,9 27,-10 22,-28 0,-34",
    nose=HOOKED,
    skin=PALE,
    iris=LEAF,
    eyelid=2.4,
    eye_size=1.1,
    slant=8,
    mouth_width=1.1,
    gaze=1.6,
    brow="-8,-5.6 -1,-11 5,-13! 12,-7",
    far_brow="-8,-3.6 0,-7 6,-9! 11,-7",
    brow_width=2.8,
    smile=2,
    smirk=3,
    lips=ROUGE,
    painted=True,
    lines="1,13 5,14.6 9,18 | -16,19 -17,22 -16,26 | 0,4.8 6,6 12,4.4",
)


def spades(pen: Pen) -> None:
    pen.circle(94, 74, 38, MOON, edge=0)
    for x, y, size in ((-58, 30, 5), (-48, 52, 3), (52, 25, 4), (126, 118, 4), (-120, 160, 5), (124, 24, 3)):
        pen.fill(star(x, y, size, size / 3, 4), MOON)
    _bat_wing_collar(pen)
    neck(pen, PALE)
    puffed_sleeves(pen, SOOT, RED, WINE)
    brocade(pen, BODICE, SOOT, SPARK, lighter(PLUM), gap=13)
    quilted(pen, STOMACHER, RED, WINE, 6)
    braid(pen, "-46,143 -38,156 -22,164 0,166 22,164 38,156 46,143", 8, INK, 8)
    beads(pen, "-15,136 -9,146 1,150 11,146 17,135", 10, 2.4, SOOT)
    badge(pen, Suit.SPADES, 0, 178, 13)
    with pen.at(0, 89, 1.2, turn=-4):
        _head(pen)
    resting(pen, PALE, PLUM, lighter(PLUM), nails=RED)
    with pen.at(96, 156):
        cat(pen)


def _bat_wing_collar(pen: Pen) -> None:
    ribs = (-44 + 146j, -67 + 128j, -67 + 98j, -56 + 66j)
    for _ in pen.both_sides():
        pen.shape(
            "-30,156! -44,146! -53,135 -67,128! -61,114 -67,98! -56,85 -56,66! -38,82 -10,90! -10,130!", RED, shade=4
        )
        for rib in ribs[1:]:
            pen.line([-18 + 138j, rib], 2.2)
        pen.dots(ribs[1:], 2.4, YELLOW, edge=0.8)


def _head(pen: Pen) -> None:
    pen.shape(scalloped("-24,24 -37,2 -35,-24 -18,-41 4,-45 28,-37 40,-14 39,10 26,28", 15, 2.6), RAVEN)
    curls(pen, "-31,12 -33,0 35,4 33,17", 5.6, RAVEN)
    three_quarter(pen, FACE)
    # The soot that gave her her name.
    for smudge in ("7,15 11,9 21,7 21,15 13,20", "9,15 13,11 20,9.6 18,15 13,17.6", "-15,11 -11,10 -9,14 -13,17"):
        pen.fill(smudge, SOOT, within=FACE.jaw, opacity=0.2)
    pen.dots("10,20 14,21 20,18 8,10 17,6.6", 0.55, FUR_SHEEN)
    # A grin, and a gold tooth.
    with pen.at(-6.3, 25):
        pen.shape("-8,-2.4! -2.4,-3 0,-2! 3,-3.4 12,-6! 7,3.4 0,6 -5,3.6", ROUGE, edge=0.7)
        pen.shape("-7,-1.8! 0,0 5,-1 11,-5.2! 5.6,1.4 0,2.6 -4,1.4", WHITE, edge=0.7)
        pen.shape("2.6,-.3! 5.2,-1.1! 5.4,1.4! 2.8,2.2!", YELLOW, edge=0.4)
        pen.line("10,-7.6 12.6,-6.4 13.4,-3.6", 1)
    pen.dots("6,30", 1.3, INK)
    ear(pen, 26, 6, PALE)
    tress(pen, "-5,-17 -13,-21 -22,-14 -26,4", "-5,-36 -22,-36 -33,-18 -29,4", RAVEN, 4)
    tress(pen, "-5,-17 6,-23 20,-16 26,0", "-5,-36 18,-38 36,-20 33,2", RAVEN, 5)
    tress(pen, "-6,-18 -14,-21 -23,-14 -27,-2 -33,8", "-5,-26 -19,-30 -31,-19 -34,-4 -33,8", SNOW, 2)
    for width, colour in ((3.6, INK), (2, YELLOW)):
        pen.stroke(oval(26, 21, 6, 7.5), width, colour, closed=True)
    hats.iron_crown(pen)


def cat(pen: Pen) -> None:
    pen.shape(tube("14,-4 27,8 27,24 20,36 23,48 32,46", (9, 8, 8, 7, 3)), SOOT, light=2)
    pen.shape("-14,-58 -19,-36 -16,-14 -20,-2 -14,2 0,6 14,8 26,-2 28,-22 17,-44 10,-60", SOOT, light=2.4)
    pen.line("-4,-26 -4,-10 -5,0 | 7,-24 7,-10 6,2 | 23,-22 13,-17 11,-4", 1.5, FUR_SHEEN)
    pen.fill("-11,-45! -2,-42 7,-45! 5,-35! 2,-37! -3,-25! -7,-36! -10,-34!", SNOW)
    for x, y in ((-13, 0), (0, 3)):
        pen.shape(oval(x, y, 6.4, 4.4), SNOW, edge=1)
        pen.line(f"{x - 2},{y} {x - 2.4},{y + 4} | {x + 2},{y} {x + 1.8},{y + 4}", 0.9)
    pen.shape("-13,-52! -2,-48 12,-53! 14,-48! -2,-42 -15,-47!", RED, edge=1)
    pen.circle(-2, -41, 3.4, YELLOW, edge=0.9)
    with pen.at(-2, -68, turn=8):
        pen.shape(mirrored("0,-15 7,-14! 19,-28! 20,-8 23,4! 19,6! 20,10! 10,16 0,18"), SOOT, light=1.6)
        for _ in pen.both_sides():
            pen.fill("11,-13! 17,-22! 17.6,-9!", lighter(PLUM))
            pen.shape("3.6,2! 8,-3.4 16,-4! 13,2.6", YELLOW, edge=0.6)
            pen.fill(oval(9.6, -0.6, 1.3, 3.2), INK)
            pen.line("8,9 18,8 30,6 | 8,11 18,12 28,14 | 0,9 3,12.4 7,11", 0.8, WHITE)
        pen.fill("-2.6,6! 2.6,6! 0,9.4!", BLUSH)
