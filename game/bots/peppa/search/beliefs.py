"""Where the hidden cards probably are, going by how everyone has passed and played.

The belief network answers twice: with a chance for each opponent to hold each card, and with a chance for each
length of each of their suits. The second is needed because players make voids, so cards do not fall independently.
"""

import numpy as np

from game.bots.peppa.search import bits, features
from game.bots.peppa.search.bits import BIT, Array
from game.bots.peppa.search.deals import HAND, NOT_DUCKED, NOT_SHED, PASSED, PLAYED, VOID, Deals
from game.bots.peppa.search.house import HEARTS, SPADES
from game.bots.peppa.search.network import Network, softmax

LENGTHS = 8  # 0 to 6 cards, or more
# For each opponent and suit, the network scores the lengths and three kinds of trait of a card.
_UNDER, _OVER, _SIGNS = LENGTHS, LENGTHS + 8, LENGTHS + 16
_BLOCK = _SIGNS + 12
OUTPUTS = (features.MOST_SLOTS - 1) * 4 * _BLOCK


class Clues:
    """What the mover knows about the opponents, who are listed in the order of play."""

    def __init__(self, deals: Deals) -> None:
        size, seats = len(deals), deals.house.seats
        slots = features.SLOTS[seats][1:]
        self.places = (np.arange(1, seats) + deals.place) % seats
        others, mine = deals.cards[:, self.places], deals.cards[:, deals.place]
        hidden = features.unseen(deals)
        swapped = features.minors_swapped(mine[HAND], hidden)

        extra, opponents = features.Features(size), features.Features(size, slots=slots)
        shown = features.swap_minors(hidden, swapped)
        opponents.extremes(features.swap_minors(others[PLAYED], swapped), shown, lows=(2,), highs=(2,))
        received = features.swap_minors(deals.cards[PASSED, deals.place - deals.house.pass_offset], swapped)
        extra.extremes(received, shown, lows=(3,), highs=(3,))
        self.inputs = np.concatenate([features.seen(deals), extra.beside(opponents)], axis=1)

        given = mine[PASSED] & hidden
        is_receiver = (np.arange(1, seats) == deals.house.pass_offset)[:, None, None]
        may_hold = (hidden & ~given) * (others[VOID] == 0) | given * is_receiver
        self.possible = np.stack([bits.spread(cards) for cards in may_hold], axis=1)  # [deal, opponent, card]

        suits = np.arange(4) ^ (swapped[:, None] & (np.arange(4) < HEARTS))
        first_blocks = 4 * (np.array(slots)[:, None] - 1)
        self.blocks = ((first_blocks + suits[:, None]) * _BLOCK).astype(np.int16)  # [deal, opponent, suit]
        under = np.minimum(bits.count(hidden.T[..., None] & bits.below(BIT)), 7)[:, None]
        over = np.minimum(bits.count(hidden.T[..., None] & bits.above(BIT)), 7)[:, None]
        not_shed, not_ducked = (
            (others[plane].transpose(2, 0, 1)[..., None] & BIT) > 0 for plane in (NOT_SHED, NOT_DUCKED)
        )
        signs = not_shed + np.uint8(2) * not_ducked
        signs[:, :, SPADES, deals.house.queen_rank] += 8
        signs[:, :, SPADES, deals.house.queen_rank + 1 :] += 4
        kinds = [self.blocks[..., None] + kind for kind in (_UNDER + under, _OVER + over, _SIGNS + signs)]
        self.traits = np.stack(kinds, axis=1).reshape(size, 3, seats - 1, 52)  # [deal, kind, opponent, card]


def estimate(belief: Network, clues: Clues) -> tuple[Array, Array]:
    """For a single deal, the chances [opponent, card] and [opponent, suit, length]."""
    output = belief(clues.inputs)[0]
    holds = softmax(np.where(clues.possible[0], output[clues.traits[0]].sum(axis=0), -1e4).T).T
    return holds * clues.possible[0], softmax(output[clues.blocks[0][..., None] + np.arange(LENGTHS)])
