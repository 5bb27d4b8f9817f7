"""The four kings."""

from art.francesi import hats, props
from art.francesi.cloth import LILY, NAVY, PLUM, SPARK, badge, beads, braid, brocade, ermine, jewel, quilted
from art.francesi.faces import (
    BRONZE,
    BULB,
    HOOKED,
    OLIVE,
    ROUND,
    SQUARE,
    Face,
    ear,
    mouth,
    neck,
    profile,
    three_quarter,
)
from art.francesi.figure import CLOAK, DOUBLET, head, held
from art.francesi.hair import GINGER, RAVEN, SILVER, SNOW, curls, moustache, tress
from art.francesi.hands import grip, resting
from art.francesi.signs import Suit
from art.geometry import mirrored, scalloped
from art.palette import BLUE, GOLD, GREEN, RED, SKIN, SKY, STEEL, WHITE, YELLOW
from art.pen import Pen

AGE = "-1,4.6 6,6 12,4.6 | -21,4.6 -16,5.8 -12,4.6 | 16,0 18,-1 21,-3 | 16,2 18,3 21,4"


def spades(pen: Pen) -> None:
    """The old warrior, in armour."""
    brocade(pen, CLOAK, RED, LILY, gap=16)
    quilted(pen, DOUBLET, BLUE, SKY, 9)
    for _ in pen.both_sides():
        braid(pen, "30,134 44,168 46,210", 11, RED, 6)
        for drop in (18, 9, 0):
            with pen.at(drop * 0.55, drop):
                pen.shape("42,140! 62,140 80,150 87,165! 68,160 49,164!", STEEL, shade=4, light=3)
                pen.line("50,161.6 68,157.6 85,162", 3.4, GOLD)
        jewel(pen, 46, 148, 4.4, RED)
    badge(pen, Suit.SPADES, 0, 184, 11)
    face = Face(
        SQUARE,
        HOOKED,
        iris=BLUE,
        eyelid=2.6,
        eye_size=0.95,
        slant=3,
        brow="-8,-4.6 1,-8.4 11,-7.6",
        brow_width=4,
        brow_colour="#6C7280",
        smile=-1,
        lines=f"{AGE} | -6,-13 -5.4,-10 -6,-7",
    )
    with head(pen):
        tress(pen, "-24,-18 -33,0 -32,16 -37,32", "-10,-18 -14,20 -22,40", SILVER, 4)
        curls(pen, "-35,34 -26,40", 6, SILVER)
        three_quarter(pen, face)
        tress(pen, "18,-18 22,2 20,20 24,40", "29,-18 36,0 35,16 41,32", SILVER, 5)
        curls(pen, "38,34 28,40", 6.4, SILVER)
        tress(pen, "-25,16 -27,34 -22,54 -17,72", "-7,27 -6,40 -6,54 -17,72", SILVER, 4)
        tress(pen, "-7,27 -6,40 -6,54 4,73", "22,14 23,32 15,54 4,73", SILVER, 6)
        pen.fill("-15,21! 4,21! 1,29 -6,32 -13,29", SKIN)
        mouth(pen, face)
        moustache(pen, "0,-1.6! 8,-1.6 16,5 20,19! 11,8 0,3!", SNOW)
        hats.spiked_crown(pen)
    with held(pen):
        props.sword(pen)
    grip(pen, SKIN, BLUE, YELLOW)


def hearts(pen: Pen) -> None:
    """The merry grandfather, in ermine."""
    brocade(pen, CLOAK, RED, SPARK)
    quilted(pen, mirrored("0,150! 30,150! 34,210! 0,210!"), NAVY, YELLOW)
    for _ in pen.both_sides():
        braid(pen, "30,160 32,185 36,210", 11, RED, 4)
        ermine(pen, "0,126! 28,125 56,137 79,151 88,168! 62,177 30,175 0,160!")
    beads(pen, "-54,139 -38,164 0,178 38,164 54,139", 21, 3.6, YELLOW)
    badge(pen, Suit.HEARTS, 0, 182)
    face = Face(
        ROUND,
        BULB,
        iris=BLUE,
        shut=(True, True),
        slant=-6,
        mouth_width=1.1,
        parted=8,
        brow="-7,-8 1,-11.4 11,-6",
        brow_width=3.8,
        brow_colour="#8A8F9C",
        smile=2.2,
        lines=AGE,
    )
    with head(pen, flip=True, width=1.06):
        curls(pen, "-31,22 -31,11 -30,0 -28,-10", 7, SNOW)
        three_quarter(pen, face)
        curls(pen, "34,26 36,14 34,2 31,-9 26,8 25,-3", 7, SNOW)
        beard = scalloped("26,12 27,36 12,56 -6,61 -22,52 -30,32 -26,14", 13, 2.6)
        pen.shape([*beard, -16 + 22j, -6 + 21j, 10 + 21j], SNOW, shade=4)
        curls(pen, "-6,53 -16,47 5,50 15,43 -22,36 20,31 -10,41 2,40", 5.4, SNOW)
        pen.fill("-15,21! 4,21! 1,29 -6,32 -13,29", SKIN)
        mouth(pen, face)
        moustache(pen, "0,-1! 7,-2.4 15,0 23,-4! 20,4 11,6 0,2.6!", WHITE)
        hats.arched_crown(pen)
    with held(pen):
        props.sceptre(pen)
    grip(pen, SKIN, NAVY, YELLOW)


def diamonds(pen: Pen) -> None:
    """An emperor off a Roman coin."""
    brocade(pen, CLOAK, RED, SPARK)
    neck(pen, OLIVE)
    quilted(pen, mirrored("0,148 16,144 26,134! 50,142! 54,210! 0,210!"), BLUE, SKY)
    braid(pen, "-27,134 -16,145 0,149 16,145 27,134", 9, RED, 5)
    toga = "46,136! 62,150! 40,186 6,210! -76,210! -66,196! -20,188 20,166"
    pen.shape(toga, PLUM, shade=6, hatch=5, light=2)
    pen.line("50,148 18,180 -44,203 | 52,152 28,182 -14,206", 1.5)
    braid(pen, "46,138 20,166 -20,187 -68,196", 9, BLUE, 9)
    ermine(pen, "-26,127! -50,136.6 -78,150.6 -99.4,177 -108,210! -72,210! -62,176 -46,152")
    badge(pen, Suit.DIAMONDS, 49, 150)
    face = Face(
        nose="-23,-2 -29,5 -33,14 -30,17.6 -24,19!", skin=OLIVE, iris=GREEN, brow_width=3.2, brow_colour="#7A3510"
    )
    with head(pen, flip=True):
        profile(pen, face)
        tress(pen, "-20,-22 -14,-36 4,-41", "28,-22 22,-36 4,-41", GINGER, 6)
        tress(pen, "0,-20 4,-4 10,12 14,32", "28,-20 33,0 31,18 32,32", GINGER, 6)
        curls(pen, "31,30 21,33 32,19 32,7 31,-5 -2,-13 -11,-15 -19,-16", 5.2, GINGER)
        beard = scalloped("11,10 10,30 -6,46 -22,52 -28,44 -22,32", 10, 2)
        pen.shape([*beard, -14 + 30j, -8 + 23j, 1 + 16j, 3 + 0j], GINGER, shade=3)
        curls(pen, "-20,43 -11,40 -3,35 4,28", 4.2, GINGER)
        pen.shape("-25,19.4! -17,19.6 -10,25 -8,32! -15,26 -26,23.4!", GINGER, edge=1)
        ear(pen, 11, 5, OLIVE)
        with pen.at(3, 0):
            hats.radiate_crown(pen)
    with held(pen):
        props.axe(pen)
    grip(pen, OLIVE, YELLOW, RED)


def clubs(pen: Pen) -> None:
    """The shrewd one, with a pointed beard and a merchant's furs."""
    brocade(pen, CLOAK, GREEN, LILY, gap=15)
    quilted(pen, DOUBLET, RED, YELLOW, 9)
    for _ in pen.both_sides():
        ermine(pen, "20,124! 46,128 70,146! 58,160! 62,168! 48,188 42,210! 24,210! 28,170")
    beads(pen, "-26,146 -18,168 0,178 18,168 26,146", 13, 3, YELLOW)
    badge(pen, Suit.CLUBS, 0, 183)
    face = Face(SQUARE, skin=BRONZE, gaze=2.2, brow="-8,-6 3,-10.6 11,-6", brow_width=3, smile=1, lips="#A8503E")
    with head(pen):
        curls(pen, "-27,22 -30,11 -29,0 -28,-10 26,30 35,24", 7, RAVEN)
        three_quarter(pen, face)
        curls(pen, "35,12 34,0 31,-10 23,-10", 6.6, RAVEN)
        pen.shape("-25,13! -24,32 -16,48 -9,63! 4,48 20,33 25,14 23,-4! 19,14 9,26 2,31 -6,32 -15,30 -21,23", RAVEN)
        pen.line("-17,35 -14,44 -10,54 | -7,36 -7,45 -8,55 | 3,35 0,44 -5,52 | 16,27 11,35 5,42", 1, SILVER)
        moustache(pen, "0,-1.4! 7,-1.6 15,1 21,-1 22,-6! 24,1 17,5.4 8,4 0,2!", RAVEN)
        ear(pen, 26, 5, BRONZE)
        pen.circle(26, 15, 2.6, YELLOW, edge=0.8)
        hats.trefoil_crown(pen)
    resting(pen, BRONZE, YELLOW, RED)
    with held(pen):
        props.orb(pen)
    grip(pen, BRONZE, YELLOW, RED)
