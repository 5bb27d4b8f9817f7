"""The four nines. Every horse is drawn facing right; those of denari and bastoni are then mirrored."""

from art.geometry import tube
from art.napoletane import hats
from art.napoletane.costume import belt, cloth, doublet, pavement, placket, puff, ruff, skirt
from art.napoletane.faces import BLACK_HAIR, CHESTNUT, FAIR, Face, head
from art.napoletane.horse import Horse, draw_horse, saddle
from art.napoletane.limbs import arm, fist, offering_hand, rod
from art.napoletane.ornaments import band, jewel
from art.napoletane.signs import club, coin, cup
from art.palette import BLUE, BROWN, GREEN, INK, RED, SKY, WHITE, YELLOW
from art.pen import Pen


def _mount(pen: Pen, horse: Horse, ground: str, border: str, harness: str, boot: str) -> None:
    """Everything below the rider's waist."""
    pavement(pen, ground)
    draw_horse(pen, horse, harness)
    saddle(pen, border, harness)
    pen.shape("92,232! 100,230! 108,250 130,256! 126,268 100,262 92,250", BROWN, shade=3)
    thigh = "104,226! 104,250 120,270 142,288! 138,302 139,322! 162,322! 166,302 168,284 156,256 146,226!"
    cloth(pen, thigh, RED, "122,256 136,268 150,284 | 143,289 150,293 158,293", 6)
    pen.shape(
        "139,318! 140,336 142,354 138,368! 150,369! 152,366 164,370 182,368! 172,361 157,352 158,336 162,318!",
        boot,
        shade=4,
        hatch=4,
    )
    pen.line("143,350 149,353 156,351 | 143,344 149,346 156,344", 0.8)
    band(pen, "136,318 150,322 165,318", 9, border)
    pen.stroke("156,350! 151,373! 168,373! 156,350!", 4.2, INK)
    pen.stroke("156,350! 151,373! 168,373! 156,350!", 2.2, YELLOW)


def _reins(pen: Pen, horse: Horse, hand: complex, colour: str) -> None:
    pen.shape(tube([horse.bit, (horse.bit + hand) / 2 + 15j, hand], [4]), colour, edge=1)


def denari(pen: Pen) -> None:
    """A merchant on a horse that stands square, holding his coin aloft."""
    horse = Horse(
        far_fore="206,322 218,380 222,424 228,437", far_hind="96,322 84,380 90,425 96,438", nod=60, dappled=True
    )
    with pen.at(300, flip=True):
        _mount(pen, horse, YELLOW, GREEN, YELLOW, YELLOW)
        offering_hand(pen, 206, 122, flip=True)
        arm(pen, "152,152 190,162 205,123", RED, YELLOW)
        with pen.at(124, 140, 0.9):
            skirt(pen, GREEN, 30)
            doublet(pen, GREEN)
            placket(pen, BLUE, YELLOW)
            belt(pen, YELLOW, RED)
            ruff(pen, YELLOW, 33, 22)
        _reins(pen, horse, 146 + 226j, RED)
        fist(pen, 144, 224, 8)
        arm(pen, "93,158 88,206 127,224", RED, YELLOW)
        puff(pen, "94,152 91,165 90,179", [20, 32, 26], RED, YELLOW)
        with pen.at(124, 98, 1.04, flip=True):
            head(
                pen,
                Face(
                    hair=CHESTNUT, cut="short", beard="pointed", moustache="drooping", jaw=1.04, gaze=-1.4, lined=True
                ),
            )
            hats.turban(pen, YELLOW)
    coin(pen, 88, 62, 45)


def coppe(pen: Pen) -> None:
    """A young gallant, drinking to those he leaves behind."""
    horse = Horse(
        far_fore="206,310 258,322 262,368 256,381", near_hind="77,326 54,384 48,433 53,448", nod=66, mane="#3E302C"
    )
    _mount(pen, horse, RED, GREEN, BLUE, WHITE)
    cup(pen, 58, 72, 98)
    offering_hand(pen, 61, 137)
    arm(pen, "102,156 72,184 61,138", GREEN, RED)
    arm(pen, "158,156 172,192 168,214", GREEN, RED)
    with pen.at(131, 140, 0.9, 2):
        skirt(pen, YELLOW, 28, GREEN)
        doublet(pen, YELLOW)
        for _ in pen.both_sides():
            band(pen, "21,1 18,46 14,86", 5.5, GREEN)
        placket(pen, GREEN, YELLOW)
        belt(pen, RED, BLUE)
    puff(pen, "103,151 95,161 87,171", [20, 31, 25], GREEN, YELLOW)
    _reins(pen, horse, 168 + 228j, YELLOW)
    fist(pen, 166, 228, 84)
    with pen.at(134, 98, 1.04, -4):
        head(pen, Face(hair=BROWN, cut="curls", smile=1.6, arch=1, jaw=0.96, nose=-0.6, gaze=0))
        hats.soft_cap(pen, RED, GREEN)
    with pen.at(132, 140, 0.9):
        ruff(pen, WHITE, 22, 12)


def spade(pen: Pen) -> None:
    """The Moor, who looks back over his scimitar."""
    skin = "#D9A678"
    horse = Horse(nod=52, mane="#33292B", coat="#CFC2B2", dappled=True)
    _mount(pen, horse, BLUE, GREEN, YELLOW, WHITE)
    arm(pen, "158,156 174,192 168,214", RED)
    with pen.at(132, 140, 0.9, 3):
        skirt(pen, YELLOW, 34, WHITE)
        doublet(pen, GREEN)
        pen.shape("-14,-2! 14,-2! 8,40 6,86! -6,86! -8,40", YELLOW, shade=3)
        pen.line("-26,30 -12,28 | -24,44 -11,42 | -22,58 -10,56 | 26,30 12,28 | 24,44 11,42 | 22,58 10,56", 2.6, YELLOW)
        band(pen, "-29,82 0,86 29,82", 15, BLUE)
        pen.line("-26,80 0,86 26,86 | -20,86 4,82 26,78", 0.9)
    _reins(pen, horse, 168 + 228j, RED)
    fist(pen, 166, 228, 84, skin=skin)
    moor = Face(hair=BLACK_HAIR, cut="short", moustache="curled", skin=skin, nose=1.5, frown=1.6, smile=0, gaze=1.8)
    with pen.at(136, 98, 1.04, 3, flip=True):
        head(pen, moor)
        hats.turban(pen, BLUE)
    band(pen, "120,137 134,144 148,138", 6, YELLOW, 5, RED)
    arm(pen, "103,158 96,204 76,206", RED)
    puff(pen, "104,152 101,165 100,179", [20, 31, 25], RED, YELLOW)
    with pen.at(59, 203, turn=-2):
        scimitar = "-7,-14! -6,-60 -14,-110 -26,-136! -19,-140! -34,-178! -2,-142 13,-96 12,-50 7,-14!"
        pen.shape(scimitar, BLUE, shade=5, hatch=5, light=3)
        pen.line("0,-22 2,-70 -5,-118 -20,-154", 2.4, SKY)
        rod(pen, "0,-14 0,18", [8], BROWN)
        rod(pen, "-20,-9 -11,-16 11,-14 20,-21", [4, 8, 8, 4], YELLOW)
        jewel(pen, 0, -15, 5)
        jewel(pen, 0, 19, 5.5)
    fist(pen, 59, 203, 0, flip=True, skin=skin)


def bastoni(pen: Pen) -> None:
    """A squire in a ruff, his club on his shoulder."""
    horse = Horse(
        far_fore="204,312 250,342 232,384 220,393",
        far_hind="96,322 100,382 122,424 130,437",
        nod=70,
        coat="#C4A688",
        mane="#E6D8BC",
    )
    with pen.at(300, flip=True):
        _mount(pen, horse, GREEN, RED, GREEN, WHITE)
        arm(pen, "158,156 172,192 168,214", YELLOW)
        with pen.at(131, 140, 0.9):
            skirt(pen, YELLOW, 24, RED)
            doublet(pen, YELLOW)
            pen.line("-12,20 -11,52 -8,84 | 2,20 3,52 2,84 | 15,20 15,52 11,84", 2.4, RED)
            belt(pen, GREEN, RED)
        _reins(pen, horse, 168 + 228j, RED)
        fist(pen, 166, 228, 84)
        with pen.at(138, 97, 1.04):
            head(pen, Face("profile", FAIR, moustache="curled", iris=BLUE, nose=0.4, arch=0.8, gaze=1.6))
            hats.beret(pen, GREEN, WHITE)
        with pen.at(134, 139):
            ruff(pen, WHITE, 27, 15)
        arm(pen, "102,158 78,204 100,212", YELLOW)
        puff(pen, "103,152 97,164 91,177", [20, 31, 25], YELLOW, RED)
        club(pen, 84, 136, 208, -23, twig=False)
        fist(pen, 114, 207, -20)
