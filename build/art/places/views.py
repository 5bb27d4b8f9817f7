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
            p.shape(pier, "#8C683C", edge=2, ink="#48280C")
            p.wire("-70,12! -30,18! 10,12! 60,14!|-36,38! 0,34! 38,40!|-26,64! 8,60! 28,66!", 2, "#5C3C18", 0.6)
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
            p.fade("-34,0! -8,-25 0,-29 8,-25 34,0!", "#A898C8", "#D8CCDC", "#F0E4DC", across=True)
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


VIEWS: dict[str, Callable[[], Brush]] = {
    each.__name__: each for each in (windows, sassi, stromboli, colonnade, salt_works, strait)
}
