"""Dealing, passing and playing.

One state covers a whole match. Passed cards stay in their owner's hand until all seats have chosen, and
the tricks of a finished deal stay in the state until the next deal. What differs between regions is in
`presets`.
"""

from dataclasses import dataclass, replace
from typing import Literal

from game.rules.cards import Card, Cards, check_in_deck, deal_out
from game.rules.errors import IllegalMove
from game.rules.peppa.presets import Direction, Options, Preset, check_options, seats_away
from game.rules.peppa.scoring import Scores, Trick, deal_scores, in_the_lead, match_winners, new_totals
from game.rules.seats import check_one_each, check_seat, with_seat

Phase = Literal["deal", "pass", "play", "over"]


@dataclass(frozen=True)
class Deal:
    dealer: int
    hands: tuple[Cards, ...]
    scores: Scores | None = None  # totals to start the match from


@dataclass(frozen=True)
class Pass:
    seat: int
    cards: Cards


@dataclass(frozen=True)
class Play:
    seat: int
    card: Card


Move = Pass | Play


@dataclass(frozen=True)
class State:
    options: Options
    hands: tuple[Cards, ...]
    passes: tuple[Cards, ...]
    trick: Trick
    scores: Scores  # totals of finished deals
    phase: Phase = "deal"
    deal_number: int = -1  # of the latest deal, counted from 0
    dealer: int = 0
    tricks: tuple[Trick, ...] = ()  # taken in the latest deal
    winners: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def rules(self) -> Preset:
        return self.options.rules_for(self.seats)

    @property
    def direction(self) -> Direction:
        return self.options.direction(self.deal_number, seats=self.seats)

    @property
    def turn(self) -> int | None:
        if self.phase == "pass":
            return self.passes.index(())
        if self.phase == "play":
            return (self.trick.leader + len(self.trick.cards)) % self.seats
        return None


@dataclass(frozen=True)
class View:
    """All that one seat knows. Its cards are sorted, so equal knowledge gives equal views."""

    seat: int
    options: Options
    phase: Phase
    turn: int | None
    deal_number: int
    dealer: int
    hand: Cards
    passed: Cards
    received: Cards  # empty until everyone has passed
    has_passed: tuple[bool, ...]
    hand_sizes: tuple[int, ...]
    tricks: tuple[Trick, ...]
    trick: Trick
    scores: Scores

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def rules(self) -> Preset:
        return self.options.rules_for(self.seats)

    @property
    def direction(self) -> Direction:
        return self.options.direction(self.deal_number, seats=self.seats)

    @property
    def passes_to(self) -> int:
        return (self.seat + seats_away(self.direction, self.seats)) % self.seats

    @property
    def receives_from(self) -> int:
        return (self.seat - seats_away(self.direction, self.seats)) % self.seats

    def face_down(self) -> "View":
        """The table from this chair, with nothing that an onlooker may not see."""
        return replace(self, hand=(), passed=(), received=())


def start(options: Options, seats: int) -> State:
    check_options(options, seats)
    no_cards = ((),) * seats
    return State(options, hands=no_cards, passes=no_cards, trick=Trick(seats, 0), scores=(0,) * seats)


def deal_from(shuffled: Cards, dealer: int, *, seats: int) -> Deal:
    return Deal(dealer, deal_out(shuffled, seats, dealer))


def view(state: State, seat: int) -> View:
    giver = (seat - seats_away(state.direction, state.seats)) % state.seats
    return View(
        seat=seat,
        options=state.options,
        phase=state.phase,
        turn=state.turn,
        deal_number=state.deal_number,
        dealer=state.dealer,
        hand=state.hands[seat],
        passed=state.passes[seat],
        received=() if state.phase == "pass" else state.passes[giver],
        has_passed=tuple(map(bool, state.passes)),
        hand_sizes=tuple(map(len, state.hands)),
        tricks=state.tricks,
        trick=state.trick,
        scores=state.scores,
    )


def breaks_hearts(options: Options, card: Card) -> bool:
    return card.suit == options.rules.hearts or (options.queen_breaks_hearts and card == options.rules.peppa)


def hearts_broken(options: Options, tricks: tuple[Trick, ...]) -> bool:
    return any(breaks_hearts(options, card) for trick in tricks for card in trick.cards)


def objections(seen: View) -> dict[Card, IllegalMove]:
    """The cards that this seat could not play to the trick, each with the rule that bars it."""
    rules, led = seen.rules, seen.trick.cards[:1]
    barred: dict[Card, IllegalMove] = {}

    def keep_to(allowed: list[Card], objection: IllegalMove) -> None:
        # A rule gives way when it would leave nothing to play.
        if any(card not in barred for card in allowed):
            barred.update({card: objection for card in seen.hand if card not in allowed and card not in barred})

    if led:
        keep_to([card for card in seen.hand if card.suit == led[0].suit], IllegalMove("follow_suit", suit=led[0].suit))
    elif not seen.tricks and rules.opening_card:
        keep_to([rules.opening_card], IllegalMove("opening_card", card=rules.opening_card))
    elif rules.hearts_need_breaking and not hearts_broken(seen.options, seen.tricks):
        others = [card for card in seen.hand if card.suit != rules.hearts]
        keep_to(others, IllegalMove("hearts_unbroken", suit=rules.hearts))
    if not seen.tricks and not seen.options.first_trick_points:
        keep_to([card for card in seen.hand if card not in rules.penalties], IllegalMove("first_trick_points"))
    return barred


def legal_cards(seen: View) -> Cards:
    barred = objections(seen)
    return tuple(card for card in seen.hand if card not in barred)


def moves(state: State) -> list[Move]:
    """The plays open to the seat in turn. Passes are too many to list."""
    if state.phase != "play" or state.turn is None:
        return []
    return [Play(state.turn, card) for card in legal_cards(view(state, state.turn))]


def leaders(state: State) -> tuple[int, ...]:
    """By the totals of the finished deals."""
    decided = any(state.scores) or state.deal_number > 0 or (state.phase == "deal" and state.tricks)
    return in_the_lead(state.rules, state.scores) if decided else ()


def apply(state: State, entry: Deal | Move) -> State:
    if state.phase == "over":
        raise IllegalMove("game_over")
    if isinstance(entry, Deal):
        return _deal(state, entry)
    if state.phase == "deal":
        raise IllegalMove("not_dealt")
    check_seat(entry.seat, state.seats)
    return _pass(state, entry) if isinstance(entry, Pass) else _play(state, entry)


def _deal(state: State, deal: Deal) -> State:
    rules = state.rules
    if state.phase != "deal":
        raise IllegalMove("already_dealt")
    check_seat(deal.dealer, state.seats)
    check_one_each("hands", deal.hands, state.seats)
    check_in_deck((card for hand in deal.hands for card in hand), rules.deck)
    for seat, hand in enumerate(deal.hands):
        if len(hand) != rules.hand_size:
            raise IllegalMove("hand_size", seat=seat, found=len(hand), wanted=rules.hand_size)
    if deal.scores is not None:
        check_one_each("scores", deal.scores, state.seats)
        if state.deal_number >= 0:
            raise IllegalMove("late_scores")
    hands = tuple(map(rules.sort, deal.hands))
    dealt = replace(
        start(state.options, state.seats),
        phase="pass",
        deal_number=state.deal_number + 1,
        dealer=deal.dealer,
        hands=hands,
        scores=deal.scores or state.scores,
    )
    return _open_play(dealt) if dealt.direction == "none" else dealt


def _pass(state: State, move: Pass) -> State:
    options = state.options
    if state.phase != "pass":
        raise IllegalMove("no_passing")
    if state.passes[move.seat]:
        raise IllegalMove("already_passed", seat=move.seat)
    if not len(move.cards) == len(set(move.cards)) == options.pass_count:
        raise IllegalMove("pass_count", count=options.pass_count)
    _check_held(state, move.seat, move.cards)
    passes = with_seat(state.passes, move.seat, state.rules.sort(move.cards))
    if not all(passes):
        return replace(state, passes=passes)
    away = seats_away(state.direction, state.seats)
    hands = tuple(
        state.rules.sort({*hand, *passes[seat - away]} - {*passes[seat]}) for seat, hand in enumerate(state.hands)
    )
    return _open_play(replace(state, passes=passes, hands=hands))


def _open_play(state: State) -> State:
    holders = (seat for seat, hand in enumerate(state.hands) if state.rules.opening_card in hand)
    return replace(state, phase="play", trick=Trick(state.seats, next(holders, (state.dealer + 1) % state.seats)))


def _play(state: State, move: Play) -> State:
    if state.phase != "play":
        raise IllegalMove("pass_first")
    if move.seat != state.turn:
        raise IllegalMove("not_your_turn", seat=move.seat, turn=state.turn)
    _check_held(state, move.seat, (move.card,))
    if objection := objections(view(state, move.seat)).get(move.card):
        raise objection
    hands = with_seat(state.hands, move.seat, tuple(card for card in state.hands[move.seat] if card != move.card))
    trick = state.trick._replace(cards=(*state.trick.cards, move.card))
    if len(trick.cards) < state.seats:
        return replace(state, hands=hands, trick=trick)
    following = Trick(state.seats, trick.taker(state.rules))
    state = replace(state, hands=hands, tricks=(*state.tricks, trick), trick=following)
    return state if any(hands) else _score_deal(state)


def _score_deal(state: State) -> State:
    scores = new_totals(state.options, state.scores, deal_scores(state.rules, state.tricks))
    winners = match_winners(state.options, scores, state.deal_number + 1)
    return replace(state, phase="over" if winners else "deal", scores=scores, winners=winners)


def _check_held(state: State, seat: int, wanted: Cards) -> None:
    for card in wanted:
        if card not in state.hands[seat]:
            raise IllegalMove("not_in_hand", seat=seat, card=card)
