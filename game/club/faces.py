"""Which portraits are likely to suit a name. It is only a first guess: a click changes it."""

from collections.abc import Sequence
from dataclasses import replace

from game.assets import PORTRAITS
from game.record import Seat

_WOMEN = (1, 15, 11, 13, 19, 9, 5, 7, 17, 3)  # the plainest first
_MEN = (2, 18, 14, 12, 16, 6, 8, 10, 20, 4)
_RELATIVES = {
    "nonna bisnonna grandma granny": (3, 17),
    "nonno bisnonno grandpa grandad": (4, 20, 10),
    "mamma mammà mum mom mummy": (9, 11, 13),
    "papà papa babbo dad daddy": (16, 12),
    "zia aunt auntie": (5, 13, 9),
    "zio uncle": (6, 16, 12),
}
# Most Italian names in -a are women's, and most others men's.
_MEN_IN_A = "andrea battista elia enea gianluca luca mattia nicola sasà tobia"
_OTHER_WOMEN = (
    "adelaide adele agnese alice beatrice carmen chloe clotilde consuelo dafne emily ester geltrude giusy ines irene "
    "iris ivonne jasmine marilù mary matilde michelle mimì miriam nicole noemi penelope rachele ruth sarah sophie zoe"
)


def likely_portraits(name: str) -> tuple[int, ...]:
    """People's faces only, the likeliest first.

    >>> [likely_portraits(name)[0] for name in ("Nonna Ada", "Mamma", "Irene", "Luca")]
    [3, 9, 1, 2]
    """
    first = next(iter(name.casefold().split()), "")
    by_age = next((faces for words, faces in _RELATIVES.items() if first in words.split()), ())
    woman = first in _OTHER_WOMEN.split() or (first.endswith("a") and first not in _MEN_IN_A.split())
    return by_age + (_WOMEN if (by_age[0] in _WOMEN if by_age else woman) else _MEN)


def with_portraits(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A different, likely portrait for each seat that has none, as in a hand-written record."""
    seated: list[Seat] = []
    for seat in seats:
        used = {each.portrait for each in (*seats, *seated)}
        likely = [*likely_portraits(seat.name), *range(1, PORTRAITS + 1)]
        seated.append(replace(seat, portrait=seat.portrait or min(likely, key=used.__contains__)))
    return tuple(seated)
