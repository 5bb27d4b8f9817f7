"""What the networks are told about a position.

A card is described by how many cards still in play lie under and over it, not by its face: the 9 that is the
highest club left plays like an ace. Clubs and diamonds are alike after the first trick, so the shorter is always
shown first, which halves what there is to learn.

`seen` reads only what the mover knows. `open_table` reads all four hands; it is used in training, and by the search
on hands that it has made up itself.
"""

from functools import cache

import numpy as np

from game.bots.peppa import bits
from game.bots.peppa.bits import BIT, Array
from game.bots.peppa.deals import DISCARDED, HAND, LED, NOT_DUCKED, NOT_SHED, PASSED, PLAYED, SUITS, VOID, Deals
from game.bots.peppa.house import CLUBS, DIAMONDS, HEARTS, SPADES, House

# Features are bytes, in quarters: a flag that is set reads 1.0, and so does a count of four.
UNIT = 4


class Features:
    """Collects flags and counts, each an array whose last axis is the deal."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._flags: list[Array] = []
        self._counts: list[Array] = []

    def flags(self, *arrays: Array) -> None:
        self._flags += [array.reshape(-1, self.size) for array in arrays]

    def counts(self, *arrays: Array) -> None:
        self._counts += [array.reshape(-1, self.size) for array in arrays]

    def steps(self, amount: Array, steps: int) -> None:
        """A count, and flags for "more than 0", "more than 1" and so on."""
        self.counts(amount)
        self.flags(amount.reshape(-1, self.size) > np.arange(steps, dtype=np.uint8)[:, None, None])

    def shared(self, flags: list[bool]) -> None:
        self.flags(np.broadcast_to(np.array(flags)[:, None], (len(flags), self.size)))

    def extremes(self, hand: Array, rivals: Array, lows: tuple[int, ...], highs: tuple[int, ...]) -> None:
        """How close a hand's lowest cards are to the bottom, and its highest to the top, in so many steps each."""
        for detail, pick, side in ((lows, bits.lowest, bits.below), (highs, bits.highest, bits.above)):
            left = hand
            for steps in detail:
                card = pick(left)
                left = left ^ card
                held = card > 0
                beyond = bits.count(rivals & side(card))
                self.counts(beyond * held)
                self.flags(*(held & (beyond <= step) for step in range(steps)))

    def array(self) -> Array:
        """The features [deal, feature]."""
        table: Array = np.concatenate(self._flags + self._counts, dtype=np.uint8, casting="unsafe")
        table[: sum(map(len, self._flags))] *= UNIT
        return table.T


def unseen(deals: Deals) -> Array:
    """The cards [suit, deal] that the mover's three opponents hold."""
    gone = np.bitwise_or.reduce(deals.cards[PLAYED], axis=0) | deals.cards[HAND, deals.place]
    result: Array = ~gone & ((1 << deals.house.ranks) - 1)
    return result


def minors_swapped(hand: Array, rivals: Array) -> Array:
    length = bits.count(hand[:2]) * 16 + bits.count(rivals[:2])
    result: Array = length[CLUBS] > length[DIAMONDS]
    return result


def seen(deals: Deals) -> Array:
    """The mover's knowledge."""
    house, place = deals.house, deals.place
    order = (np.arange(4) + place) % 4
    rivals = unseen(deals)
    swapped = minors_swapped(deals.cards[HAND, place], rivals)
    cards, rivals = swap_minors(deals.cards[:, order], swapped), swap_minors(rivals, swapped)
    led = swap_minors((deals.led == SUITS).astype(np.int16), swapped) > 0
    hand, others = cards[HAND, 0], cards[:, 1:]
    queen = BIT[house.queen_rank]
    features = Features(len(deals))

    features.steps(bits.count(hand), 6)
    features.steps(bits.count(rivals), 8)
    features.extremes(hand, rivals, lows=(4, 4, 3, 2), highs=(3, 3, 2))
    _penalty_cards(features, house, hand)
    _penalty_cards(features, house, rivals)

    known = (np.arange(1, 4) == house.pass_offset)[:, None, None] * (cards[PASSED, 0] & rivals)
    received = cards[PASSED, -house.pass_offset] * (deals.passes_left == 0)
    given = cards[PASSED, 0] & rivals
    features.counts(2 * bits.count(known), 2 * bits.count(received))
    features.extremes(given, rivals | hand, lows=(1,), highs=(1,))
    features.flags((known[:, SPADES] & queen) > 0, (given[SPADES] & bits.above(queen)) > 0)
    features.flags((received[SPADES] & queen) > 0, (received[SPADES] & bits.above(queen)) > 0)
    features.counts(bits.count(received & 0b111111).sum(axis=0) * 2)

    features.flags(others[VOID] > 0, others[LED] > 0, others[DISCARDED] > 0)
    features.flags((others[NOT_SHED, :, SPADES] & rivals[SPADES] & queen) > 0)
    features.counts(bits.count(others[PLAYED]))
    features.counts(bits.count(others[NOT_SHED] & rivals), bits.count(others[NOT_DUCKED] & rivals))

    mine_led, rivals_led = ((suits * led).sum(axis=0) for suits in (hand, rivals))
    features.flags(led, led.any(axis=0) & (deals.taker == order[1:, None]))
    features.steps(bits.count(rivals_led & bits.above(deals.best)), 4)
    features.steps(bits.count(rivals_led & bits.below(deals.best)), 6)
    features.steps(bits.count(mine_led & bits.above(deals.best)), 2)
    features.steps(bits.count(mine_led & bits.below(deals.best)), 2)
    features.flags(((others[VOID] * led).sum(axis=1) > 0) & (order[1:, None] > place))
    features.flags(led[SPADES] & (deals.best > queen), deals.pot > 0, deals.pot >= house.queen_cost)
    features.counts(np.ceil(deals.pot / house.scale))

    features.flags(swapped & (deals.trick == 0))
    features.shared([not deals.passes_left and place == n for n in range(4)])
    features.shared([deals.passes_left == n for n in range(1, 5)])
    features.shared([bool(deals.passes_left) and house.free_leads and place == n for n in range(4)])
    features.shared([house.pass_offset == n for n in range(4)])
    _progress(features, deals, order)
    return features.array()


def open_table(deals: Deals) -> Array:
    """All four hands at the start of a trick."""
    hands = deals.cards[HAND]
    live = np.bitwise_or.reduce(hands, axis=0)
    swapped = minors_swapped(hands[0], live)
    hands, live = swap_minors(hands, swapped), swap_minors(live, swapped)
    features = Features(len(deals))

    features.steps(bits.count(hands), 4)
    features.extremes(hands, live ^ hands, lows=(2, 2, 1), highs=(2, 1))
    # Whoever has the highest of the four lowest cards can be made to take a trick in that suit.
    lowest = bits.lowest(hands)
    features.flags((lowest == lowest.max(axis=0)) & (lowest > 0))
    features.counts(bits.count(live))
    _penalty_cards(features, deals.house, hands)
    features.flags((deals.cards[PASSED, :, SPADES] & live[SPADES] & BIT[deals.house.queen_rank]) > 0)
    features.flags(swapped & (deals.trick == 0))
    _progress(features, deals, np.arange(4))
    return features.array()


def swap_minors(suits: Array, swapped: Array) -> Array:
    """Exchange clubs and diamonds, on the last axis but one, in the deals that ask for it."""
    result = suits.copy()
    difference = (suits[..., CLUBS, :] ^ suits[..., DIAMONDS, :]) * swapped
    result[..., :2, :] ^= difference[..., None, :]
    return result


@cache
def _heart_values(house_costs: tuple[int, ...]) -> Array:
    """For every holding of hearts, its cost in thirteenths of the whole suit."""
    holds = (np.arange(1 << len(house_costs))[:, None] & BIT[: len(house_costs)]) > 0
    values: Array = np.rint(holds @ np.array(house_costs) * 13 / sum(house_costs)).astype(np.uint8)
    return values


def _penalty_cards(features: Features, house: House, hand: Array) -> None:
    queen = BIT[house.queen_rank]
    spades = hand[..., SPADES, :]
    has_queen = (spades & queen) > 0
    guards = bits.count(spades & bits.below(queen))
    features.flags(has_queen)
    features.steps(guards, 4)
    features.steps(bits.count(spades & bits.above(queen)), 2)
    features.counts(guards * has_queen, _heart_values(house.heart_costs).take(hand[..., HEARTS, :]))


def _progress(features: Features, deals: Deals, order: Array) -> None:
    """The score, the stage of the deal and the rules."""
    house = deals.house
    points = deals.points[order]
    scored = points > 0
    scorers = scored.sum(axis=0)
    alone = scored & (scorers == 1)
    features.flags(scored, alone, scorers == 0, scorers > 1, deals.broken | house.free_leads)
    # Points already taken matter only while they may grow into a cappotto.
    features.counts(np.ceil(points * alone / house.scale / 2))
    if house.trick_cost:
        features.counts(deals.tricks_won[order] * (scorers < 2))
    else:
        features.counts(np.zeros_like(points))
    features.shared([house.ranks - deals.trick > n for n in range(1, 13)])
    features.shared([deals.trick == 0, deals.trick == 0 and not house.first_trick_points])
    features.shared([house.ranks < 13, house.free_leads, house.trick_cost != 0])
    features.shared([house.queen_breaks_hearts and not house.free_leads])
