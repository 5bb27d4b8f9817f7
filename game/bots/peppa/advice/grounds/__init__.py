"""Why one move is better than another: the most telling fact that is true of the first and not of the second.

A ground is a function of a `Dilemma` that gives its facts, or None where it does not hold. Its name is the key of its
sentence under `coach.because`, and the `reason` of `inspect --advise`, so it never changes.
"""

from collections.abc import Callable
from itertools import product

from game.bots.peppa.advice.answers import Facts, Why
from game.bots.peppa.advice.grounds import queen, shape, stakes, tricks
from game.bots.peppa.advice.grounds.dilemma import Dilemma
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card, Cards

Ground = Callable[[Dilemma], Facts | None]

_KEEPING: tuple[Ground, ...] = (stakes.keep_jack, stakes.keep_jack_catcher)
_FIRST: tuple[Ground, ...] = (
    *(stakes.keep_match_open, stakes.end_match, stakes.try_cappotto, stakes.stop_cappotto),
    *(queen.give_peppa, queen.hold_peppa, queen.risk_peppa, queen.avoid_peppa, stakes.take_jack, stakes.win_trick),
)
_LAST: tuple[Ground, ...] = (stakes.hope_for_cappotto,)

# The grounds for each kind of move, the most telling first.
GROUNDS: dict[str, tuple[Ground, ...]] = {
    "pass": (
        *(stakes.try_cappotto, queen.pass_peppa, queen.shed_peppa_catcher, queen.keep_guard, queen.keep_peppa),
        *(*_KEEPING, queen.keep_low_spade, shape.pass_void, stakes.keep_winner, shape.shed_high),
        *(shape.keep_sheltered, shape.shorten_suit, shape.shed_heart, *_LAST),
    ),
    "lead": (
        *(*_FIRST, tricks.avoid_dead_suit, tricks.avoid_void, queen.keep_guard, queen.drive_out_peppa, *_KEEPING),
        *(tricks.lose_lead, shape.make_void, stakes.keep_winner, tricks.stay_low, tricks.high_while_safe),
        *(shape.keep_exit, shape.shorten_suit, tricks.lead_no_penalty, tricks.lead_long_suit, shape.keep_sheltered),
        *(*_LAST, shape.shed_high),
    ),
    "follow": (
        *(*_FIRST, tricks.duck, tricks.avoid_void, queen.shed_peppa_catcher, queen.own_peppa),
        *(*_KEEPING, stakes.stay_trickless),
        *(stakes.keep_stopper, stakes.keep_winner, tricks.duck_clean, tricks.duck_high, tricks.take_clean),
        *(tricks.first_trick, tricks.take_high, tricks.stay_low, tricks.high_while_safe, tricks.take_cheap),
        *(queen.spend_catcher, shape.keep_exit, tricks.spend_high, *_LAST, shape.shed_high),
    ),
    "discard": (
        *(*_FIRST, stakes.starve_cappotto, stakes.keep_stopper, queen.shed_peppa_catcher, *_KEEPING),
        *(shape.discard_penalty, queen.keep_guard, shape.make_void, stakes.keep_winner, shape.keep_harmless),
        *(queen.keep_peppa, shape.keep_exit, shape.shed_high, shape.keep_sheltered, shape.shorten_suit, *_LAST),
    ),
}
# True of so many positions that it says little.
LAST_RESORTS: tuple[Ground, ...] = (shape.keep_taker,)


def compare(view: peppa.View, move: peppa.Move, other: peppa.Move, cappotto: float = 0.0) -> Why:
    """Why `move` is better than `other`. Between two passes, it speaks only of the cards that differ."""
    knows, given, spared = Knowledge(view), cards_of(move), cards_of(other)
    kept = tuple(card for card in knows.hand if card not in given)
    pairs = list(product((card for card in given if card not in spared), (c for c in spared if c not in given)))
    for ground, (card, rival) in product((*GROUNDS[_kind(view, given[0])], *LAST_RESORTS), pairs):
        if (facts := ground(Dilemma(knows, card, rival, kept, cappotto))) is not None:
            return Why(ground.__name__, card, rival, facts)
    return Why("estimate", *pairs[0])


def play_alike(knows: Knowledge, card: Card, other: Card) -> bool:
    """Whether no card that is still in play, and no score, can tell the two apart."""
    rules, low, high = knows.rules, *knows.rules.sort((card, other))
    rivals = (*knows.unseen[card.suit], *([knows.best] if knows.best else []))
    apart = any(knows.outranks(high, rival) and knows.outranks(rival, low) for rival in rivals)
    same_worth = rules.cost([card]) == rules.cost([other]) and (card == other or rules.jack not in (card, other))
    return card.suit == other.suit and same_worth and not apart


def cards_of(move: peppa.Move) -> Cards:
    return move.cards if isinstance(move, peppa.Pass) else (move.card,)


def _kind(view: peppa.View, card: Card) -> str:
    if view.phase == "pass":
        return "pass"
    if not view.trick.cards:
        return "lead"
    return "follow" if card.suit == view.trick.cards[0].suit else "discard"
