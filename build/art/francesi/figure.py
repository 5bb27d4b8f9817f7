"""What all the courts share. A figure stands on x = 0, measures y from the top of the card, and ends at the belt."""

from contextlib import AbstractContextManager

from art.francesi.cloth import braid, quilted, striped
from art.francesi.hands import GRIP
from art.geometry import mirrored
from art.palette import lighter
from art.pen import Pen

CLOAK = mirrored("0,126! 24,126! 50,137 78,151 99,177 108,210! 0,210!")
DOUBLET = mirrored("0,134! 18,128! 52,141! 58,175 54,210! 0,210!")
BODICE = mirrored("0,166 22,164 38,155 46,143! 58,150! 56,180 48,210! 0,210!")
STOMACHER = mirrored("0,166 14,165.4 27,162! 20,186 15,210! 0,210!")


def head(pen: Pen, *, flip: bool = False, turn: float = 0, width: float = 1) -> AbstractContextManager[None]:
    """Draw in the face's coordinates. A flipped head looks right."""
    return pen.at(0, 87, 1.13, turn, flip, width)


def held(pen: Pen) -> AbstractContextManager[None]:
    """Draw in the coordinates of the raised hand."""
    return pen.at(*GRIP)


def puffed_sleeves(pen: Pen, colour: str, stripe: str, lower: str) -> None:
    for _ in pen.both_sides():
        quilted(pen, "52,170! 92,172! 102,190 106,210! 46,210!", lower, lighter(lower), 7)
        striped(pen, "46,143 48,164 56,183", "50,141 76,143 95,159 95,178", colour, stripe, 4)
        braid(pen, "54,184 76,184 97,177", 7, lower, 4)
