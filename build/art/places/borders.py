"""Strips that run along a table's side. Each repeats from left to right, and has the outside at its top."""

from collections.abc import Callable
from functools import partial

from art.geometry import Node, corners, mirrored, scalloped
from art.palette import WHITE
from art.places import parts
from art.places.brush import BRASS, CHINA, LEMON, TOMATO, Brush, box, egg, lit, lump, shaded


def _under(p: Brush, top: float, depth: float = 14, opacity: float = 0.55) -> None:
    """The shade of something that stands proud."""
    p.band(top, depth, f"#0C0408 {opacity}", f"#0C0408 {opacity / 3:.2f}", "#0C0408 0")


def _bar(p: Brush, top: float, depth: float, colour: str) -> None:
    p.band(top, depth, shaded(colour, 0.35), lit(colour, 0.3), colour, shaded(colour, 0.2), shaded(colour, 0.6))


def _shore(p: Brush, depth: float, *swings: float) -> list[Node]:
    """Everything above a wavy line."""
    count = len(swings)
    wave = [Node(complex(p.width * n / count, depth + swings[n % count])) for n in range(-2, count + 3)]
    return [*wave, *corners([complex(p.width + 40, -9), complex(-40, -9)])]


def _hem(colour: str, stitch: str) -> Brush:
    p = Brush(64, 16)
    _under(p, 10, 4, 0.3)
    _bar(p, -1, 11, colour)
    p.wire("0,5 64,5", 1.2, stitch, 0.8, "5 3")
    return p


def _fringe(colour: str) -> Brush:
    p = Brush(64, 32)
    for n in range(8):
        x, sway = 4 + 8 * n, (n * n * 3 % 5 - 2) * 0.9
        p.wire(f"{x + 1},21 {x + 1 - sway},12 {x + sway + 1},5", 4, "#200C04", 0.3)
        p.wire(f"{x},20 {x - sway},10 {x + sway},3", 3, colour)
    _bar(p, 18, 7, colour)
    return p


def _frame(colour: str, depth: float, studs: str = "") -> Brush:
    p = Brush(64, 56)
    _under(p, depth + 3, 18)
    _bar(p, -3, depth + 3, colour)
    _bar(p, depth, 4, BRASS)
    for x in (8, 24, 40, 56) if studs else ():
        p.ball(x, depth - 7, 3, studs, 0.7)
    return p


def railing() -> Brush:
    p = Brush(128, 64)
    p.band(-1, 40, "#181830", "#3C3850")
    _under(p, 46)
    _bar(p, 36, 11, "#C8BCA0")
    for x in (0, 64, 128):
        with p.at(x):
            for _ in p.both_sides():
                p.rod("0,38 6,22 18,9 27,15 23,25 16,21", 2.4, "#A8B0B8")
            p.rod("32,4 32,38", 2.6, "#A8B0B8")
    _bar(p, 0, 8, "#707C8C")
    return p


def laundry() -> Brush:
    p = Brush(704, 96)
    shirt = "-24,0! -9,0! 0,7 9,0! 24,0! 42,18! 31,28! 24,21! 26,66! 0,69 -26,66! -24,21! -31,28! -42,18!"
    sock, cloth = "-8,0! 8,0! 8,30 21,41 15,51 -7,38", "-30,0! 0,2 30,0! 33,58! 12,62 -8,57 -29,61!"
    vest = "-18,0! -10,0! 0,16 10,0! 18,0! 24,26! 24,64! 0,66 -24,64! -24,26!"
    line = ((60, shirt, "#F0C030"), (134, sock, TOMATO), (168, sock, TOMATO), (246, cloth, CHINA))
    for x, outline, colour in (*line, (420, vest, CHINA), (508, shirt, "#78BCE8"), (604, cloth, "#EC8490")):
        with p.at(x, 12, turn=x % 7 - 3):
            p.cast(outline, 12)
            p.flat(outline, colour)
            if outline != sock:
                p.wire("-12,22 -14,54|10,26 13,56", 3, shaded(colour), 0.2)
            if outline == cloth:
                p.wire("-28,46 31,46|-28,51 31,51", 2, "#2456A8", 0.8)
            p.rod("0,-5 0,6" if outline == sock else "-16,-5 -16,6|16,-5 16,6", 3, "#D8A868")
    p.wire("-4,12 708,12", 1.4, CHINA)
    return p


def surf() -> Brush:
    p = Brush(768, 96)
    p.fill(_shore(p, 70, 8, -4, 10, -8, 4, -6), "#8C6430", opacity=0.35)
    p.fill(_shore(p, 56, 6, -6, 2, 9, -3, -9, 5, 0, 8, -7, 3, -4), "#D8E8E0")
    p.fade(_shore(p, 48, 4, -8, 3, 6, -8, -9, 6, -4, 7, -9, 0, -3), "#087CB0", "#1CACC0", "#7CD8C8")
    for _ in range(46):
        for _ in p.wrapped(p.rng.uniform(0, 768), p.rng.uniform(10, 44), 30, down=False):
            p.hem(lump(p.rng, 0, 0, p.rng.uniform(8, 24), 5, 0.3, 6), 1.2, WHITE, 0.45)
    return p


def boughs() -> Brush:
    p = Brush(512, 128)
    for colour, count, reach in (("#1C5428", 26, 14), ("#2C7C34", 20, 20), ("#54A43C", 12, 8)):
        for n in range(count):
            for _ in p.wrapped((n + p.rng.random()) * 512 / count, p.rng.uniform(-16, reach), 64, down=False):
                parts.leaf(p, 0, 0, p.rng.uniform(105, 255), p.rng.uniform(0.6, 0.85), colour)
    for x, y, turn in ((50, 36, 10), (84, 24, -30), (236, 42, -10), (380, 26, 30), (418, 44, 0)):
        parts.lemon(p, x, y, turn, 0.62)
    for x, y in ((150, 30), (168, 18), (310, 26), (478, 22)):
        parts.flower(p, x, y, 0.4, WHITE, LEMON)
    return p


def degrees() -> Brush:
    p = Brush(128, 16)
    p.band(2, 7, "#C8B480")
    p.fill(box(0, 3, 64, 5), "#142850")
    p.wire("-2,13 130,13", 1, "#C8B480", 0.7)
    return p


def shellfish() -> Brush:
    p = Brush(448, 64)
    for n in range(34):
        x = n * 8.6 + (n > 16) * 70 + 10
        for _ in p.wrapped(x, p.rng.uniform(0, 30), 30, down=False):
            parts.mussel(p, 0, 0, p.rng.uniform(0, 360), 0.72, opened=n % 6 == 2)
    parts.half_lemon(p, 192, 22, 17)
    parts.fish(p, 408, 22, -16, 0.55, "#DC5844")
    return p


def rock() -> Brush:
    p = Brush(640, 80)
    _under(p, 16, 56, 0.7)
    for reach, count, colour in ((22, 11, "#A8885C"), (0, 9, "#D0B484")):
        for n in range(count):
            for _ in p.wrapped((n + p.rng.uniform(0, 0.4)) * 640 / count, reach + p.rng.uniform(-8, 4), 70, down=False):
                p.raised(corners(lump(p.rng, 0, 0, 46, 22, 0.2, 9)), colour, 6)
    return p


def strap() -> Brush:
    p = Brush(704, 64)
    _under(p, 52, 8, 0.5)
    p.band(10, 42, "#3C1C0C", "#643418", "#643418", "#582C14", "#30140A")
    p.wire("0,15 704,15|0,47 704,47", 1.2, "#D8A868", 0.7, "5 3")
    p.dots("400,31 424,31 448,31 472,31", 2.6, "#1C0C04")
    p.rod("334,7 372,7! 372,55! 334,55! 334,7!|334,31 378,31", 5, "#A87C2C")
    return p


def drying() -> Brush:
    """Trays of orecchiette."""
    p = Brush(320, 96)
    p.cast(box(8, -8, 304, 84), 6)
    p.flat(box(8, -8, 304, 84, 2), "#2C8870")
    p.fill(box(15, -8, 290, 77), "#28383C")
    for n in range(30):
        x, y = 32 + n % 10 * 28.4 + p.rng.uniform(-3, 3), -2 + n // 10 * 27 + p.rng.uniform(-3, 3)
        parts.orecchietta(p, x, y, p.rng.randrange(9), 1.25)
    return p


def logs() -> Brush:
    p = Brush(256, 56)
    _under(p, 30, 20)
    for top in (-6, 12):
        _bar(p, top, 19, "#B87438")
        p.wire(f"{top + 20},{top + 8} {top + 110},{top + 9}|150,{top + 13} 240,{top + 12}", 1, "#582C14", 0.5)
    return p


def salt_crust() -> Brush:
    p = Brush(256, 32)
    for depth, opacity in ((20, 0.25), (13, 0.4), (7, 0.7)):
        p.fill(_shore(p, depth, *(p.rng.uniform(-4, 4) for _ in range(12))), "#F0E4EC", opacity=opacity)
    return p


def bolt_rope() -> Brush:
    p = Brush(64, 32)
    p.band(3, 20, "#101030 0.25")
    p.wire("0,22 64,22", 1, CHINA, 0.5, "5 3")
    parts.rope(p, "-12,3 76,3", 5, "#C8B080")
    with p.at(32, 13):
        p.circle(0, 0, 4, "#282040", edge=0)
        p.ring(4.4, 2.4, BRASS)
    return p


def trimming() -> Brush:
    p = Brush(64, 56)
    p.band(-1, 14, "#E8DCD0")
    for x in (0, 64):
        with p.at(x, 12):
            frill = scalloped("31,0 22,22 0,31 -22,22 -31,0", 7, 3)
            p.cast(frill, 3, 0.12)
            p.fill(frill, "#E8DCD0", opacity=0.85)
            for turn in range(-66, 67, 22):
                with p.at(turn=turn):
                    p.fill(mirrored("0,9! 2.6,17 0,21"), "#9C506C")
                    p.circle(0, 27, 1.6, "#9C506C", edge=0)
    p.wire("0,7 64,7", 2.6, "#B87888", 1, "3 5")
    return p


def bulwark() -> Brush:
    p = Brush(128, 48)
    _under(p, 20, 20)
    p.band(0, 21, "#F4F4EC", "#E0E4E4", "#A8B4C0")
    _bar(p, 0, 9, "#B06C30")
    for x in range(8, 128, 16):
        p.ball(x, 15, 2, "#D8DCE0", 0.5)
    p.band(30, 4, "#E8B828 0.75")
    return p


def curtain() -> Brush:
    p = Brush(192, 96)
    for x in (0, 192):
        with p.at(x):
            p.cast("-96,-4! 96,-4! 96,22! 0,56 -96,22!", 18, 0.22)
    for x in (0, 192):
        with p.at(x):
            p.wire("-96,24 0,58 96,24", 13, BRASS, 1, "2.4 1.4")
            for drop in (56, 42, 28, 14):
                p.fade(f"-96,-20! 96,-20! 96,{drop - 34}! 0,{drop} -96,{drop - 34}!", "#400410", "#580818", "#D02834")
    p.rod("96,-2 96,40", 3, BRASS)
    p.solid("96,40! 103,48 105,68! 87,68! 89,48", BRASS)
    return p


def wings() -> Brush:
    p = Brush(64, 80)
    _under(p, 54, 24, 0.7)
    for top, depth in ((-4, 18), (14, 13), (27, 16), (43, 12)):
        p.band(top, depth, "#480614", "#C42430", "#941422", "#380410")
    return p


def footlights() -> Brush:
    p = Brush(128, 64)
    p.glow(64, 18, 46, "#FFD070", 0.55)
    _bar(p, -2, 14, "#4C2418")
    p.solid([*corners("46,20"), *scalloped("48,12 64,2 80,12", 5, 2), *corners("82,20")], BRASS)
    p.fill(egg(64, 20, 11, 4), "#FFF4C8")
    return p


def gilding() -> Brush:
    p = Brush(128, 64)
    _under(p, 28, 20)
    p.band(-1, 28, "#6C4410", "#8C5C14")
    _bar(p, -1, 7, BRASS)
    _bar(p, 24, 6, BRASS)
    with p.at(64, 15):
        for _ in p.both_sides():
            p.rod("10,6 26,-5 42,6 55,4 55,-4 48,-2", 3.4, "#ECBC48")
            parts.leaf(p, 24, -2, 150, 0.3, "#ECBC48", 1.4)
            p.rod("6,14 18,22 30,18 27,12", 3, "#ECBC48")
        for turn in (-62, 62, -31, 31, 0):
            with p.at(0, -6, turn=turn):
                p.solid(mirrored("0,0! 6,22 0,31"), "#F0C450", 0.8)
    p.ball(0, 15, 5, "#F0C450", 0.8)
    p.ball(128, 15, 5, "#F0C450", 0.8)
    return p


def meander() -> Brush:
    p = Brush(64, 48)
    _under(p, 34, 8, 0.3)
    p.band(-1, 35, "#48201C")
    for x in (0, 32):
        with p.at(x):
            p.wire("-2,27 6,27! 6,9! 27,9! 27,21! 20,21! 20,15! 13,15! 13,27! 34,27", 2.8, "#E09C50")
    p.wire("-2,2.5 66,2.5|-2,33 66,33", 2, "#E09C50")
    return p


def piping() -> Brush:
    p = Brush(64, 16)
    p.wire("-2,3 66,3", 2, BRASS, 0.8)
    p.wire("-2,9 66,9", 1, BRASS, 0.6)
    return p


BORDERS: dict[str, Callable[[], Brush]] = {
    **{each.__name__: each for each in (railing, laundry, surf, boughs, degrees, shellfish)},
    **{each.__name__: each for each in (rock, strap, logs, drying, salt_crust, bolt_rope, trimming, bulwark, curtain)},
    **{each.__name__: each for each in (wings, footlights, gilding, meander, piping)},
    "binding": partial(_hem, "#E8DCC0", TOMATO),
    "welt": partial(_hem, "#5C2C14", "#E0B878"),
    "batten": partial(_hem, "#B88848", "#B88848"),
    "white_fringe": partial(_fringe, CHINA),
    "red_fringe": partial(_fringe, "#B83028"),
    "mahogany": partial(_frame, "#6C2C18", 16),
    "padded_rail": partial(_frame, "#841C2C", 26, BRASS),
}
