"""The four tens: standing kings, each in a cloak that spreads to the floor."""

from art.geometry import mirrored, oval
from art.napoletane.costume import belt, cloth, doublet, placket, plinth, puff, ruff, skirt, sprinkle
from art.napoletane.faces import AUBURN, BLACK_HAIR, GREY, SNOW, Face, head
from art.napoletane.hats import crown
from art.napoletane.limbs import arm, fist, leg, open_hand, resting_hand, rod, shoe
from art.napoletane.ornaments import band, flower, jewel, leaf
from art.napoletane.signs import blade, club, coin, cup, hilt, sun_face
from art.palette import BLUE, GOLD, GREEN, INK, RED, STEEL, WHITE, YELLOW, darker
from art.pen import Pen


def _lining(pen: Pen, outline: str, colour: str, folds: str) -> None:
    """The inside of a cloak, darker than the clothes so that the figure stands clear of it."""
    pen.shape(outline, darker(colour))
    pen.line(folds, 13, colour)
    pen.stroke(outline, closed=True)
    with pen.at(6, 0):
        pen.line(folds, 1.4)
    sprinkle(pen, outline, 23, YELLOW)


def _ermine(pen: Pen, outline: str, colour: str = WHITE) -> None:
    pen.shape(outline, colour, shade=4)
    sprinkle(pen, outline, 11, INK, ermine=True)


def denari(pen: Pen) -> None:
    """Old, stout and pleased with his treasury."""
    plinth(pen, YELLOW)
    lining = "100,152! 70,260 42,360 30,440! 80,445 140,440 200,445 250,442! 216,300 180,152!"
    _lining(pen, lining, RED, "86,270 70,360 62,436 | 100,330 94,390 94,436 | 186,300 198,380 204,438")
    cloth(
        pen,
        "96,170! 66,240 44,320 26,400 19,442! 42,448! 52,412 46,384 64,330 82,250!",
        BLUE,
        "60,290 39,370 32,434",
        5,
    )
    outer = "174,148! 200,170 220,260 240,350 262,416 280,448! 252,455 222,448! 220,380 206,290 186,210!"
    cloth(pen, outer, BLUE, "216,280 232,370 244,446 | 238,366 252,416 266,446")
    band(pen, "190,222 207,296 220,380 223,448", 6, YELLOW, 22, RED)
    leg(pen, "158,266 160,350 164,433", YELLOW, 1)
    leg(pen, "122,266 118,350 118,432", YELLOW, -1)
    shoe(pen, 164, 433, 1, WHITE, 12)
    shoe(pen, 118, 432, -1, WHITE, 6)
    puff(pen, "157,246 164,294 160,338", [38, 49, 46, 26], GREEN, YELLOW)
    puff(pen, "123,246 116,294 118,338", [38, 49, 46, 26], GREEN, YELLOW)
    band(pen, "104,338 118,342 132,339", 7, RED)
    band(pen, "146,339 160,342 174,338", 7, RED)
    resting_hand(pen, 74, 254, 100)
    arm(pen, "100,164 82,212 74,254", YELLOW)
    with pen.at(140, 144, stretch=1.12):
        skirt(pen, BLUE, 28, flare=38)
        doublet(pen, BLUE)
        placket(pen, YELLOW, RED)
        for _ in pen.both_sides():
            pen.shape("17,36! 20,50 16,66! 13,50", RED, edge=1)
        belt(pen, WHITE, RED)
    with pen.at(196, 252, turn=133):
        pen.shape(mirrored("0,-116! 3.4,-104! 4,0! 0,0!"), STEEL, shade=2.5, edge=1.2)
        rod(pen, "0,0 0,30", [6], GOLD)
        rod(pen, "-17,-6 -9,0 9,0 17,6", [4, 6, 4], YELLOW)
        jewel(pen, 0, 33, 5)
    fist(pen, 184, 241, -47, flip=True)
    arm(pen, "180,164 220,196 198,230", YELLOW)
    puff(pen, "102,156 95,170 91,186", [24, 37, 28], BLUE, YELLOW)
    puff(pen, "179,156 190,168 201,180", [24, 37, 28], BLUE, YELLOW)
    with pen.at(140, 143):
        ruff(pen, YELLOW, 35, 22)
    with pen.at(138, 101, 1.2):
        head(
            pen,
            Face(
                hair=GREY,
                breadth=1.14,
                brows=2.8,
                eyes=0,
                nose="bulb",
                mouth="grin",
                beard="full",
                moustache="curled",
                iris=BLUE,
                jaw=1.08,
                smile=1.2,
                lined=True,
                gaze=1.4,
            ),
        )
        crown(pen, YELLOW)
    coin(pen, 234, 78, 49)


def coppe(pen: Pen) -> None:
    """The eldest, wrapped in a red mantle."""
    plinth(pen, RED)
    lining = "120,156! 84,280 66,380 62,440! 120,441 180,444 240,442! 226,300 200,156!"
    _lining(pen, lining, GREEN, "104,320 92,390 92,436 | 206,260 212,360 212,436")
    outer = "200,156! 222,220 236,320 250,400 278,446! 246,456 204,450! 222,424 224,340 212,240!"
    cloth(pen, outer, RED, "230,330 238,400 232,446 | 244,404 254,432 262,448")
    leg(pen, "178,270 178,352 178,432", YELLOW, 1)
    leg(pen, "144,270 138,350 132,432", YELLOW, -1)
    shoe(pen, 178, 431, 1, WHITE, 24)
    shoe(pen, 132, 432, -1, WHITE, 6)
    with pen.at(160, 144, stretch=1.05):
        skirt(pen, BLUE, 76, flare=45)
        doublet(pen, BLUE)
        pen.line("-8,46 -7,66 -6,84 | 6,46 6,66 5,84", 1.1)
        band(pen, "-22,90 -4,112 24,92", 4.5, YELLOW)
        belt(pen, YELLOW, RED)
    rod(pen, "240,306 260,176", [5, 7, 6], YELLOW)
    with pen.at(260, 176, turn=9):
        for spine in ("0,0 -9,-10 -16,-20", "0,0 9,-10 16,-20", "0,0 0,-18 0,-36"):
            leaf(pen, spine, 12, YELLOW)
        jewel(pen, 0, 0, 6.5)
        jewel(pen, 0, 133, 5)
    fist(pen, 248, 254, 12)
    arm(pen, "198,166 206,218 231,252", YELLOW)
    mantle = "128,148! 100,172 80,230 60,310 44,390 30,446! 56,452 80,444! 88,380 112,310 130,250 136,190!"
    cloth(pen, mantle, RED, "106,190 88,260 66,350 50,440 | 118,200 108,250 86,320 68,436", 9)
    _ermine(pen, "128,186! 122,250 104,310 80,380 72,447! 88,446! 96,384 120,314 137,252 142,186!")
    resting_hand(pen, 122, 212, -24)
    arm(pen, "116,170 88,220 123,212", RED, YELLOW)
    _ermine(
        pen, "146,138! 120,148 103,172! 126,188 152,186! 160,166! 168,186! 194,188 217,172! 200,148 174,138!", YELLOW
    )
    jewel(pen, 160, 186, 7, BLUE)
    sage = Face(
        hair=SNOW,
        breadth=1.02,
        brows=3,
        beard="forked",
        moustache="drooping",
        nose="roman",
        frown=-2.6,
        eyes=0.6,
        lined=True,
        gaze=1.5,
    )
    with pen.at(160, 101, 1.2, flip=True):
        head(pen, sage)
        crown(pen, RED)
    cup(pen, 62, 80, 108)


def spade(pen: Pen) -> None:
    """A soldier in a cuirass, who offers one hand and arms the other."""
    plinth(pen, BLUE)
    lining = "116,156! 84,260 60,360 40,442! 100,444 156,439 210,444 266,442! 232,290 196,156!"
    _lining(pen, lining, GREEN, "106,260 88,360 78,436 | 118,330 112,390 110,434 | 206,270 218,360 228,436")
    for _ in pen.both_sides(155):
        cloth(pen, "196,160! 224,220 248,320 266,400 280,446! 258,448! 244,410 250,378 230,330 214,240!", BLUE, "", 5)
        pen.line("226,260 242,330 260,400 268,442", 1.1)
    leg(pen, "172,266 182,348 192,432", YELLOW, 1)
    leg(pen, "140,266 136,350 138,432", YELLOW, -1)
    shoe(pen, 192, 432, 1, WHITE, 8, BLUE)
    shoe(pen, 138, 431, -1, WHITE, 22, BLUE)
    with pen.at(47, 222, 1.05):
        blade(pen, -190, 0, 11)
        hilt(pen)
    fist(pen, 47, 248, -6, flip=True)
    arm(pen, "120,166 104,226 65,249", YELLOW, RED)
    open_hand(pen, 246, 236, 14)
    arm(pen, "192,166 210,214 246,236", YELLOW, RED)
    with pen.at(156, 144):
        skirt(pen, RED, 62, flare=45)
        for x in (-27, 27, -14, 14, 0):
            with pen.at(x * 0.86, 88 - abs(x) / 7, turn=-x / 2):
                pen.shape(mirrored("0,0! 6,0! 6.4,19 0,25"), BLUE, shade=2, edge=1.1)
                pen.circle(0, 18, 2, YELLOW, edge=0)
        doublet(pen, BLUE)
        pen.line("0,52 0,84", 2, YELLOW)
        for _ in pen.both_sides():
            pen.line("2,80 8,62 20,54 27,62 21,69 17,63 | 4,52 16,46 31,46", 2, YELLOW)
        band(pen, "-28,85 0,91 28,85", 8, YELLOW, 9, RED)
    puff(pen, "120,160 114,176 110,193", [24, 36, 28], WHITE, STEEL, 4)
    puff(pen, "192,160 198,176 202,193", [24, 36, 28], WHITE, STEEL, 4)
    with pen.at(156, 101, 1.2, flip=True):
        head(
            pen,
            Face(
                hair=BLACK_HAIR,
                cut="short",
                brows=2.8,
                eyes=0.9,
                beard="goatee",
                moustache="curled",
                frown=3.4,
                smile=-1.4,
                breadth=0.96,
                chin=3,
                jaw=0.92,
            ),
        )
        crown(pen, BLUE)
    for _ in pen.both_sides(156):
        cloth(
            pen,
            "156,158! 168,138! 192,146 208,168! 184,174 156,168!",
            RED,
            "162,162 180,158 196,154 | 164,166 184,167 200,164",
            4,
        )
    pen.circle(156, 178, 16, GOLD)
    sun_face(pen, 156, 178, 12.5)


def bastoni(pen: Pen) -> None:
    """The youngest, red-haired, in a forester's green."""
    plinth(pen, GREEN)
    _ermine(pen, "94,164! 100,140 120,131 138,130 156,131 176,140 182,164!")
    lining = "100,156! 70,270 52,370 44,440! 100,441 160,444 240,444! 210,300 180,156!"
    _lining(pen, lining, RED, "88,290 76,370 74,434 | 184,260 194,360 200,438")
    cloth(
        pen,
        "96,170! 66,246 44,330 28,400 20,442! 46,448! 58,410 52,380 68,326 84,250!",
        BLUE,
        "60,296 42,380 34,438",
        5,
    )
    outer = "176,150! 202,200 222,300 246,390 274,444! 250,455 218,448! 226,414 214,350 196,250!"
    cloth(pen, outer, BLUE, "214,300 232,380 240,446 | 242,396 252,426 260,446")
    leg(pen, "154,270 164,350 154,430", YELLOW, 1)
    leg(pen, "122,270 122,352 122,432", YELLOW, -1)
    for x, facing, turn in ((155, 1, 6), (122, -1, 20)):
        with pen.at(x, 431):
            pen.shape("-8,2! -9,-14 -14,-36! 14,-36! 9,-14 8,2!", WHITE, shade=3)
            pen.stroke("-10,-28! 8,-20! -7,-12! 7,-5!", 1.1, RED)
            band(pen, "-14,-37 0,-35 14,-37", 6, RED)
        shoe(pen, x, 431, facing, WHITE, turn)
    resting_hand(pen, 76, 256, 98)
    arm(pen, "102,166 82,212 76,256", YELLOW)
    club(pen, 244, 156, 236, 1, stretch=0.9)
    fist(pen, 240, 240, 8)
    arm(pen, "176,166 188,218 223,240", YELLOW)
    with pen.at(138, 144):
        skirt(pen, GREEN, 70, flare=46)
        doublet(pen, GREEN, quilted=True)
        pen.dots("-25,8 -22,17 -17,25 -10,31 25,8 22,17 17,25 10,31", 3.8, YELLOW, edge=0.9)
        pen.shape(oval(0, 40, 10, 10), RED)
        flower(pen, 0, 40, 8)
        belt(pen, YELLOW, RED)
    puff(pen, "103,157 96,172 91,189", [24, 38, 28], BLUE, WHITE)
    puff(pen, "174,157 179,172 182,190", [24, 38, 28], BLUE, WHITE)
    with pen.at(138, 101, 1.2, 2):
        head(
            pen,
            Face(
                "front",
                hair=AUBURN,
                brows=2.4,
                cut="curls",
                moustache="curled",
                iris=GREEN,
                jaw=1.24,
                breadth=1.12,
                nose="bulb",
                eyes=1.35,
                eye_size=0.86,
                arch=2.4,
                gaze=1.2,
            ),
        )
        crown(pen, GREEN)
    with pen.at(138, 143):
        ruff(pen, WHITE, 21, 12)
