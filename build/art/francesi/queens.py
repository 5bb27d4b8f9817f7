"""Three of the queens. The fourth is the Peppa."""

from art.francesi import hats, props
from art.francesi.cloth import SPARK, badge, beads, braid, brocade, jewel, lace, quilted
from art.francesi.faces import FAIR, OLIVE, OVAL, POINTED, ROUGE, ROUND, SMALL, Face, ear, neck, three_quarter
from art.francesi.figure import BODICE, CLOAK, STOMACHER, head, held, puffed_sleeves
from art.francesi.hair import AUBURN, BLOND, CHESTNUT, curls, plait, tress
from art.francesi.hands import grip, resting
from art.francesi.signs import Suit
from art.geometry import mirrored
from art.palette import BLUE, BROWN, GOLD, GREEN, RED, SKIN, SKY, WHITE, YELLOW
from art.pen import Pen

NECKLINE = "-46,143 -38,156 -22,164 0,166 22,164 38,156 46,143"


def parted_hair(pen: Pen, colour: str) -> None:
    tress(pen, "-5,-25 -15,-18 -23,-6 -26,12", "-4,-38 -22,-33 -32,-14 -28,12", colour, 3)
    tress(pen, "-5,-25 8,-17 20,-6 26,12", "-4,-38 20,-35 34,-14 31,12", colour, 5)


def hearts(pen: Pen) -> None:
    """Golden-haired, with a rose."""
    with head(pen, flip=True, turn=4):
        tress(pen, "-22,-26 -34,-4 -33,14 -40,28 -39,42 -45,60", "0,-20 0,20 0,60", BLOND, 7)
        tress(pen, "0,-20 0,20 0,60", "26,-26 38,-2 39,20 49,40 47,60", BLOND, 7)
    neck(pen, FAIR)
    puffed_sleeves(pen, RED, WHITE, BLUE)
    brocade(pen, BODICE, RED, SPARK, gap=11)
    quilted(pen, STOMACHER, YELLOW, RED, 6)
    braid(pen, NECKLINE, 8, BLUE, 8)
    beads(pen, "-15,134 -9,145 1,149 11,145 17,133", 11, 2.2)
    badge(pen, Suit.HEARTS, 0, 177)
    face = Face(
        OVAL,
        SMALL,
        FAIR,
        BLUE,
        eye_size=1.08,
        gaze=0.2,
        brow_width=1.5,
        brow_colour=BROWN,
        mouth_width=0.88,
        smile=1.8,
        lips=ROUGE,
        painted=True,
    )
    with head(pen, flip=True, turn=4):
        three_quarter(pen, face)
        tress(pen, "23,0 22,20 28,36 23,52 27,66 22,80", "33,-4 34,16 42,34 37,52 38,66 22,80", BLOND, 4)
        parted_hair(pen, BLOND)
        jewel(pen, 28, 9, 3.2, RED)
        hats.pearl_coronet(pen)
    with held(pen):
        props.rose(pen)
    grip(pen, FAIR, BLUE, SKY)


def diamonds(pen: Pen) -> None:
    """Haughty, in a standing lace collar."""
    lace(pen, "-30,158 -18,130 0,120 18,130 30,158", "-48,146 -63,114 -44,86 0,78 44,86 63,114 48,146", 22)
    neck(pen, SKIN)
    puffed_sleeves(pen, YELLOW, BLUE, RED)
    quilted(pen, BODICE, BLUE, SKY)
    brocade(pen, STOMACHER, RED, SPARK, gap=10)
    for _ in pen.both_sides():
        beads(pen, "28,166 21,186 16,206", 9, 2.3)
    braid(pen, NECKLINE, 8, RED, 8)
    beads(pen, "-13,134 0,139 15,133", 8, 2.1)
    beads(pen, "-19,138 -11,151 0,155 12,151 21,138", 13, 2.1)
    badge(pen, Suit.DIAMONDS, 0, 177)
    face = Face(
        POINTED,
        "-8.5,-5 -9,2 -14,9 -17.4,13.4 -14,16.4 -8,17",
        iris=GREEN,
        eyelid=1.6,
        slant=5,
        mouth_width=0.8,
        gaze=1.8,
        brow="-7,-8 1,-12 9,-8",
        brow_width=1.5,
        brow_colour=AUBURN,
        smile=-1,
        lines="9,20 11,20.6 | 9,20.6 11,20",
        lips=ROUGE,
        painted=True,
    )
    with head(pen, turn=3, width=0.96):
        pen.shape("-30,4 -36,-18 -24,-38 2,-44 28,-36 39,-16 33,8", AUBURN, shade=4)
        three_quarter(pen, face)
        ear(pen, 26, 6, SKIN)
        curls(pen, "-29,-2 33,-2 -32,-12 35,-13 -25,-15 25,-8 18,-17 -17,-21 9,-22 -8,-24 0,-24", 6, AUBURN)
        pen.dots("26,15", 1.8, YELLOW, edge=0.7)
        pen.shape(mirrored("26,17! 29,24 26,27", 26), WHITE, edge=0.8)
        with pen.at(1, -2):
            hats.tiara(pen)
    with held(pen):
        props.fan(pen)
    grip(pen, SKIN, RED, YELLOW)


def clubs(pen: Pen) -> None:
    """A southerner with plaits, a veil and a branch of lemons."""
    brocade(pen, CLOAK, GREEN, SPARK, gap=17)
    veil = mirrored("0,46 26,50 42,76 50,112 66,150! 40,152 0,150")
    pen.shape(veil, WHITE, shade=7)
    for _ in pen.both_sides():
        pen.line("37,84 42,116 52,146", 1, SKY)
        beads(pen, "39,76 46,112 61,147", 12, 1.4, YELLOW)
    neck(pen, OLIVE)
    lace(pen, "44,143 28,152 0,157 -28,152 -44,143", "50,152 32,167 0,172 -32,167 -50,152", 14)
    laced = mirrored("0,171 30,166 46,150! 54,150! 52,180 46,210! 0,210!")
    pen.shape(laced, RED, shade=6, hatch=5)
    quilted(pen, mirrored("0,171 16,170! 12,210! 0,210!"), YELLOW, GOLD, 5)
    for _ in pen.both_sides():
        braid(pen, "52,142 54,176 48,210", 9, GREEN, 5)
    beads(pen, "-15,135 -8,144 1,147 10,144 17,134", 10, 2.3, RED)
    badge(pen, Suit.CLUBS, 0, 181)
    face = Face(
        ROUND,
        SMALL,
        OLIVE,
        eyelid=3.7,
        gaze=-1.6,
        slant=4,
        mouth_width=1.25,
        parted=5.4,
        brow_width=2.8,
        smile=2.8,
        lips=ROUGE,
        painted=True,
    )
    with head(pen, flip=True, turn=-3):
        plait(pen, "-27,12 -27,34 -31,58", 7, 12, CHESTNUT)
        three_quarter(pen, face)
        plait(pen, "28,12 28,34 32,58", 7, 13, CHESTNUT)
        parted_hair(pen, CHESTNUT)
        for x, y in ((-31, 64), (32, 64), (29, 10)):
            jewel(pen, x, y, 2.8, GREEN)
        hats.leaf_coronet(pen)
    resting(pen, OLIVE, YELLOW, GREEN)
    with held(pen):
        props.lemon_branch(pen)
    grip(pen, OLIVE, YELLOW, GREEN)
