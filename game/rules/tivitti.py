"""Tivitti: shed your cards, and catch the others when they miss a forced move.

There are two levels of legality. An impossible move raises `IllegalMove`. A *faulty* move is accepted, and the
state remembers it, with the position before it, until the next play begins. A call is one more move, not an undo.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal

from game.rules.cards import NEAPOLITAN, NEAPOLITAN_SUITS, Card, Cards, check_in_deck, deal_out
from game.rules.errors import IllegalMove
from game.rules.seats import check_one_each, check_seat, check_table, seats_after, with_seat

Phase = Literal["deal", "play", "pending_win", "over"]
Fault = Literal["centre_first", "faceup_first", "kept_playable"]
Target = int | Literal["centre"]

CENTRE: Final = "centre"
FAULTS: tuple[Fault, ...] = ("centre_first", "faceup_first", "kept_playable")
TABLE_SIZES = range(2, 21)
MOST_SEATS_FOR_ONE_DECK = 10
ACE, KING = 1, 10


@dataclass(frozen=True)
class Options:
    decks: int = 1
    penalty_cards: int = 0
    build: str = "up"
    false_call: str = "lose_turn"
    stake: int = 0


CHOICES: dict[str, Sequence[object]] = {
    "decks": range(1, 5),
    "penalty_cards": range(4),
    "build": ("up", "up_or_down"),
    "false_call": ("lose_turn", "free"),
    "stake": range(10**9 + 1),
}

choose_options = Options


@dataclass(frozen=True)
class Deal:
    first: int
    stocks: tuple[Cards, ...]
    faceup: tuple[Cards, ...] | None = None
    centre: Cards = ()


@dataclass(frozen=True)
class Draw:
    seat: int


@dataclass(frozen=True)
class PlaceDrawn:
    """Put the drawn card down. To keep it, the target is the seat itself."""

    seat: int
    target: Target


@dataclass(frozen=True)
class MoveFaceup:
    seat: int
    target: Target


@dataclass(frozen=True)
class Call:
    seat: int


@dataclass(frozen=True)
class Confirm:
    """Nobody called the winning play, so the win stands."""


Action = Draw | PlaceDrawn | MoveFaceup
Move = Action | Call | Confirm


@dataclass(frozen=True)
class Mistake:
    fault: Fault
    card: Card
    lies: Target  # the pile that the card was left on
    belonged: Target


@dataclass(frozen=True)
class Verdict:
    caller: int
    accused: int
    mistake: Mistake | None  # None for a false call
    penalty_cards: int = 0


@dataclass(frozen=True)
class State:
    options: Options
    phase: Phase
    stocks: tuple[Cards, ...]
    faceup: tuple[Cards, ...]
    lost_turns: tuple[int, ...]
    centre: Cards = ()  # the top card of each foundation
    turn: int | None = None
    drawn: Card | None = None
    mover: int | None = None  # who can be called now; None while calling is closed
    mistake: Mistake | None = None  # in the latest play
    before_mistake: "State | None" = None
    verdict: Verdict | None = None  # if the last move was a call
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class View:
    """What anyone at the table can see: not the stocks, nor whether the latest play was faulty."""

    options: Options
    phase: Phase
    stock_sizes: tuple[int, ...]
    faceup: tuple[Cards, ...]
    lost_turns: tuple[int, ...]
    centre: Cards
    turn: int | None
    drawn: Card | None
    mover: int | None
    verdict: Verdict | None


def start(options: Options, seats: int) -> State:
    check_table(seats, TABLE_SIZES)
    if options.decks == 1 and seats > MOST_SEATS_FOR_ONE_DECK:
        raise IllegalMove("too_few_decks", seats=seats, most=MOST_SEATS_FOR_ONE_DECK)
    return State(options, "deal", stocks=((),) * seats, faceup=((),) * seats, lost_turns=(0,) * seats)


def suggested_decks(seats: int) -> int:
    """A deck for every five players, so that everyone is likely to get a turn."""
    return -(-seats // 5)


def split_pack(options: Options, seats: int) -> tuple[Cards, Cards]:
    """The cards to shuffle, and the foundations made of the remainder: aces first, then twos.

    Setting random cards aside instead could make a game endless.
    """
    pack = list(NEAPOLITAN * options.decks)
    suits = NEAPOLITAN_SUITS * options.decks
    centre: Cards = ()
    for card in [Card(rank, suit) for rank in (ACE, 2) for suit in suits][: len(pack) % seats]:
        pack.remove(card)
        centre = _build(centre, card)
    return tuple(pack), centre


def deal_from(shuffled: Cards, centre: Cards, seats: int, dealer: int) -> Deal:
    return Deal((dealer + 1) % seats, deal_out(shuffled, seats, dealer), centre=centre)


def view(state: State, seat: int | None = None) -> View:
    """Every seat sees the same, since nobody may look at a stock."""
    return View(
        options=state.options,
        phase=state.phase,
        stock_sizes=tuple(map(len, state.stocks)),
        faceup=state.faceup,
        lost_turns=state.lost_turns,
        centre=state.centre,
        turn=state.turn,
        drawn=state.drawn,
        mover=state.mover,
        verdict=state.verdict,
    )


def fits(table: State | View, card: Card, target: Target) -> bool:
    """Whether the card could go to the centre, or on that opponent's face-up pile."""
    if target == CENTRE:
        return card.rank == ACE or Card(card.rank - 1, card.suit) in table.centre
    pile = table.faceup[target]
    if not pile or pile[0].rank == KING:
        return False
    step = card.rank - pile[0].rank
    return step == 1 or (step == -1 and table.options.build == "up_or_down")


def places_for(table: State | View, seat: int, card: Card) -> list[Target]:
    """Everywhere that this seat could give the card away, the centre first."""
    targets: list[Target] = [CENTRE, *seats_after(seat, len(table.faceup))]
    return [target for target in targets if fits(table, card, target)]


def actions(table: State | View) -> list[Action]:
    """What the seat in turn can do, rightly or wrongly."""
    seat = table.turn
    if table.phase != "play" or seat is None:
        return []
    if table.drawn:
        return [PlaceDrawn(seat, target) for target in (*places_for(table, seat, table.drawn), seat)]
    places = places_for(table, seat, table.faceup[seat][0]) if table.faceup[seat] else []
    return [*(MoveFaceup(seat, target) for target in places), Draw(seat)]


def judge(table: State | View, action: Action) -> Mistake | None:
    """What would be wrong with this action. A view is enough: anyone who pays attention can tell."""
    seat = action.seat
    card = table.drawn or next(iter(table.faceup[seat]), None)
    if card is None or not (places := places_for(table, seat, card)):
        return None
    if isinstance(action, Draw):
        return Mistake("faceup_first", card, seat, places[0])
    if action.target == seat:
        return Mistake("kept_playable", card, seat, places[0])
    if action.target != CENTRE and CENTRE in places:
        return Mistake("centre_first", card, action.target, CENTRE)
    return None


def callers(table: State | View) -> list[int]:
    return [] if table.mover is None else seats_after(table.mover, len(table.faceup))


def moves(state: State) -> list[Move]:
    confirm = [Confirm()] if state.phase == "pending_win" else []
    return [*actions(state), *map(Call, callers(state)), *confirm]


def cards_left(state: State) -> list[int]:
    """A drawn card is still its drawer's."""
    piles = enumerate(zip(state.stocks, state.faceup, strict=True))
    return [len(stock) + len(faceup) + bool(state.drawn and seat == state.turn) for seat, (stock, faceup) in piles]


def leaders(state: State) -> tuple[int, ...]:
    left = cards_left(state)
    return tuple(seat for seat, cards in enumerate(left) if cards == min(left) < max(left))


def apply(state: State, entry: Deal | Move) -> State:
    if state.phase == "over":
        raise IllegalMove("game_over")
    if isinstance(entry, Deal):
        return _deal(state, entry)
    if state.phase == "deal":
        raise IllegalMove("not_dealt")
    if isinstance(entry, Confirm):
        return _confirm(state)
    check_seat(entry.seat, len(state.stocks))
    return _call(state, entry.seat) if isinstance(entry, Call) else _act(state, entry)


def _deal(state: State, deal: Deal) -> State:
    seats = len(state.stocks)
    if state.phase != "deal":
        raise IllegalMove("already_dealt")
    faceup = state.faceup if deal.faceup is None else deal.faceup
    check_seat(deal.first, seats)
    check_one_each("stocks", deal.stocks, seats)
    check_one_each("faceup", faceup, seats)
    founded = [Card(rank, top.suit) for top in deal.centre for rank in range(ACE, top.rank + 1)]
    in_piles = [card for pile in (*deal.stocks, *faceup) for card in pile]
    check_in_deck(founded + in_piles, NEAPOLITAN * state.options.decks)
    for seat in range(seats):
        if not deal.stocks[seat] and not faceup[seat]:
            raise IllegalMove("seat_without_cards", seat=seat)
    return replace(state, phase="play", stocks=deal.stocks, faceup=faceup, centre=deal.centre, turn=deal.first)


def _act(state: State, action: Action) -> State:
    if state.phase == "pending_win":
        raise IllegalMove("win_pending")
    if action.seat != state.turn:
        raise IllegalMove("not_your_turn", seat=action.seat, turn=state.turn)
    if state.drawn and not isinstance(action, PlaceDrawn):
        raise IllegalMove("place_drawn_first")
    after = _draw(state, action.seat) if isinstance(action, Draw) else _put_down(state, action)
    if state.drawn and state.mistake:
        # A faulty draw and its placement are one play, and the draw is what counts.
        mistake, before = state.mistake, state.before_mistake
        return replace(after, mover=action.seat, verdict=None, mistake=mistake, before_mistake=before)
    fresh = judge(state, action)
    before = replace(state, mistake=None, before_mistake=None) if fresh else None
    return replace(after, mover=action.seat, verdict=None, mistake=fresh, before_mistake=before)


def _draw(state: State, seat: int) -> State:
    stock, faceup = state.stocks[seat], state.faceup[seat]
    if not stock:
        stock, faceup = faceup[::-1], ()
    stocks = with_seat(state.stocks, seat, stock[1:])
    return replace(state, stocks=stocks, faceup=with_seat(state.faceup, seat, faceup), drawn=stock[0])


def _put_down(state: State, action: PlaceDrawn | MoveFaceup) -> State:
    seat, target, faceup = action.seat, action.target, state.faceup
    if isinstance(action, PlaceDrawn):
        if state.drawn is None:
            raise IllegalMove("nothing_drawn")
        card = state.drawn
    elif not faceup[seat]:
        raise IllegalMove("no_faceup_card")
    elif target == seat:
        raise IllegalMove("own_pile")
    else:
        card, faceup = faceup[seat][0], with_seat(faceup, seat, faceup[seat][1:])
    if target != seat:
        _check_fit(state, card, target)
    if target == CENTRE:
        state = replace(state, faceup=faceup, drawn=None, centre=_build(state.centre, card))
    else:
        state = replace(state, faceup=with_seat(faceup, target, (card, *faceup[target])), drawn=None)
    if target == seat:
        return _end_turn(state, seat)
    return state if state.stocks[seat] or state.faceup[seat] else replace(state, phase="pending_win")


def _check_fit(state: State, card: Card, target: Target) -> None:
    if target != CENTRE:
        check_seat(target, len(state.faceup))
    if fits(state, card, target):
        return
    if target == CENTRE:
        raise IllegalMove("not_in_centre", card=card)
    pile = state.faceup[target]
    if not pile:
        raise IllegalMove("empty_pile")
    if pile[0].rank == KING:
        raise IllegalMove("on_a_king")
    raise IllegalMove(f"does_not_fit_{state.options.build}", rank=card.rank, top=pile[0].rank)


def _build(centre: Cards, card: Card) -> Cards:
    if card.rank == ACE:
        return (*centre, card)
    place = centre.index(Card(card.rank - 1, card.suit))
    return (*centre[:place], card, *centre[place + 1 :])


def _end_turn(state: State, seat: int) -> State:
    lost = list(state.lost_turns)
    while lost[seat := (seat + 1) % len(lost)]:
        lost[seat] -= 1
    return replace(state, turn=seat, lost_turns=tuple(lost))


def _call(state: State, caller: int) -> State:
    accused = state.mover
    if accused is None:
        raise IllegalMove("nothing_to_call")
    if caller == accused:
        raise IllegalMove("own_play")
    if state.before_mistake:
        return _uphold(state.before_mistake, Verdict(caller, accused, state.mistake))
    if state.phase == "pending_win":
        state = _confirm(state)
    elif state.options.false_call == "lose_turn" and state.turn == caller:
        state = _end_turn(state, caller)
    elif state.options.false_call == "lose_turn":
        state = replace(state, lost_turns=with_seat(state.lost_turns, caller, state.lost_turns[caller] + 1))
    return replace(state, mover=None, verdict=Verdict(caller, accused, None))


def _uphold(before: State, verdict: Verdict) -> State:
    stocks = list(before.stocks)
    if before.drawn:
        stocks[verdict.accused] = (before.drawn, *stocks[verdict.accused])
    paid = max(0, min(before.options.penalty_cards, len(stocks[verdict.caller]) - 1))
    for _ in range(paid):
        stocks[verdict.accused] += stocks[verdict.caller][-1:]
        stocks[verdict.caller] = stocks[verdict.caller][:-1]
    state = replace(before, stocks=tuple(stocks), drawn=None, mover=None, verdict=replace(verdict, penalty_cards=paid))
    return _end_turn(state, verdict.accused)


def _confirm(state: State) -> State:
    if state.phase != "pending_win" or state.turn is None:
        raise IllegalMove("no_win_pending")
    closed = replace(state, mover=None, mistake=None, before_mistake=None, verdict=None)
    return replace(closed, phase="over", winners=(state.turn,), turn=None)
