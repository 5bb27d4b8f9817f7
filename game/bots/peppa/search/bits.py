"""The cards of one suit as the bits of an integer, lowest rank first, and what we ask of them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

RANKS = 13
BIT = (1 << np.arange(RANKS)).astype(np.int16)

_HOLDS = (np.arange(1 << RANKS)[:, None] & BIT) > 0
_COUNT: Array = _HOLDS.sum(axis=1).astype(np.uint8)
_HIGHEST: Array = (_HOLDS * BIT).max(axis=1).astype(np.int16)


def count(cards: Array) -> Array:
    return _COUNT.take(cards)


def highest(cards: Array) -> Array:
    return _HIGHEST.take(cards)


def lowest(cards: Array) -> Array:
    result: Array = cards & -cards
    return result


def below(card: Array) -> Array:
    """Every rank under `card`; all of them if there is no card."""
    result: Array = card - 1
    return result


def above(card: Array) -> Array:
    """Every rank over `card`; none if there is no card."""
    result: Array = -card ^ card
    return result


def spread(cards: Array) -> Array:
    """Turn masks [suit, deal] into booleans [deal, card], where a card is 13 × suit + rank."""
    return _HOLDS.take(cards.T, axis=0).reshape(-1, 4 * RANKS)


def gather(holds: Array) -> Array:
    """The inverse of `spread`."""
    result: Array = (holds.reshape(-1, 4, RANKS) @ BIT).T
    return result
