"""Where the indices and the pips go."""

from art.francesi.signs import Suit, letter, sign
from art.geometry import points
from art.pen import Pen

WIDTH, HEIGHT = 300, 420
CENTRE = complex(WIDTH, HEIGHT) / 2

# Pips are placed in columns -1 to 1 and rows -3 to 3.
COLUMN, ROW = 43, 46
CORNERS = "-1,-3 1,-3 -1,3 1,3"
PIPS = {
    "2": "0,-2.6 0,2.6",
    "3": "0,-2.8 0,0 0,2.8",
    "4": CORNERS,
    "5": f"{CORNERS} 0,0",
    "6": f"{CORNERS} -1,0 1,0",
    "7": f"{CORNERS} -1,0 1,0 0,-1.5",
    "8": f"{CORNERS} -1,0 1,0 0,-1.5 0,1.5",
    "9": f"{CORNERS} -1,-1 1,-1 -1,1 1,1 0,0",
    "T": f"{CORNERS} -1,-1 1,-1 -1,1 1,1 0,-2 0,2",
}
PIP_HEIGHTS = {"2": 84, "3": 80, "9": 61, "T": 61}


def indices(pen: Pen, rank: str, suit: Suit) -> None:
    """Rank over suit in two corners, within the strip that shows in a fan."""
    for corner, turn in ((0j, 0), (2 * CENTRE, 180)):
        with pen.at(corner.real, corner.imag, turn=turn):
            letter(pen, rank, suit, 39, 49, 64)
            sign(pen, suit, 39, 115, 47)


def pips(pen: Pen, rank: str, suit: Suit) -> None:
    for spot in points(PIPS[rank]):
        x, y = CENTRE.real + COLUMN * spot.real, CENTRE.imag + ROW * spot.imag
        sign(pen, suit, x, y, PIP_HEIGHTS.get(rank, 66), turn=180 if spot.imag > 0 else 0)
