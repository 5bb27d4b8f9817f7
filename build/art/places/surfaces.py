"""What the cards lie on, and the floors round it. Each is a seamless tile whose sides are multiples of 64."""

from collections.abc import Callable, Sequence
from functools import partial

from art.geometry import corners, mirrored, polar, star
from art.palette import WHITE, mix
from art.places import parts
from art.places.brush import LEMON, Brush, box, egg, lit, lump, shaded
from art.table.motifs import DAMASK_HALF


def _tile(colour: str, width: int = 256, height: int = 256) -> Brush:
    p = Brush(width, height)
    p.ground(colour)
    return p


def _checks(p: Brush, *stripes: tuple[float, float, str, float]) -> None:
    """Each stripe, as (start, width, colour, opacity), runs both ways."""
    for start, width, colour, opacity in stripes:
        p.fill(box(start, -2, width, p.height + 4), colour, opacity=opacity)
        p.fill(box(-2, start, p.width + 4, width), colour, opacity=opacity)


def oilcloth() -> Brush:
    p = _tile("#B84838", 128, 128)
    _checks(p, (16, 32, "#840C1C", 0.38), (80, 32, "#840C1C", 0.38))
    for x, y in ((32, 32), (96, 96)):
        with p.at(x, y, 0.4):
            for _ in p.around(6):
                p.fill(parts.PETAL, "#C87858", opacity=0.45)
    return p


def _majolica(ground: str, first: str, second: str, third: str, scale: float) -> Brush:
    side = round(128 * scale)
    p = _tile(ground, side, side)
    with p.at(side / 2, side / 2, scale):
        for _ in p.around(4):
            with p.at(64, 64):
                p.circle(0, 0, 30, first, edge=0)
                p.ring(36, 2.4, first)
                p.fill(star(0, 0, 23, 11, 8), second)
            p.fill(mirrored("0,-8! 13,-26 9,-42 0,-54!"), first)
            p.fill(mirrored("0,-16! 5,-28 0,-42!"), third)
            p.fill("7,-7! 14,-23 27,-27! 23,-14", second)
            p.circle(0, -64, 5, second, edge=0)
        p.circle(0, 0, 7, third, edge=0)
        p.fade(box(-64, -64, 128, 128), f"{WHITE} 0.05", "#000000 0.08")
        p.hem(box(-64, -64, 128, 128), 2.4, shaded(ground, 0.5))
        p.wire("-62,62 -62,-62! 62,-62", 1, WHITE, 0.1)
    return p


def _planks(colours: Sequence[str], depth: int, gap: float, *, worn: str = "", nailed: bool = True) -> Brush:
    p = _tile(shaded(colours[0], 0.8), 1024, 256 if 256 % depth == 0 else 384)
    rng = p.rng
    for row in range(p.height // depth):
        colour, top = colours[row % len(colours)], row * depth + gap / 2
        p.band(top, depth - gap, lit(colour, 0.04), colour, colour, shaded(colour, 0.14))
        for _ in range(9 if worn else 0):
            for _ in p.wrapped(rng.uniform(0, 1024), top + rng.choice((5, depth - gap - 5)), 110, down=False):
                p.fill(lump(rng, 0, 0, rng.uniform(20, 80), 3.4, 0.4, 10), worn, opacity=0.55)
        for _ in range(14):
            for _ in p.wrapped(rng.uniform(0, 1024), top + rng.uniform(7, depth - gap - 7), 200, down=False):
                p.wire(f"-190,0 -60,{rng.uniform(-4, 4)} 70,{rng.uniform(-4, 4)} 190,0", 1, shaded(colour, 0.6), 0.16)
        with p.at(rng.uniform(80, 940), top + depth * rng.uniform(0.35, 0.6)):
            for size in (1, 2, 3.4):
                p.hem(egg(0, 0, 6 * size**1.4, 3.4 * size), 1.3, shaded(colour, 0.6), 0.4 / size**0.6)
        p.wire(f"-4,{top + 0.7} 1028,{top + 0.7}", 1.2, lit(colour, 0.4), 0.2)
        if not nailed:
            continue
        with p.at(60 + row * 397 % 900, top):
            p.wire(f"0,0 0,{depth - gap}", 2, shaded(colour, 0.75))
            p.dots(f"-11,13 11,13 -11,{depth - gap - 13} 11,{depth - gap - 13}", 2.2, shaded(colour, 0.62))
    return p


def _paving(colours: Sequence[str], joint: str, size: tuple[int, int], rows: int, across: int, rough: float) -> Brush:
    p = _tile(joint, *size)
    rng, depth = p.rng, p.height / rows
    for row in range(rows):
        cuts = [(n + row * 0.43 % 1 + rng.uniform(-0.2, 0.2)) * p.width / across for n in range(across)]
        for left, right in zip(cuts, [*cuts[1:], cuts[0] + p.width], strict=True):
            colour, width = rng.choice(colours), right - left
            for _ in p.wrapped((left + right) / 2, (row + 0.5) * depth, width, down=False):
                slab = [
                    node._replace(point=node.point + complex(rng.uniform(-rough, rough), rng.uniform(-rough, rough)))
                    for node in box(1.5 - width / 2, 1.5 - depth / 2, width - 3, depth - 3, 3 + 4 * rough)
                ]
                with p.at(-0.6, -1):
                    p.fill(slab, lit(colour, 0.14))
                with p.at(0.4, 0.4):
                    p.fade(slab, colour, shaded(colour, 0.09))
                for _ in range(5):
                    x, y = rng.uniform(-0.4, 0.4) * width, rng.uniform(-0.36, 0.36) * depth
                    p.fill(egg(x, y, rng.uniform(1, 4), rng.uniform(1, 2)), joint, opacity=0.4)
    return p


def sand() -> Brush:
    p = _tile("#E4BC78")
    for row in range(10):
        for _ in p.wrapped(row * 97 % 256, row * 25.6, 120):
            p.line("-110,4 -50,-5 10,5 60,-3 110,2", 6, "#D4A864")
            p.line("-110,0 -50,-9 10,1 60,-7 110,-2", 3, "#F0CE90")
    return p


def towel() -> Brush:
    p = _tile("#08748C", 192, 64)
    for x, width, colour in ((40, 72, "#1464A8"), (28, 5, "#28848C"), (119, 5, "#28848C"), (74, 4, "#2874B0")):
        p.fill(box(x, -2, width, 68), colour)
    return p


def grass() -> Brush:
    p = _tile("#4C8C2C")
    for colour in ("#387424", "#5CA034", "#78B444"):
        for _ in range(80):
            for _ in p.wrapped(p.rng.uniform(0, 256), p.rng.uniform(0, 256), 18):
                p.fill("-3,0! -9,-12! -1,-4! 1,-17! 3,-4! 11,-11! 4,0!", colour)
    for n in range(6):
        parts.flower(p, 20 + n * 43, 18 + n * n * 59 % 220, 0.3, WHITE if n % 3 else LEMON, "#F0A818", 7)
    return p


def tartan() -> Brush:
    p = _tile("#348458")
    _checks(p, (16, 96, "#1C448C", 0.5), (52, 24, "#0C1830", 0.25), (164, 40, "#C02830", 0.5))
    _checks(p, (182, 4, "#E0B040", 0.26), (4, 3, "#D8E0C8", 0.16), (121, 3, "#D8E0C8", 0.16))
    p.rule(box(-8, -8, 272, 272), 256 / 48 / 2**0.5, 45, 1.1, "#081810")
    p.elements[-1] = p.elements[-1].replace("/>", ' stroke-opacity="0.16"/>')
    return p


def sprigs() -> Brush:
    p = _tile("#3C7C34", 192, 192)
    for x in (0, 96):
        p.fill(box(x + 30, -2, 36, 196), "#307034")
        p.wire(f"{x + 24},-2 {x + 24},194|{x + 72},-2 {x + 72},194", 2, "#64842C")
    for x, y, turn in ((48, 50, 25), (144, 146, -25)):
        with p.at(x, y, 0.42, turn):
            p.fill(mirrored("0,-42 6,-36 21,-23 27,0 22,22 7,34 0,38"), "#788420")
            for way in (-60, 50):
                with p.at(0, -38, 0.7, way):
                    p.fill(parts.LEAF, "#205C2C")
    return p


def chart() -> Brush:
    p = _tile("#24508C")
    _checks(p, (64, 1, "#A8C8F0", 0.2), (192, 1, "#A8C8F0", 0.2))
    for n in range(7):
        p.wire(f"{14 + n * 34},{20 + n * n * 71 % 220} {19 + n * 34},{20 + n * n * 71 % 220}", 1.4, "#5880B4", 0.6)
    return p


def ice() -> Brush:
    p = _tile("#6C9CB8", 128, 128)
    for _ in range(70):
        for _ in p.wrapped(p.rng.uniform(0, 128), p.rng.uniform(0, 128), 16):
            colour = p.rng.choice(("#9CC4D8", "#B8DCE8", "#88B4CC"))
            p.flat(corners(lump(p.rng, 0, 0, 11, 10, 0.3, 5)), colour, 0)
    return p


def tufa() -> Brush:
    """Rock cut with an adze, with the shells of the sea that made it."""
    p = _tile("#907C5C", 512, 512)
    for y in range(0, 512, 128):
        bed = f"-128,{y + 50} 0,{y + 70} 128,{y + 84} 256,{y + 56} 384,{y + 50} 512,{y + 70} 640,{y + 84}"
        p.wire(bed, 14 + y % 3 * 12, "#70583C", 0.16)
    for _ in range(70):
        for _ in p.wrapped(p.rng.uniform(0, 512), p.rng.uniform(0, 512), 50):
            with p.at(turn=p.rng.uniform(-50, -20)):
                p.wire("-20,0 20,1|-16,9 24,10|-22,18 14,19", 2.6, "#684420", 0.16)
                p.wire("-20,2 20,3|-16,11 24,12|-22,20 14,21", 1.2, "#E0BC80", 0.16)
    for x, y in ((90, 120), (380, 350)):
        with p.at(x, y):
            p.wire(parts.spiral(1, 14, 2.4), 1.8, "#684420", 0.5)
    return p


def knit() -> Brush:
    p = _tile("#184C3C", 192, 192)
    half = ("....#...#....", "....##.##....", "....##.##....", "....##.##....", "####.#.#.####", ".####...####.")
    rows = (*half, "......#......", *half[::-1], "", "#.#.#.#.#.#.#.#.", "")
    for row, pattern in enumerate(rows):
        for column in range(16):
            colour = "#508C80" if pattern[column : column + 1] == "#" else "#247054"
            for _ in p.wrapped(6 + 12 * column, 6 + 12 * row, 8):
                p.shape("-5.6,-7.5! 0,-3.5! 5.6,-7.5! 5.6,3! 0,7! -5.6,3!", colour, edge=0)
    return p


def _damask(ground: str, figure: str) -> Brush:
    p = _tile(ground)
    for x, y in ((128, 128), (0, 0), (256, 0), (0, 256), (256, 256)):
        for side in (1.2, -1.2):
            p.raw(f'<path transform="translate({x} {y}) scale({side} 1.2)" d="{DAMASK_HALF}" fill="{figure}"/>')
    return p


def lace() -> Brush:
    p = _tile("#A04868", 128, 128)
    p.wire(
        "-64,0 64,128|0,-64 128,64|-64,128 64,0|0,192 128,64|64,128 192,0|64,0 192,128", 1.4, "#B86C84", 0.6, "2 3.657"
    )
    for x, y in ((64, 64), (0, 0)):
        for _ in p.wrapped(x, y, 40):
            for step in p.around(8):
                with p.at(0, -4, 0.9 - step % 2 * 0.3, stretch=0.6):
                    p.fill(parts.PETAL, "#AC5874")
    return p


def basalt() -> Brush:
    p = _tile("#382C34", 384, 256)
    for column in range(6):
        for row in range(4):
            colour = p.rng.choice(("#645C68", "#5C5460", "#686068", "#585460"))
            for _ in p.wrapped(column * 64, row * 64 + column % 2 * 32, 46):
                p.flat("-41,0! -20.6,-30.6! 20.6,-30.6! 41,0! 20.6,30.6! -20.6,30.6!", shaded(colour, 0.04), 0)
                for _ in range(6):
                    p.circle(p.rng.uniform(-22, 22), p.rng.uniform(-24, 24), p.rng.uniform(0.6, 1.8), "#342C34", edge=0)
    return p


def deck() -> Brush:
    p = _tile("#247C6C", 384, 256)
    for x in range(16, 384, 32):
        for y in range(16, 256, 32):
            way = 5 if (x + y) % 64 else -5
            p.wire(f"{x - 4},{y - way + 1.5} {x + 6},{y + way + 1.5}", 3, "#1C685C")
            p.wire(f"{x - 5},{y - way} {x + 5},{y + way}", 3, "#2C8474")
    p.wire("2,-4 2,260|-4,2 388,2", 2.4, "#10483F")
    p.wire("4,-4 4,260|-4,4 388,4", 1, "#4C9C88")
    return p


def brine() -> Brush:
    p = _tile("#DC749C", 128, 128)
    for n in range(16):
        for _ in p.wrapped(p.rng.uniform(0, 128), n * 8, 30):
            p.line("-26,0 -8,-1.5 8,1 26,0", 2.6, "#ECA0B4" if n % 2 else "#C86094")
    return p


def sailcloth() -> Brush:
    p = _tile("#5060A8", 192, 64)
    p.fill(box(0, -2, 12, 68), "#465498")
    p.wire("2,0 2,64|10,0 10,64", 1, "#9098BC", 0.6, "5 3")
    return p


def plush() -> Brush:
    p = _tile("#203C78", 64, 64)
    for x in (0, 32):
        p.fade(box(x, -2, 32, 68), "#101C48", "#284C94", "#3458A4", "#203C78", "#101C48", across=True)
    return p


def baize() -> Brush:
    p = _tile("#18605C", 128, 64)
    for x, y in ((0, 64), (64, 64), (128, 64), (32, 32), (96, 32), (0, 0), (64, 0), (128, 0)):
        for radius in (31, 22, 13):
            arc = (complex(x, y) + polar(radius, turn) for turn in range(180, 361, 45))
            p.stroke(list(arc), 1, mix("#18605C", "#C8B060", 0.13))
    return p


SURFACES: dict[str, Callable[[], Brush]] = {
    **{each.__name__: each for each in (oilcloth, sand, towel, grass, tartan, sprigs, chart, ice, tufa, knit, lace)},
    **{each.__name__: each for each in (basalt, deck, brine, sailcloth, plush, baize)},
    "kitchen_tiles": partial(_majolica, "#E8DCC0", "#2C5CA8", "#E0A830", "#E8DCC0", 0.5),
    "riggiole": partial(_majolica, "#2870B0", "#1C589C", "#207C88", "#5C7C74", 1),
    "chianche": partial(_paving, ("#D8CCB0", "#C8BCA4", "#E0D4BC"), "#6C6050", (384, 128), 2, 4, 1.6),
    "sandstone": partial(_paving, ("#A8784C", "#A07048", "#AC7C48"), "#6C4838", (768, 384), 2, 3, 1.8),
    "driftwood": partial(_planks, ("#587074", "#647068", "#506C78", "#706C5C"), 64, 5),
    "pasta_board": partial(_planks, ("#98642C", "#946028"), 128, 0.8, nailed=False),
    "crate": partial(_planks, ("#1C74A4", "#18689C", "#247CA4"), 96, 8, worn="#8C7C60"),
    "stage": partial(_planks, ("#8C6448", "#845C44", "#90684C", "#805840"), 32, 1.2),
    "pine": partial(_planks, ("#B07C44", "#A06C38"), 64, 3),
    "leather": partial(_tile, "#A05428"),
    "brocade": partial(_damask, "#5C408C", "#6C50A0"),
}
