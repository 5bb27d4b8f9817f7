"""What the sitters wear. Clothes are drawn about the medallion's centre; the rest in the coordinates of a face."""

from art.clipping import intersection
from art.geometry import Outline, along, corners, flatten, mirrored, oval, scalloped, simplified, star, tube
from art.palette import INK, WHITE, darker, lighter
from art.pen import Pen
from art.table.ornament import COBALT, CREAM, GOLD, GREEN, NAVY, RED, flower

# A little smaller than the medallion, so that outlines stay inside it.
DISC = flatten(oval(0, 0, 98.6, 98.6), closed=True)
SHOULDERS = mirrored("0,70 14,64 21,52! 44,59 66,69 80,110! 0,110!")


def cropped(pen: Pen, outline: Outline, colour: str, edge: float | None = None) -> None:
    """A shape cut off at the medallion's rim."""
    for piece in intersection(flatten(outline, closed=True), DISC):
        pen.shape(corners(simplified(piece, 0.1)), colour, edge=edge)


def blouse(pen: Pen, colour: str, trim: str) -> None:
    cropped(pen, mirrored("0,82 18,75 27,55! 46,62 64,73 78,110! 0,110!"), colour)
    for point, _ in along("-22,56 -15,70 0,76 15,70 22,56", 9):
        pen.circle(point.real, point.imag, 3.8, trim, edge=1.3)


def jumper(pen: Pen, colour: str, trim: str) -> None:
    cropped(pen, SHOULDERS, colour)
    pen.shape(tube("-23,53 -15,66 0,71 15,66 23,53", (9, 9)), darker(colour))
    for x, y in ((-44, 75), (-24, 84), (0, 87), (24, 84), (44, 75)):
        pen.fill(star(x, y, 7, 3, 6), trim)


def stripes(pen: Pen, colour: str, trim: str) -> None:
    cropped(pen, SHOULDERS, trim)
    for band in ("-80,62 0,79 80,62", "-80,75 0,92 80,75"):
        for piece in intersection(flatten(SHOULDERS, closed=True), DISC):
            pen.fill(tube(band, (6.5, 6.5)), colour, within=corners(simplified(piece, 0.1)))
    cropped(pen, SHOULDERS, "none")
    pen.shape(tube("-22,53 -14,64 0,68 14,64 22,53", (6, 6)), colour)


def jacket(pen: Pen, colour: str, trim: str) -> None:
    """`trim` is the colour of the tie, or empty for an open neck."""
    cropped(pen, SHOULDERS, colour)
    cropped(pen, "-22,53! 0,70! 22,53! 12,104! -12,104!", CREAM)
    if trim:
        cropped(pen, corners("-6,68 6,68 4,78 8,104 -8,104 -4,78"), trim, edge=1.8)
    for _ in pen.both_sides():
        cropped(pen, corners("24,54 39,72 31,77 35,83 10,104"), darker(colour), edge=1.8)
        pen.shape(corners("20,50 26,56 17,78 0,68"), WHITE, edge=2)


def bow_tie(pen: Pen, colour: str, trim: str) -> None:
    jacket(pen, colour, "")
    for _ in pen.both_sides():
        pen.shape("0,73! 19,64! 21,73 19,83!", trim, edge=2)
    pen.circle(0, 73, 4.5, trim, edge=2)


def shawl(pen: Pen, colour: str, trim: str) -> None:
    cropped(pen, SHOULDERS, colour)
    for _ in pen.both_sides():
        pen.shape([*scalloped("34,56 28,76 0,80", 5, 3.5), *corners("0,68 20,51")], trim, edge=1.8)
        pen.dots("44,72 52,76 40,82 28,88 14,92", 1.7, lighter(colour))
        pen.dots("27,62 22,71 12,74", 1.4, colour)
    pen.shape(oval(0, 74, 6.5, 8), GOLD, edge=1.8)
    pen.fill(oval(0, 74, 3.2, 4.5), RED)


def pinafore(pen: Pen, colour: str, trim: str) -> None:
    cropped(pen, SHOULDERS, colour)
    for _ in pen.both_sides():
        pen.shape("0,68! 20,52! 31,62 27,78 12,81", trim, edge=2)
    pen.circle(0, 87, 3, RED, edge=1.4)


def kerchief(pen: Pen, colour: str, trim: str) -> None:
    cropped(pen, SHOULDERS, colour)
    pen.shape(tube("-23,53 -14,65 0,70 14,65 23,53", (9, 11, 9)), trim)
    for _ in pen.both_sides():
        pen.shape("0,72! 14,77 19,92! 5,86", trim, edge=2)
    pen.circle(0, 72, 6, trim, edge=2)


def glasses(pen: Pen, colour: str = "#8A5A12") -> None:
    for _ in pen.both_sides():
        pen.fill(oval(18, 2, 14, 13), WHITE, opacity=0.2)
        pen.stroke(oval(18, 2, 14, 13), 2.6, colour, closed=True)
        pen.stroke("0,-2 2,-1.6 4,0", 2.4, colour)
        pen.stroke("32,0 37,-2", 2.4, colour)


def square_glasses(pen: Pen) -> None:
    for _ in pen.both_sides():
        pen.stroke("5,-6 18,-9 32,-7 31,8 19,13 7,9", 3.4, INK, closed=True)
        pen.stroke("0,-3 4,-3", 3.4)


def winged_glasses(pen: Pen) -> None:
    for _ in pen.both_sides():
        pen.stroke("4,-2 16,-9 36,-11! 31,6 19,12 8,9", 3.4, RED, closed=True)
        pen.stroke("0,-2 4,-2", 3, RED)


def hoops(pen: Pen) -> None:
    for _ in pen.both_sides():
        for width, colour in ((6, INK), (3.4, GOLD)):
            pen.stroke(oval(44, 28, 8, 10), width, colour, closed=True)


def pearls(pen: Pen) -> None:
    pen.dots("-43,20 43,20", 4.6, WHITE, edge=1.6)


def rose(pen: Pen) -> None:
    pen.shape("-38,-32! -56,-26 -62,-10! -46,-16", GREEN, edge=1.8)
    with pen.at(-38, -36):
        pen.shape(scalloped("0,-13 13,0 0,13 -13,0 0,-13", 6, 4)[:-1], RED, shade=3, edge=2)
        pen.line("1,1 -3,-1 1,-5 6,0 1,7 -8,3 -7,-7", 2, darker(darker(RED)))


def plaits(pen: Pen, colour: str) -> None:
    for _ in pen.both_sides():
        with pen.at(-3, -4, turn=4):
            pen.shape("54,52! 64,60 64,73! 57,69! 50,73! 48,62", colour, edge=2)
            for x, y, turn in ((54, 46, 20), (52, 35, -35), (50, 24, 20), (46, 13, -35)):
                with pen.at(x, y, turn=turn):
                    pen.shape(oval(0, 0, 8.5, 9.5), colour, shade=3, edge=2)
            pen.shape(corners("55,55 43,50 44,62 55,55 66,48 67,60"), RED, edge=1.8)
            pen.circle(55, 55, 3, RED, edge=1.6)


def coppola(pen: Pen) -> None:
    crown = "-43,-12! -50,-28 -41,-49 -10,-60 28,-56 52,-41 56,-27 44,-14! 0,-28"
    pen.shape(crown, "#77695A", shade=7)
    pen.rule(crown, 7, 55, 0.9, "#4C4034")
    pen.rule(crown, 7, -35, 0.9, "#A39580")
    pen.stroke(crown, closed=True)
    pen.shape("-44,-17! -24,-33 6,-37 30,-32 46,-17! 26,-20 2,-22 -22,-21", "#54483C")
    pen.circle(4, -38, 2.6, "#54483C", edge=1.5)


def headscarf(pen: Pen) -> None:
    pen.shape("-43,0! -48,-28 -32,-55 0,-64 32,-55 48,-28 43,0! 33,-26 0,-41 -33,-26", COBALT, shade=6)
    for x, y in ((-38, -29), (-21, -47), (2, -53), (24, -46)):
        flower(pen, x, y, 6.5, CREAM, GOLD, petals=5)
    for tail in ("46,-18! 62,-18 74,-2! 56,-3", "46,-18! 59,-2 60,19! 48,4"):
        pen.shape(tail, COBALT, shade=3)
    pen.circle(46, -18, 6.5, COBALT)


def sailor_cap(pen: Pen) -> None:
    pen.shape(mirrored("0,-70 32,-66 53,-52 41,-36! 0,-36!"), WHITE, shade=8)
    pen.shape(mirrored("0,-46 42,-40! 41,-24! 0,-28"), NAVY)
    pen.shape(mirrored("0,-32 24,-30 43,-23! 24,-19 0,-18"), "#20202C")
    pen.line("-38,-30 0,-35 38,-30", 3, GOLD)
    pen.shape(star(0, -52, 10, 4.5, 5), GOLD, edge=1.5)


def headband(pen: Pen) -> None:
    pen.shape(tube("-42,-14 -31,-36 0,-46 31,-36 42,-14", (8, 14, 14, 8)), GOLD, shade=3)
    pen.dots("-33,-33 -18,-43 0,-46 18,-43 33,-33", 2.4, RED)


def toque(pen: Pen) -> None:
    pen.shape(mirrored("0,-82 15,-79 22,-72! 40,-73 51,-60 48,-47 36,-40! 0,-40!"), WHITE, shade=8)
    pen.line("-22,-72 -22,-62 -18,-50|22,-72 22,-62 18,-50|0,-68 0,-58 0,-50", 2, "#8C92A4")
    pen.shape(mirrored("0,-48 38,-43! 39,-24! 0,-29"), WHITE, shade=7)


def straw_hat(pen: Pen) -> None:
    straw = "#EBC878"
    brim = mirrored("0,-52 44,-44 72,-22 66,-6 42,-8! 28,-24 0,-30")
    pen.shape(brim, straw, shade=6, hatch=7)
    pen.shape(mirrored("0,-76 24,-72 35,-58 38,-38! 0,-43"), straw, shade=7)
    pen.shape(mirrored("0,-55 36,-50! 38,-37! 0,-42"), GREEN, edge=2)
    pen.line("-64,-16 -46,-30 -20,-37", 1.5, darker(straw))
    flower(pen, -27, -47, 13, WHITE, RED)


def fedora(pen: Pen) -> None:
    felt = "#4E4A55"
    with pen.at(turn=-6):
        pen.shape(mirrored("0,-69 18,-75 32,-66 39,-32! 0,-32!"), felt, shade=8, light=3)
        pen.shape(mirrored("0,-46 37,-48! 39,-32! 0,-30"), RED, edge=2)
        pen.shape("-64,-33! -40,-36 0,-35 40,-36 64,-33! 44,-22 0,-19 -44,-22", felt, shade=6)


def christmas_hat(pen: Pen) -> None:
    pen.shape("-41,-32! -30,-62 0,-76 32,-70 56,-48 62,-22! 46,-40! 42,-32!", RED, shade=7, light=4)
    pen.shape(scalloped("-44,-22 -42,-40 0,-49 42,-40 44,-22 0,-29 -44,-22", 19, 2.2)[:-1], WHITE, shade=5)
    pen.shape(oval(62, -18, 10, 10), WHITE, shade=4)


def beret(pen: Pen) -> None:
    pen.stroke("-8,-66 -9,-75", 5)
    pen.shape("-40,-18! -58,-26 -54,-48 -20,-66 20,-66 44,-52 41,-32! 0,-38", COBALT, shade=6, light=4)
    pen.line("-44,-28 -6,-45 38,-40", 2)
