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
    striped(pen, "-62,180 -84,186 -104,200 -108,210", "-56,200 -62,205 -70,210", sleeve, stripe, 2)
    with pen.at(-57, 189, 1.05, turn=-20):
        hand = (
            "-2,-6! 6,-8 12,-13 20,-16 22,-14 16,-9.6 15,-7.4! 26,-8 36,-6.6 36.6,-4 27,-3.6! 38.6,-2 39,1 27.6,.8! "
            "36.6,3 36.4,5.8 26,5! 32,8 31,10.4 21,9 10,9 -2,6!"
        )
        pen.fill(hand, skin)
        pen.fill("-4,3! 10,5.6 22,6 34,11! 20,14! -4,12!", skin_shadow(skin), within=hand)
        pen.stroke(hand, 1.1, closed=True)
        pen.line("28,-3.6 24,-3.8 19,-3.2 | 28,.8 24,.6 19,.8 | 27,5.1 23,4.7 19,4.6", 0.9)
        pen.circle(24, 2.8, 2.1, YELLOW, edge=0.6)
        pen.dots("24,2.8", 1.1, RED)
        if nails:
            pen.line(
                "33,-5.8 37,-5.2 42,-3.6 | 35,-.9 39,-.5 44,1 | 33,3.8 37,4.6 41,6.4 | 28,8.2 32,9.4 35,11.4", 3, nails
            )
        lace(pen, "1,7 2,0 1,-7", "-8,12 -8,0 -8,-12", 5)
