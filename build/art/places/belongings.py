"""What people have left on the table, and what lives there. Each is drawn about the centre of a 200 square."""

from art.geometry import corners, mirrored, polar, scalloped, star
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
    SILVER,
    STRAW,
    TOMATO,
    Brush,
    box,
    egg,
    heap,
    lump,
    shaded,
    spelled,
)

PAPER, NAVY, SAND = "#F0E2BC", "#1C2C58", "#E8C888"


def cat(p: Brush) -> None:
    fur, stripe = "#EC9840", "#B05418"
    with p.at(turn=8):
        p.flat(box(-84, -84, 168, 168, 12), "#8C5428", 1.5)
        p.solid("-76,-76! 0,-80 76,-76! 80,0 76,76! 0,80 -76,76! -80,0", "#3C7C9C")
        p.hem(box(-69, -69, 138, 138, 10), 1.6, CHINA, 0.7, "5 4")
    p.raised("-58,0 -40,-46 10,-62 54,-38 66,8 42,50 -6,58 -44,40", fur, 8)
    for turn in range(-50, 111, 23):
        with p.at(4, 0, turn=turn):
            p.line("0,-60 4,-46 0,-28", 8, stripe)
    p.wire("44,6 22,0 12,22", 1.6, shaded(fur, 0.55))
    p.rod("54,26 30,56 -10,64 -44,54", 17, fur)
    p.wire("54,26 30,56 -10,64 -44,54", 16, stripe, 0.8, "6 11")
    p.solid(egg(2, 36, 14, 9), CHINA)
    with p.at(-28, 8, turn=-22):
        p.raised(mirrored("0,-25 12,-24! 31,-41! 33,-12! 36,6 22,24 0,29"), fur, 5)
        p.fill(egg(0, 16, 16, 11), CHINA)
        for _ in p.both_sides():
            p.fill("18,-23! 28,-33! 29,-17!", "#F4A8A0")
            p.wire("8,1 15,6 23,0|0,14 4,19 9,17", 1.8, "#3C1C0C")
            p.wire("14,14 42,10|14,18 40,22", 0.9, WHITE)
            p.line("8,-23 7,-10", 4, stripe)
        p.line("0,-25 0,-8", 4, stripe)
        p.fill("-4,9! 4,9! 0,14!", "#D86070")


def geraniums(p: Brush) -> None:
    p.ball(0, 0, 88, CLAY, 1.5)
    p.hollow(0, 0, 75, "#4C2C18", 1)
    for x, y, turn in heap(13, 64):
        with p.at(x, y, turn=turn):
            p.raised(scalloped("-3,19 -21,4 -14,-16 14,-16 21,4 3,19", 8, 2.5), "#58A844", 5, 0.9)
            p.ring(11, 4, "#24582C", 0.3)
    for x, y, colour in ((-36, -26, "#EC2C34"), (34, -30, "#F45C78"), (6, 36, "#EC2C34")):
        p.raised(egg(x, y, 26, 26), shaded(colour), 7, 0)
        for dx, dy, _ in heap(11, 22):
            parts.flower(p, x + dx, y + dy, 0.42, colour, "#FFB8A0")


def washing(p: Brush) -> None:
    parts.basket(p, 88)
    for x, y, turn, colour, stripe in ((-8, -16, -20, "#78B4E4", WHITE), (10, 12, 16, CHINA, TOMATO)):
        with p.at(x, y, turn=turn):
            p.raised(box(-52, -36, 104, 72, 7), colour, 6)
            p.wire("-38,-35 -38,35|-30,-35 -30,35|38,-35 38,35|30,-35 30,35", 3, stripe, 0.85)
    for x, y, turn, colour in ((0, 4, 50, LEMON), (18, 24, -20, "#48B068"), (-18, 24, 84, COBALT)):
        with p.at(x, y, turn=turn):
            p.raised(box(-20, -4.5, 40, 9, 2), colour, 3, 0.9)
            p.wire("-20,0 -2,0|4,-4 4,4", 1.4, "#30303C")


def bucket(p: Brush) -> None:
    with p.at(-22, -20):
        p.ball(0, 0, 66, TOMATO, 1.5)
        p.hollow(0, 0, 57, TOMATO, 1)
        p.solid(lump(p.rng, 3, 4, 44, 44, 0.06), SAND, 0.6)
        p.rod("-64,0 -48,-50 0,-72 48,-50 64,0", 4, CHINA)
        _scallop(p, 4, 10, 30, 0.62, "#FCE8E0")
    with p.at(34, 46, turn=58):
        p.rod("0,-4 0,-50", 10, LEMON)
        p.rod("-12,-54 12,-54", 9, LEMON)
        p.raised(mirrored("0,-8! 24,-6! 24,26 0,46"), LEMON)
        p.wire("0,-6 0,22", 5, shaded(LEMON, 0.25))


def _scallop(p: Brush, x: float, y: float, turn: float, size: float, colour: str) -> None:
    with p.at(x, y, size, turn):
        p.raised([*corners("12,30 -12,30 -9,22"), *scalloped("-34,-6 0,-32 34,-6", 7, 3), *corners("9,22")], colour)
        p.wire("|".join(spelled(24j, 24j + polar(48, way)) for way in range(-122, -50, 13)), 1.5, shaded(colour, 0.3))


def shells(p: Brush) -> None:
    with p.at(-22, -20, turn=14):
        arms = [polar(24 if step % 2 else 72, 36 * step) for step in range(10)]
        p.solid(arms, "#F0702C", 1.4)
        for _ in p.around(5):
            p.dots("10,0 21,0 32,0 43,0 54,0 63,0", 2.4, "#FFE0B0")
    _scallop(p, 52, 40, 30, 1, "#F8D0C0")
    _scallop(p, -18, 66, -40, 0.66, CHINA)


def sandals(p: Brush) -> None:
    sole = "0,-80 24,-66 30,-30 20,14 22,56 0,78 -21,58 -17,14 -26,-30 -22,-66"
    for x, y, turn, flip in ((-38, -6, -12, True), (38, 8, 14, False)):
        with p.at(x, y, turn=turn, flip=flip):
            p.flat(sole, "#F8C830", 1.4)
            p.glow(0, 50, 20, "#C87818", 0.5)
            p.glow(2, -40, 24, "#C87818", 0.5)
            p.rod("-19,12 -17,-22 -6,-50! 17,-24 22,10", 7, "#E83C6C")
            parts.flower(p, -6, -48, 0.5, WHITE, LEMON)


def coil(p: Brush) -> None:
    with p.at(-6, -8):
        p.circle(0, 0, 70, "#3C2C18", edge=0)
        parts.rope(p, parts.spiral(8, 72, 5) + " 66,44 40,84 0,94", 11)


def crab(p: Brush) -> None:
    shell = "#E0542C"
    with p.at(0, 8, turn=-20):
        for _ in p.both_sides():
            p.rod("36,0 66,-6! 86,12|36,10 64,14! 78,38|32,18 54,32! 60,58|24,24 38,44! 36,66", 5.5, shell)
            p.rod("30,-14 56,-32! 50,-50", 9, shell)
            p.solid("56,-44 60,-66 44,-84 26,-84! 42,-68! 24,-68! 38,-48", shell)
            p.ball(11, -34, 4.5, "#20181C")
        p.raised(mirrored("0,-30 28,-27 48,-8! 38,16 18,30 0,32"), shell, 5)
        p.wire("-16,-10 -10,6 0,10 10,6 16,-10", 1.6, shaded(shell), 0.7)
        p.dots("-26,-10 -30,2 26,-10 30,2 0,-16", 2, "#FFD0A0")


def lantern(p: Brush) -> None:
    """A little from the side, since from above it is only a lid."""
    red = "#C83424"
    p.rod("-36,-44 -30,-84 0,-98 30,-84 36,-44", 2.6, SILVER)
    p.solid("-46,56! 0,44 46,56! 48,80! 0,94 -48,80!", red)
    p.solid(egg(0, 56, 46, 15), red)
    for _ in p.both_sides():
        p.rod("40,58 50,10 42,-40 14,-52", 7, red)
    p.solid(egg(0, 48, 22, 8), BRASS)
    p.shape(mirrored("0,-40! 18,-40! 33,4 22,44! 0,48"), "#F8B848", edge=1.2, ink="#8C4810")
    with p.at(0, 14, turn=-25):
        parts.flame(p, 20)
    p.wire("-30,-14 0,8 28,32|30,-14 0,8 -28,32", 1.4, "#6C3C18", 0.8)
    p.solid(mirrored("0,-76 14,-72! 15,-54! 27,-40! 0,-33"), red)
    p.solid(egg(0, -72, 20, 7), red)


def _dial(p: Brush, colour: str) -> None:
    with p.at(0, -76):
        p.ring(13, 6, shaded(colour, 0.6))
        p.ring(13, 3.6, colour)
    p.ball(0, 0, 68, colour, 1.5)
    p.hollow(0, 0, 57, "#FAF0D8", 1.4)
    for step in p.around(36):
        p.wire(f"0,-53 0,{-49 if step % 3 else -43}", 1 if step % 3 else 2.4, "#30241C")


def compass(p: Brush) -> None:
    with p.at(scale=1.05, turn=28):
        _dial(p, BRASS)
        p.shape(star(0, 0, 32, 12, 8), "#C8B488", edge=0)
        p.shape(star(0, 0, 42, 9, 4), NAVY, edge=0)
        with p.at(turn=-50):
            p.raised("0,-48! 7,0! -7,0!", TOMATO, 3, 0.8)
            p.raised("0,48! 7,0! -7,0!", SILVER, 3, 0.8)
        p.ball(0, 0, 5, BRASS)


def watch(p: Brush) -> None:
    p.wire("26,-64 66,-76 88,-30 70,30 84,74", 6, shaded(SILVER, 0.6))
    p.wire("26,-64 66,-76 88,-30 70,30 84,74", 4, SILVER, 1, "6 2")
    with p.at(-18, 16, turn=26):
        _dial(p, SILVER)
        p.wire("0,0 -10,-26", 4.5, NAVY)
        p.wire("0,0 20,-38", 2.6, NAVY)
        p.ball(0, 0, 4.5, BRASS)


def spyglass(p: Brush) -> None:
    with p.at(turn=-40):
        for x, length, half, colour in ((-104, 56, 10, BRASS), (-56, 56, 14, BRASS), (-4, 96, 19, "#8A3C1C")):
            p.fade(box(x, -half, length, 2 * half), colour, "#F8DCA0", colour, shaded(colour), shaded(colour, 0.6))
            p.hem(box(x, -half, length, 2 * half), 1.2, "#30180C")
        for x, half in ((-108, 13), (-58, 16), (-8, 21), (84, 23)):
            p.solid(box(x, -half, 8 + (x > 0) * 12, 2 * half, 2), BRASS)


def cap(p: Brush) -> None:
    with p.at(0, -6, turn=24):
        p.solid("-62,30! -48,72 0,92 48,72 62,30!", "#1C2030", 1.4)
        p.wire("-40,66 -20,79 4,82", 3, WHITE, 0.4)
        p.solid(egg(0, 6, 70, 62), NAVY)
        parts.rope(p, "-58,42 0,66 58,42", 5, BRASS)
        p.raised(egg(0, -14, 78, 66), "#F4F2EC", 4)
        p.hem(egg(0, -14, 70, 58), 1, "#9098A8", 0.7)
        p.ball(0, 34, 19, NAVY)
        p.wire("0,22 0,46|-6,27 6,27|-11,37 -7,44 0,46 7,44 11,37", 2.6, "#F4C848")


def scales(p: Brush) -> None:
    p.rod("-88,-58 90,-78", 6, SILVER)
    p.wire("-40,-63 84,-77", 5, IRON, 0.8, "1 7")
    p.raised(egg(58, -72, 16, 18), BRASS)
    with p.at(-10, 22):
        p.ball(0, 0, 70, BRASS, 1.5)
        p.hollow(0, 0, 62, BRASS, 1)
        for n, (x, y, turn) in enumerate(heap(8, 32)):
            parts.mussel(p, x, y, turn, opened=n == 7)
        p.wire("-64,20 -56,-82|64,20 -56,-82|10,-66 -56,-82", 2.6, "#E0E4EC", 1, "4 1.5")


def candle(p: Brush) -> None:
    """A little from the side, so that the flame stands up."""
    p.rod("56,36 78,14 90,32 66,54", 7, BRASS)
    p.solid(egg(-6, 44, 72, 46), BRASS, 1.5)
    p.flat(egg(-6, 43, 60, 36), shaded(BRASS, 0.2))
    p.raised(egg(-6, 42, 30, 18), BRASS)
    p.fade("-24,-28! 12,-28! 12,38! -6,46 -24,38!", "#FFE8B0", "#F0D8B0", "#B89870")
    p.wire("-20,-26 -20,0|6,-26 6,-10", 6, "#FFF4D8")
    p.solid(egg(-6, -28, 18, 8), "#FFF0C0", 0.5)
    with p.at(-6, -50, turn=-22):
        parts.flame(p, 20)


def tickets(p: Brush) -> None:
    for x, y, turn, colour in ((-6, -30, -20, "#E8B8A0"), (6, 28, 12, PAPER)):
        with p.at(x, y, turn=turn):
            p.cast(box(-76, -36, 152, 72))
            p.flat(box(-76, -36, 152, 72, 3), colour)
            p.fill(box(-70, -30, 104, 16), "#286C54")
            p.wire("-62,-22 20,-22", 4, colour, 1, "14 4 22 4")
            p.wire("42,-36 42,36", 1.4, "#6C5840", 1, "3 3")
            parts.writing(p, -68, 14, 96, 2, 11)
            p.wire("-66,-1 -20,-1|-28,-7 -20,-1! -28,5", 2.6, TOMATO)
            p.circle(59, -14, 6, "#3C2414", edge=0)
            p.fill(star(59, 16, 10, 4, 5), TOMATO)


def hat(p: Brush) -> None:
    with p.at(turn=-30):
        p.solid(egg(0, 0, 82, 92), "#8C8478", 1.5)
        p.hem(egg(0, 0, 76, 86), 1, "#D0C8B8", 0.6, "3 2")
        p.raised(egg(0, 0, 53, 64), "#48202C", 9)
        p.solid(mirrored("0,-58 26,-44 44,0 36,40 0,55"), "#A0988A")
        p.fade(mirrored("0,-42 12,-20 20,18 0,38"), "#4C463E", "#B8B0A0", across=True)
        parts.leaf(p, 48, 20, 14, 0.9, TOMATO, 0.6)


def mittens(p: Brush) -> None:
    for x, y, turn, flip in ((-36, -2, -16, True), (38, 6, 18, False)):
        with p.at(x, y, turn=turn, flip=flip):
            p.raised("-22,44! -26,16 -46,-10 -40,-24 -25,-12! -24,-50 2,-72 28,-50 30,0 24,44!", "#C82C30", 5)
            p.solid(box(-27, 40, 55, 30, 7), CHINA)
            p.wire("-24,55 26,55", 24, "#A89880", 0.5, "1.5 5")
            p.fill(star(3, -22, 19, 8, 8), CHINA)
            p.wire("-22,22! -14,14! -6,22! 2,14! 10,22! 18,14! 25,21!", 3, CHINA)


def cones(p: Brush) -> None:
    for turn in (-28, 8, 44):
        with p.at(-56, 62, turn=turn + 34):
            for side, colour in ((1, "#2C6C40"), (-1, "#58A060")):
                p.wire("|".join(f"0,{-y} {side * 17},{-y - 18}" for y in range(16, 122, 5)), 2.4, colour)
            p.rod("0,0 0,-124", 2.5, "#7A5028")
    for x, y, turn in ((-26, 14, 20), (34, 46, -66)):
        with p.at(x, y, turn=turn):
            p.raised(egg(0, 0, 24, 38), "#4C2810", 6)
            for row, count in enumerate((2, 3, 4, 4, 3, 2, 1)):
                for n in range(count):
                    with p.at((n - (count - 1) / 2) * 13, row * -11 + 32):
                        p.solid("-8,4! -6,-6 0,-10! 6,-6 8,4!", "#B87C44", 0.8)


def bouquet(p: Brush) -> None:
    p.rod("20,20 76,82|20,20 84,72|20,20 66,88", 4, "#68A048")
    p.rod("54,54 34,84 10,86|54,54 82,40 92,16", 7, "#F8E8E0")
    with p.at(-14, -14):
        for _ in p.around(9):
            parts.leaf(p, 0, -32, 0, 0.82, "#5C9868", 1.3)
        for n, (x, y, _) in enumerate(heap(8, 42)):
            parts.rose(p, x, y, 24, ("#FCF0DC", "#F8A8B4", "#FCD0B0")[n % 3])
        for _ in p.around(7, 20):
            p.dots("0,-66 5,-71 -5,-72 0,-77", 2.4, WHITE)


def embers(p: Brush) -> None:
    for x, y, size in ((-24, -20, 1), (48, 36, 0.6), (-24, 62, 0.42)):
        with p.at(x, y, size, x):
            p.raised(corners(lump(p.rng, 0, 0, 60, 52, 0.14, 11)), "#54484C", 6, 1.5)
            for dx, dy, turn in heap(18, 42):
                p.hollow(dx, dy, 2 + turn % 4, "#2C2428")
            for width, colour, opacity in ((9, "#FF4010", 0.35), (3.4, "#FF6C18", 1), (1.2, "#FFE070", 1)):
                p.wire("-46,-12! -20,-4! -4,-20! 18,-12! 38,-28!|-20,-4! -10,18! 16,22! 28,38!", width, colour, opacity)


def lifebuoy(p: Brush) -> None:
    parts.rope(p, "62,-62 92,0 62,62! 0,92 -62,62! -92,0 -62,-62! 0,-92 62,-62", 4, CHINA)
    p.ring(62, 43, "#5C1C08")
    p.ring(62, 40, "#F05A1C")
    for _ in p.around(4, 45):
        p.fill("-16,-80.5! 0,-82 16,-80.5! 10,-41! 0,-42 -10,-41!", CHINA)
    p.ring(78, 8, "#401004", 0.25)
    p.ring(45, 6, "#401004", 0.25)
    with p.at(-2, -3):
        p.ring(62, 16, WHITE, 0.14)
    p.gleam(67, 5, 0.5)


def gull(p: Brush) -> None:
    with p.at(turn=32):
        for _ in p.both_sides():
            wing = "8,-22! 46,-38! 80,-20 104,14! 72,0 46,-4! 8,14!"
            p.solid(wing, "#C0CCDC")
            p.fill("72,-26! 90,-10 104,14! 68,-2!", "#24282C")
            p.wire("10,12 46,-5! 66,-2", 3, WHITE)
            p.dots("90,0", 2, WHITE)
        p.solid("-8,30! -18,62! 0,66 18,62! 8,30!", "#FAFAFA")
        p.solid("-4,-54! 0,-76! 4,-54!", LEMON)
        p.solid(mirrored("0,-60 10,-50 10,-34 15,-8 9,34 0,46"), "#FFFFFF")
        p.dots("-7,-49 7,-49", 1.8, "#181820")


def paladin(p: Brush) -> None:
    with p.at(0, 6, turn=22):
        for _ in p.both_sides():
            p.rod("11,30 15,56 14,78", 12, SILVER)
            p.ball(15, 56, 7, BRASS)
            p.solid("7,78! 21,76! 32,88 8,89!", BRASS)
            p.rod("20,-22 40,-6 42,14", 10, SILVER)
        p.raised("-17,8! 17,8! 32,44! 0,50 -32,44!", "#C81C30")
        p.wire("-30,41 0,47 30,41|-7,12 -12,44|7,12 12,44", 2.6, BRASS)
        p.raised(mirrored("0,-32! 22,-28! 21,-8 15,12! 0,16!"), SILVER)
        p.solid(star(0, -11, 12, 6, 8), BRASS, 0.7)
        for _ in p.both_sides():
            p.ball(23, -25, 10, BRASS)
        for turn, colour in ((-62, TOMATO), (40, "#38A050"), (-14, TOMATO)):
            parts.leaf(p, 0, -62, turn, 0.66, colour, 1.4)
        p.raised(egg(0, -50, 20, 22), SILVER)
        p.solid(egg(0, -44, 13, 14), "#F4C8A0", 0.8)
        p.solid("-20,-52! 0,-68 20,-52! 0,-55", BRASS)
        p.dots("-5,-47 5,-47", 1.9, "#20140C")
        p.line("0,-40 -6,-38 -12,-41|0,-40 6,-38 12,-41", 3.4, "#20140C")
        p.solid("-46,8! -68,-62! -66,-72! -60,-64! -39,6!", SILVER)
        p.rod("-54,10 -32,3", 4, BRASS)
        p.ball(46, 14, 22, BRASS)
        p.wire("46,-2 46,30|30,14 62,14", 6, "#C81C30")


def shield(p: Brush) -> None:
    with p.at(turn=45):
        p.solid("-7,70! -7,-104! 0,-122! 7,-104! 7,70!", SILVER)
        p.rod("0,80 0,108", 8, "#7C1C24")
        p.rod("-24,72 0,78 24,72", 6, BRASS)
        p.ball(0, 113, 8, BRASS)
    p.raised(egg(0, 0, 66, 66), BRASS, 6, 1.5)
    p.ball(0, 0, 54, SILVER)
    for _ in p.around(16):
        p.ball(0, -60, 3, "#FFE8A0", 0.6)
    p.raised(star(0, 0, 48, 22, 12), BRASS, 3, 0.9)
    p.ball(0, 0, 16, "#C81C30")
    p.gleam(10, 2.5)


def mask(p: Brush) -> None:
    with p.at(0, -8, 0.95, -18):
        for _ in p.both_sides():
            p.rod("62,-6 88,14 70,50 82,78", 5, "#C81C30")
        p.solid(mirrored("0,-56 40,-50 66,-22 64,16 40,34 16,22! 0,26"), "#443C50", 1.6)
        for _ in p.both_sides():
            p.shape("14,-6! 30,-20 50,-10! 32,4", "#E8C898", edge=1.6, ink=BRASS)
            p.wire("8,-24 30,-35 54,-24|4,-42 24,-45", 2.6, "#8C88A0", 0.8)
        p.raised(mirrored("0,-20 8,-6 15,28 8,50 0,62!"), "#484454", 5)
        p.wire("-3,-4 -6,26 -2,46", 3, WHITE, 0.55)


def fan(p: Brush) -> None:
    with p.at(10, 50, 0.94, -16):
        for n in range(14):
            with p.at(turn=-65 + n * 10):
                p.rod("0,10 0,-50", 3.4, CHINA)
                p.flat("-4.2,-46! -10,-108! 0,-114 10,-108! 4.2,-46!", "#F4C4C8" if n % 2 else "#E8A0B0", 0.7)
                p.wire("-9,-103 0,-107 9,-103|-4,-52 4,-52", 3, BRASS)
        for turn in (-44, 0, 44):
            with p.at(turn=turn):
                parts.leaf(p, 0, -78, 80, 0.34)
                parts.leaf(p, 0, -78, -80, 0.34)
                parts.flower(p, 0, -79, 0.5, WHITE, BRASS)
        p.ball(0, 0, 5, BRASS)
        p.rod("0,4 10,24 30,30", 3, BRASS)


def gloves(p: Brush) -> None:
    hand = (
        "-22,78! -17,30 -26,8 -44,-16 -37,-23 -21,-6! -23,-58 -16,-64 -11,-24! -9,-70 0,-72 1,-25! "
        "7,-66 14,-64 12,-22! 22,-50 28,-46 22,0 18,32 25,78! 0,72"
    )
    for x, y, turn in ((-22, -4, -24), (20, 0, 12)):
        with p.at(x, y, turn=turn):
            p.raised(hand, "#FCFAF6", 5)
            p.wire("-10,-10 -7,16|0,-12 0,16|10,-10 7,16", 1, "#A8A0A0")
            p.dots("9,42 10,52 11,62", 2.4, BRASS)
    for pearl in (polar(26, 24 * n) for n in range(15)):
        p.ball(pearl.real + 58, pearl.imag * 0.8 + 56, 5.4, "#FCF0E8", 0.6)


def kylix(p: Brush) -> None:
    black, figure = "#241C20", "#E07C38"
    for _ in p.around(2, -24):
        p.rod("68,-20 92,-14 92,14 68,20", 7, "#3C3238")
    p.ball(0, 0, 76, black, 1.4)
    p.ring(73, 2, figure)
    for _ in p.around(18):
        p.wire("-9,-54! -9,-66! 6,-66! 6,-58! -2,-58!|-9,-54 10,-53", 2, figure)
    p.ring(48, 2, figure)
    p.fill(mirrored("0,-30 12,-31! 23,-38! 24,-16 20,-4! 23,12 12,32 0,35"), figure)
    for _ in p.both_sides():
        p.circle(11, -17, 9, black, edge=0)
        p.circle(11, -17, 6.5, "#F8D8A0", edge=0)
        p.circle(11, -17, 3.4, black, edge=0)
        p.wire("19,0 12,14 12,30|3,6 5,9|3,16 5,19", 1.6, black)
        p.wire("6,34 6,40|0,41 26,39", 2, figure)
    p.fill("-3,-10! 3,-10! 0,-1!", black)


def capital(p: Brush) -> None:
    """The head of a Doric column, where it fell."""
    tones = "#F8DCA0", "#F0C078", "#C88848", "#84502C"
    with p.at(turn=52):
        shaft = "-34,-36! 34,-36! 39,66! 24,82! 10,70! -6,88! -22,74! -39,80!"
        p.fade(shaft, *tones, across=True)
        for x in (-27, -14, 0, 14, 27):
            p.wire(f"{x * 0.94},-24 {x * 1.05},68", 6, "#7C4420", 0.36)
            p.wire(f"{x * 0.94 + 5},-26 {x * 1.05 + 5},68", 1.2, "#FFF0C8", 0.7)
        p.hem(shaft, 1.4, "#58300C")
        p.raised("-56,-58! 56,-58! 50,-44 35,-32! -35,-32! -50,-44", "#F0C078")
        p.raised("-60,-82! 48,-82! 52,-74! 60,-72! 60,-58! -60,-58!", "#F0C884", 3)


def almond_blossom(p: Brush) -> None:
    p.rod("-86,78 -36,30 10,-10 72,-70|-36,30 -38,-20 -22,-62|-6,4 36,22 76,16", 5, "#6C4430")
    for x, y, turn in ((70, -66, 40), (72, 16, 100), (-24, -58, -20)):
        parts.leaf(p, x, y, turn, 0.36, "#88B858")
    for x, y in ((-58, 50), (-40, -8), (-24, -48), (-12, 14), (18, -22), (50, -50), (30, 24), (60, 14), (4, 66)):
        parts.flower(p, x, y, 0.7 + x % 3 * 0.08, "#FFEEF0", "#E0507C")


def notebook(p: Brush) -> None:
    with p.at(turn=-12):
        p.flat(box(-88, -62, 176, 124, 5), "#6C2C20")
        for _ in p.both_sides():
            p.flat("0,-54! 30,-59 82,-56! 82,56! 30,54 0,58!", PAPER)
        p.fade(box(-12, -55, 24, 112), "#50300C 0", "#50300C 0.45", "#50300C 0", across=True)
        parts.writing(p, 14, -42, 58, 6)
        p.wire("-74,-16! -43,-38! -12,-16! -74,-16|-73,-10 -13,-10|-74,30 -12,30|-78,36 -8,36", 1.8, "#6C4424")
        p.wire("-70,10 -14,10", 38, "#6C4424", 0.8, "4 6")
    for x in (8, 58):
        with p.at(x, 46):
            p.fill(egg(0, 0, 19, 19), WHITE, opacity=0.3)
            p.ring(19, 3.6, "#30200C")
            p.gleam(13, 2)
    p.wire("27,43 33,39 39,43|-11,44 4,6|77,44 66,8", 2.6, "#30200C")


def salt(p: Brush) -> None:
    parts.basket(p, 88)
    p.solid(lump(p.rng, 0, 0, 70, 70, 0.05, 14), "#F8F8FF", 0.5)
    for n, (x, y, turn) in enumerate(heap(90, 64)):
        with p.at(x, y, turn=turn):
            p.fill(box(-2.6, -2, 6, 6), "#8890B8", opacity=0.5)
            p.fill(box(-3, -3, 5, 5), WHITE if n % 3 else "#E8ECF8")
    with p.at(30, 30, turn=-45):
        p.rod("0,10 0,80", 9, OLIVE_WOOD)
        p.raised(mirrored("0,18! 20,10! 24,-32! 0,-38"), OLIVE_WOOD)
        p.solid(lump(p.rng, 0, -22, 20, 16), "#FFFFFF", 0)


def letter(p: Brush) -> None:
    with p.at(turn=-16):
        with p.at(8, -30, turn=10):
            p.flat(box(-58, -36, 116, 70), "#20242C")
            p.hem(box(-52, -30, 104, 58), 1.2, BRASS)
            parts.writing(p, -36, -18, 72, 2, 9, "#F4C848")
        p.cast(box(-78, -28, 156, 92))
        p.flat(box(-78, -28, 156, 92, 3), PAPER)
        p.wire("-77,63 -18,18|77,63 18,18", 1, "#9C8458")
        p.cast("-78,-28! 78,-28! 0,30!", 2)
        p.flat("-78,-28! 78,-28! 0,30!", "#F8EED0")
        p.raised(lump(p.rng, 0, 24, 18, 18, 0.1), "#B81C28", 3)
        p.fill(star(0, 24, 11, 5, 6), "#701018")


def chips(p: Brush) -> None:
    stacks = ((-36, -34, "#C42430", 5), (40, -24, "#24242C", 4), (-14, 46, COBALT, 3), (58, 52, STRAW, 1))
    for x, y, colour, count in stacks:
        for level in range(count):
            with p.at(x - level * 2, y - level * 3.4, turn=level * 23):
                p.raised(egg(0, 0, 33, 33), colour, 2, 1)
                p.ring(28.6, 7, CHINA, 1, "10 12.46")
                p.ring(19, 1.4, "#F4C848")
                p.fill(star(0, 0, 12, 4, 4), "#F4C848")


def key(p: Brush) -> None:
    p.rod("-42,-40 -64,-10 -54,22", 3, "#B81C28")
    p.solid("-54,22! -44,30 -36,76! -66,78! -63,32", "#B81C28")
    p.wire("-56,38 -60,76|-52,38 -51,76|-48,38 -42,75", 1, "#600C14")
    p.ball(-54, 26, 9, BRASS)
    with p.at(-30, -42, turn=-42):
        p.solid("4,104! 30,104! 30,113! 20,113! 20,121! 30,121! 30,130! 4,130!", BRASS)
        p.rod("0,24 0,136", 9, BRASS)
        p.rod("-8,38 8,38|-7,48 7,48", 5, BRASS)
        for _ in p.around(4):
            with p.at(0, -17):
                p.ring(12, 8, shaded(BRASS, 0.65))
                p.ring(12, 5.4, BRASS)
                p.gleam(12, 1.6)


THINGS = (
    *(cat, geraniums, washing, bucket, shells, sandals, coil, crab, lantern, compass, watch, spyglass, cap, scales),
    *(candle, tickets, hat, mittens, cones, bouquet, embers, lifebuoy, gull, paladin, shield, mask, fan, gloves),
    *(kylix, capital, almond_blossom, notebook, salt, letter, chips, key),
)
