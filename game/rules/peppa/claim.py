"""When the rest of a deal cannot change its scores, as far as one seat can tell."""

from functools import lru_cache
from typing import Literal

from game.rules.cards import Card
from game.rules.peppa.engine import View
from game.rules.peppa.scoring import penalties_gone, scores_settled

Ground = Literal["no_points_left", "takes_all", "takes_none"]


@lru_cache(maxsize=6)  # a waiting table asks about the same views on every frame
def ground_for_claim(view: View) -> Ground | None:
    """Why the scores are settled, however the unseen cards lie and whatever anyone plays."""
    if view.phase != "play":
        return None
    if scores_settled(view.rules, view.tricks):
        return "no_points_left"
    if not view.hand:
        return None
    if _takes_all(view):
        return "takes_all"
    return "takes_none" if _only_own_bonus_is_open(view) and _takes_none(view) else None


def points_for_claim(view: View) -> int | None:
    """What the seat scores by taking all the tricks that are left; None if that makes a cappotto."""
    rules = view.rules
    if all(trick.taker(rules) == view.seat for trick in view.tricks if rules.cost(trick.cards)):
        return None
    left = set().union(*_cards_left(view))
    bonuses = rules.trick_value * (len(left) // view.seats) + rules.jack_value * (rules.jack in left)
    return bonuses + (-rules.cost(left) if rules.high_wins else rules.cost(left))


def _takes_all(view: View) -> bool:
    if not _is_in_the_trick(view):
        return False
    own, rivals = _cards_left(view)
    return not any(_beats(view, rival, card) for card in own for rival in rivals)


def _takes_none(view: View) -> bool:
    """A seat that never leads, and is under every other card of its suits, follows to lose."""
    own, rivals = _cards_left(view)
    return view.trick.leader != view.seat and not any(_beats(view, card, rival) for card in own for rival in rivals)


def _only_own_bonus_is_open(view: View) -> bool:
    rules, taken = view.rules, [card for trick in view.tricks for card in trick.cards]
    without_a_trick = set(range(view.seats)) - {trick.taker(rules) for trick in view.tricks}
    scored = penalties_gone(rules, view.tricks) and rules.jack in (None, *taken) and not rules.trick_value
    return scored and without_a_trick == {view.seat}


def _is_in_the_trick(view: View) -> bool:
    """Whether this seat leads, has followed suit, or will."""
    if view.trick.leader == view.seat:
        return True
    played = [card for seat, card in view.trick.plays() if seat == view.seat]
    return any(card.suit == led.suit for led in view.trick.cards[:1] for card in played or view.hand)


def _cards_left(view: View) -> tuple[set[Card], set[Card]]:
    """This seat's and everyone else's, with those on the table."""
    own = {*view.hand, *(card for seat, card in view.trick.plays() if seat == view.seat)}
    return own, set(view.rules.deck).difference(own, *(trick.cards for trick in view.tricks))


def _beats(view: View, card: Card, other: Card) -> bool:
    return card.suit == other.suit and view.rules.strength(card) > view.rules.strength(other)
