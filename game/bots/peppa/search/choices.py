"""The cards open to the mover, each described by a few traits.

The policy network does not score the 52 faces. It scores traits, such as "a heart with two cards left over it" or
"the highest card that ducks", and a card's score is the sum over its traits. Cards that play alike share them all.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.bits import BIT, Array
from game.bots.peppa.search.deals import HAND, SUITS, Deals
from game.bots.peppa.search.features import minors_swapped, unseen
from game.bots.peppa.search.house import DIAMONDS, HEARTS, JACK_RANK, SPADES

WIDTH = 17  # the most cards in a hand
# How many values each kind of trait has: cards under, cards over, place in the hand, effect on the trick, danger.
_SIZES = (4 * 9, 4 * 8, 4 * 9, 4 * 4, 20)
_STARTS = np.cumsum((0, *_SIZES[:-1]))
TRAITS = sum(_SIZES)


@dataclass(frozen=True)
class Choices:
    cards: Array  # [deal, column], padded with -1 up to at most WIDTH columns
    traits: Array  # [deal, column, kind]

    @property
    def real(self) -> Array:
        """Whether, in each deal, it makes any difference which card is chosen."""
        differs = (self.traits != self.traits[:, :1]).any(axis=2)
        result: Array = (differs & (self.cards >= 0)).any(axis=1)
        return result

    def take(self, rows: Array) -> Self:
        return type(self)(self.cards[rows], self.traits[rows])

    def scores(self, trait_scores: Array) -> Array:
        """Each card's score [deal, column], from the network's output."""
        rows, columns = np.nonzero(self.cards >= 0)
        scores = np.full(self.cards.shape, -np.inf, np.float32)
        scores[rows, columns] = trait_scores[rows[:, None], self.traits[rows, columns]].sum(axis=1)
        return scores


def choices(deals: Deals) -> Choices:
    size = len(deals)
    legal = deals.legal()
    rows, card = np.nonzero(bits.spread(legal))
    counts = bits.count(legal).sum(axis=0, dtype=np.int64)
    columns = np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]
    width = int(counts.max(initial=1))
    cards = np.full((size, width), -1, np.int8)
    cards[rows, columns] = card
    traits = np.zeros((size, width, len(_SIZES)), np.uint8)
    traits[rows, columns] = _traits(deals, rows, card)
    return Choices(cards, traits)


def _traits(deals: Deals, rows: Array, card: Array) -> Array:
    house = deals.house
    suit, rank = np.divmod(card, 13)
    bit = BIT[rank]
    hands, hidden = deals.cards[HAND, deals.place], unseen(deals)
    shown_suit = suit ^ (minors_swapped(hands, hidden)[rows] & (suit < HEARTS))
    hand = hands[suit, rows]
    rivals = (hidden | (deals.led == SUITS) * deals.best)[suit, rows]
    under, over = rivals & bits.below(bit), rivals & bits.above(bit)

    # Neighbouring cards with no rival between them are one run, and count as one place in the hand.
    floor = bits.highest(under)
    mine_under = hand & bits.below(floor) * (floor > 0)
    mine_over = hand & bits.above(bits.lowest(over))
    place_in_hand = 3 * np.minimum(bits.count(mine_under), 2) + np.minimum(bits.count(mine_over), 2)

    best = deals.best[rows]
    follows = suit == deals.led[rows]
    ducks = follows & (bit < best)
    side = np.where(ducks, bits.below(best), bits.above(best))
    side = np.where(follows, side, -1)
    effect = 4 * (follows * 1 + ducks + 3 * (~follows & (best > 0)))
    effect += 2 * ((mine_over & side) == 0) + ((mine_under & side) == 0)

    queen = BIT[house.queen_rank]
    queen_in_play = ((hidden[SPADES] | hands[SPADES]) & queen)[rows] > 0
    danger = np.where(suit == HEARTS, 2 + np.minimum(deals.costs[card], 14), 0)
    danger += (suit == SPADES) * queen_in_play * ((bit > queen) + 2 * (bit == queen))
    if house.jack_cost:
        jack_in_play = ((hidden[DIAMONDS] | hands[DIAMONDS]) & BIT[JACK_RANK])[rows] > 0
        danger += (suit == DIAMONDS) * jack_in_play * (18 + np.sign(rank - JACK_RANK))

    kinds = (
        9 * shown_suit + np.minimum(bits.count(under), 8),
        8 * shown_suit + np.minimum(bits.count(over), 7),
        9 * shown_suit + place_in_hand,
        effect,
        danger,
    )
    result: Array = np.stack(kinds, axis=1) + _STARTS
    return result
