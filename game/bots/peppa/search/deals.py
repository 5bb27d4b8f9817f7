"""Many deals played at once, in step, with NumPy. The search and the trainer both run on this engine.

Every deal has the same rules and has reached the same card of the same trick. Arrays are indexed by *place* in the
trick, not by seat: place 0 leads. So one number, `place`, says who moves in all of them, and a move is a few
operations on whole arrays. The deal is always the last axis.
"""

import copy
from typing import Self

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.bits import BIT, Array
from game.bots.peppa.search.house import CLUBS, DIAMONDS, HEARTS, JACK, JACK_RANK, SPADES, House

# The planes of `Deals.cards`. All but HAND and PASSED are public.
HAND = 0
PASSED = 1
PLAYED = 2
LED = 3
DISCARDED = 4
VOID = 5  # 1 once the player has shown to have none of the suit
NOT_SHED = 6  # high cards that the player could have got rid of safely, and did not
NOT_DUCKED = 7  # low cards that would have kept the player under, and that they did not play
PLANES = 8

SUITS = np.arange(4)[:, None]
_ARRAYS = ("cards", "seats", "points", "tricks_won", "jack_taker", "broken", "led", "best", "taker", "pot")


class Deals:
    def __init__(self, house: House, hands: Array, after_pass: bool = False) -> None:
        """Start from `hands` [seat, suit, deal]. Under free leads, seat 0 opens."""
        size, seats = hands.shape[-1], house.seats
        self.house = house
        self.costs = np.array(house.card_costs, np.int16)
        self.cards = np.zeros((PLANES, seats, 4, size), np.int16)  # [plane, place, suit, deal]
        self.cards[HAND] = hands
        self.seats: Array = np.repeat(np.arange(seats)[:, None], size, axis=1)
        self.points: Array = np.zeros((seats, size), np.int16)  # from penalty cards alone
        self.tricks_won: Array = np.zeros((seats, size), np.int16)
        self.jack_taker = np.full(size, -1)  # a seat, not a place; kept only where the jack scores
        self.broken = np.full(size, house.hearts_anytime)
        self.trick = 0
        self.place = 0
        self.passes_left = house.pass_count if house.pass_offset and not after_pass else 0
        self._clear_table()
        if not self.passes_left:
            self.open()

    def __len__(self) -> int:
        return len(self.broken)

    @property
    def over(self) -> bool:
        return self.trick == self.house.tricks

    @property
    def settled(self) -> Array:
        """Whether, in each deal, nothing that is played from now on can change a score."""
        house = self.house
        settled: Array = self.points.sum(axis=0) == house.total
        if house.jack_cost:
            settled &= self.jack_taker >= 0
        if house.trick_cost or house.no_trick_cost:
            cappotto = self.points.max(axis=0) == house.total
            settled &= cappotto | (self.tricks_won.all(axis=0) & (not house.trick_cost))
        return settled

    @property
    def mover(self) -> Array:
        seats: Array = self.seats[self.place]
        return seats

    def take(self, rows: Array) -> Self:
        """A copy with only these deals, which may repeat."""
        chosen = copy.copy(self)
        for name in _ARRAYS:
            setattr(chosen, name, getattr(self, name).take(rows, axis=-1))
        return chosen

    def played(self, card: int) -> Array:
        result: Array = (self.cards[PLAYED, :, card // 13] & BIT[card % 13]).any(axis=0)
        return result

    def legal(self) -> Array:
        """The cards [suit, deal] that the mover may pass or play."""
        house = self.house
        hand: Array = self.cards[HAND, self.place]
        if self.passes_left:
            return hand.copy()
        if self.place == 0 and self.trick == 0 and not house.free_leads:
            return np.where(SUITS == CLUBS, hand & BIT[house.deck[0]], 0)
        if self.place:
            hand = _unless_empty(hand * (self.led == SUITS), hand)
        elif not house.free_leads:
            hand = _unless_empty(hand * (self.broken | (SUITS != HEARTS)), hand)
        if self.trick == 0 and not house.first_trick_points:
            hand = _unless_empty(hand & bits.gather(self.costs == 0), hand)
        return hand.copy()

    def move(self, card: Array) -> None:
        """The mover of each deal plays `card`, or adds it to their pass."""
        suit, rank = np.divmod(card, 13)
        bit = BIT[rank]
        mask = (suit == SUITS) * bit
        self.cards[HAND, self.place] &= ~mask
        if self.passes_left:
            self.cards[PASSED, self.place] |= mask
        else:
            self._play(card, suit, bit, mask)
        self.place = (self.place + 1) % self.house.seats
        if self.place:
            return
        if not self.passes_left:
            self._take_trick()
            return
        self.passes_left -= 1
        if not self.passes_left:
            self.exchange()

    def set_aside(self, card: Array) -> None:
        """Add `card` to the mover's pass and stay with that seat, for a seat that chooses on its own."""
        mask = (card // 13 == SUITS) * BIT[card % 13]
        self.cards[HAND, self.place] &= ~mask
        self.cards[PASSED, self.place] |= mask
        self.passes_left -= 1

    def exchange(self) -> None:
        """Hand over the passed cards, and begin the play."""
        self.passes_left = self.place = 0
        self.cards[HAND] |= np.roll(self.cards[PASSED], self.house.pass_offset, axis=0)
        self.open()

    def open(self) -> None:
        if not self.house.free_leads:
            self.give_lead((self.cards[HAND, :, CLUBS] & BIT[self.house.deck[0]]).argmax(axis=0))

    def give_lead(self, place: Array) -> None:
        """Turn each table so that `place` becomes place 0."""
        size, seats = len(self), self.house.seats
        index = (place + np.arange(seats)[:, None]) % seats * size + np.arange(size)
        self.seats, self.points, self.tricks_won = (a.take(index) for a in (self.seats, self.points, self.tricks_won))
        by_suit = self.cards.swapaxes(1, 2).reshape(PLANES, 4, seats * size)
        self.cards = np.ascontiguousarray(by_suit.take(index, axis=-1).swapaxes(1, 2))

    def by_seat(self, by_place: Array) -> Array:
        result = np.empty_like(by_place)
        np.put_along_axis(result, self.seats, by_place, axis=0)
        return result

    def cost_so_far(self) -> Array:
        """What the deal has cost each place [place, deal]. A cappotto and no trick count once it is over."""
        house = self.house
        cost: Array = self.points + house.trick_cost * self.tricks_won
        if self.over:
            made = self.points == house.total
            cost = cost + house.no_trick_cost * (self.tricks_won == 0)
            cost = np.where(made.any(axis=0), np.where(made, *house.cappotto_costs), cost)
        cost += house.jack_cost * (self.seats == self.jack_taker)
        return cost

    def _clear_table(self) -> None:
        size = len(self)
        self.led = np.full(size, -1)
        self.best = np.zeros(size, np.int16)  # the bit of the card that is winning
        self.taker = np.zeros(size, np.int64)
        self.pot = np.zeros(size, np.int16)

    def _play(self, card: Array, suit: Array, bit: Array, mask: Array) -> None:
        house = self.house
        mine = self.cards[:, self.place]
        mine[PLAYED] |= mask
        if self.place == 0:
            self.led = suit
            mine[LED] |= mask
            if self.trick or house.free_leads:
                mine[NOT_DUCKED] |= (mask > 0) * bits.below(bit)
            if not house.free_leads:
                mine[VOID] |= (suit == HEARTS) & ~self.broken & (SUITS != HEARTS)
        else:
            self._note_choice(suit, bit, mask)
        wins = (suit == self.led) & (bit > self.best)
        self.best = np.where(wins, bit, self.best)
        self.taker = np.where(wins, self.place, self.taker)
        self.pot += self.costs[card]
        self.broken |= suit == HEARTS
        if house.queen_breaks_hearts:
            self.broken |= card == house.queen

    def _note_choice(self, suit: Array, bit: Array, mask: Array) -> None:
        """Remember what a follower's card shows, or suggests, about the rest of their hand."""
        mine = self.cards[:, self.place]
        discards = suit != self.led
        ducks = ~discards & (bit < self.best)
        in_suit = mask > 0
        mine[DISCARDED] |= mask * discards
        mine[VOID] |= discards & (self.led == SUITS)
        queen = BIT[self.house.queen_rank]
        higher = in_suit * (bits.above(bit) & np.where(ducks, bits.below(self.best), -1))
        # Keeping the queen says something only when she could have been given to someone else.
        higher[SPADES] &= ~queen
        if self.trick or self.house.first_trick_points:
            higher[SPADES] |= queen * (discards | ((self.led == SPADES) & (self.best > queen)))
        if self.house.jack_cost:
            higher[DIAMONDS] &= ~BIT[JACK_RANK]
        mine[NOT_SHED] |= higher
        if self.trick:
            mine[NOT_DUCKED] |= in_suit * (~discards & ~ducks) * bits.below(self.best)

    def _take_trick(self) -> None:
        takes = self.taker == np.arange(self.house.seats)[:, None]
        self.points += takes * self.pot
        self.tricks_won += takes
        self.give_lead(self.taker)
        if self.house.jack_cost:
            self.jack_taker = np.where((self.jack_taker < 0) & self.played(JACK), self.seats[0], self.jack_taker)
        self.trick += 1
        self._clear_table()


def _unless_empty(preferred: Array, otherwise: Array) -> Array:
    return np.where(preferred.any(axis=0), preferred, otherwise)


def advantage(cost: Array) -> Array:
    """How much better each player did than the average of the others."""
    result: Array = (cost.sum(axis=0) - len(cost) * cost).astype(np.float32) / (len(cost) - 1)
    return result
