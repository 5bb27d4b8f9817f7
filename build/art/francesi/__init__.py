"""The French deck: 52 cards named like 2C and QS, and the four suit signs on their own."""

from collections.abc import Iterator

from art.francesi.aces import ace
from art.francesi.courts import court
from art.francesi.layout import HEIGHT, WIDTH, indices, pips
from art.francesi.signs import RANKS, Suit, sign
from art.pen import Pen, card, picture


def face(rank: str, suit: Suit) -> str:
    pen = Pen()
    if rank == "A":
        ace(pen, suit)
    elif rank in "JQK":
        court(pen, rank, suit)
    else:
        pips(pen, rank, suit)
    indices(pen, rank, suit)
    return card(pen, WIDTH, HEIGHT, outline=1.4)


def drawings() -> Iterator[tuple[str, str | bytes]]:
    """Each file, as (path relative to sprites/, content)."""
    for suit in Suit:
        for rank in RANKS:
            yield f"francesi/{rank}{suit.value}.svg", face(rank, suit)
        pen = Pen()
        sign(pen, suit, 50, 50, 98)
        yield f"suits/{suit.name.lower()}.svg", picture(pen, 100, 100)
