"""Facts about this trick: why to stay out of it, or why it is the one to spend a high card on."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma


def _ducks(choice: Dilemma) -> Facts | None:
    best = choice.knows.best
    return {"best": best} if best and not choice.takes(choice.card) and choice.takes(choice.other) else None


def duck(choice: Dilemma) -> Facts | None:
    facts, points = _ducks(choice), choice.knows.pot
    to_the_point = choice.cause != "peppa" or choice.rules.peppa in choice.view.trick.cards
    return {"count": points, **facts} if facts and points and to_the_point else None


def duck_clean(choice: Dilemma) -> Facts | None:
    return _ducks(choice) if choice.takes_less_often else None


def avoid_void(choice: Dilemma) -> Facts | None:
    """Somebody is free to throw a penalty on the other lead, and nobody is known to be on this one."""
    suit, queen = choice.other.suit, choice.rules.peppa
    if not choice.leading or choice.void_behind(choice.card.suit) or not choice.under(choice.other):
        return None
    for seat in choice.void_behind(suit):
        may_hold_her = choice.knows.peppa_unseen and choice.knows.chance_holds(seat, queen)
        if may_hold_her if choice.cause == "peppa" else choice.points_out:
            return {"seat": seat, "suit": suit}
    return None


def avoid_dead_suit(choice: Dilemma) -> Facts | None:
    if choice.leading and not choice.out(choice.other.suit) and choice.over(choice.card) and choice.points_out:
        return {"suit": choice.other.suit}
    return None


def lose_lead(choice: Dilemma) -> Facts | None:
    card = choice.card
    if choice.leading and choice.out(card.suit) and not choice.under(card) and choice.under(choice.other):
        return {"suit": card.suit, "count": choice.out(card.suit)} if choice.takes_less_often else None
    return None


def stay_low(choice: Dilemma) -> Facts | None:
    open_trick = choice.takes(choice.card) and choice.knows.still_to_play
    return choice.higher(choice.other, choice.card) if open_trick and choice.takes_less_often else None


def lead_long_suit(choice: Dilemma) -> Facts | None:
    """Nobody is likely to be out of a suit of which many cards are left."""
    suit, rival = choice.card.suit, choice.other.suit
    plain = choice.rules.hearts not in (suit, rival) and not choice.void_behind(suit)
    if choice.leading and plain and choice.out(suit) > choice.out(rival) > 0:
        return {"suit": suit, "count": choice.out(suit), "other_suit": rival, "others": choice.out(rival)}
    return None


def lead_no_penalty(choice: Dilemma) -> Facts | None:
    hearts = choice.rules.hearts
    if choice.leading and choice.other.suit == hearts != choice.card.suit and choice.under(choice.other):
        return {"suit": hearts} if choice.cause == "hearts" else None
    return None


def take_the_lead(choice: Dilemma) -> Facts | None:
    return {} if choice.following and choice.wins(choice.card) and not choice.takes(choice.other) else None


def _spends(choice: Dilemma) -> Facts | None:
    return choice.higher(choice.card, choice.other) if choice.following else None


def _cost(choice: Dilemma) -> int:
    return choice.rules.cost((*choice.view.trick.cards, choice.card))


def duck_high(choice: Dilemma) -> Facts | None:
    facts, best = _spends(choice), choice.knows.best
    return {"best": best, **facts} if facts and best and not choice.takes(choice.card) else None


def take_clean(choice: Dilemma) -> Facts | None:
    return _spends(choice) if not choice.knows.still_to_play and not _cost(choice) else None


def take_high(choice: Dilemma) -> Facts | None:
    return _spends(choice) if choice.wins(choice.card) and choice.wins(choice.other) else None


def take_cheap(choice: Dilemma) -> Facts | None:
    return _spends(choice) if choice.takes(choice.card) and 0 < 2 * _cost(choice) <= choice.points_out else None


def first_trick(choice: Dilemma) -> Facts | None:
    return _spends(choice) if not choice.view.tricks and not choice.view.options.first_trick_points else None


def high_while_safe(choice: Dilemma) -> Facts | None:
    card = choice.card
    all_may_follow = not choice.void_behind(card.suit) and choice.out(card.suit) > len(choice.knows.opponents)
    if choice.takes(card) and all_may_follow and not _cost(choice) and not choice.catches(card):
        return choice.higher(card, choice.other) if card.suit == choice.other.suit else None
    return None
