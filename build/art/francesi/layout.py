"""Where the indices and the pips go."""

from art.francesi.signs import Suit, letter, sign
from art.geometry import Node, nodes, points
from art.palette import GOLD, PAPER, mix
from art.pen import Pen

WIDTH, HEIGHT = 300, 420
CENTRE = complex(WIDTH, HEIGHT) / 2
FAN_STRIP = 74  # What shows of a card in a hand of thirteen.

# A rectangle with the two index corners bitten out: half the way round, then the same half turned.
_HALF_PANEL = nodes("11,143! 14,136 21,133! 50,133! 64,127 70,113! 70,21! 73,14 80,11! 279,11! 286,14 289,21!")
PANEL = [*_HALF_PANEL, *(Node(2 * CENTRE - point, corner) for point, corner in _HALF_PANEL)]

# Pips are placed in columns -1 to 1 and rows -3 to 3.
ROW = 48
CORNERS = "-1,-3 1,-3 -1,3 1,3"
PIPS = {
    "2": "0,-2.3 0,2.3",
    "3": "0,-2.6 0,0 0,2.6",
    "4": CORNERS,
    "5": f"{CORNERS} 0,0",
    "6": f"{CORNERS} -1,0 1,0",
    "7": f"{CORNERS} -1,0 1,0 0,-1.5",
    "8": f"{CORNERS} -1,0 1,0 0,-1.5 0,1.5",
    "9": f"{CORNERS} -1,-1 1,-1 -1,1 1,1 0,-0.12",
    "T": f"{CORNERS} -1,-1 1,-1 -1,1 1,1 0,-2 0,2",
}
PIP_HEIGHTS = {"2": 86, "3": 80, "9": 52, "T": 52}


def indices(pen: Pen, rank: str, suit: Suit) -> None:
    """Rank over suit in two corners, within the strip that shows in a fan."""
    for corner, turn in ((0j, 0), (2 * CENTRE, 180)):
        with pen.at(corner.real, corner.imag, turn=turn):
            letter(pen, rank, suit, 37, 47, 64)
            sign(pen, suit, 37, 107, 38)


def pips(pen: Pen, rank: str, suit: Suit) -> None:
    # The panel keeps the sign under the index from being counted as one more pip.
    pen.shape(PANEL, mix(PAPER, GOLD, 0.04), edge=1.4, ink=mix(PAPER, GOLD, 0.6))
    height = PIP_HEIGHTS.get(rank, 57)
    # The columns stay out of the fan strip, where a sliver of pip would blur the index.
    column = CENTRE.real - FAN_STRIP - height * 0.48
    for spot in points(PIPS[rank]):
        x, y = CENTRE.real + column * spot.real, CENTRE.imag + ROW * spot.imag
        sign(pen, suit, x, y, height, turn=180 if spot.imag > 0 else 0)
