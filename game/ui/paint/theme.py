"""The colours and materials of the interface."""

from typing import NamedTuple

Colour = tuple[int, ...]  # red, green, blue and perhaps opacity

CREAM = (255, 248, 231)
SAND = (238, 223, 192)
INK = (43, 29, 20)
FADED_INK = (92, 70, 50)
GOLD = (242, 194, 48)
RED = (184, 30, 38)
BLUE = (31, 78, 156)
WHITE = (255, 255, 255)
CHALK = (255, 248, 231, 170)  # markings on the cloth


class Material(NamedTuple):
    """A rounded slab: its fill from top to bottom, its edge, and the colour of what is written on it."""

    top: Colour
    bottom: Colour
    edge: Colour = (0, 0, 0, 0)
    ink: Colour = INK
    edge_width: float = 1.5
    stitched: bool = False  # the edge is a running stitch


PAPER = Material((255, 251, 239), (247, 236, 210), (201, 160, 78), edge_width=2.5)
BRASS = Material((255, 224, 110), (238, 178, 30), (150, 100, 10))
LACQUER = Material((226, 58, 56), (164, 20, 30), (104, 10, 18), CREAM)
FIR = Material((40, 150, 76), (12, 92, 44), (4, 44, 20), CREAM)
ENAMEL = Material((44, 96, 180), (24, 64, 134), (16, 42, 92), CREAM)
IVORY = Material((255, 254, 248), (243, 231, 203), (190, 164, 116))
SMOKE = Material((12, 10, 8, 140), (12, 10, 8, 170), (255, 240, 200, 70), CREAM)
NIGHT = Material((52, 36, 26, 248), (32, 22, 16, 248), (*GOLD, 220), CREAM, 2)
INSET = Material((150, 110, 40, 26), (150, 110, 40, 26))
FELT = Material((34, 112, 66), (22, 84, 50))
FIELD = Material(WHITE, WHITE, (190, 164, 116))
SLOT = Material((0, 0, 0, 34), (0, 0, 0, 20), (255, 244, 214, 135), CHALK, 2, stitched=True)
MAT = Material((0, 0, 0, 26), (0, 0, 0, 26), (*GOLD, 200), CHALK, 2.6, stitched=True)


def outline(colour: Colour, width: float) -> Material:
    return Material((0, 0, 0, 0), (0, 0, 0, 0), colour, edge_width=width)


def flat(colour: Colour) -> Material:
    return Material(colour, colour)
