"""The forty Neapolitan cards, their four suit signs, and the two that some games mark as villains."""

from collections.abc import Callable, Iterator

from art.napoletane import aces, cavallo, donna, icons, pips, re, villains
from art.pen import FOR_CARDS, Pen, card, picture

SUITS = ("denari", "coppe", "spade", "bastoni")
PICTURE_CARDS = {1: aces, 8: donna, 9: cavallo, 10: re}


def drawings() -> Iterator[tuple[str, str | bytes]]:
    # Each of these modules has one function to a suit, named after it.
    for suit in SUITS:
        for rank in range(1, 11):
            pen = Pen(coarseness=FOR_CARDS)
            if rank in PICTURE_CARDS:
                draw: Callable[[Pen], None] = getattr(PICTURE_CARDS[rank], suit)
                draw(pen)
            else:
                getattr(pips, suit)(pen, rank)
            yield f"napoletane/{rank}{suit[0]}.svg", card(pen)
        pen = Pen()
        getattr(icons, suit)(pen)
        yield f"suits/{suit}.svg", picture(pen, 100, 100, outline=5)
    yield from villains.drawings()
