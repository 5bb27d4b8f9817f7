"""What is seen beyond a table's far edge. Each is a strip, wide enough to repeat only in a very wide window."""

from collections.abc import Callable

from art.geometry import corners, star
from art.palette import WHITE
from art.places.brush import Brush, box, egg, lit, shaded

# Seats take the middle of the edge, or its two quarters, so what matters stands to the sides.
WIDE = 1408


def _stars(p: Brush, depth: float, count: int = 40) -> None:
    for _ in range(count):
        p.circle(p.rng.uniform(4, WIDE - 4), p.rng.uniform(2, depth), p.rng.uniform(0.5, 1.1), "#D8D8E8", edge=0)


def _sill(p: Brush, top: float, depth: float, colour: str) -> None:
    p.band(top + depth, 16, "#0C0408 0.55", "#0C0408 0.18", "#0C0408 0")
    p.band(top, depth, lit(colour, 0.15), colour, colour, shaded(colour, 0.35))


def windows() -> Brush:
    """The coast going by at night."""
    p = Brush(WIDE, 112)
    p.band(-1, 84, "#14246C", "#2848A0", "#6C84D0", "#182C70")
    _stars(p, 30)
    p.glow(1250, 24, 44, "#F8F0C0", 0.5)
    p.circle(1250, 24, 12, "#E8E0C0", edge=0)
    p.wire("1232,62 1268,62|1238,67 1262,67|1244,72 1256,72", 1.6, "#E8E0C0", 0.7)
    for x in (40, 500, 850):
        with p.at(x):
            p.fill("0,60! 60,36 110,42 180,20 250,44 330,60!", "#0C1438")
            for n in range(22):
                p.fade(box(50 + n * 10, 40 + n * n * 5 % 17, 22, 2), "#FFD870", "#FF9830 0", across=True)
    for x in range(0, WIDE, 352):
        p.hem(box(x + 14, -30, 324, 110, 22), 16, "#4C2410")
        p.hem(box(x + 21, -30, 310, 104, 17), 3, "#A8B0BC")
    for x in range(0, WIDE + 1, 352):
        with p.at(x):
            for _ in p.both_sides():
                p.flat("0,-2! 46,-2! 36,30 16,52! 24,82! 0,82!", "#B88C38")
                p.wire("32,0 24,30 10,52|16,0 12,30 5,52|10,56 13,80", 2, "#6C4818", 0.7)
            p.rod("-16,53 16,53", 4, "#A42424")
    _sill(p, 80, 8, "#9098A8")
    return p


def sassi() -> Brush:
    """Matera at dusk, through the mouths of the cave."""
    p = Brush(WIDE, 112)
    p.band(-1, 88, "#283878", "#5868A8", "#B88C8C")
    for top, colour in ((24, "#8C7884"), (44, "#B89878"), (62, "#D4B080")):
        for x in range(-10, WIDE, 30):
            y, width = top + p.rng.uniform(-9, 6), p.rng.uniform(24, 34)
            p.fade(box(x, y, width, 87 - y), colour, shaded(colour, 0.5))
            p.fill(box(x - 1, y, width + 2, 2), "#7C4434")
            p.fill(box(x + p.rng.uniform(4, 17), y + 6, 5, 8), p.rng.choice(("#FFD060", "#FFD060", "#30202C")))
    for x in range(0, WIDE + 1, 352):
        with p.at(x):
            pier = "-176,-4! 176,-4! 176,2! 110,6! 76,20! 52,26! 36,54! 30,90! -28,90! -38,50! -58,30! -84,16! -130,4!"
            p.shape(pier, "#5C3C28", edge=2.4, ink="#C09458")
            p.wire("-70,12! -30,18! 10,12! 60,14!|-36,38! 0,34! 38,40!|-26,64! 8,60! 28,66!", 2, "#301C14", 0.6)
    _sill(p, 84, 10, "#A88454")
    return p


def stromboli() -> Brush:
    p = Brush(WIDE, 128)
    p.band(-1, 98, "#140C38", "#48205C", "#B44850", "#241848")
    _stars(p, 34)
    p.band(72, 26, "#3C2458", "#141438")
    with p.at(330):
        p.glow(0, 26, 96, "#FF5818", 0.8)
        p.fill("-230,84! -120,66 -22,27! -8,31! 6,28! 20,29! 110,62 250,84!", "#1C1020")
        for width, colour, opacity in ((10, "#F03C08", 0.3), (3.4, "#FF7018", 1), (1, "#FFE070", 1)):
            p.wire("-6,31 -18,46 -44,58 -66,80|4,30 14,46 12,60 34,80|14,46 44,58 70,72", width, colour, opacity)
        for way in (-46, -28, -12, 4, 20, 38):
            p.wire(f"0,28 {way * 0.55},{4 + abs(way) / 6} {way * 1.2},{2 + abs(way) / 2}", 2, "#FFC040", 1, "7 3 2 3")
        p.glow(0, 27, 18, "#FFE890", 1)
    p.fill("1120,78! 1136,62! 1142,44! 1152,50! 1160,66! 1180,78!", "#1C1020")
    p.wire("220,88 300,88|330,90 420,90|270,93 350,93", 1.4, "#FF7018", 0.6)
    _sill(p, 92, 16, "#D8C4C4")
    p.band(97, 4, "#2860B0")
    return p


def colonnade() -> Brush:
    p = Brush(WIDE, 128)
    p.band(-1, 82, "#4C3888", "#B45C88", "#F09858", "#F0B860")
    p.fill("-4,70! 200,58 420,68 700,56 1000,68 1220,60 1412,70! 1412,84! -4,84!", "#68406C")
    for top, colour in ((78, "#C89050"), (90, "#B07C48")):
        _sill(p, top, 12, colour)
    for x in range(88, WIDE, 176):
        with p.at(x):
            shaft = corners("-28,-2 28,-2 32,84 -32,84")
            p.fade(shaft, "#F0C070", "#E0A050", "#B47040", "#643850", across=True)
            for flute in (-24, -15, -5, 6, 16, 25):
                p.wire(f"{flute * 0.9},-2 {flute},83", 3.6, "#60301C", 0.3)
                p.wire(f"{flute * 0.9 + 3},-2 {flute + 3},83", 1, "#FFE0A0", 0.5)
            p.wire("-29,24 0,26 29,24|-30,56 0,58 30,56", 1.2, "#50281C", 0.6)
    return p


def salt_works() -> Brush:
    p = Brush(WIDE, 112)
    p.band(-1, 58, "#8870B8", "#E08CA0", "#F4BC80")
    p.glow(1180, 46, 60, "#FFE8A0", 0.9)
    p.circle(1180, 46, 15, "#FFE8B0", edge=0)
    p.band(56, 44, "#F0A490", "#E07C94", "#C8608C")
    p.wire("-4,57 1412,57|-4,71 1412,71", 2.4, "#7C5060")
    p.wire("|".join(f"{x},57 {x + (x - 704) / 9},100" for x in range(64, WIDE, 160)), 2.4, "#7C5060")
    for x, size in ((150, 1), (214, 0.7), (470, 0.9), (540, 1.1), (880, 1), (960, 0.7), (1060, 1.1), (1290, 0.9)):
        with p.at(x, 71, size):
            p.fill("-32,1! 0,20! 32,1!", WHITE, opacity=0.25)
            p.fade("-34,0! -8,-25 0,-29 8,-25 34,0!", "#A8A0D8", "#E4DCE8", "#F0E8E4", across=True)
    with p.at(330, 72):
        p.fade("-19,0! -14,-34! 14,-34! 19,0!", "#8C6460", "#E8C498", across=True)
        p.fill("-17,-33! 0,-53! 17,-33!", "#C42C24")
        p.fill(box(-4, -13, 8, 13), "#40242C")
        with p.at(0, -37):
            for _ in p.around(6, 18):
                p.shape("0,-9! 6,-9! 12,-33! 0,-35!", "#F0E0CC", edge=1, ink="#50302C")
                p.wire("0,0 0,-35", 1.6, "#50302C")
    return p


def strait() -> Brush:
    """The ferry's wake, and the shore that it has left."""
    p = Brush(WIDE, 96)
    p.band(-1, 34, "#68A8DC", "#B0D4E4")
    p.fill("-4,30! 90,16 200,22 330,6 470,22 640,30 900,24 1040,10 1160,20 1300,14 1412,30! 1412,36! -4,36!", "#5C8480")
    for x in range(110, 1340, 9):
        if not 480 < x < 900:
            p.fill(box(x, p.rng.uniform(23, 31), 6, 3.4), p.rng.choice(("#E8E0CC", "#E0C090", "#C87850")))
    p.band(34, 56, "#2888B8", "#0C5C98", "#1C84B0")
    for _ in range(110):
        near = p.rng.random()
        p.fill(egg(p.rng.uniform(26, WIDE - 26), 38 + near * 48, 4 + near * 18, 0.6 + near * 1.3), WHITE, opacity=0.5)
    p.fill(box(1194, 14, 5, 22), "#E8E0CC")
    p.fill(star(1196.5, 10, 6, 3, 4), "#F0C030")
    for y in (52, 68):
        p.band(y, 4, "#E4E4E0", "#8894A4")
    for x in range(44, WIDE, 88):
        p.fade(box(x - 2.5, 40, 5, 48), "#E4E4E0", "#8894A4", across=True)
    p.band(36, 7, "#D8944C", "#6C3814")
    return p


def melfi() -> Brush:
    p = Brush(WIDE, 112)
    p.band(-1, 80, "#58A0E0", "#B8DCEC")
    for x in (120, 560, 900, 1290):
        for dx, dy, size in ((-26, 4, 20), (0, -2, 26), (28, 4, 22)):
            p.fill(egg(x + dx, 16 + x % 7 + dy, size, size * 0.36), "#DCE8F0")
    p.fill("-4,54! 200,50 520,58 820,48 1010,22 1070,28 1130,24 1290,50 1412,54! 1412,80! -4,80!", "#6890A0")
    p.fade("-4,70! 150,68 330,58 520,70 800,64 1100,70 1412,70! 1412,90! -4,90!", "#88B848", "#4C8C2C")
    with p.at(330, 68):
        walls = (
            (-128, 256, 24),
            (-52, 96, 42),
            (-140, 26, 38),
            (-86, 24, 48),
            (-14, 28, 58),
            (58, 26, 48),
            (116, 26, 38),
        )
        for x, width, height in walls:
            p.fade(box(x, -height, width, height), "#DCB880", "#C89C68", "#94704C", across=True)
            p.wire(f"{x},{-height - 2} {x + width},{-height - 2}", 5, "#C8A070", 1, "5 3")
            p.fill(box(x + width / 2 - 2, 8 - height, 4, 8), "#503020")
        p.fill("-8,0! -8,-12 0,-18 8,-12 8,0!", "#503020")
    for x in (40, 96, 150, 520, 560, 860, 930, 1180, 1230, 1340):
        p.solid(egg(x, 66 + x % 5, 15, 11), "#3C7C34", 0)
    p.band(80, 20, "#548C2C", "#548C2C 0")
    return p


def trabucco() -> Brush:
    """The booms, and the net that hangs from them."""
    p = Brush(WIDE, 112)
    p.band(-1, 30, "#78B8E4", "#C4E0E8")
    p.band(28, 60, "#1C74B4", "#1490B8", "#30B4BC")
    for _ in range(80):
        near = p.rng.random()
        p.fill(egg(p.rng.uniform(20, WIDE - 20), 31 + near * 52, 3 + near * 14, 0.5 + near), WHITE, opacity=0.4)
    p.fade("1190,38! 1214,20! 1250,10! 1330,6! 1370,16! 1396,38!", "#E4DCC8", "#B8AC98")
    p.fill("1210,22! 1248,7 1330,2 1374,17! 1320,13 1256,16", "#4C8048")
    p.fade("1150,40! 1156,14! 1162,7! 1168,20! 1173,40!", "#E4DCC8", "#B8AC98")
    for x in (300, 980):
        with p.at(x):
            for sag in (24, 34, 44, 54):
                p.wire(f"-130,10 0,{sag} 130,10", 1, "#5C3420", 0.7)
            p.wire(
                "|".join(f"{n * 13},{24 - n * n * 0.14} {n * 12},{54 - n * n * 0.42}" for n in range(-9, 10)),
                1,
                "#5C3420",
                0.7,
            )
            for _ in p.both_sides():
                p.rod("54,88 134,7", 5, "#9C7C58")
    _sill(p, 80, 12, "#8C7458")
    for x in range(64, WIDE, 160):
        p.rod(f"{x - 6},80 {x - 3},92|{x},80 {x + 3},92|{x + 6},80 {x + 9},92", 3, "#D8BC84")
    return p


def snowfall() -> Brush:
    """The Sila's pines, through the windows."""
    p = Brush(WIDE, 112)
    p.band(-1, 82, "#24408C", "#6C94D0", "#C8D8F0")
    for x in range(10, WIDE, 31):
        with p.at(x + p.rng.uniform(-9, 9), p.rng.uniform(64, 76), p.rng.uniform(0.6, 1.2)):
            for y, half in ((0, 17), (-13, 13), (-25, 9)):
                p.fill(f"{-half},{y}! 0,{y - 22}! {half},{y}!", "#184048")
                p.fill(f"{-half * 0.7},{y - 6}! 0,{y - 22}! {half * 0.5},{y - 10}!", "#D4E0F0")
    for _ in range(130):
        p.circle(p.rng.uniform(4, WIDE - 4), p.rng.uniform(2, 76), p.rng.uniform(0.8, 2), "#E8F0F8", edge=0)
    for x in range(0, WIDE, 176):
        p.fill(f"{x},54! {x + 30},72 {x + 100},74 {x + 176},62! {x + 176},82! {x},82!", "#D4E0F0")
    for x in range(0, WIDE + 1, 176):
        half = 5 if x % 352 else 16
        p.fade(box(x - half, -2, 2 * half, 84), "#C88848", "#9C5C2C", "#582C14", across=True)
    _sill(p, 78, 13, "#A86830")
    return p


VIEWS: dict[str, Callable[[], Brush]] = {
    each.__name__: each
    for each in (windows, sassi, stromboli, colonnade, salt_works, strait, melfi, trabucco, snowfall)
}
