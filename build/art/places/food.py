"""What there is to eat and drink, from above. Each is drawn about the centre of a 200 square."""

from art.geometry import mirrored, polar, star, tube
from art.palette import WHITE
from art.places import parts
from art.places.brush import (
    BRASS,
    CHINA,
    CLAY,
    COBALT,
    IRON,
    LEMON,
    OLIVE_WOOD,
    PASTA,
    SILVER,
    TOMATO,
    WINE,
    Brush,
    box,
    egg,
    heap,
    lump,
    shaded,
    spelled,
)

CRUST = "#C47A2C"


def ragu(p: Brush) -> None:
    for _ in p.around(2, 20):
        p.rod("70,-22 91,-17 91,17 70,22", 9, "#3C74B8")
    p.ball(0, 0, 82, "#3C74B8", 1.6)
    p.gleam(79, 2.4, 0.6)
    p.hollow(0, 0, 75, CHINA, 1)
    p.ring(61, 5, "#E07838", 0.6)
    p.hollow(2, 3, 60, "#C22A12")
    p.wire(parts.spiral(12, 50, 1.6), 5, "#F0661E", 0.45)
    for x, y in ((-26, 16), (8, 34), (-20, -24), (34, 14)):
        p.raised(lump(p.rng, x, y, 14, 12), "#8A2C14", 3, 0.8)
        p.glow(x - 4, y - 4, 6, "#FFB080", 0.7)
    for x, y, radius in ((-44, -4, 4), (-10, 44, 3), (2, -44, 4.5), (46, -6, 3), (-36, 36, 3)):
        p.ball(x, y, radius, "#F0601E", 0.6)
    for turn in (-70, 50, 170):
        parts.leaf(p, -4, 4, turn, 0.4, "#4CA83C", 1.5)
    parts.spoon(p, 44, -46, 222, 1.08, "#E0AC68")


def tomatoes(p: Brush) -> None:
    parts.plate(p, 94, COBALT)
    with p.at(scale=0.8):
        _tomatoes(p)


def _tomatoes(p: Brush) -> None:
    for turn in (10, 60, 115):
        parts.leaf(p, 30, -26, turn, 0.95, "#48A23C", 1.5)
    for x, y, radius in ((-14, -42, 37), (-52, 20, 35), (16, 16, 33)):
        with p.at(x, y):
            p.raised(lump(p.rng, 0, 0, radius, radius, 0.04), TOMATO, 7)
            p.gleam(radius * 0.7, 4, 0.6)
            with p.at(turn=x):
                p.solid(star(0, 0, 17, 4, 5), "#3C8A30", 0.9)
    with p.at(54, 60, turn=60):
        p.raised(mirrored("0,-38! 5,-22 22,-10 25,8 13,22 0,24"), "#F2E6DC")
        p.wire("0,-26 -13,-2 -9,21|0,-26 1,22|1,-26 14,-2 10,20", 1.2, "#A87C98")


def coffee(p: Brush) -> None:
    parts.plate(p, 88, COBALT, "#E0A020")
    parts.spoon(p, -42, 40, -42, 0.85)
    with p.at(4, -6):
        p.cast(egg(0, 0, 47, 47), 12)
        p.rod("42,12 64,12 66,28 36,28", 7, CHINA)
        p.ball(0, 0, 47, CHINA)
        p.hollow(0, 0, 41, CHINA)
        p.hollow(1, 2, 33, "#A8622A", 1.5)
        p.wire(parts.spiral(2, 22, 1.7), 4, "#E0AC68", 0.7)


def watermelon(p: Brush) -> None:
    for x, y, turn in ((-6, -52, -14), (8, 18, 12)):
        with p.at(x, y, turn=turn):
            p.raised("-80,-10! 80,-10! 56,38 0,60 -56,38", "#2C8438", 7)
            p.fill("-74,-9! 74,-9! 52,33 0,53 -52,33", "#E4F0B8")
            p.fade("-68,-9! 68,-9! 47,29 0,46 -47,29", "#E42C3C", "#F8606A")
            for turn_out in range(-66, 67, 22):
                with p.at(0, -14, turn=turn_out):
                    p.fill(egg(0, 36 + abs(turn_out) / 8 + turn_out % 4, 2.4, 4.6), "#2A1010")


def lemons(p: Brush) -> None:
    parts.plate(p, 90, COBALT, "#2C8A5A")
    for turn in (40, 150, 265):
        parts.leaf(p, 0, 0, turn, 1.5, fat=0.8)
    for x, y, turn in ((-30, -22, 30), (30, -18, -40), (-4, 34, 95), (0, -4, 60)):
        parts.lemon(p, x, y, turn, 0.98)


def limoncello(p: Brush) -> None:
    with p.at(-24, -8, turn=32):
        p.solid(mirrored("0,-84! 8,-84! 8,-48 22,-26 25,-10! 25,76! 18,84! 0,84!"), "#F2E04C", 1.4)
        p.fill(mirrored("0,-84! 8,-84! 8,-48 15,-36! 0,-36!"), "#D8ECE4", opacity=0.85)
        p.solid(box(-7, -96, 14, 16, 3), OLIVE_WOOD)
        p.flat(box(-25, 4, 50, 52), CHINA)
        p.hem(box(-20, 9, 40, 42), 1.5, COBALT)
        parts.leaf(p, 2, 26, 50, 0.28)
        parts.lemon(p, -1, 32, 60, 0.36)
        p.wire("-3,-74 -4,-48 -17,-20 -18,-2|-18,62 -18,74", 3.5, WHITE, 0.75)
    parts.glass(p, 56, -6, 28, LEMON)
    parts.glass(p, 22, 58, 28, LEMON)


def cut_lemon(p: Brush) -> None:
    with p.at(turn=-24):
        parts.board(p, OLIVE_WOOD)
        parts.lemon(p, -46, -14, 40, 0.9)
        parts.half_lemon(p, 18, -22, 25)
        parts.half_lemon(p, 0, 10, 22)
        parts.knife(p, -10, 41, 176)


def frittata(p: Brush) -> None:
    parts.plate(p, 92, "#2C7A48", TOMATO)
    rim = spelled(*(polar(69, turn) for turn in range(100, 371, 30)))
    p.raised(f"0,0! {rim.replace(' ', '! ', 1)}!", "#EAB040", 7)
    for _ in range(70):
        spot = polar(56 * p.rng.random() ** 0.5, p.rng.uniform(112, 358))
        with p.at(spot.real, spot.imag, turn=p.rng.uniform(0, 360)):
            p.wire("-10,2 0,-3 10,2", 2.8, p.rng.choice(("#FCE28C", "#FCE28C", "#B86A1C", "#D88C28")), 0.9)
    p.wire("0,0 -62,-28|0,0 14,-66", 1.8, "#7A4010")
    p.dots("20,30 34,22 28,44 44,36", 2.4, "#D8962C")


def hamper(p: Brush) -> None:
    parts.basket(p, 88)
    with p.at(turn=18):
        p.flat("-58,-52! 0,-60 60,-56! 56,0 62,58! 0,54 -56,60! -62,0", CHINA)
        p.hem(box(-49, -47, 100, 96), 4, TOMATO, 0.8)
    for (x, y, turn), colour in zip(
        heap(6, 36), ("#E85A78", "#58A8E0", LEMON, "#6CC060", "#B080D8", TOMATO), strict=True
    ):
        with p.at(x, y, turn=turn):
            p.raised(mirrored("0,-25 14,-13 18,6 11,20 0,23"), colour, 5)
            p.wire("-16,2! -10,-4! -4,2! 2,-4! 8,2! 15,-4!", 2.2, WHITE, 0.85)
    parts.rope(p, "-78,40 -6,-8 78,-40", 10, "#C89448")


def wine(p: Brush) -> None:
    with p.at(-22, -22):
        p.rod("-40,24 -66,50 -50,66 -24,40", 11, CLAY)
        p.solid(lump(p.rng, 0, 0, 62, 62, 0.01), CLAY, 1.5)
        p.ring(52, 7, "#F0DCB0", 0.9)
        p.ring(52, 3, "#2C7A48", 1, "6 5")
        p.raised("-34,0 -24,24 0,34 24,24 33,-4 42,-42! 4,-33 -24,-24", "#E08448", 7)
        p.hollow(0, 0, 26, WINE, 1.5)
        p.gleam(18, 3, 0.5)
    parts.glass(p, 54, 50, 33, WINE)


def orecchiette(p: Brush) -> None:
    with p.at(turn=-9):
        p.flat(box(-86, -74, 172, 148, 3), "#2C8870", 1.5)
        p.flat(box(-76, -64, 152, 128), "#28383C")
        p.rule(box(-76, -64, 152, 128), 4, 81, 0.6, "#4C5C5C")
        p.rule(box(-76, -64, 152, 128), 4, -9, 0.6, "#4C5C5C")
        for n in range(20):
            x, y = -58 + n % 5 * 29 + p.rng.uniform(-3, 3), -46 + n // 5 * 30 + p.rng.uniform(-3, 3)
            parts.orecchietta(p, x, y, p.rng.randrange(9), 1.3)


def dough(p: Brush) -> None:
    p.raised(lump(p.rng, -34, -38, 50, 42, 0.06), PASTA, 8)
    p.glow(-44, -48, 32, WHITE, 0.7)
    p.rod("-76,40 -30,26 24,24", 14, PASTA)
    for x, y, turn in ((48, 22, 1), (70, 4, 3), (52, -14, 1), (74, 34, 2), (66, -40, 2)):
        parts.orecchietta(p, x, y, turn, 1.2)
    parts.knife(p, 4, 66, -10)


def greens(p: Brush) -> None:
    with p.at(-44, 56, turn=38):
        for turn, size in ((-34, 1.5), (32, 1.5), (-14, 1.9), (15, 1.9)):
            parts.leaf(p, 0, -22, turn, size * 0.9, "#2E7C44", 0.95)
        for x, y in ((-26, -96), (24, -100), (0, -120), (0, -78)):
            p.rod(f"{x / 4},26 0,-10 {x},{y}", 5, "#98C868")
            for dx, dy, _ in heap(9, 11):
                p.ball(x + dx, y + dy, 5.4, LEMON if dx > 7 else "#68AC48", 0.6)
        parts.rope(p, "-10,-4 10,-2|-10,3 10,4", 4)


def mussels(p: Brush) -> None:
    parts.plate(p, 94, COBALT)
    for n, (x, y, turn) in enumerate(heap(26, 58)):
        parts.mussel(p, x, y, turn, opened=n % 3 == 1)
    parts.half_lemon(p, 40, 42, 22)


def catch(p: Brush) -> None:
    p.ball(0, 0, 86, "#9AA8B4", 1.5)
    p.hollow(0, 0, 78, "#4C8498", 1)
    p.ring(82, 1.5, WHITE, 0.6)
    for x, y, turn, back in ((-2, -38, 10, "#2C6496"), (2, 36, 172, "#2C6496"), (14, 0, -12, "#DC5844")):
        parts.fish(p, x, y, turn, 1.08, back)
    p.rod("-84,10 -58,68 0,91 58,68 84,10", 3, SILVER)


def bread(p: Brush) -> None:
    with p.at(turn=10):
        p.flat("-84,-70! 0,-76 86,-72! 82,0 86,80! 0,76 -82,82! -86,0", "#E8DCC0")
        p.wire("-72,-70 -73,0 -70,80|72,-72 69,0 72,78", 5, "#B83028", 0.85)
    with p.at(scale=0.9):
        _loaf(p)


def _loaf(p: Brush) -> None:
    with p.at(-6, -14, turn=-14):
        p.raised("-84,28 -74,-22 -40,-54 0,-66 40,-54 74,-22 84,28 56,46 0,30 -56,46", "#A85E22", 6, 1.5)
        for turn in (-46, 0, 46):
            with p.at(0, 44, turn=turn):
                p.shape("0,-26! 12,-56 8,-84 0,-100! -11,-62", "#F0C878", edge=1.4, ink="#6C3410")
                p.line("0,-30 5,-60 1,-94", 5, "#CC9040")
        for x, y in ((-26, -30), (26, -28), (-60, 20)):
            p.glow(x, y, 20, WHITE, 0.4)
    with p.at(22, 62, turn=8):
        p.raised("-46,20! -38,-12 0,-28 38,-12 46,20! 0,24", "#A85E22")
        p.fill("-40,16! -33,-9 0,-23 33,-9 40,16! 0,19", "#F6DC98")
        for dx, dy, _ in heap(9, 13):
            p.fill(egg(dx * 2, dy, 3, 2), "#D0A458")


def peppers(p: Brush) -> None:
    for n in range(9):
        with p.at(-46 + n * 9, -56 + n * 10, turn=(22 if n % 2 else -108) + n * 2):
            p.raised(tube("0,4 5,34 -2,60 8,76", (17, 22, 14, 1)), ("#B81818", "#D42C18", "#941420")[n % 3], 5)
            p.wire("-3,14 0,34 -4,52", 2.4, "#FFB49C", 0.7)
            p.solid(egg(0, 4, 9, 5), "#6C7428", 0.8)
    parts.rope(p, "-74,-80 -46,-56 26,24 50,40 70,36", 4)


def chestnuts(p: Brush) -> None:
    p.rod("40,40 86,86", 13, "#7A4424")
    with p.at(-16, -16):
        p.ball(0, 0, 78, IRON, 1.5)
        p.hollow(0, 0, 71, "#2C282C", 1)
        p.gleam(75, 2, 0.4)
        for x, y, turn in heap(12, 50):
            with p.at(x, y, turn=turn):
                p.raised(mirrored("0,-21! 14,-9 19,5 12,16 0,17"), "#8C4018")
                p.fill("-13,13! 0,9 13,13! 0,17", "#D0A068")
                p.shape("-12,-2! 0,-8 12,-2! 0,3", "#F6D070", edge=0.8, ink="#3C1808")


def cocoa(p: Brush) -> None:
    with p.at(-18, -20):
        p.rod("50,-18 84,-18 88,14 54,20", 12, TOMATO)
        p.ball(0, 0, 62, TOMATO, 1.5)
        p.ring(55, 5, CHINA)
        p.hollow(0, 0, 51, "#6A3418", 1)
        p.raised(lump(p.rng, 0, 0, 28, 28, 0.1, 12), "#FFF4E0", 4, 0.6)
        p.wire(parts.spiral(2, 22, 2), 2, "#C8A078")
    for x, y in ((50, 58), (-8, 70)):
        p.raised(star(x, y, 28, 15, 5), "#D89848")
        p.hem(star(x, y, 19, 9, 5), 2, WHITE, 0.9)


def onions(p: Brush) -> None:
    parts.plate(p, 92, BRASS)
    p.ring(76, 1.2, BRASS)
    for x, y, turn in ((-24, -12, 24), (18, -18, 44)):
        with p.at(x, y, turn=turn):
            p.rod("0,-36 -3,-64|1,-36 8,-60", 4, "#7CB850")
            p.raised(mirrored("0,-44! 6,-32 22,-6 21,20 0,40!"), "#B02C68", 6)
            p.wire("0,-36 -13,0 0,37|1,-36 3,0 0,37|2,-36 15,4 1,37", 1.2, "#F4A8C8", 0.7)
    for x, y in ((2, 40), (36, 26)):
        with p.at(x, y):
            p.raised(egg(0, 0, 21, 21), "#B02C68", 3)
            p.circle(0, 0, 18, "#FAE8F0", edge=0)
            for radius in (4, 9, 14):
                p.ring(radius, 1.5, "#C858A0")


def sugared_almonds(p: Brush) -> None:
    for _ in p.around(14):
        p.solid(egg(0, -68, 18, 20), SILVER, 1)
    p.hollow(0, 0, 70, SILVER, 1)
    for n, (x, y, turn) in enumerate(heap(22, 50)):
        with p.at(x, y, turn=turn):
            p.raised(mirrored("0,-17 9,-5 10,8 0,16"), "#FFFFFF" if n % 4 else "#F8C0D0", 3, 0.7)


def toast(p: Brush) -> None:
    for x, y in ((-42, -34), (42, -6)):
        parts.glass(p, x, y, 42, "#F0D478")
        for dx, dy, _ in heap(10, 24):
            p.circle(x + dx, y + dy, 1.5, WHITE, edge=0)
    for x, y in ((-30, 58), (-4, 66)):
        with p.at(x, y):
            p.ring(17, 7, shaded(BRASS, 0.6))
            p.ring(17, 4.6, "#F4C848")
            p.gleam(17, 2)


def prickly_pears(p: Brush) -> None:
    for x, y, size, turn in ((-20, 26, 1, -24), (38, -16, 0.7, 44)):
        with p.at(x, y, size, turn):
            p.raised(mirrored("0,-62 32,-48 44,-10 28,40 0,62"), "#5CA060", 7)
            for dx, dy, _ in heap(13, 32):
                p.fill(star(dx, dy * 1.4 - 4, 4.5, 1.2, 4), "#F4ECB8")
    for x, y, turn, colour in ((-68, -34, -44, "#D82C60"), (-30, -54, -8, "#F08428"), (70, -56, 36, "#D82C60")):
        with p.at(x, y, turn=turn):
            p.raised(egg(0, 0, 17, 23), colour)
            p.fill(egg(0, -17, 8, 4), shaded(colour, 0.5))
            p.dots("-7,-4 6,-6 0,4 -6,12 8,9", 1.3, "#FCE8B0")


def malvasia(p: Brush) -> None:
    parts.leaf(p, -20, -22, -30, 1.1, "#6C9C38", 2.2)
    parts.leaf(p, -20, -26, 60, 0.9, "#6C9C38", 2.2)
    for x, y, _ in heap(22, 34):
        p.ball(-40 + x * (1 - y / 70) * 0.9, 16 + y * 1.5, 12, "#D8C058", 0.9)
    parts.glass(p, 48, 36, 40, "#E08C1C")


def arancini(p: Brush) -> None:
    with p.at(turn=14):
        p.flat("-76,-72! 0,-76 78,-70! 74,0 78,74! 0,70 -74,76! -78,0", CHINA)
        p.hem(box(-66, -63, 132, 127), 2.5, COBALT, 0.8)
    for x, y in ((-28, -26), (36, -14)):
        p.raised(lump(p.rng, x, y, 35, 35, 0.04), "#E08C24", 8)
        for n, (dx, dy, _) in enumerate(heap(40, 30)):
            p.circle(x + dx, y + dy, 1.3, "#A85410" if n % 2 else "#FCD070", edge=0)
    p.raised(egg(-8, 40, 33, 31), "#D07C1C", 6)
    p.fill(egg(-8, 40, 28, 26), "#F8D868")
    p.solid(lump(p.rng, -8, 40, 15, 14), "#A83414", 0)
    p.dots("-14,36 -2,45 -4,33", 3.2, "#68B040")


def granita(p: Brush) -> None:
    parts.plate(p, 94, BRASS, "#7CA8D8")
    p.raised(lump(p.rng, 32, 26, 40, 40, 0.03), CRUST, 7)
    p.raised(egg(30, 22, 18, 18), "#D88C34", 5)
    p.glow(23, 15, 10, WHITE, 0.6)
    parts.glass(p, -30, -26, 44, "#F4EAD4")
    for x, y, _ in heap(9, 20):
        p.ball(x - 30, y - 26, 10, "#FFFAEC", 0)
    for turn in (20, 140, 250):
        with p.at(-30, -26, turn=turn):
            p.solid(mirrored("0,-19! 5,-8 0,-2"), CRUST, 0.7)
    parts.spoon(p, -36, 44, -58, 0.7)


def cannoli(p: Brush) -> None:
    parts.plate(p, 92, BRASS, "#841C2C")
    for x, y, turn in ((-4, -26, -18), (4, 28, -10)):
        with p.at(x, y, turn=turn):
            p.raised(box(-62, -17, 124, 34, 16), "#FFF6E4", 6)
            p.solid("-46,-22! 0,-18 46,-22! 34,0 46,22! 0,18 -46,22! -34,0", "#B86C28")
            p.wire("-28,-18 0,4 28,-18", 1.4, "#6C3410")
            p.glow(0, -2, 22, WHITE, 0.7)
            p.dots("-52,-6 -48,6 -56,4 -44,-2 -50,11", 2.2, "#78A838")
            p.ball(53, 0, 7, TOMATO, 0.8)


def nightcap(p: Brush) -> None:
    with p.at(-26, 24):
        p.ball(0, 0, 64, BRASS, 1.4)
        p.hollow(0, 0, 48, "#38343C", 1)
        p.gleam(56, 3, 0.5)
        p.ring(61, 1.5, BRASS)
        with p.at(turn=38):
            p.raised(box(-18, -9, 104, 18, 8), "#7A4420", 5)
            p.solid(box(-26, -9, 18, 18, 6), "#B4B0AC")
            p.wire("-8,-7 -8,7", 3, "#FF7020")
            p.flat(box(46, -9, 14, 18), BRASS)
    parts.glass(p, 48, -48, 40, "#B85410")


THINGS = (
    *(ragu, tomatoes, coffee, watermelon, lemons, limoncello, cut_lemon, frittata, hamper, wine, orecchiette, dough),
    *(greens, mussels, catch, bread, peppers, chestnuts, cocoa, onions, sugared_almonds, toast, prickly_pears),
    *(malvasia, arancini, granita, cannoli, nightcap),
)
