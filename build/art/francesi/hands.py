"""Hands with their forearms, in the figure's coordinates."""

from art.francesi.cloth import lace, striped
from art.francesi.faces import skin_line, skin_shadow
from art.palette import RED, YELLOW
from art.pen import Pen

GRIP = (96, 170)


def grip(pen: Pen, skin: str, sleeve: str, stripe: str) -> None:
    """A forearm rising from the belt, its hand closed round whatever stands at GRIP."""
    with pen.at(*GRIP):
        striped(pen, "-26,6 -46,18 -62,40", "-10,22 -12,31 -20,40", sleeve, stripe, 3)
        pen.shape("-15,-4 -13,-13 -7,-19 -1,-20.5 1,-17.5 -4,-13 -5,-4", skin, edge=1.2)
        hand = (
            "-23,8! -18,0 -13,-8 -6,-12.5 4,-13 10,-11.5 11.4,-8 9.4,-6! 12.4,-4 12.4,-.6 10,.8! 12,3 11.4,6 9,7.2! "
            "10,9.6 8,12.6 0,13.4 -7,14.6 -13,19!"
        )
        pen.fill(hand, skin)
        pen.fill("-26,14! -10,10 -3,7 4,10 14,9! 14,24! -20,24!", skin_shadow(skin), within=hand)
        pen.stroke(hand, 1.3, closed=True)
        pen.line("10,-6 3,-6.6 -4,-5.4 | 10.6,.8 3,.2 -4,1.2 | 9.6,7.2 3,6.8 -3,7.6", 1.1)
        pen.line("-8,-8 -9.4,-6 -9,-4 | -8,-1.6 -9,0 -8.6,2", 0.8, skin_line(skin))
        lace(pen, "-11,17 -16,12 -21,5", "-12,27 -23,19 -31,7", 5)


def resting(pen: Pen, skin: str, sleeve: str, stripe: str, nails: str = "") -> None:
    """The other arm, its open hand laid on the breast."""
    striped(pen, "-64,181 -84,186 -104,200 -108,210", "-56,200 -62,205 -70,210", sleeve, stripe, 2)
    with pen.at(-58, 189, 1.12, turn=-22):
        fingers = ("14,5.4 23,8 30,10", "16,2 26,3 35,4.4", "16,-1.6 27,-1.8 37,-1", "15,-5 25,-6.8 34,-7")
        # Every part is inked before any is coloured, so that the joins leave no line.
        parts = (*((finger, 3.9) for finger in fingers), ("5,-4 12,-11 19,-14", 4.4))
        palm = "-2,-6! 8,-7.6 18,-7 20,0 17,8 8,8 -2,6!"
        pen.shape(palm, skin, edge=2.2)
        for spine, width in parts:
            pen.stroke(spine, width + 2)
        for spine, width in parts:
            pen.stroke(spine, width, skin)
        pen.fill(palm, skin)
        pen.line("0,4.6 8,6.4 17,6.6", 3, skin_shadow(skin))
        pen.line("20,-4 27,-4.4 35,-4 | 21,.3 28,.7 36,1.8 | 20,4.7 26,5.9 32,7.6", 0.9)
        pen.circle(24, 2.8, 2, YELLOW, edge=0.6)
        pen.dots("24,2.8", 1.1, RED)
        if nails:
            pen.line("32,-7 35,-7 39,-6.6 | 35,-1.2 38,-.9 42,0 | 33,4 36,4.6 40,5.8 | 28,9.4 31,10 35,12", 3, nails)
        lace(pen, "1,7 2,0 1,-7", "-8,12 -8,0 -8,-12", 5)
