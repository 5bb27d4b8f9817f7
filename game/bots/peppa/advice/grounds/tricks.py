"""Reasons to take this trick, or to stay out of it."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma


def _ducks(choice: Dilemma) -> Facts | None:
    best = choice.knows.best
    return {"best": best} if best and not choice.takes(choice.card) and choice.takes(choice.other) else None


def duck(choice: Dilemma) -> Facts | None:
    facts, points = _ducks(choice), choice.knows.pot
    return {"count": points, **facts} if facts and points else None


def duck_clean(choice: Dilemma) -> Facts | None:
    facts = _ducks(choice)
    return {"count": choice.points_out, **facts} if facts and choice.points_out else None


def duck_high(choice: Dilemma) -> Facts | None:
    best = choice.knows.best
    if best and not choice.takes(choice.card) and choice.knows.outranks(choice.card, choice.other):
        return {"best": best, **choice.ranking(choice.card)} if choice.under(choice.card) else None
    return None


def avoid_void(choice: Dilemma) -> Facts | None:
    """The other card might take a trick on which somebody is free to throw a penalty."""
    card, other = choice.card, choice.other
    seat = choice.void_behind(other.suit)
    safer = choice.height(card) < choice.height(other) or choice.void_behind(card.suit) is None
    at_risk = choice.takes(other) and (choice.under(other) or choice.knows.best)
    if seat is not None and at_risk and choice.points_out and (safer or not choice.takes(card)):
        return {"seat": seat, "suit": other.suit, "count": choice.points_out}
    return None


def avoid_dead_suit(choice: Dilemma) -> Facts | None:
    if not choice.out(choice.other.suit) and choice.over(choice.card) and choice.points_out:
        return {"suit": choice.other.suit, "count": choice.points_out}
    return None


def lose_lead(choice: Dilemma) -> Facts | None:
    card = choice.card
    if choice.out(card.suit) and not choice.under(card) and choice.under(choice.other):
        return {"suit": card.suit, "count": choice.out(card.suit)}
    return None


def stay_low(choice: Dilemma) -> Facts | None:
    card, other = choice.card, choice.other
    can_be_beaten = choice.takes(card) and choice.takes(other) and choice.knows.still_to_play
    if can_be_beaten and choice.over(card) > choice.over(other) and choice.height(card) < choice.height(other):
        return {"count": choice.over(card), "others": choice.over(other)}
    return None


def _sheds_high(choice: Dilemma) -> bool:
    card, other = choice.card, choice.other
    higher = choice.height(card) > choice.height(other) or choice.knows.outranks(card, other)
    return choice.takes(card) and higher and choice.under(card) > 0


def _clean(choice: Dilemma) -> bool:
    return not choice.rules.cost((*choice.view.trick.cards, choice.card))


def take_clean(choice: Dilemma) -> Facts | None:
    last = not choice.knows.still_to_play
    return choice.ranking(choice.card) if last and _clean(choice) and _sheds_high(choice) else None


def take_high(choice: Dilemma) -> Facts | None:
    certain = choice.wins(choice.card) and choice.wins(choice.other)
    return choice.ranking(choice.card) if certain and _sheds_high(choice) else None


def take_cheap(choice: Dilemma) -> Facts | None:
    points = choice.rules.cost((*choice.view.trick.cards, choice.card))
    if _sheds_high(choice) and not choice.takes(choice.other) and 0 < 2 * points <= choice.points_out:
        return {"count": points, "out": choice.points_out}
    return None


def first_trick(choice: Dilemma) -> Facts | None:
    barred = not choice.view.tricks and not choice.view.options.first_trick_points
    return choice.ranking(choice.card) if barred and _clean(choice) and _sheds_high(choice) else None


def high_while_safe(choice: Dilemma) -> Facts | None:
    suit, behind = choice.card.suit, choice.knows.still_to_play
    all_may_follow = behind and choice.void_behind(suit) is None and choice.out(suit) > len(choice.knows.opponents)
    if all_may_follow and _clean(choice) and _sheds_high(choice) and not choice.catches(choice.card):
        return {"suit": suit, "count": choice.out(suit)}
    return None


def spend_high(choice: Dilemma) -> Facts | None:
    return choice.ranking(choice.card) if _clean(choice) and _sheds_high(choice) else None


def lead_long_suit(choice: Dilemma) -> Facts | None:
    """Nobody is likely to be out of a suit of which many cards are left."""
    suit, rival = choice.card.suit, choice.other.suit
    if choice.out(suit) > choice.out(rival) > 0 and choice.void_behind(suit) is None and _clean(choice):
        return {"suit": suit, "count": choice.out(suit), "other_suit": rival, "others": choice.out(rival)}
    return None


def lead_no_penalty(choice: Dilemma) -> Facts | None:
    hearts = choice.rules.hearts
    if choice.other.suit == hearts and _clean(choice) and choice.under(choice.other):
        return choice.ranking(choice.other)
    return None
