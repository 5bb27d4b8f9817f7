"""The suit signs reduced to what survives at 14 pixels, on a square of 100."""

from art.geometry import mirrored, star
from art.palette import BLUE, GREEN, INK, RED, SKY, YELLOW
from art.pen import Pen


def denari(pen: Pen) -> None:
    pen.circle(50, 50, 46, YELLOW)
    pen.circle(50, 50, 35, INK, edge=0)
    pen.fill(star(50, 50, 39, 21, 8), YELLOW)
    pen.circle(50, 50, 12, YELLOW, edge=3.5)


def coppe(pen: Pen) -> None:
    with pen.at(50, 0):
        pen.shape(mirrored("0,66! 8,66! 11,81 27,88! 27,96! 0,96!"), RED)
        pen.shape(mirrored("0,42! 35,42! 31,60 16,72 0,75"), GREEN)
        pen.shape(mirrored("0,14! 37,14! 29,29 35,44! 0,47"), YELLOW)
        pen.shape(mirrored("0,4 26,6 38,14 26,22 0,24"), RED)


def spade(pen: Pen) -> None:
    with pen.at(50, 50, turn=42):
        pen.shape(mirrored("0,-63! 13,-44! 13,22! 0,22!"), BLUE, edge=4)
        pen.fill("0,-55! -9,-43! -9,20! 0,20!", SKY, opacity=0.6)
        pen.shape(mirrored("0,20! 7,28! 7,48! 0,48!"), YELLOW, edge=4)
        pen.shape(mirrored("0,16 14,17 25,12 32,22 24,32 12,31 0,34"), YELLOW, edge=4)
        pen.circle(0, 51, 9.5, YELLOW, edge=4)


def bastoni(pen: Pen) -> None:
    outline = mirrored("0,-56 16,-51 21,-32 14,4 8,34 10,57! 0,57!")
    with pen.at(48, 51, 0.94, 40):
        for stub in ("-10,-20! -27,-31! -21,-43! -6,-34!", "6,2! 26,-9! 21,-21! 6,-14!"):
            pen.shape(stub, YELLOW, edge=4)
        pen.fill(outline, GREEN)
        pen.fill("-30,12! 30,12! 30,70! -30,70!", RED, within=outline)
        pen.shape("0,14! -7,-12 0,-38! 7,-12", YELLOW, edge=2.5)
        pen.stroke(outline, closed=True)
