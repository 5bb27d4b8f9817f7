"""The four jacks."""

from art.francesi import hats, props
from art.francesi.cloth import ARMOUR, NAVY, SPARK, badge, beads, braid, brocade, lace, quilted, striped
from art.francesi.faces import BULB, FAIR, OLIVE, OVAL, ROUND, SMALL, SQUARE, Face, ear, neck, profile, three_quarter
from art.francesi.figure import CLOAK, DOUBLET, head, held, puffed_sleeves
from art.francesi.hair import BLOND, CHESTNUT, GINGER, RAVEN, curls, moustache, tress
from art.francesi.hands import grip, resting
from art.francesi.signs import Suit
from art.geometry import mirrored
from art.palette import BLUE, BROWN, GREEN, LEAF, RED, SKIN, SKY, WHITE, YELLOW
from art.pen import Pen

FRECKLES = "4,9 5.6,9.6 | 9,8 10.6,8.6 | 13,10 14.6,10.6 | 7,13 8.6,13.6 | 11,14 12.6,14.6 | -20,9 -18.4,9.6"


def hearts(pen: Pen) -> None:
    """The serenader."""
    neck(pen, FAIR)
    puffed_sleeves(pen, BLUE, YELLOW, RED)
    for side in pen.both_sides():
        striped(pen, "0,146 0,180 0,210", "50,140 57,175 52,210", *((RED, WHITE) if side > 0 else (RED, YELLOW)), 3)
    braid(pen, "0,146 0,180 0,210", 9, RED, 4, NAVY)
    for _ in pen.both_sides():
        pen.shape("0,144! 10,138 15,127! 36,135 50,141! 30,150 17,162!", WHITE, shade=3)
        pen.line("43,141 28,147.6 17.6,157.6", 1.4, SKY)
    badge(pen, Suit.HEARTS, 0, 178)
    face = Face(
        OVAL,
        skin=FAIR,
        iris=BLUE,
        shut=(True, True),
        parted=8,
        teeth=False,
        mouth_width=0.8,
        brow="-7,-11 0,-10.6 9,-6",
        brow_width=2.2,
        brow_colour=BROWN,
        smile=1.8,
    )
    with head(pen, flip=True, turn=-4):
        tress(pen, "-25,-20 -33,2 -35,20 -27,31", "-10,-20 -12,10 -16,30", BLOND, 4)
        three_quarter(pen, face)
        tress(pen, "15,-20 21,0 21,18 17,32", "30,-18 38,4 40,22 31,33", BLOND, 5)
        tress(pen, "-25,-22 -27,-16 -25,-11", "20,-22 21,-14 20,-10", BLOND, 10)
        hats.beret(pen)
    resting(pen, FAIR, BLUE, YELLOW)
    with held(pen):
        props.mandolin(pen)
    grip(pen, FAIR, BLUE, YELLOW)


def diamonds(pen: Pen) -> None:
    """The palace guard."""
    puffed_sleeves(pen, BLUE, YELLOW, RED)
    pen.shape(DOUBLET, ARMOUR, shade=14, hatch=8, light=4)
    pen.line("0,146 -1,180 0,210", 1.4)
    for _ in pen.both_sides():
        braid(pen, "47,140 46,166 55,186", 7, RED, 4)
        pen.line("5,158 20,158 32,166 30,178 21,176 23,169 | 6,198 20,190 34,190 42,196 36,200", 3, YELLOW)
    braid(pen, "-42,142 -18,178 22,210", 13, YELLOW, 6, RED)
    badge(pen, Suit.DIAMONDS, -17, 178)
    lace(pen, "20,114 0,122 -20,114", "32,116 38,133 22,146 0,150 -22,146 -38,133 -32,116", 16)
    face = Face(
        SQUARE,
        BULB,
        eyelid=4.4,
        eye_size=0.84,
        gaze=2.4,
        brow="-7,-9 1,-14.4 10,-10",
        far_brow="-7,-4 1,-7 10,-7.6",
        brow_width=3.8,
        brow_colour=BROWN,
        smile=-1,
    )
    with head(pen):
        curls(pen, "-26,-6 30,10 31,-2", 6, CHESTNUT)
        three_quarter(pen, face)
        tress(pen, "16,-16 20,-4 20,10", "29,-16 28,-4 24,10", CHESTNUT, 2)
        ear(pen, 26, 6, SKIN)
        moustache(pen, "0,-1.4! 7,-1.8 14,0 21,-5! 18,3 9,4.4 0,2!", CHESTNUT)
        pen.shape("-10,32! -2,32! -4,40 -7,46! -10,39", CHESTNUT, edge=1)
        hats.morion(pen)
    with held(pen):
        props.halberd(pen)
    grip(pen, SKIN, BLUE, YELLOW)


def clubs(pen: Pen) -> None:
    """The freckled falconer."""
    neck(pen, SKIN)
    puffed_sleeves(pen, YELLOW, GREEN, RED)
    quilted(pen, mirrored("0,150! 52,141! 58,175 54,210! 0,210!"), GREEN, LEAF)
    braid(pen, "40,150 0,186 -40,208", 11, YELLOW, 6, BROWN)
    hood = mirrored("0,142 12,137 17,126! 42,132 64,146! 60,162! 48,157! 41,172! 29,164! 19,178! 9,168! 0,180!")
    pen.shape(hood, RED, shade=5, hatch=4, light=2)
    pen.dots("60,163 41,173 19,179 -60,163 -41,173 -19,179", 2.8, YELLOW, edge=0.9)
    braid(pen, "-17,127 -12,138 1,142 14,138 19,126", 7, GREEN, 5)
    badge(pen, Suit.CLUBS, 0, 180)
    face = Face(
        ROUND,
        SMALL,
        iris=GREEN,
        eyelid=3.9,
        gaze=-1.8,
        mouth_width=1.3,
        parted=6,
        lines=FRECKLES,
        brow_width=2.2,
        brow_colour=GINGER,
        smile=2.4,
        smirk=1.4,
    )
    with head(pen, flip=True):
        curls(pen, "-28,12 -29,2 -27,-8 27,22 33,13", 6, GINGER)
        three_quarter(pen, face)
        pen.dots("5,9 9,11 13,9 7,13.6 12,14 -18,9 -21,11 -17,12.6", 0.6, GINGER)
        curls(pen, "33,2 29,-7 21,-9", 5.6, GINGER)
        ear(pen, 26, 7, SKIN)
        hats.hunting_cap(pen)
    grip(pen, props.WOOD, YELLOW, RED)
    with held(pen):
        props.falcon(pen)


def spades(pen: Pen) -> None:
    """The standard-bearer, in profile."""
    brocade(pen, CLOAK, NAVY, SPARK, WHITE)
    neck(pen, OLIVE)
    for _ in pen.both_sides():
        striped(pen, "0,140 0,180 0,210", "44,138 48,175 44,210", BLUE, SKY, 3)
        pen.shape("30,132! 58,139 72,148! 60,176 56,210! 38,210! 42,170", RED, shade=4, hatch=4)
        braid(pen, "32,136 41,170 39,210", 8, NAVY, 6)
    beads(pen, "0,150 0,180 0,204", 8, 2.4, YELLOW)
    for _ in pen.both_sides():
        lace(pen, "17,126 9,134 0,138", "47,137 34,157 5,161", 7)
    badge(pen, Suit.SPADES, 0, 180)
    face = Face(nose="-22.6,-1 -27,8 -31,14.6 -29,17.4 -24,19!", skin=OLIVE, brow_width=2.6)
    with head(pen):
        profile(pen, face)
        tress(pen, "-4,-18 3,0 4,18 10,38", "27,-16 33,4 33,20 38,36", RAVEN, 7)
        curls(pen, "35,36 25,39 14,38", 6, RAVEN)
        pen.line("-25,21 -18,21.6 -12,21 -9,16", 3)
        hats.broad_hat(pen)
    with held(pen):
        props.banner(pen)
    grip(pen, OLIVE, BLUE, WHITE)
