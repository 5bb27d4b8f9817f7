"""Crowns and hats, in the coordinates of the face beneath them."""

from art.francesi.cloth import ARMOUR, NAVY, SOOT, beads, braid, ermine, jewel, striped
from art.francesi.hair import plume
from art.francesi.signs import SIGNS, Suit, stamp
from art.geometry import mirrored, points
from art.palette import BLUE, GOLD, GREEN, INK, LEAF, RED, SKY, STEEL, WHITE, YELLOW
from art.pen import Pen


def _circlet(pen: Pen, middle: str, sides: str, metal: str = YELLOW) -> None:
    pen.shape(mirrored("0,-27 16,-26.4 30,-24! 28.5,-14! 15,-16.4 0,-17"), metal, shade=5, light=2)
    pen.dots("-8.5,-21.8 8.5,-21.8 -24.5,-20 24.5,-20", 1.6, WHITE, edge=0.6)
    jewel(pen, 0, -22, 3.2, middle)
    for x in (-17, 17):
        jewel(pen, x, -21.2, 2.4, sides)


def spiked_crown(pen: Pen) -> None:
    pen.shape("-28,-24! -24,-42 0,-48 24,-42 28,-24!", NAVY)
    spikes = mirrored("0,-58! 4,-43 10,-35! 15,-42 20,-55! 21,-41 25,-33! 31,-39 38,-49! 32,-35 29,-22! 0,-22!")
    pen.shape(spikes, YELLOW, shade=3, light=1.5)
    pen.dots("0,-58 20,-55 -20,-55 38,-49 -38,-49", 2.9, WHITE, edge=0.9)
    pen.line("0,-48 0,-38 0,-28 | 18.6,-46 17.6,-37 16.6,-28 | -18.6,-46 -17.6,-37 -16.6,-28", 1.4, GOLD)
    _circlet(pen, RED, BLUE)


def arched_crown(pen: Pen) -> None:
    pen.shape(mirrored("0,-47! 16,-52 32,-47 36,-36 28,-22! 0,-22!"), RED, shade=6, light=2)
    for _ in pen.both_sides():
        for arch, pearls in (("27,-24 35,-37 31,-47 16,-51 2,-47", 9), ("15,-25 18,-37 13,-45 2,-47", 5)):
            pen.stroke(arch, 6.4)
            pen.stroke(arch, 4.4, YELLOW)
            beads(pen, arch, pearls, 1.5)
    pen.shape("-4,-24! -3,-48! 3,-48! 4,-24!", YELLOW, edge=1)
    pen.shape(mirrored("0,-63! 2.6,-63! 1.4,-59.4! 5.6,-60.6! 5.6,-55.4! 1.4,-56.6! 2,-52! 0,-52!"), YELLOW, edge=0.9)
    jewel(pen, 0, -49, 3, BLUE)
    jewel(pen, 0, -35, 3, GREEN)
    ermine(pen, mirrored("0,-28 16,-27.4 29,-25 32,-19 29,-13.5 15,-15.6 0,-16.4"))
    pen.line("-21,-24 -21,-21 -21,-17 | 21,-24 21,-21 21,-17 | -7,-26 -7,-22 -7,-18 | 7,-26 7,-22 7,-18", 2.6)


def trefoil_crown(pen: Pen) -> None:
    pen.shape("-28,-24! -22,-44 0,-51 22,-44 28,-24!", RED, shade=6)
    pen.shape(mirrored("0,-46! 3,-44! 6,-35 13,-32 20,-35 24,-42! 30,-41! 29,-22! 0,-22!"), YELLOW, shade=3, light=1.5)
    leaf = mirrored("0,-15! 4.4,-9 3,-4! 8,-6 11,-1 7,3.6 2.6,2! 2.4,6! 0,6!")
    for x, y, turn in ((0, -46, 0), (-28, -42, -20), (28, -42, 20)):
        with pen.at(x, y, 0.95, turn):
            pen.shape(leaf, YELLOW, shade=1.6, edge=1.2)
            pen.circle(0, -1.5, 2.2, LEAF, edge=0.7)
    _circlet(pen, GREEN, RED)


def radiate_crown(pen: Pen) -> None:
    for x in (-25, 25, -13, 13, 0):
        with pen.at(x, -23, turn=x * 0.75):
            pen.shape("-7,2! 0,-36! 7,2!", YELLOW)
            pen.fill("0,0! 0,-32! 5.8,0!", GOLD)
            pen.circle(0, -35, 2.2, RED, edge=0.8)
    _circlet(pen, BLUE, RED)


def pearl_coronet(pen: Pen) -> None:
    with pen.at(1, -8, 0.88):
        peaks = mirrored("0,-52! 4,-41 9,-36 14,-40 18,-49! 20,-38 24,-34 29,-36 35,-43! 29,-22! 0,-22!")
        pen.shape(peaks, YELLOW, shade=3, light=1.5)
        pen.dots("0,-54 18,-51 -18,-51 35,-45 -35,-45", 3.6, WHITE, edge=1)
        pen.dots("0,-35 16.6,-33 -16.6,-33", 2.2, RED, edge=0.7)
        _circlet(pen, RED, GREEN)


def tiara(pen: Pen) -> None:
    shell = mirrored("0,-60! 7,-46! 15,-52! 18,-40! 28,-42! 26,-30! 33,-28! 27,-17! 15,-25 0,-28")
    pen.shape(shell, YELLOW, shade=3, light=1.5)
    pen.dots("0,-60 15,-52 -15,-52 28,-42 -28,-42", 2.3, WHITE, edge=0.8)
    pen.shape("0,-51! 5,-42! 0,-33! -5,-42!", SKY, shade=2.5, edge=0.9)
    pen.dots("12.6,-39 -12.6,-39 22,-32 -22,-32", 2.4, RED, edge=0.7)
    beads(pen, "-27,-18 -15,-26 0,-29 15,-26 27,-18", 14, 2.1)


def leaf_coronet(pen: Pen) -> None:
    with pen.at(1, -7, 0.92):
        for x in (-24, 24, -12.5, 12.5, 0):
            with pen.at(x, -24, 1.1 - abs(x) / 90, turn=x * 0.9):
                pen.shape(mirrored("0,-29! 4,-22 3,-18! 7.6,-18 7,-11 3.6,-8! 6,2! 0,2!"), YELLOW, shade=2, edge=1.2)
                pen.circle(0, -13, 2.2, RED, edge=0.6)
        _circlet(pen, GREEN, GREEN)


def iron_crown(pen: Pen) -> None:
    """Railings tipped with spades, worn at a tilt."""
    with pen.at(3, -10, 0.82, turn=9):
        pen.shape(mirrored("0,-45! 8,-32! 18,-42! 23,-30! 34,-37! 29,-22! 0,-22!"), YELLOW, shade=3, light=1.5)
        for tip in points("-35,-41 35,-41 -19,-47 19,-47 0,-51"):
            for size, colour in ((0.2, YELLOW), (0.15, INK)):
                with pen.at(tip.real, tip.imag, size, turn=tip.real * 0.7):
                    stamp(pen, SIGNS[Suit.SPADES], colour)
        _circlet(pen, LEAF, RED)


def beret(pen: Pen) -> None:
    plume(pen, "12,-30 8,-45 -12,-52 -36,-46 -48,-28", 17, WHITE)
    striped(pen, "-27,-18 -38,-27 -28,-40 2,-46", "29,-12 44,-18 40,-36 6,-46", RED, YELLOW, 4)
    braid(pen, "-28,-21 0,-23 30,-15", 8, RED, 5, NAVY)
    jewel(pen, 15, -21, 4, GREEN)


def morion(pen: Pen) -> None:
    plume(pen, "16,-36 30,-52 46,-48 52,-26", 16, RED)
    pen.shape("-20,-36! -14,-53 2,-59 17,-52 23,-34!", YELLOW, shade=3)
    pen.shape("-27,-18! -23,-38 0,-50 23,-38 28,-18!", ARMOUR, shade=9, hatch=6, light=3)
    pen.line("-4,-48 -10,-36 -11,-22", 1.1)
    pen.shape("-47,-32! -28,-23 0,-23 28,-21 47,-28! 32,-13 0,-14 -30,-16", STEEL, shade=3)
    beads(pen, "-21,-27 0,-27 22,-25.5", 7, 1.7, YELLOW)
    pen.line("-42,-27 -29,-18.4 0,-16.6 31,-15.6 43,-24", 1.6, GOLD)


def hunting_cap(pen: Pen) -> None:
    plume(pen, "14,-26 26,-44 42,-54 58,-56", 11, RED)
    pen.shape("-32,-18! -18,-38 2,-52 14,-53 22,-40 30,-14!", GREEN, shade=7, hatch=5, light=2)
    pen.line("8,-50 5,-42 7,-33", 1.2)
    pen.shape("-46,-14! -16,-24 10,-31 30,-35! 35,-22 31,-8! 4,-16 -22,-16", YELLOW, shade=3)
    pen.line("-30,-17.6 0,-23 29,-29", 1.2, GOLD)
    jewel(pen, 20, -22, 3.6, RED)


def broad_hat(pen: Pen) -> None:
    pen.shape("-22,-24! -20,-46 0,-53 20,-47 27,-20!", NAVY, shade=6, light=2)
    braid(pen, "-22,-32 2,-32 26,-27", 7, RED, 4)
    pen.shape("-50,-27 -30,-28 0,-27 30,-22 49,-10 42,-6 20,-13 -10,-17 -38,-19", SOOT, light=2)
    pen.line("-48,-24 -10,-19.4 20,-15.4 45,-8", 1.5, YELLOW)
    plume(pen, "-10,-33 4,-50 28,-52 46,-38 52,-18", 17, WHITE)
    jewel(pen, -10, -33, 3.4, RED)
