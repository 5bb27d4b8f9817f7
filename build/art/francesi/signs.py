"""The suit signs and the rank letters. They are flat and have no outline, so they stay crisp on small cards."""

from enum import Enum

from art.palette import INK, RED
from art.pen import Pen

RANKS = "23456789TJQKA"


class Suit(Enum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


# Clubs and diamonds are one step away from the common black and red. The four-colour setting replaces
# these two values in the SVG text, so nothing else may use them.
INKS = {Suit.CLUBS: "#1B1513", Suit.DIAMONDS: "#D8232B", Suit.HEARTS: RED, Suit.SPADES: INK}

# SVG paths, 100 high and centred on the origin.
SIGNS = {
    Suit.CLUBS: "M-18 50V47C-8 42-4 30-3 15C-8 25-16 30-26 30C-39 30-49 20-49 7C-49-6-39-16-27-16C-22-16-17-14-12-10"
    "C-19-16-22-21-22-28C-22-41-12-50 0-50C12-50 22-41 22-28C22-21 19-16 12-10C17-14 22-16 27-16C39-16 49-6 49 7"
    "C49 20 39 30 26 30C16 30 8 25 3 15C4 30 8 42 18 47V50Z",
    Suit.DIAMONDS: "M0-51Q17-23 41 0Q17 23 0 51Q-17 23-41 0Q-17-23 0-51Z",
    Suit.HEARTS: "M0 49C-7 35-20 22-31 10C-40 0-47-10-47-23C-47-38-37-47-24-47C-12-47-3-39 0-28C3-39 12-47 24-47"
    "C37-47 47-38 47-23C47-10 40 0 31 10C20 22 7 35 0 49Z",
    Suit.SPADES: "M0-51C7-38 18-28 28-18C37-9 44-1 44 11C44 24 35 32 24 32C15 32 7 27 3 19C4 32 8 42 18 47V50H-18V47"
    "C-8 42-4 32-3 19C-7 27-15 32-24 32C-35 32-44 24-44 11C-44-1-37-9-28-18C-18-28-7-38 0-51Z",
}

# A bold slab-serif alphabet, 100 high and centred on x = 38. The nine is the six turned round.
LETTERS = {
    "2": "M3 100V88C3 73 14 64 28 54C41 45 47 39 47 28C47 17 42 12 34 12C29 12 25 13 23 16C26 18 28 22 28 26"
    "C28 33 23 38 16 38C8 38 3 32 3 25C3 9 18-1 37-1C58-1 72 10 72 28C72 45 60 53 46 61C36 67 28 72 25 79H54"
    "C59 79 61 76 62 70H73L72 100Z",
    "3": "M5 20C5 7 18-1 36-1C56-1 70 9 70 25C70 36 63 44 52 47C65 50 73 59 73 72C73 90 58 101 35 101"
    "C15 101 2 93 2 81C2 74 7 69 13 69C20 69 24 74 24 79C24 82 23 84 22 86C25 88 29 89 33 89C43 89 49 83 49 71"
    "C49 60 44 55 34 55H27V42H33C42 42 46 36 46 26C46 16 42 11 34 11C30 11 27 12 25 13Q27 16 27 20"
    "C27 26 22 30 16 30C10 30 5 26 5 20Z",
    "4": "M40 0H64V62H76V76H64V89H74V100H30V89H41V76H-1V62ZM41 25L15 62H41Z",
    "5": "M11 0H68C68 14 62 21 49 21H22L21 39C26 35 33 33 41 33C60 33 73 46 73 66C73 88 57 101 35 101"
    "C15 101 2 93 2 81C2 74 7 69 13 69C20 69 24 74 24 79C24 82 23 84 22 86C25 88 29 89 33 89C43 89 49 81 49 67"
    "C49 53 43 46 33 46C27 46 22 49 19 54L7 51Z",
    "6": "M43-1C59-1 70 6 70 17C70 23 65 28 59 28C53 28 48 24 48 18Q48 14 50 12Q47 11 43 11C31 11 26 22 26 45"
    "C31 40 37 38 45 38C62 38 74 50 74 68C74 88 60 101 39 101C14 101 2 83 2 53C2 19 17-1 43-1Z"
    "M39 50C31 50 26 57 26 69C26 82 31 89 39 89C47 89 51 82 51 69C51 57 47 50 39 50Z",
    "7": "M4 0H73V14C58 36 48 60 48 88C48 97 43 101 35 101C26 101 21 96 21 88C21 66 36 43 53 21H23"
    "C18 21 16 24 15 32H3Z",
    "8": "M38-1C58-1 71 9 71 25C71 35 65 43 55 47C68 52 74 60 74 73C74 90 60 101 38 101C16 101 2 90 2 73"
    "C2 61 9 53 21 49C11 44 5 37 5 26C5 10 18-1 38-1ZM38 11C31 11 27 17 27 26C27 36 31 42 38 42C45 42 49 36 49 26"
    "C49 17 45 11 38 11ZM38 54C29 54 25 61 25 72C25 83 29 89 38 89C47 89 51 83 51 72C51 61 47 54 38 54Z",
    "T": "M-9 12C0 10 6 6 10 0H22V89H29V100H-7V89H1V23H-9ZM60-1C79-1 88 18 88 50C88 82 79 101 60 101"
    "C41 101 32 82 32 50C32 18 41-1 60-1ZM60 12C53 12 51 23 51 50C51 77 53 88 60 88C67 88 69 77 69 50"
    "C69 23 67 12 60 12Z",
    "J": "M24 0H76V12H71Q65 12 65 18V70C65 90 53 101 32 101C13 101 1 91 1 77C1 68 6 62 14 62C21 62 26 67 26 74"
    "C26 79 23 83 20 85C22 88 26 89 30 89C38 89 41 84 41 73V18Q41 12 35 12H24Z",
    "Q": "M38-1C65-1 81 18 81 48C81 70 73 85 59 92C62 99 67 101 72 101Q78 101 82 97V109Q75 114 65 114"
    "C51 114 43 108 38 97C11 97-5 78-5 48C-5 18 11-1 38-1ZM38 12C25 12 19 24 19 48C19 72 25 84 38 84"
    "C51 84 57 72 57 48C57 24 51 12 38 12Z",
    "K": "M-6 0H35V11H31Q26 11 26 16V45L52 16Q56 11 49 11H44V0H81V11Q73 11 68 17L48 38L75 83Q78 89 84 89V100H42V89H46"
    "Q51 89 48 84L32 55L26 61V84Q26 89 31 89H35V100H-6V89H-2Q3 89 3 84V16Q3 11-2 11H-6Z",
    "A": "M28 0H49L76 83Q78 89 84 89V100H41V89H46Q52 89 50 84L47 73H20L17 84Q15 89 21 89H26V100H-8V89Q-1 89 1 83Z"
    "M33 28L23 61H43Z",
}


def stamp(pen: Pen, path: str, colour: str) -> None:
    """Fill an SVG path at the pen's current placement."""
    origin = pen.place(0)
    columns = (pen.place(1) - origin, pen.place(1j) - origin, origin)
    matrix = " ".join(f"{round(part, 3) + 0.0:g}" for column in columns for part in (column.real, column.imag))
    pen.raw(f'<path transform="matrix({matrix})" d="{path}" fill="{colour}" fill-rule="evenodd"/>')


def sign(pen: Pen, suit: Suit, x: float, y: float, height: float, turn: float = 0) -> None:
    with pen.at(x, y, height / 100, turn):
        stamp(pen, SIGNS[suit], INKS[suit])


def letter(pen: Pen, rank: str, suit: Suit, x: float, y: float, height: float) -> None:
    """A rank, centred on (x, y), in its suit's ink."""
    turn, stretch = (180 if rank == "9" else 0), (0.94 if rank in "TQKA" else 1.04)
    with pen.at(x, y, height / 100, turn, stretch=stretch), pen.at(-38, -50):
        stamp(pen, LETTERS["6" if rank == "9" else rank], INKS[suit])
