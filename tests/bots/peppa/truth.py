"""What each of the coach's sentences claims, checked with all cards face up and without the coach's own counting.

Each claim is also checked to be false of the card that it is set against.
"""

from game.rules import peppa
from game.rules.peppa.scoring import points_taken


class FaceUp:
    """One method for each reason. Its arguments are the sentence's facts."""

    def __init__(self, state, move, why):
        self.state, self.rules, self.seat = state, state.rules, move.seat
        self.card, self.other, self.queen = why.card, why.other, state.rules.peppa
        given = move.cards if state.phase == "pass" else [move.card]
        self.kept = [card for card in state.hands[move.seat] if card not in given]
        self.out = [card for seat, hand in enumerate(state.hands) if seat != move.seat for card in hand]
        self.table = state.trick.cards
        self.behind = [(move.seat + step) % state.seats for step in range(1, state.seats - len(self.table))]
        self.taken = [0] * state.seats
        for trick in state.tricks:
            self.taken[trick.taker(self.rules)] += self.rules.cost(trick.cards)

    def beats(self, card, other):
        return card.suit == other.suit and self.rules.ranks.index(card.rank) > self.rules.ranks.index(other.rank)

    def count(self, suit):
        return sum(card.suit == suit for card in self.out)

    def under(self, card):
        return sum(self.beats(card, each) for each in self.out)

    def over(self, card):
        return sum(self.beats(each, card) for each in self.out)

    def trick_with(self, card):
        return self.state.trick._replace(cards=(*self.table, card))

    def holder(self, card):
        return self.trick_with(card).taker(self.rules)

    def holds(self, card):
        return self.state.phase == "play" and self.holder(card) == self.seat

    def wins(self, card):
        return self.holds(card) and not any(self.beats(c, card) for seat in self.behind for c in self.state.hands[seat])

    def contrast(self, upper, lower, high, low, under, count, low_under, others):
        counted = self.under(high), self.count(high.suit), self.under(low), self.count(low.suit)
        same = (high, low, under, count, low_under, others) == (upper, lower, *counted)
        return same and under / count > low_under / others

    def shown_void(self, suit):
        tricks = [trick for trick in self.state.tricks if trick.cards[0].suit == suit]
        return {seat for trick in tricks for seat, card in trick.plays() if card.suit != suit}

    def guarded(self, suit, guards):
        return suit == self.queen.suit and guards == sum(self.beats(self.queen, card) for card in self.kept)

    def reaches(self, card, seat, total):
        points = points_taken(self.rules, (*self.state.tricks, self.trick_with(card)))
        totals = [before + more for before, more in zip(self.state.scores, points, strict=True)]
        assert self.holder(card) == seat != self.seat
        assert totals[seat] == total >= self.state.options.target
        return totals[self.seat] <= sorted(totals)[self.rules.winning_places - 1]

    def estimate(self, figure=0, other_figure=1):
        return figure != other_figure

    def as_good(self):
        return self.card != self.other

    def hit_leader(self):
        return len(set(self.state.scores)) > 1

    def only_card(self):
        return len(peppa.moves(self.state)) == 1

    def no_difference(self):
        return len(peppa.moves(self.state)) > 1

    def keep_match_open(self, seat, total):
        return not self.reaches(self.other, seat, total)

    def end_match(self, seat, total):
        return self.reaches(self.card, seat, total)

    def try_cappotto(self, figure, other_figure):
        return self.taken[self.seat] == sum(self.taken) and figure > other_figure

    hope_for_cappotto = try_cappotto

    def stop_cappotto(self, seat, count):
        can_overtake = seat in self.behind and any(self.beats(c, self.card) for c in self.state.hands[seat])
        safe = self.holder(self.card) != seat and not (
            can_overtake or (seat in self.behind and not self.holds(self.card))
        )
        has_every_penalty = seat != self.seat and self.taken[seat] == count == sum(self.taken)
        return has_every_penalty and safe and self.rules.cost((*self.table, self.card))

    def overtake(self, seat):
        return self.holds(self.card) and self.holder(self.other) == seat != self.seat

    def keep_stopper(self, **contrast):
        return self.contrast(self.other, self.card, **contrast)

    def starve_cappotto(self, seat):
        return self.holder(self.other) == seat and self.rules.cost([self.other]) > 0 == self.rules.cost([self.card])

    def take_jack(self, points):
        return points == 10 and self.rules.jack in (*self.table, self.card) and self.holds(self.card)

    def keep_jack(self, points):
        return points == 10 and self.other == self.rules.jack

    def keep_jack_catcher(self, points):
        return points == 10 and self.rules.jack in self.out and self.beats(self.other, self.rules.jack)

    def stay_trickless(self, points):
        trickless = all(trick.taker(self.rules) != self.seat for trick in self.state.tricks)
        return points == 5 and self.state.options.no_trick_bonus and trickless and not self.holds(self.card)

    def win_trick(self, points):
        return points == self.rules.trick_value > 0 and self.wins(self.card) and self.other != self.card

    def keep_winner(self, **contrast):
        return self.rules.trick_value and self.keep_stopper(**contrast)

    def pass_peppa(self, **guards):
        return self.card == self.queen and self.guarded(**guards)

    def keep_peppa(self, **guards):
        return self.other == self.queen and self.guarded(**guards) and guards["guards"] > 1

    def give_peppa(self, seat, points):
        return self.card == self.queen and self.holder(self.card) == seat != self.seat and self.her_cost(points)

    def hold_peppa(self, points):
        return self.other == self.queen and self.holds(self.other) and self.her_cost(points)

    def risk_peppa(self, count):
        return self.card == self.queen and self.holds(self.card) and self.behind and count == self.over(self.card) > 0

    def avoid_peppa(self, points):
        risk = self.queen in self.out and self.behind and self.beats(self.other, self.queen) and self.holds(self.other)
        return risk and not self.beats(self.card, self.queen) and self.her_cost(points)

    def her_cost(self, points):
        return points == self.rules.penalties[self.queen]

    def shed_peppa_catcher(self, **guards):
        is_out = self.queen not in self.kept if self.state.phase == "pass" else self.queen in self.out
        catchers = [card for card in (self.card, self.other) if self.beats(card, self.queen)]
        return is_out and catchers == [self.card] and self.guarded(**guards)

    def spend_catcher(self, count, **guards):
        return count == len(self.behind) > 0 and self.table and self.shed_peppa_catcher(**guards)

    def own_peppa(self, **guards):
        return self.queen in self.kept and self.beats(self.card, self.queen) and self.keep_low_spade(**guards)

    def keep_guard(self, exposed, **guards):
        at_risk = exposed in self.kept and (exposed == self.queen or self.beats(exposed, self.queen))
        return at_risk and self.keep_low_spade(**guards)

    def keep_low_spade(self, **guards):
        return self.beats(self.queen, self.other) and not self.beats(self.queen, self.card) and self.guarded(**guards)

    def drive_out_peppa(self, suit, count):
        safe = self.beats(self.queen, self.card)
        return (
            not self.table and self.queen in self.out and safe and count == self.count(suit) and suit != self.other.suit
        )

    def stays_under(self, best):
        return best in self.table and self.beats(best, self.card) and not any(self.beats(c, best) for c in self.table)

    def duck(self, best, count):
        return self.stays_under(best) and self.holds(self.other) and count == self.rules.cost(self.table) > 0

    def duck_clean(self, best):
        return self.stays_under(best) and self.holds(self.other)

    def avoid_void(self, seat, suit):
        void = seat in self.behind and all(card.suit != suit for card in self.state.hands[seat])
        return void and suit == self.other.suit and self.shown_void(self.card.suit).isdisjoint(self.behind)

    def avoid_dead_suit(self, suit):
        return suit == self.other.suit and self.wins(self.other) and not self.count(suit) and self.over(self.card)

    def lose_lead(self, suit, count):
        return not self.table and count == self.count(suit) == self.over(self.card) > 0 and self.under(self.other)

    def take_the_lead(self):
        return self.wins(self.card) and not self.holds(self.other)

    def stay_low(self, **contrast):
        return self.behind and self.contrast(self.other, self.card, **contrast)

    def lead_long_suit(self, suit, count, other_suit, others):
        suits = (suit, other_suit) == (self.card.suit, self.other.suit)
        return suits and not self.table and count == self.count(suit) > self.count(other_suit) == others

    def lead_no_penalty(self, suit):
        return suit == self.other.suit == self.rules.hearts != self.card.suit and self.under(self.other)

    def shed_high(self, **contrast):
        follows = self.table and self.table[0].suit == self.card.suit
        keeps_higher = any(self.under(c) > self.under(self.card) for c in self.kept if c.suit == self.card.suit)
        return self.contrast(self.card, self.other, **contrast) and (follows or not keeps_higher)

    def duck_high(self, best, **contrast):
        return self.stays_under(best) and self.beats(best, self.other) and self.shed_high(**contrast)

    def take_clean(self, **contrast):
        return not self.behind and not self.rules.cost((*self.table, self.card)) and self.shed_high(**contrast)

    def take_high(self, **contrast):
        return self.wins(self.other) and self.shed_high(**contrast)

    def take_cheap(self, **contrast):
        return self.rules.cost((*self.table, self.card)) < self.rules.cost(self.out) and self.shed_high(**contrast)

    def first_trick(self, **contrast):
        return not (self.state.tricks or self.state.options.first_trick_points) and self.shed_high(**contrast)

    def high_while_safe(self, **contrast):
        safe = self.shown_void(self.card.suit).isdisjoint(self.behind)
        return safe and self.contrast(self.card, self.other, **contrast)

    def discard_penalty(self, seat, count):
        discards = all(card.suit != self.table[0].suit for card in (*self.kept, self.card))
        gives = count == self.rules.penalties[self.card] and self.other not in self.rules.penalties
        return discards and self.holder(self.card) == seat and gives

    def make_void(self, suit):
        other_is_last = sum(card.suit == self.other.suit for card in self.kept) == 1
        return suit == self.card.suit and all(card.suit != suit for card in self.kept) and not other_is_last

    pass_void = make_void

    def shorten_suit(self, suit, count):
        return suit == self.card.suit != self.other.suit and count == sum(card.suit == suit for card in self.kept) <= 2

    def keep_exit(self, suit, count):
        return count == self.count(suit) == self.over(self.other) > 0 and self.under(self.card)

    def keep_harmless(self, suit):
        return suit == self.other.suit and not self.count(suit) and self.under(self.card)

    def keep_sheltered(self, suit, count):
        lower = [sum(self.beats(each, card) for card in self.kept) for each in (self.card, self.other)]
        return suit == self.other.suit and lower == [0, count]

    def shed_heart(self, suit):
        return suit == self.card.suit == self.rules.hearts != self.other.suit and self.under(self.card)

    def equal_cards(self):
        low, high = self.rules.sort((self.card, self.other))
        between = [card for card in self.out if self.beats(high, card) and self.beats(card, low)]
        return self.beats(high, low) and not between and self.holds(low) == self.holds(high)


def is_true(state: peppa.State, move, why):
    return bool(getattr(FaceUp(state, move, why), why.reason)(**why.facts))
