"""Uomo nero, or Old Maid: throw away pairs, and do not be left with the odd card.

A move names the card that was taken, because a record stores what happened. Nobody chooses it: a player picks
a place in a shuffled fan.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from game.rules.cards import FRENCH, NEAPOLITAN, Card, Cards, card, check_in_deck, deal_out
from game.rules.errors import IllegalMove
from game.rules.seats import check_one_each, check_seat, check_table, seats_after, with_seat

Phase = Literal["deal", "play", "over"]

TABLE_SIZES = range(2, 9)
ODD_CARDS = {"uomo_nero": card("8b"), "peppa_scura": card("QS")}


@dataclass(frozen=True)
class Options:
    preset: str = "uomo_nero"

    @property
    def odd_card(self) -> Card:
        return ODD_CARDS[self.preset]

    @property
    def deck(self) -> Cards:
        odd = self.odd_card
        return tuple(each for each in (FRENCH if odd.french else NEAPOLITAN) if each.rank != odd.rank or each == odd)


CHOICES: dict[str, Sequence[object]] = {"preset": tuple(ODD_CARDS)}

choose_options = Options


@dataclass(frozen=True)
class Deal:
    dealer: int
    hands: tuple[Cards, ...]  # before any pair is thrown away


@dataclass(frozen=True)
class Take:
    seat: int
    card: Card


@dataclass(frozen=True)
class State:
    options: Options
    phase: Phase
    hands: tuple[Cards, ...]
    discards: tuple[Cards, ...]  # each seat's pairs, the latest last
    turn: int | None = None
    takes: int = 0  # so far; a card can go back and forth, and this tells one round from the next

    @property
    def giver(self) -> int | None:
        """Who offers their fan: the previous player who still has cards."""
        if self.turn is None:
            return None
        return next(seat for seat in reversed(seats_after(self.turn, len(self.hands))) if self.hands[seat])

    @property
    def loser(self) -> int | None:
        return self.hands.index((self.options.odd_card,)) if self.phase == "over" else None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(self.hands) if not hand) if self.phase == "over" else ()


@dataclass(frozen=True)
class View:
    seat: int | None  # None for an onlooker
    options: Options
    phase: Phase
    hand: Cards
    hand_sizes: tuple[int, ...]
    discards: tuple[Cards, ...]
    turn: int | None
    giver: int | None
    loser: int | None
    takes: int
    # How the fan on offer is held. A live table says so; a record does not.
    backs: tuple[int, ...] = field(default=(), repr=False, compare=False)  # each number moves with its card
    raised: int | None = field(default=None, repr=False, compare=False)  # the place that is pushed up
    fan: Cards = field(default=(), repr=False, compare=False)  # the cards in that order, for their holder only


def start(options: Options, seats: int) -> State:
    check_table(seats, TABLE_SIZES)
    return State(options, "deal", hands=((),) * seats, discards=((),) * seats)


def deal_from(shuffled: Cards, seats: int, dealer: int) -> Deal:
    return Deal(dealer, deal_out(shuffled, seats, dealer))


def view(state: State, seat: int | None) -> View:
    hand = () if seat is None else state.hands[seat]
    sizes = tuple(map(len, state.hands))
    return View(
        seat, state.options, state.phase, hand, sizes, state.discards, state.turn, state.giver, state.loser, state.takes
    )


def moves(state: State) -> list[Take]:
    if state.turn is None or state.giver is None:
        return []
    return [Take(state.turn, each) for each in state.hands[state.giver]]


def leaders(state: State) -> tuple[int, ...]:
    """The game has only a loser, who is not known until the end."""
    return ()


def apply(state: State, entry: Deal | Take) -> State:
    if state.phase == "over":
        raise IllegalMove("game_over")
    return _deal(state, entry) if isinstance(entry, Deal) else _take(state, entry)


def _deal(state: State, deal: Deal) -> State:
    if state.phase != "deal":
        raise IllegalMove("already_dealt")
    check_seat(deal.dealer, len(state.hands))
    check_one_each("hands", deal.hands, len(state.hands))
    dealt = [each for hand in deal.hands for each in hand]
    check_in_deck(dealt, state.options.deck)
    unpaired = [rank for rank, count in Counter(each.rank for each in dealt).items() if count % 2]
    if unpaired != [state.options.odd_card.rank]:
        raise IllegalMove("unpaired_cards", card=state.options.odd_card)
    for seat, hand in enumerate(deal.hands):
        for each in hand:
            state = _receive(state, seat, each)
    return _end_turn(state, deal.dealer)


def _take(state: State, move: Take) -> State:
    giver = state.giver
    if giver is None:
        raise IllegalMove("not_dealt")
    check_seat(move.seat, len(state.hands))
    if move.seat != state.turn:
        raise IllegalMove("not_your_turn", seat=move.seat, turn=state.turn)
    if move.card not in state.hands[giver]:
        raise IllegalMove("not_in_hand", seat=giver, card=move.card)
    hands = with_seat(state.hands, giver, tuple(each for each in state.hands[giver] if each != move.card))
    return _end_turn(_receive(replace(state, hands=hands, takes=state.takes + 1), move.seat, move.card), move.seat)


def _receive(state: State, seat: int, new: Card) -> State:
    hand = state.hands[seat]
    twin = next((each for each in hand if each.rank == new.rank), None)
    if twin is None:
        return replace(state, hands=with_seat(state.hands, seat, tuple(sorted((*hand, new)))))
    hands = with_seat(state.hands, seat, tuple(each for each in hand if each != twin))
    return replace(state, hands=hands, discards=with_seat(state.discards, seat, (*state.discards[seat], twin, new)))


def _end_turn(state: State, seat: int) -> State:
    holders = [each for each in (*seats_after(seat, len(state.hands)), seat) if state.hands[each]]
    if len(holders) == 1:
        return replace(state, phase="over", turn=None)
    return replace(state, phase="play", turn=holders[0])
