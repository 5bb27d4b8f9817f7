"""The Neapolitan and the French deck."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.errors import IllegalMove

NEAPOLITAN_SUITS = "dcsb"
FRENCH_SUITS = "CDHS"
FRENCH_RANKS = "23456789TJQKA"


class Card(NamedTuple):
    """A Neapolitan card has a lower-case suit and a rank of 1 to 10; a French one a capital and 2 to 14.

    >>> str(Card(10, "d")), str(Card(12, "S"))
    ('10d', 'QS')
    """

    rank: int
    suit: str

    @property
    def french(self) -> bool:
        return self.suit.isupper()

    def __str__(self) -> str:
        return f"{FRENCH_RANKS[self.rank - 2] if self.french else self.rank}{self.suit}"


Cards = tuple[Card, ...]
"""A hand, or a pile with its top card first."""

NEAPOLITAN: Cards = tuple(Card(rank, suit) for suit in NEAPOLITAN_SUITS for rank in range(1, 11))
FRENCH: Cards = tuple(Card(rank, suit) for suit in FRENCH_SUITS for rank in range(2, 15))

_BY_CODE = {str(each): each for each in NEAPOLITAN + FRENCH}


def card(code: str) -> Card:
    """The card with exactly this code.

    >>> card("QS")
    Card(rank=12, suit='S')
    """
    return _BY_CODE[code]


def cards(codes: str) -> Cards:
    return tuple(card(code) for code in codes.split())


def codes(pile: Iterable[Card]) -> str:
    """The opposite of `cards`.

    >>> codes(cards("4s 7d"))
    '4s 7d'
    """
    return " ".join(map(str, pile))


def deal_out(shuffled: Cards, seats: int, dealer: int) -> tuple[Cards, ...]:
    """Each seat's cards, dealt one at a time starting after the dealer."""
    return tuple(shuffled[(seat - dealer - 1) % seats :: seats] for seat in range(seats))


def check_in_deck(dealt: Iterable[Card], deck: Cards) -> None:
    """Refuse cards that the deck could not have supplied."""
    for each in Counter(dealt) - Counter(deck):
        raise IllegalMove("card_repeated" if each in deck else "card_not_in_deck", card=each)
