"""Between the game's cards and views, and the numbers of the batch engine."""

from functools import cache

import numpy as np

from game.bots.peppa.search import bits
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.deals import HAND, PASSED, Deals
from game.bots.peppa.search.house import House
from game.rules import peppa
from game.rules.cards import Card, Cards
from game.rules.peppa.presets import PRESETS, seats_away


@cache
def numbers(preset: str) -> dict[Card, int]:
    rules = PRESETS[preset]
    minors = sorted({card.suit for card in rules.deck} - {rules.hearts, rules.peppa.suit})
    if rules.opening_card and rules.opening_card.suit != minors[0]:
        minors.reverse()
    suits = [*minors, rules.hearts, rules.peppa.suit]
    return {card: 13 * suits.index(card.suit) + rules.strength(card) for card in rules.deck}


@cache
def faces(preset: str) -> dict[int, Card]:
    return {number: card for card, number in numbers(preset).items()}


def house_of(options: peppa.Options, deal_number: int, *, seats: int) -> House:
    rules = options.rules_for(seats)
    sign = -1 if rules.high_wins else 1
    return House(
        ranks=len(rules.ranks),
        queen_rank=rules.strength(rules.peppa),
        queen_cost=rules.penalties[rules.peppa],
        heart_costs=tuple(rules.penalties[Card(rank, rules.hearts)] for rank in rules.ranks),
        trick_cost=sign * rules.trick_value,
        cappotto_costs=(sign * rules.cappotto[0], sign * rules.cappotto[1]),
        free_leads=rules.opening_card is None,
        first_trick_points=options.first_trick_points,
        queen_breaks_hearts=options.queen_breaks_hearts,
        pass_offset=seats_away(options.direction(deal_number, seats=seats), seats),
        pass_count=options.pass_count,
        seats=seats,
        left_out=tuple(numbers(options.preset)[card] for card in sorted({*options.rules.deck} - {*rules.deck})),
        jack_cost=rules.jack_value,
        no_trick_cost=rules.no_trick_value,
        hearts_anytime=options.hearts_anytime,
    )


class EncodedView:
    """A view in numbers. Seats are renumbered so that 0 opens the play, or, during the pass, sits after the dealer."""

    def __init__(self, view: peppa.View) -> None:
        self.view = view
        self.house = house_of(view.options, view.deal_number, seats=view.seats)
        self.passing = view.phase == "pass"
        self.first = (view.dealer + 1) % view.seats if self.passing else (*view.tricks, view.trick)[0].leader
        self.seat = (view.seat - self.first) % view.seats
        self.hand, self.passed, self.received = map(self.encode, (view.hand, view.passed, view.received))
        number = numbers(view.options.preset)
        self.plays = [
            ((seat - self.first) % view.seats, number[card])
            for trick in (*view.tricks, view.trick)
            for seat, card in trick.plays()
        ]

    def encode(self, cards: Cards) -> list[int]:
        return sorted(numbers(self.view.options.preset)[card] for card in cards)

    def to_move(self, cards: Array) -> peppa.Move:
        chosen = self.view.rules.sort(faces(self.view.options.preset)[int(card)] for card in cards)
        return peppa.Pass(self.view.seat, chosen) if self.passing else peppa.Play(self.view.seat, chosen[0])

    def from_move(self, move: peppa.Move) -> Array:
        return np.array(self.encode(move.cards if isinstance(move, peppa.Pass) else (move.card,)))

    def holders(self) -> Array:
        """Who held each card when play began (or holds it, during the pass); -1 where this seat cannot know."""
        holder = np.full(52, -1)
        holder[self.passed] = (self.seat + self.house.pass_offset) % self.house.seats
        holder[self.hand] = self.seat
        for seat, card in self.plays:
            holder[card] = seat
        return holder

    def start(self, holders: Array) -> Deals:
        """The beginning of the pass or of the play, given the holder of each card [deal, card]."""
        hands = np.stack([bits.gather(holders == seat) for seat in range(self.house.seats)])
        deals = Deals(self.house, hands, after_pass=not self.passing)
        if not self.passing and self.house.pass_offset:
            deals.cards[PASSED, self.seat] = _mask(self.passed)
            deals.cards[PASSED, self.seat - self.house.pass_offset] = _mask(self.received)
        return deals

    def known(self) -> Deals:
        """One deal, at this position, in which the other hands are left empty."""
        deals = self.start(self.holders()[None])
        for _, card in self.plays:
            deals.move(np.array([card]))
        deals.place = self.seat if self.passing else deals.place
        deals.cards[HAND, np.arange(self.house.seats) != deals.place] = 0
        return deals


def _mask(cards: list[int]) -> Array:
    return bits.gather(np.isin(np.arange(52), cards))
