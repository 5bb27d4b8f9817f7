"""Headgear, in the same frame as the heads."""

from art.geometry import along, mirrored, oval, scalloped, tube
from art.napoletane.ornaments import band, jewel
from art.palette import BLUE, GREEN, INK, RED, WHITE, YELLOW, darker, lighter
from art.pen import Pen


def plume(pen: Pen, spine: str, colour: str, width: float = 17) -> None:
    """An ostrich feather: soft, and fullest where it curls over."""
    edge = tube(spine, [2, width * 0.6, width * 0.95, width, width * 0.4])
    half = len(edge) // 2
    pen.shape([*scalloped(edge[:half], 8, 1.7), *scalloped(edge[half:], 6, 1.5)], colour, shade=3, light=2, edge=1.2)
    pen.line(spine, 1.3)
    for point, way in along(spine, 10)[2:-1]:
        for side in (1j, -1j):
            pen.line([point, point + way * (2 + side * width * 0.22), point + way * (5.5 + side * width * 0.37)], 0.7)


def beret(pen: Pen, colour: str, feather: str) -> None:
    plume(pen, "-2,-34 -16,-50 -36,-48 -46,-26", feather, 19)
    pen.shape("-20,-14! -31,-21 -27,-35 -4,-43 20,-39 30,-28 20,-18!", colour, shade=5, hatch=5, light=2.5)
    pen.line("-17,-20 -21,-27 -18,-35 | -6,-23 -8,-31 -4,-39 | 6,-23 7,-31 6,-39 | 15,-22 20,-28 18,-35", 1)
    band(pen, "-21,-14 0,-19.5 21,-17", 5.6, YELLOW, 7, colour)
    jewel(pen, -14, -19, 4.6, BLUE)


def brimmed_hat(pen: Pen, colour: str, feather: str, trim: str = RED) -> None:
    plume(pen, "-6,-28 -20,-48 -40,-46 -50,-22", feather, 20)
    pen.shape("-19,-20! -17,-38 0,-45 16,-39 20,-22!", colour, shade=5, hatch=5, light=2.5)
    band(pen, "-19,-26 0,-30 19.6,-28", 5.6, trim)
    pen.shape("-36,-8! -24,-20 0,-26 24,-26 37,-21! 22,-16 0,-16 -20,-12", colour, shade=2.5, light=1.5)
    jewel(pen, -12, -28, 4.6, feather)


def soft_cap(pen: Pen, colour: str, feather: str) -> None:
    plume(pen, "10,-26 6,-48 -10,-60 -30,-56", feather, 15)
    pen.shape("-21,-12! -30,-12 -34,-24 -20,-38 2,-42 17,-34 20,-17!", colour, shade=5, hatch=5, light=2.5)
    pen.line("-27,-18 -19,-29 -4,-35 | -16,-21 -6,-28 8,-31", 1)
    band(pen, "-22,-11 0,-18.5 21,-17", 7, WHITE, 7, colour)
    jewel(pen, 10, -24, 4.2, feather)


def toque(pen: Pen, colour: str) -> None:
    """A merchant's gathered crown on a padded roll."""
    pen.shape(scalloped("-22,-24 -23,-40 0,-50 23,-41 22,-25", 6, 3.5), colour, shade=5, hatch=4, light=2)
    pen.line("-21,-41 -15,-34 -13,-26 | -1,-49 0,-38 0,-28 | 21,-42 15,-35 13,-27", 1.2)
    pen.shape("-24,-10 -28,-20 -18,-28 0,-31 20,-29 28,-22 23,-13 0,-17", colour, shade=3, light=2)
    pen.line("-23,-12 -21,-21 -15,-28 | -12,-15 -9,-24 -3,-30 | 1,-17 4,-25 10,-30 | 13,-16 16,-23 21,-28", 3, RED)


def dark_hat(pen: Pen, colour: str, feather: str) -> None:
    """A tall Calabrian hat."""
    plume(pen, "-8,-28 -24,-46 -44,-40 -50,-14", feather, 20)
    pen.shape("-19,-18! -14,-36 -9,-54! 2,-54 11,-52! 15,-36 20,-19!", colour, shade=5, hatch=5, light=2.5)
    band(pen, "-17,-27 0,-27 17.6,-27", 7, INK)
    pen.shape("-38,-14! -22,-22 0,-23 24,-21 39,-11! 20,-13 0,-14 -20,-11", colour, shade=2.5, light=1.5)
    jewel(pen, 2, -28, 4.6, feather)


def turban(pen: Pen, colour: str) -> None:
    plume(pen, "8,-32 6,-52 -6,-66", WHITE, 11)
    pen.shape(oval(-1, -40, 12, 9), RED, shade=3)
    pen.shape("-21,-5! -30,-18 -24,-35 0,-42 22,-36 28,-22 20,-11! 7,-17! -8,-13", colour, shade=5, hatch=5, light=2)
    pen.line("7,-18 -10,-20 -27,-13 | 7,-22 -10,-28 -28,-23 | 6,-27 -5,-35 -19,-36 | 8,-19 18,-20 25,-17", 1.2)
    pen.line("9,-25 17,-29 26,-26 | 7,-30 11,-36 17,-37", 1.2)
    pen.line("2,-21 -10,-24 -25,-19 | 1,-28 -9,-32 -22,-30", 1.8, lighter(colour))
    jewel(pen, 8, -25, 6)


def crown(pen: Pen, colour: str) -> None:
    """Larger than life: at a small size it is what tells the re from the donna."""
    pen.shape(oval(0, -31, 22, 11), darker(darker(colour)), edge=1)
    spikes = mirrored("0,-54! 3.5,-42 8,-35! 12,-42 16.5,-52! 17,-41 20,-34! 26,-39 32,-47! 25,-32 22,-18! 0,-20")
    pen.shape(spikes, colour, shade=3, light=1.6)
    pen.line("0,-46 0,-27 | -15,-44 -12,-27 | 15,-44 12,-27 | -27,-38 -20,-26 | 27,-38 20,-26", 0.9)
    pen.dots("-32,-47 -16.5,-52 0,-54 16.5,-52 32,-47", 3, YELLOW, edge=1)
    band(pen, "-22.6,-17 0,-20.4 22.6,-17", 9, YELLOW)
    stone = RED if colour == YELLOW else colour
    for x, y, fill in ((-15, -19, GREEN if colour == YELLOW else stone), (0, -20.4, stone), (15, -19, stone)):
        pen.shape(oval(x, y, 3.4, 2.7), fill, edge=0.7)
    pen.dots("-7.6,-20 7.6,-20", 1.5, WHITE, edge=0.5)
