"""The four eights. Each is a youth on foot, called the donna or the fante."""

from art.geometry import oval
from art.napoletane import hats
from art.napoletane.costume import belt, cloth, doublet, placket, plinth, puff, ruff, skirt
from art.napoletane.faces import AUBURN, BLACK_HAIR, FAIR, Face, head
from art.napoletane.limbs import arm, fist, leg, offering_hand, resting_hand, rod, shoe
from art.napoletane.ornaments import band, bow, jewel, sprig
from art.napoletane.profiles import woodsman
from art.napoletane.signs import blade, club, coin, cup, hilt
from art.palette import BLUE, BROWN, GOLD, GREEN, LEAF, RED, SKIN, WHITE, YELLOW, darker
from art.pen import Pen


def denari(pen: Pen) -> None:
    """Admires a coin, and keeps a hand on the purse."""
    plinth(pen, YELLOW)
    leg(pen, "186,262 186,348 190,434", RED, 1)
    leg(pen, "152,262 140,346 140,432", RED, -1)
    shoe(pen, 190, 433, 1, YELLOW, 12)
    shoe(pen, 140, 432, -1, YELLOW, 4)
    puff(pen, "181,238 189,290 186,338", [36, 47, 44, 25], GREEN, YELLOW)
    puff(pen, "158,240 145,290 140,336", [30, 47, 44, 25], GREEN, YELLOW)
    band(pen, "127,337 140,340 153,338", 7, YELLOW)
    band(pen, "173,339 186,342 199,339", 7, YELLOW)
    coin(pen, 68, 74, 49)
    offering_hand(pen, 72, 137)
    arm(pen, "132,156 88,190 72,138", YELLOW, BLUE)
    with pen.at(168, 138, turn=-1):
        skirt(pen, RED, 28)
        doublet(pen, RED)
        pen.shape("-16,0! 16,0! 0,74!", YELLOW, shade=4)
        pen.stroke("-10,20! 8,28! -7,36! 5,44! -4,52! 2,58!", 1)
        for _ in pen.both_sides():
            pen.shape("12,-4! 31,4! 26,20! 20,21! 22,28! 0,78! 11,30", WHITE, shade=2.5)
        belt(pen, YELLOW, BLUE)
    puff(pen, "136,150 122,162 108,175", [22, 36, 27], GREEN, YELLOW)
    pen.shape("222,272! 208,288 208,308 226,316 244,306 242,286 231,272!", GOLD, shade=6, hatch=6, light=2)
    pen.line("223,278 216,292 217,308 | 229,278 232,294 230,310", 1)
    bow(pen, 226, 279, RED, 0.65)
    fist(pen, 226, 262, 92)
    arm(pen, "204,156 230,202 224,246", YELLOW, BLUE)
    puff(pen, "202,150 211,166 219,183", [22, 37, 27], GREEN, YELLOW)
    with pen.at(166, 96, 1.17, 5, flip=True):
        head(pen, Face(hair=AUBURN, nose="snub", freckles=True, eyes=1.4, eye_size=1.1, gaze=1.6, smile=2, chin=-2))
        hats.beret(pen, RED, YELLOW)
    with pen.at(168, 138):
        ruff(pen, YELLOW, 17, 10)


def coppe(pen: Pen) -> None:
    """A cup-bearer, one hand on his hip."""
    plinth(pen, RED)
    leg(pen, "180,262 178,348 174,431", GREEN, 1)
    leg(pen, "148,262 138,346 122,430", GREEN, -1)
    shoe(pen, 174, 431, 1, WHITE, 3)
    shoe(pen, 122, 430, -1, WHITE, 18)
    puff(pen, "180,238 184,290 178,340", [36, 46, 41, 25], YELLOW, RED, 2)
    puff(pen, "149,238 141,290 138,338", [36, 46, 41, 25], YELLOW, RED, 2)
    band(pen, "125,338 138,342 151,341", 7, RED)
    band(pen, "165,342 178,344 191,341", 7, RED)
    bow(pen, 123, 340)
    bow(pen, 194, 343)
    cup(pen, 64, 88, 108)
    offering_hand(pen, 68, 158)
    arm(pen, "128,158 92,206 69,159", RED)
    rod(pen, "194,232 244,310", [9, 8, 3], YELLOW)
    with pen.at(164, 138, turn=1):
        skirt(pen, GREEN, 30)
        doublet(pen, GREEN, quilted=True)
        band(pen, "0,6 0,86", 17, WHITE)
        placket(pen, BLUE, YELLOW)
        belt(pen, YELLOW, RED)
    resting_hand(pen, 213, 222, -28, flip=True)
    arm(pen, "200,156 242,192 213,222", RED)
    puff(pen, "130,150 121,163 113,177", [22, 35, 27], RED, WHITE)
    puff(pen, "198,150 209,161 221,173", [22, 35, 27], RED, WHITE)
    with pen.at(164, 96, 1.17, -4):
        head(pen, Face("front", FAIR, "curls", iris=BLUE, gaze=0, mouth="grin", wink=True, jaw=1.2, arch=1.6))
        with pen.at(flip=True):
            hats.beret(pen, GREEN, RED)
    with pen.at(165, 138):
        ruff(pen, YELLOW, 32, 21)


def spade(pen: Pen) -> None:
    """The Peppa: a sidelong look, one raised brow and a beauty spot. She knows who will be left holding her."""
    plinth(pen, BLUE)
    leg(pen, "162,262 162,348 166,432", SKIN, 1)
    leg(pen, "130,262 128,346 130,431", SKIN, -1)
    shoe(pen, 166, 431, 1, WHITE, 22, BLUE)
    shoe(pen, 130, 431, -1, WHITE, 2, BLUE)
    puff(pen, "161,238 167,286 163,328", [36, 49, 47, 26], GREEN, LEAF)
    puff(pen, "137,240 126,286 128,327", [30, 49, 47, 26], GREEN, LEAF)
    band(pen, "114,327 128,331 142,328", 7, RED)
    band(pen, "149,329 163,332 177,328", 7, RED)
    rod(pen, "52,266 50,214", [5, 4], GREEN)
    sprig(pen, "50,232 46,160 54,92", 8, 36, GREEN, 28)
    fist(pen, 51, 238, -18, flip=True)
    arm(pen, "112,158 100,208 68,235", YELLOW)
    with pen.at(246, 214, 1.08, 180):
        blade(pen, -216, 0, 10)
        hilt(pen)
    fist(pen, 245, 188, -8)
    arm(pen, "180,158 194,202 228,193", YELLOW)
    with pen.at(146, 140, turn=-1):
        skirt(pen, RED, 28)
        doublet(pen, RED)
        for _ in pen.both_sides():
            band(pen, "24,4 19,40 9,86", 4.5, YELLOW)
        pen.stroke("1,10 2,50 0,86", 1)
        pen.dots("2,28 2,40 2,52 2,64 1,75", 2.8, YELLOW, edge=0.8)
        belt(pen, YELLOW, BLUE)
    puff(pen, "113,151 108,165 105,181", [22, 34, 26], YELLOW, RED)
    puff(pen, "179,151 184,165 188,181", [22, 34, 26], YELLOW, RED)
    peppa = Face(
        hair=BLACK_HAIR,
        cut="long",
        iris=GREEN,
        arch=2,
        frown=1,
        smile=1.7,
        eyes=0.8,
        gaze=-1.8,
        lips=1.2,
        jaw=0.93,
        brows=1.5,
        mole=True,
    )
    with pen.at(146, 96, 1.18, 4):
        head(pen, peppa)
        pen.dots("-11,38 -7,41 -2,42.6 3,42.4 7.6,40.4 11,37.4", 2.4, WHITE, edge=0.7)
        jewel(pen, 0.5, 48, 4, BLUE)
        pen.stroke(oval(-14, 17, 3, 4.2), 1.6, YELLOW, closed=True)
        with pen.at(turn=-6):
            hats.brimmed_hat(pen, YELLOW, BLUE)


def bastoni(pen: Pen) -> None:
    """A young woodsman, his back turned, well pleased with the club that he has cut."""
    plinth(pen, GREEN)
    leg(pen, "186,262 190,348 200,431", YELLOW, -1)
    shoe(pen, 200, 431, -1, "#4A4044", 2)
    puff(pen, "180,240 188,288 190,340", [40, 46, 38, 26], darker(RED), RED, 0)
    band(pen, "176,342 190,344 204,340", 10, GREEN)
    leg(pen, "158,262 138,346 134,432", YELLOW, -1)
    shoe(pen, 134, 432, -1, "#4A4044", 6)
    seat = "142,224! 130,262 123,304 124,338! 138,342 153,341! 166,312 178,288 194,272 199,250 194,224!"
    cloth(pen, seat, RED, "178,288 168,284 160,274 | 150,332 156,316 158,300")
    band(pen, "148,244 138,290 134,338", 5, YELLOW, 12, GREEN)
    band(pen, "122,338 138,344 155,343", 10, GREEN)
    bow(pen, 156, 346, GREEN, 0.85)
    club(pen, 66, 146, 220, -3, stretch=0.96)
    fist(pen, 70, 222, -6, flip=True)
    arm(pen, "140,160 128,216 88,223", BLUE, YELLOW)
    with pen.at(169, 138, turn=1):
        skirt(pen, YELLOW, 32, GREEN, 42)
        cloth(pen, "-12,-4! -34,8 -38,34 -31,62 -26,88! 0,92 26,88! 29,60 37,32 36,8 12,-6!", YELLOW, "", 10)
        pen.line("6,8 11,44 5,86 | -22,24 -10,36 -12,54 -17,84 | 28,24 22,40 18,84", 1.3)
        band(pen, "-34,14 -4,50 25,82", 8, BROWN, 8)
        band(pen, "-28,85 0,89 28,85", 9, BROWN, 7)
    puff(pen, "142,151 136,168 133,188", [24, 38, 28], GREEN, LEAF)
    resting_hand(pen, 224, 246, 94)
    arm(pen, "204,158 228,202 224,246", BLUE, YELLOW)
    puff(pen, "203,151 211,167 218,185", [24, 38, 28], GREEN, LEAF)
    with pen.at(169, 137):
        ruff(pen, WHITE, 29, 17)
    with pen.at(165, 97, 1.24, -3, flip=True):
        woodsman(pen)
        with pen.at(-1, -3, 0.94, -9):
            hats.dark_hat(pen, GREEN, RED)
