"""What the networks are told about a position.

A card is described by how many cards still in play lie under and over it, not by its face: the 9 that is the
highest club left plays like an ace. Clubs and diamonds are alike after the first trick, so the shorter is always
shown first, which halves what there is to learn.

One layout serves every size of table: each player has a *slot*, and the slots that nobody fills stay at zero.

`seen` reads only what the mover knows. `open_table` reads every hand; it is used in training, and by the search
on hands that it has made up itself.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.bits import BIT, Array
from game.bots.peppa.search.deals import DISCARDED, HAND, LED, NOT_DUCKED, NOT_SHED, PASSED, PLAYED, SUITS, VOID, Deals
from game.bots.peppa.search.house import CLUBS, DIAMONDS, HEARTS, JACK, JACK_RANK, SPADES, House

# Features are bytes, in quarters: a flag that is set reads 1.0, and so does a count of four.
UNIT = 4
# For each size of table, the slot of the player so many seats on. Whoever plays just before is always in slot 3.
SLOTS = {3: [0, 1, 3], 4: [0, 1, 2, 3], 5: [0, 1, 2, 4, 3], 6: [0, 1, 2, 4, 5, 3]}
MOST_SLOTS = 6


class Features:
    """Collects flags and counts, each an array whose last axis is the deal.

    Given the `slots` of several players, it collects the same features for each, and the first axis is the player.
    """

    def __init__(self, size: int, *, slots: Sequence[int] = (0,)) -> None:
        self.size = size
        self._slots = slots
        self._flags: list[Array] = []
        self._counts: list[Array] = []

    def flags(self, *arrays: Array) -> None:
        self._flags += [array.reshape(len(self._slots), -1, self.size) for array in arrays]

    def counts(self, *arrays: Array) -> None:
        self._counts += [array.reshape(len(self._slots), -1, self.size) for array in arrays]

    def steps(self, amount: Array, steps: int) -> None:
        """A count, and flags for "more than 0", "more than 1" and so on."""
        self.counts(amount)
        self.flags(amount.reshape(len(self._slots), 1, -1, self.size) > np.arange(steps, dtype=np.uint8)[:, None, None])

    def shared(self, flags: list[bool]) -> None:
        self.flags(np.array(flags).repeat(self.size))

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
        return self._table().reshape(-1, self.size).T

    def beside(self, players: "Features") -> Array:
        """The features [deal, feature], followed by those of the `players` in every slot."""
        own, theirs = self._table()[0], players._table()
        first = min(players._slots)
        table = np.zeros((len(own) + (MOST_SLOTS - first) * theirs.shape[1], self.size), np.uint8)
        table[: len(own)] = own
        table[len(own) :].reshape(-1, *theirs.shape[1:])[np.subtract(players._slots, first)] = theirs
        return table.T

    def _table(self) -> Array:
        table: Array = np.concatenate(self._flags + self._counts, axis=1, dtype=np.uint8, casting="unsafe")
        table[:, : sum(each.shape[1] for each in self._flags)] *= UNIT
        return table


def unseen(deals: Deals) -> Array:
    """The cards [suit, deal] that the mover's opponents hold."""
    gone = np.bitwise_or.reduce(deals.cards[PLAYED], axis=0) | deals.cards[HAND, deals.place]
    result: Array = ~gone & np.array(deals.house.suits, np.int16)[:, None]
    return result


def minors_swapped(hand: Array, rivals: Array) -> Array:
    length = bits.count(hand[:2]) * 16 + bits.count(rivals[:2])
    result: Array = length[CLUBS] > length[DIAMONDS]
    return result


def seen(deals: Deals) -> Array:
    """The mover's knowledge."""
    house, place, slots = deals.house, deals.place, SLOTS[deals.house.seats]
    order = (np.arange(house.seats) + place) % house.seats
    rivals = unseen(deals)
    swapped = minors_swapped(deals.cards[HAND, place], rivals)
    cards, rivals = swap_minors(deals.cards[:, order], swapped), swap_minors(rivals, swapped)
    led = swap_minors((deals.led == SUITS).astype(np.int16), swapped) > 0
    hand, others = cards[HAND, 0], cards[:, 1:]
    queen = BIT[house.queen_rank]
    features, opponents = Features(len(deals)), Features(len(deals), slots=slots[1:])

    features.steps(bits.count(hand), 6)
    features.steps(bits.count(rivals), 8)
    features.extremes(hand, rivals, lows=(4, 4, 3, 2), highs=(3, 3, 2))
    _penalty_cards(features, house, hand)
    _penalty_cards(features, house, rivals)

    given = cards[PASSED, 0] & rivals
    known = (np.arange(1, house.seats) == house.pass_offset)[:, None, None] * given
    received = cards[PASSED, -house.pass_offset] * (deals.passes_left == 0)
    opponents.counts(2 * bits.count(known))
    opponents.flags((known[:, SPADES] & queen) > 0)
    features.extremes(given, rivals | hand, lows=(1,), highs=(1,))
    features.flags((given[SPADES] & bits.above(queen)) > 0)
    features.flags((received[SPADES] & queen) > 0, (received[SPADES] & bits.above(queen)) > 0)
    features.counts(2 * bits.count(received), bits.count(received & 0b111111).sum(axis=0) * 2)

    opponents.flags(others[VOID] > 0, others[LED] > 0, others[DISCARDED] > 0)
    opponents.flags((others[NOT_SHED, :, SPADES] & rivals[SPADES] & queen) > 0)
    opponents.counts(bits.count(others[PLAYED]))
    opponents.counts(bits.count(others[NOT_SHED] & rivals), bits.count(others[NOT_DUCKED] & rivals))

    mine_led, rivals_led = ((suits * led).sum(axis=0) for suits in (hand, rivals))
    features.flags(led)
    features.steps(bits.count(rivals_led & bits.above(deals.best)), 4)
    features.steps(bits.count(rivals_led & bits.below(deals.best)), 6)
    features.steps(bits.count(mine_led & bits.above(deals.best)), 2)
    features.steps(bits.count(mine_led & bits.below(deals.best)), 2)
    features.flags(led[SPADES] & (deals.best > queen), deals.pot > 0, deals.pot >= house.queen_cost)
    features.counts(np.ceil(deals.pot / house.scale))
    opponents.flags(led.any(axis=0) & (deals.taker == order[1:, None]))
    opponents.flags(((others[VOID] * led).sum(axis=1) > 0) & (order[1:, None] > place))

    _jack_in_play(features, deals, swapped)
    features.flags(swapped & (deals.trick == 0))
    features.shared([not deals.passes_left and slots[place] == n for n in range(MOST_SLOTS)])
    features.shared([deals.passes_left == n for n in range(1, 5)])
    features.shared([bool(deals.passes_left) and house.free_leads and place == n for n in range(4)])
    features.shared([slots[house.pass_offset] == n for n in range(MOST_SLOTS)])
    _scores(features, deals, order[:1])
    _scores(opponents, deals, order[1:])
    _progress(features, deals)
    return features.beside(opponents)


def open_table(deals: Deals) -> Array:
    """Every hand at the start of a trick."""
    house, hands = deals.house, deals.cards[HAND]
    live = np.bitwise_or.reduce(hands, axis=0)
    swapped = minors_swapped(hands[0], live)
    features, players = Features(len(deals)), Features(len(deals), slots=SLOTS[house.seats])
    diamonds = hands[:, DIAMONDS] * _jack_counts(house, live)
    _jack(players, diamonds)
    features.flags(swapped & diamonds.any(axis=0), ~swapped & diamonds.any(axis=0))

    hands, live = swap_minors(hands, swapped), swap_minors(live, swapped)
    players.steps(bits.count(hands), 4)
    players.extremes(hands, live ^ hands, lows=(2, 2, 1), highs=(2, 1))
    # Whoever has the highest of the lowest cards can be made to take a trick in that suit.
    lowest = bits.lowest(hands)
    players.flags((lowest == lowest.max(axis=0)) & (lowest > 0))
    _penalty_cards(players, house, hands)
    players.flags((deals.cards[PASSED, :, SPADES] & live[SPADES] & BIT[house.queen_rank]) > 0)
    _scores(players, deals, np.arange(house.seats))
    features.counts(bits.count(live))
    features.flags(swapped & (deals.trick == 0))
    _progress(features, deals)
    return features.beside(players)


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


def _jack_counts(house: House, live: Array) -> Array:
    """Whether the jack of diamonds scores, and is among these cards."""
    result: Array = ((live[DIAMONDS] & BIT[JACK_RANK]) > 0) & bool(house.jack_cost)
    return result


def _jack(features: Features, diamonds: Array) -> None:
    jack = BIT[JACK_RANK]
    has_jack = (diamonds & jack) > 0
    guards, catchers = bits.count(diamonds & bits.below(jack)), bits.count(diamonds & bits.above(jack))
    features.flags(has_jack)
    features.steps(catchers, 2)
    features.counts(guards, guards * has_jack, 2 * catchers * has_jack)


def _jack_in_play(features: Features, deals: Deals, swapped: Array) -> None:
    """What the mover knows of the jack of diamonds, until it is taken."""
    house, jack = deals.house, BIT[JACK_RANK]
    counts = (deals.jack_taker < 0) & bool(house.jack_cost)
    mine, theirs = deals.cards[HAND, deals.place, DIAMONDS] * counts, unseen(deals)[DIAMONDS] * counts
    _jack(features, mine)
    _jack(features, theirs)
    led = counts & (deals.led == DIAMONDS)
    features.flags(counts & swapped, counts & ~swapped, counts & deals.played(JACK), led, led & (deals.best > jack))
    features.flags((deals.cards[PASSED, deals.place, DIAMONDS] & theirs & jack) > 0)


def _scores(features: Features, deals: Deals, places: Array) -> None:
    house = deals.house
    points, tricks = deals.points[places], deals.tricks_won[places]
    scorers = (deals.points > 0).sum(axis=0)
    alone = (points > 0) & (scorers == 1)
    features.flags(points > 0, alone, (tricks == 0) & bool(house.no_trick_cost))
    # Points already taken matter only while they may grow into a cappotto.
    features.counts(np.ceil(points * alone / house.scale / 2), tricks * ((scorers < 2) & bool(house.trick_cost)))


def _progress(features: Features, deals: Deals) -> None:
    """The stage of the deal and the rules."""
    house = deals.house
    scorers = (deals.points > 0).sum(axis=0)
    features.flags(scorers == 0, scorers > 1, deals.broken | house.free_leads)
    stage = [house.tricks - deals.trick > n for n in range(1, 17)]
    first = [deals.trick == 0, deals.trick == 0 and not house.first_trick_points]
    rules = [house.ranks < 13, house.free_leads, house.trick_cost != 0, house.no_trick_cost != 0]
    breaking = house.queen_breaks_hearts and not (house.free_leads or house.hearts_anytime)
    features.shared([*stage, *first, *rules, breaking, *(house.seats == n for n in (3, 5, 6))])
