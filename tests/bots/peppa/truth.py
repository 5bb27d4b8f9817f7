"""What each of the coach's sentences claims, checked with all cards face up and without the coach's own counting."""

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

    def ranks(self, card, suit, under, count):
        return (suit, under, count) == (card.suit, self.under(card), self.count(suit)) and under > 0

    def guarded(self, suit, guards):
        return suit == self.queen.suit and guards == sum(self.beats(self.queen, card) for card in self.kept)

    def has_every_penalty(self, seat, points):
        return seat != self.seat and self.taken[seat] == points == sum(self.taken) > 1

    def reaches(self, card, seat, total):
        points = points_taken(self.rules, (*self.state.tricks, self.trick_with(card)))
        totals = [before + more for before, more in zip(self.state.scores, points, strict=True)]
        assert self.holder(card) == seat != self.seat
        assert totals[seat] == total >= self.state.options.target
        return totals[self.seat] <= sorted(totals)[self.rules.winning_places - 1]

    def estimate(self):
        return True

    def only_card(self):
        return len(peppa.moves(self.state)) == 1

    def no_difference(self):
        return not self.rules.cost((*self.table, *self.kept, self.card, *self.out))

    def keep_match_open(self, seat, total):
        return not self.reaches(self.other, seat, total)

    def end_match(self, seat, total):
        return self.reaches(self.card, seat, total)

    def try_cappotto(self, tenths):
        return self.taken[self.seat] == sum(self.taken) and 3 <= tenths <= 9

    def hope_for_cappotto(self, count):
        return self.taken[self.seat] == sum(self.taken) and 1 <= count <= 3

    def stop_cappotto(self, seat, points):
        can_overtake = seat in self.behind and any(self.beats(c, self.card) for c in self.state.hands[seat])
        safe = self.holder(self.card) != seat and not (
            can_overtake or (seat in self.behind and not self.holds(self.card))
        )
        return self.has_every_penalty(seat, points) and safe and self.rules.cost((*self.table, self.card))

    def keep_stopper(self, seat, points):
        return self.has_every_penalty(seat, points) and self.under(self.other) > self.over(self.other)

    def starve_cappotto(self, seat, points):
        gives = self.holder(self.other) == seat and self.rules.cost([self.other]) > 0 == self.rules.cost([self.card])
        return self.has_every_penalty(seat, points) and gives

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
        return points == self.rules.trick_value > 0 and self.wins(self.card)

    def keep_winner(self, points, **ranking):
        return points == self.rules.trick_value > 0 and self.ranks(self.other, **ranking)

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
        return is_out and self.beats(self.card, self.queen) and self.guarded(**guards)

    def spend_catcher(self, count, **guards):
        return count == len(self.behind) > 0 and self.table and self.shed_peppa_catcher(**guards)

    def own_peppa(self, **guards):
        return self.queen in self.kept and self.beats(self.card, self.queen) and self.keep_low_spade(**guards)

    def keep_guard(self, exposed, **guards):
        at_risk = exposed in self.kept and (exposed == self.queen or self.beats(exposed, self.queen))
        return at_risk and self.keep_low_spade(**guards)

    def keep_low_spade(self, **guards):
        return self.beats(self.queen, self.other) and self.guarded(**guards)

    def drive_out_peppa(self, suit, count):
        safe = not any(self.beats(card, self.queen) for card in self.kept) and self.beats(self.queen, self.card)
        return not self.table and self.queen in self.out and safe and count == self.count(suit)

    def stays_under(self, best):
        return best in self.table and self.beats(best, self.card) and not any(self.beats(c, best) for c in self.table)

    def duck(self, best, count):
        return self.stays_under(best) and self.holds(self.other) and count == self.rules.cost(self.table) > 0

    def duck_clean(self, best, count):
        return self.stays_under(best) and self.holds(self.other) and count == self.rules.cost(self.out) > 0

    def duck_high(self, best, **ranking):
        return self.stays_under(best) and self.beats(self.card, self.other) and self.ranks(self.card, **ranking)

    def avoid_void(self, seat, suit, count):
        void = seat in self.behind and all(card.suit != suit for card in self.state.hands[seat])
        return void and suit == self.other.suit and self.holds(self.other) and count == self.rules.cost(self.out)

    def avoid_dead_suit(self, suit, count):
        return not self.count(suit) and self.wins(self.other) and count == self.rules.cost(self.out)

    def lose_lead(self, suit, count):
        return not self.table and count == self.count(suit) == self.over(self.card) > 0

    def stay_low(self, count, others):
        return self.behind and count == self.over(self.card) > self.over(self.other) == others

    def take_clean(self, **ranking):
        clean = not self.rules.cost((*self.table, self.card))
        return not self.behind and self.holds(self.card) and clean and self.ranks(self.card, **ranking)

    def take_high(self, **ranking):
        return self.wins(self.other) and self.beats(self.card, self.other) and self.ranks(self.card, **ranking)

    def take_cheap(self, count, out):
        costs = (count, out) == (self.rules.cost((*self.table, self.card)), self.rules.cost(self.out))
        return costs and self.holds(self.card) and self.beats(self.card, self.other)

    def first_trick(self, **ranking):
        return not (self.state.tricks or self.state.options.first_trick_points) and self.ranks(self.card, **ranking)

    def high_while_safe(self, suit, count):
        tricks = [trick for trick in self.state.tricks if trick.cards[0].suit == suit]
        shown_void = {seat for trick in tricks for seat, card in trick.plays() if card.suit != suit}
        return suit == self.card.suit and count == self.count(suit) > 1 and shown_void.isdisjoint(self.behind)

    def spend_high(self, **ranking):
        return self.table and not self.rules.cost((*self.table, self.card)) and self.ranks(self.card, **ranking)

    def lead_long_suit(self, suit, count, other_suit, others):
        suits = (suit, other_suit) == (self.card.suit, self.other.suit)
        return suits and count == self.count(suit) > self.count(other_suit) == others

    def lead_no_penalty(self, **ranking):
        return self.other.suit == self.rules.hearts != self.card.suit and self.ranks(self.other, **ranking)

    def discard_penalty(self, seat, count):
        discards = all(card.suit != self.table[0].suit for card in (*self.kept, self.card))
        return discards and self.holder(self.card) == seat and count == self.rules.penalties[self.card]

    def make_void(self, suit, count):
        return suit == self.card.suit and all(card.suit != suit for card in self.kept) and count == self.count(suit) > 0

    pass_void = make_void

    def shorten_suit(self, suit, count):
        return suit == self.card.suit and count == sum(card.suit == suit for card in self.kept) <= 2

    def shed_high(self, other_under, others, **ranking):
        counted = (other_under, others) == (self.under(self.other), self.count(self.other.suit))
        return (
            counted and self.ranks(self.card, **ranking) and ranking["under"] / ranking["count"] > other_under / others
        )

    def keep_exit(self, suit, count):
        return count == self.count(suit) == self.over(self.other) > 0

    def keep_taker(self, **ranking):
        return ranking["under"] > 0 and self.ranks(self.other, **ranking)

    def keep_harmless(self, other_suit, **ranking):
        return other_suit == self.other.suit and not self.count(other_suit) and self.ranks(self.card, **ranking)

    def keep_sheltered(self, suit, count):
        return suit == self.other.suit and count == sum(self.beats(self.other, card) for card in self.kept) > 0

    def shed_heart(self, **ranking):
        return self.card.suit == self.rules.hearts and self.ranks(self.card, **ranking)

    def equal_cards(self):
        low, high = self.rules.sort((self.card, self.other))
        between = [card for card in self.out if self.beats(high, card) and self.beats(card, low)]
        return self.beats(high, low) and not between and self.holds(low) == self.holds(high)


def is_true(state: peppa.State, move, why):
    return bool(getattr(FaceUp(state, move, why), why.reason)(**why.facts))
