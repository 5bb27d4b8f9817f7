"""The traditional layouts of the ranks 2 to 7."""

from art.geometry import points
from art.napoletane import scenes
from art.napoletane.ornaments import flower, ribbon, sprig
from art.napoletane.signs import club, coin, cup, sword
from art.palette import RED, darker
from art.pen import Pen

MIDDLE = 247.5

# Rank: (radius, centres).
COINS = {
    2: (88, "150,132 150,363"),
    3: (68, "200,96 100,247.5 200,399"),
    4: (57, "84,96 216,96 84,399 216,399"),
    5: (52, "80,82 220,82 80,413 220,413"),
    6: (54, "82,88 218,88 82,247.5 218,247.5 82,407 218,407"),
    7: (47, "75,73 225,73 150,177 75,287 225,287 75,422 225,422"),
}
# Rank: (height, centres).
CUPS = {
    2: (188, "150,132 150,363"),
    3: (152, "90,104 210,247.5 90,391"),
    4: (138, "81,102 219,102 81,393 219,393"),
    5: (134, "80,95 220,95 150,247.5 80,400 220,400"),
    6: (132, "82,92 218,92 82,247.5 218,247.5 82,403 218,403"),
    7: (110, "63,78 237,78 150,178 63,280 237,280 63,418 237,418"),
}


def denari(pen: Pen, rank: int) -> None:
    radius, centres = COINS[rank]
    for centre in points(centres):
        coin(pen, centre.real, centre.imag, radius, petals=rank == 2)
    if rank == 4:
        scenes.vesuvio(pen, 150, MIDDLE)
    if rank == 5:
        coin(pen, 150, MIDDLE, 82, petals=True)


def coppe(pen: Pen, rank: int) -> None:
    height, centres = CUPS[rank]
    for centre in points(centres):
        cup(pen, centre.real, centre.imag, height, stretch=1.6 if rank == 2 else 1)
    if rank == 4:
        scenes.vesuvio(pen, 150, MIDDLE)


def spade(pen: Pen, rank: int) -> None:
    if rank == 2:
        _two_swords(pen)
    elif rank == 3:
        _three_swords(pen)
    elif rank == 4:
        for x, y, turn in ((92, 122, 156), (208, 122, 204), (92, 373, 24), (208, 373, -24)):
            sword(pen, x, y, 212, turn, 1.25)
        for _ in pen.both_sides(150):
            sprig(pen, "150,248 190,251 232,245", 4, 27)
            flower(pen, 191, 249, 13)
        flower(pen, 150, MIDDLE, 18)
    elif rank == 6:
        for x in (62, 150, 238):
            sword(pen, x, 129, 212, 180, 1.2)
            sword(pen, x, 366, 212, 0, 1.2)
    else:
        for x in (54, 246) if rank == 5 else (60, 150, 240):
            sword(pen, x, 114, 190, 0, 1.1)
            sword(pen, x, 381, 190, 180, 1.1)
        sword(pen, 150, MIDDLE, 214, -90, 1.1)
        for turn in (0, 180) if rank == 5 else ():
            with pen.at(150, MIDDLE, turn=turn):
                scenes.hunt(pen)


def _two_swords(pen: Pen) -> None:
    for _ in pen.both_sides(150):
        ribbon(pen, "238,262! 226,238 196,224! 196,204! 228,218 241,240", colour=darker(RED))
        ribbon(pen, "200,224! 176,214 158,186! 172,192! 173,176! 184,196 200,204!")
    sword(pen, 94, MIDDLE, 440, 0, 1.6)
    sword(pen, 206, MIDDLE, 440, 180, 1.6)
    ribbon(
        pen,
        "59,244! 90,272 150,283 210,272 241,244! 239,272! 208,297 150,307 92,297 61,272!",
        "72,268 104,286 146,292 | 166,298 200,291 226,274",
    )


def _three_swords(pen: Pen) -> None:
    for _ in pen.both_sides(150):
        ribbon(pen, "262,236! 246,212 216,200! 216,180! 248,192 265,214", colour=darker(RED))
        ribbon(pen, "216,200! 194,190 180,162! 193,168! 195,153! 204,173 216,180!")
        sword(pen, 228, MIDDLE, 440, 180, 1.45)
    sword(pen, 150, MIDDLE, 440, 0, 1.45)
    for _ in pen.both_sides(150):
        ribbon(pen, "265,216! 236,240 190,258 150,292! 150,318! 194,282 238,263 263,242!", "250,242 200,265 162,295")
    flower(pen, 150, 303, 17)


def bastoni(pen: Pen, rank: int) -> None:
    if rank == 2:
        for _ in pen.both_sides(150):
            club(pen, 216, MIDDLE, 436, stretch=0.72, flip=True)
    elif rank == 3:
        for _ in pen.both_sides(150):
            club(pen, 156, 260, 436, 24, stretch=0.56)
        club(pen, 150, 246, 452, stretch=0.56)
        scenes.mask(pen, 150, 270)
    else:
        columns = (58, 150, 242) if rank > 5 else (82, 218) if rank == 4 else (62, 238)
        length, top = (180, 110) if rank % 2 else (208, 125)
        # Clubs that lean, or that differ in colour, run together on a small card.
        for x in columns:
            turn = 180 if rank == 5 or x == 150 else 0
            for half in (0, 180):
                with pen.at(150, MIDDLE, turn=half):
                    club(pen, x - 150, top - MIDDLE, length, turn, stretch={4: 1.35, 5: 1.36, 6: 1.04, 7: 1.2}[rank])
        if rank % 2:
            club(pen, 150, MIDDLE, 176, -90, stretch=1.1)
