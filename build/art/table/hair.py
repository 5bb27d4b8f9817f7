"""Hairstyles and whiskers, in the coordinates of a face."""

from dataclasses import dataclass

from art.geometry import Outline, mirrored, nodes, oval, polar, scalloped
from art.palette import INK, mix
from art.pen import Pen


@dataclass(frozen=True)
class Style:
    front: tuple[Outline, ...] = ()  # over the forehead
    back: tuple[Outline, ...] = ()  # behind the head
    strands: str = ""  # dark lines
    shine: str = ""  # light lines


def _curly(y: float, rx: float, ry: float, curls: int, bulge: float) -> Outline:
    ring = [polar(1, 90 + 30 * i) for i in range(13)]
    return scalloped([complex(rx * p.real, y + ry * p.imag) for p in ring], curls, bulge)[:-1]


def _both(half: str) -> tuple[Outline, Outline]:
    return half, [node._replace(point=-node.point.conjugate()) for node in nodes(half)]


def _ringlets(centres: str) -> str:
    curl = (-5 + 2j, -3 - 4j, 3 - 4j, 5 + 1j, 1 + 4j)
    return "|".join(" ".join(f"{(c + p).real:g},{(c + p).imag:g}" for p in curl) for c, _ in nodes(centres))


PARTED = mirrored("0,-58 28,-52 43,-28 42,4! 34,-14 18,-25 0,-39!")

LONG = Style(
    ("-42,14! -48,-20 -36,-52 -10,-63 20,-60 43,-40 48,-12 42,14! 35,-12 12,-24 -12,-41! -28,-22 -37,-6",),
    (mirrored("0,-60 36,-52 53,-18 55,14 63,38 57,62 38,74! 0,60!"),),
    "-12,-41 -12,-52 -9,-62|50,16 54,40 46,62|-50,16 -54,40 -46,62",
    "-4,-48 18,-42 36,-24|2,-55 22,-51 38,-36|-20,-48 -33,-36 -41,-16|44,26 47,42 41,56|-44,26 -47,42 -41,56",
)
QUIFF = Style(
    (
        "-38,8! -44,-18 -41,-42 -30,-51! -20,-66 8,-72 36,-74! 32,-64! 46,-60! 42,-50! 45,-26 38,8! "
        "34,-14 28,-30! 4,-29 -24,-37! -33,-20",
    ),
    shine="-22,-44 -10,-59 20,-66|-10,-39 8,-52 32,-57|8,-36 22,-43 36,-45|-32,-44 -38,-32 -39,-16",
)
BUN = Style(
    (mirrored("0,-57 28,-52 45,-28 43,4! 35,-12 20,-24 0,-38!"),),
    (oval(0, -63, 23, 18),),
    "0,-38 0,-48 0,-57|6,-44 26,-34 40,-12|8,-51 28,-43 40,-26|-6,-44 -26,-34 -40,-12|-8,-51 -28,-43 -40,-26|"
    "-15,-60 -10,-72 4,-76|-4,-60 4,-69 16,-67",
)
SIDES = Style(_both("37,9! 35,-6 32,-18 33,-35! 41,-24 42,-6"))
CURLS = Style(
    (nodes("-41,0! -46,-34 0,-62 46,-34") + scalloped("41,0 30,-24 0,-33 -30,-24 -41,0", 7, 5)[:-1],),
    (_curly(-14, 58, 55, 15, 6),),
    _ringlets("-30,-38 -10,-46 12,-44 32,-36 -50,-10 50,-10 -50,14 50,14"),
)
PLAITS = Style(
    (mirrored("0,-57 30,-50 45,-24 43,8! 36,-8 33,-22! 18,-20 0,-21"),),
    strands="-20,-21 -19,-30 -14,-42|-6,-21 -6,-32 -3,-44|8,-21 8,-32 5,-44|22,-21 20,-30 15,-42",
    shine="-36,-26 -28,-42 -12,-51",
)
TOUSLED = Style(
    (
        "-41,6! -47,-20 -38,-46 -14,-58 2,-59! -2,-72! 12,-62! 22,-70! 22,-57! 41,-44 47,-20 41,6! 34,-20! 28,-16! "
        "18,-30! 14,-19! -2,-31! -6,-20! -20,-30! -28,-18! -33,-22!",
    ),
    shine="-34,-32 -24,-46 -6,-52|2,-44 14,-44 28,-32",
)
AFRO = Style(
    (mirrored("0,-58 30,-50 42,-26 39,-2! 32,-22 18,-31 0,-33"),),
    (_curly(-22, 62, 56, 22, 3.5),),
    shine=_ringlets("-40,-52 -18,-66 8,-68 34,-58 -52,-26 52,-28"),
)
BOB = Style(
    ("-34,42! -52,36 -53,0 -43,-42 -16,-60 16,-60 43,-42 53,0 52,36 34,42! 38,14 34,-20! 0,-21 -34,-20! -38,14",),
    (mirrored("0,-40 46,-20 46,40! 0,42!"),),
    "-18,-21 -17,-34 -11,-48|0,-21 0,-34 1,-48|18,-21 17,-34 12,-48|42,-20 46,10 43,36|-42,-20 -46,10 -43,36",
    "-38,-28 -29,-45 -12,-54",
)
CROP = Style(
    (scalloped("-39,2 -43,-34 -24,-60 24,-60 43,-34 39,2", 16, 2) + nodes("34,-16 30,-31! 0,-34 -30,-31! -34,-16"),),
    shine=_ringlets("-22,-45 -4,-51 16,-47"),
)
WAVES = Style(
    (
        "-40,10! -53,0 -51,-16! -54,-36 -38,-48! -26,-64 -4,-63! 22,-66 38,-52! 53,-40 51,-20! 54,-2 40,10! 36,-14! "
        "24,-20 16,-32! -4,-29 -18,-39! -26,-22 -36,-14!",
    ),
    strands="-18,-39 -14,-54 -4,-63|16,-32 28,-40 38,-52|-8,-38 6,-50 22,-54|36,-14 44,-16 51,-20|"
    "-36,-14 -44,-13 -51,-16|-26,-32 -35,-38 -38,-48|28,-27 38,-30 45,-38",
)
TUFTS = Style(
    _both("37,2! 33,-16 31,-36! 42,-48! 43,-39! 58,-41! 52,-30! 64,-23! 53,-17! 59,-5! 47,-6!"),
    strands="38,-26 44,-30 50,-35|39,-16 46,-20 54,-23|-38,-26 -44,-30 -50,-35|-39,-16 -46,-20 -54,-23",
)
SMOOTH = Style((PARTED,), shine="8,-42 24,-34 36,-18|-8,-42 -24,-34 -36,-18")

MOUSTACHE = Style(
    (mirrored("0,21 12,19 24,24 33,29! 24,35 11,34 0,29!"),), strands="8,25 13,28 17,33|-8,25 -13,28 -17,33"
)
HANDLEBAR = Style((mirrored("0,23 10,20 21,23 29,21 31,13! 35,23 26,31 11,30 0,27!"),))
PENCIL = Style(_both("2,24.5! 10,24 19,28.5! 2,28!"))
OVER_BEARD = Style((mirrored("0,22 11,21 21,27 24,34! 11,31 0,28!"),))
BEARD = Style(
    (mirrored("0,66 22,60 38,42 43,18 40,-2! 35,14 25,24 17,30! 12,43 0,47"),),
    shine="-34,28 -30,42 -21,53|-12,51 -10,56 -6,61|4,52 4,57 3,62|16,49 16,53 13,59|33,30 30,42 24,50",
)


def _locks(pen: Pen, outlines: tuple[Outline, ...], colour: str) -> None:
    for outline in outlines:
        pen.fill(outline, colour)
        pen.shadow(outline, 6, INK, 0.16)
        pen.hatch(outline, 5, gap=3.2, colour=mix(colour, INK, 0.6))
        pen.stroke(outline, closed=True)


def behind(pen: Pen, style: Style, colour: str) -> None:
    _locks(pen, style.back, colour)


def in_front(pen: Pen, style: Style, colour: str) -> None:
    _locks(pen, style.front, colour)
    is_pale = int(colour[3:5], 16) > 170
    if style.strands:
        pen.line(style.strands, 1.8, mix(colour, INK, 0.5))
    if style.shine:
        pen.line(style.shine, 2.4, mix(colour, INK, 0.3) if is_pale else mix(colour, "#F0D0B0", 0.3))
