"""The pictures between the pips: the mask, the hunt and the emblem of the fours."""

from art.geometry import mirrored, oval, scalloped, tube
from art.napoletane.ornaments import leaf, sprig
from art.palette import BLUE, BLUSH, GOLD, INK, PAPER, RED, SKY, STEEL, WHITE, YELLOW, darker, mix
from art.pen import Pen


def mask(pen: Pen, x: float, y: float) -> None:
    """The gatto mammone of the 3 di bastoni."""
    with pen.at(x, y, 1.24):
        for _ in pen.both_sides():
            pen.shape("36,-16! 48,-26 62,-32! 59,-10 50,8 38,12!", YELLOW, shade=3)
            pen.shape("43,-10! 55,-22! 51,-6 43,4!", RED, edge=0.9)
            leaf(pen, "14,40 24,54 24,72", 18, YELLOW, 2)
        leaf(pen, "0,44 0,62 0,84", 24, YELLOW, 3)
        pen.shape(mirrored("0,-52 30,-46 42,-22 42,0 44,16 33,40 17,57 0,62"), YELLOW, shade=7, hatch=8, light=3)
        for _ in pen.both_sides():
            for cx, cy in ((40, -32), (34, -45), (22, -53), (8, -56)):
                with pen.at(cx, cy):
                    pen.shape(oval(0, 0, 9, 9), YELLOW, shade=3)
                    pen.line("-6,4 -4,-4 3,-4.5 4.5,1.5 0,3 -1,-0.5", 1.6)
            pen.fill(oval(28, 11, 10, 7.5), BLUSH, opacity=0.7)
            pen.fill("4,-10! 18,-21 36,-15! 30,-1 16,1", GOLD)
            pen.shape("8,-8! 18,-16 31,-12! 21,-3.5", WHITE, edge=1.2)
            pen.circle(18.5, -10, 5, darker(RED), edge=0.8)
            pen.circle(18.5, -10, 2.8, INK, edge=0)
            pen.circle(17, -11.8, 1.2, WHITE, edge=0)
            pen.fill("3,-12! 12,-24 26,-29 40,-21! 27,-22 15,-19", INK)
            pen.line("7,-8 18,-16 33,-12", 2.6)
            pen.line("11,-1 22,2 33,-4 | 2.5,-18 3,-25 6,-31 | 0,-35 12,-35 24,-37 | 13,8 24,17 36,18", 1.3)
        pen.shape(mirrored("0,27 14,26 24,30! 16,45 0,50"), RED)
        pen.shape(mirrored("0,30 12,29 19,31! 13,42 0,45"), WHITE, edge=1)
        pen.line("-18,35 0,38 18,35 | 0,28 0,47 | -6,28 -6,46 | 6,28 6,46 | -12,28 -11.5,44 | 12,28 11.5,44", 1.3)
        for _ in pen.both_sides():
            pen.shape("0,15! 14,15 30,23 46,23 54,13 51,4! 61,12 57,29 40,37 20,32 0,27!", GOLD, shade=2.5)
            pen.line("4,20 20,23 40,31 56,22 | 8,24 22,28 34,33 | 14,18 30,26 46,26", 1.1)
        nose = "-4.5,-12 -6,2 -13,11 -10,17 -5,17 0,20 5,17 10,17 13,11 6,2 4.5,-12"
        pen.shape(nose, YELLOW, shade=3.5, edge=0)
        pen.stroke(nose)
        pen.line("-10,14 -7,13 -4,16 | 10,14 7,13 4,16", 2.2)


def vesuvio(pen: Pen, x: float, y: float) -> None:
    """The bay of Naples between laurels: low, open and pale, so that nobody counts it as a pip."""
    with pen.at(x, y + 8):
        plume = scalloped("5,-27 2,-38 12,-48 32,-50 46,-44 36,-37 18,-35 10,-27", 9, 2.6)
        pen.shape(plume, STEEL, shade=2, edge=0.9)
        mountain = "-58,8! -36,-4 -21,-19! -15,-16! -9,-12! 2,-27! 8,-25! 13,-27! 30,-7 58,8!"
        pen.shape(mountain, mix(SKY, WHITE, 0.35), shade=7, hatch=9, edge=1.1)
        pen.line("5,-24 1,-12 -8,2 | 10,-24 12,-10 19,2 | -20,-16 -24,-6 -34,4", 0.9)
        pen.line("2,-26 8,-24 13,-26", 2.6, RED)
        for half, level in ((52, 13), (40, 19), (24, 25)):
            pen.stroke(scalloped(f"{half},{level} {-half},{level}", half // 6, 1.8), 1.3, BLUE)
        pen.shape("-24,12! -24,-6! -12,9!", WHITE, edge=0.8)
        pen.shape("-33,12! -12,12! -16,17! -29,17!", RED, edge=0.8)
        for _ in pen.both_sides():
            sprig(pen, "4,36 44,29 76,4", 6, 15)
        pen.circle(0, 36, 3, RED, edge=0.9)


def hunt(pen: Pen) -> None:
    """The silhouettes of the 5 di spade, above the origin: a reaper by a tree, then a huntsman and his dog."""
    with pen.at(-24, -142):
        _reaper(pen)
    with pen.at(38, -142):
        _tree(pen)
    with pen.at(16, -44):
        _huntsman(pen)
    with pen.at(-32, -44):
        _dog(pen)
    pen.line("-62,-141 0,-143 64,-141 | -58,-43 0,-45 54,-43", 3)
    pen.line("-44,-137 -6,-137 | 8,-137 50,-137 | -40,-39 -8,-39 | 6,-39 36,-39", 1.2)
    for x, y in ((-54, -142), (8, -142), (56, -142), (46, -44)):
        with pen.at(x, y):
            pen.line("0,0 -1,-4 -4,-8 | 1,0 1,-10 | 2,0 3,-4 6,-7", 1.2)
    pen.line(
        "-4,-216 1,-219 5,-215 | 5,-215 9,-219 14,-217 | -44,-108 -39,-111 -35,-107 | -35,-107 -31,-112 -26,-110", 1.4
    )


def _limbs(pen: Pen, spines: str, widths: list[float]) -> None:
    for spine in spines.split("|"):
        pen.fill(tube(spine, widths), INK)


def _huntsman(pen: Pen) -> None:
    _limbs(pen, "-3,-32 -6,-17 -13,-2 | 3,-32 9,-18 9,-2", [10, 7, 6, 3.5])
    pen.fill("-16,-4! -10,-3! -7,0! -16,0!", INK)
    pen.fill("7,-4! 11,-4! 17,0! 7,0!", INK)
    pen.fill("-3,-62! -9,-56 -6,-42! -14,-26! 0,-27 11,-28! 6,-42! 8,-54 3,-62!", INK)
    _limbs(pen, "4,-56 15,-54 17,-66 | -7,-57 -17,-48 -7,-42", [6, 4.5, 3])
    pen.fill(oval(1, -66, 5, 5.6), INK)
    pen.fill("-10,-67! -5,-72 -2,-78 4,-77 6,-73! 11,-74! 0,-69", INK)
    pen.line("-2,-76 -9,-81 -16,-76", 3)
    pen.fill("5,-66! 20,-68 29,-80! 36,-68! 22,-64", INK)
    pen.line("-6,-42 0,-41 6,-42 | -6,-57 0,-50 6,-44", 1.2, PAPER)


def _dog(pen: Pen) -> None:
    pen.fill("-15,-19 -2,-19 9,-22 13,-28 18,-28 25,-24! 24,-22! 17,-21 12,-12 3,-10 -8,-13 -15,-11", INK)
    _limbs(pen, "10,-14 19,-11 23,-6 | 7,-13 10,-6 14,0 | -13,-15 -17,-7 -24,-2 | -10,-15 -9,-8 -13,0", [5, 2.6, 2])
    pen.line("-14,-17 -21,-21 -22,-30 | 15,-27 10,-29 6,-27", 2.8)


def _reaper(pen: Pen) -> None:
    _limbs(pen, "-3,-28 -5,-15 -12,-2 | 2,-28 8,-16 6,-2", [9, 7, 5, 3.5])
    pen.fill("-15,-3! -9,-3! -6,0! -15,0!", INK)
    pen.fill("4,-4! 8,-4! 14,0! 4,0!", INK)
    pen.fill("1,-55! -6,-49 -6,-36! -10,-24! 8,-24! 6,-36! 10,-47 7,-54!", INK)
    _limbs(pen, "7,-49 13,-39 20,-33 | -3,-49 -11,-44 -2,-46", [5.5, 4, 3])
    pen.fill(oval(5, -58, 4.6, 5), INK)
    pen.fill("-6,-61! 0,-63! 5,-69 10,-62! 17,-58! 5,-59", INK)
    pen.stroke("26,-28 -20,-62", 1.8)
    pen.fill("-19,-63! -30,-53 -31,-35! -26,-50 -17,-59!", INK)
    pen.line("-6,-36 0,-35 6,-36", 1.2, PAPER)


def _tree(pen: Pen) -> None:
    _limbs(pen, "0,0 2,-22 -2,-50 | 2,-26 9,-38 13,-50", [6, 3.5, 2.5])
    pen.fill(scalloped("-20,-48 -22,-60 0,-72 23,-62 23,-48 0,-46 -20,-48", 15, 2.6), INK)
    pen.line("-16,-56 -11,-60 -5,-57 | 0,-63 6,-66 12,-62 | 5,-53 11,-56 17,-53", 1.1, PAPER)
