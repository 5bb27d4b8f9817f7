"""Reasons to do with the hand that is left: which cards are dangerous to keep, and which are useful."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma

SHORT = 2  # cards, in a suit that will soon run out


def discard_penalty(choice: Dilemma) -> Facts | None:
    points, taker = choice.rules.cost([choice.card]), choice.knows.taker
    if points > choice.rules.cost([choice.other]) and taker is not None:
        return {"seat": taker, "count": points}
    return None


def make_void(choice: Dilemma) -> Facts | None:
    suit = choice.card.suit
    falling = len(choice.knows.still_to_play) if choice.takes(choice.card) else 0
    other_is_last = choice.left(choice.other.suit) == 1
    if not choice.left(suit) and choice.out(suit) > falling and not other_is_last and len(choice.kept) > 1:
        return {"suit": suit, "count": choice.out(suit)}
    return None


def pass_void(choice: Dilemma) -> Facts | None:
    return make_void(choice)


def shorten_suit(choice: Dilemma) -> Facts | None:
    suit = choice.card.suit
    left = choice.left(suit)
    if 0 < left <= SHORT and left + 1 < choice.left(choice.other.suit) and choice.out(suit) > left:
        return {"suit": suit, "count": left}
    return None


def shed_high(choice: Dilemma) -> Facts | None:
    card, other = choice.card, choice.other
    guard = choice.passing and choice.knows.outranks(choice.rules.peppa, card)  # nobody would call that dangerous
    if choice.height(card) > choice.height(other) and choice.out(other.suit) and not guard:
        return {**choice.ranking(card), "other_under": choice.under(other), "others": choice.out(other.suit)}
    return None


def keep_exit(choice: Dilemma) -> Facts | None:
    other = choice.other
    if choice.out(other.suit) and not choice.under(other) and choice.under(choice.card):
        return {"suit": other.suit, "count": choice.out(other.suit)}
    return None


def keep_taker(choice: Dilemma) -> Facts | None:
    return choice.ranking(choice.other) if choice.under(choice.other) else None


def keep_harmless(choice: Dilemma) -> Facts | None:
    if not choice.out(choice.other.suit) and choice.under(choice.card):
        return {"other_suit": choice.other.suit, **choice.ranking(choice.card)}
    return None


def keep_sheltered(choice: Dilemma) -> Facts | None:
    lower = choice.shelter(choice.other)
    if choice.card.suit != choice.other.suit and lower > choice.shelter(choice.card):
        return {"suit": choice.other.suit, "count": lower}
    return None


def shed_heart(choice: Dilemma) -> Facts | None:
    """Whatever their ranks, a trick of hearts costs more than any other."""
    hearts = choice.rules.hearts
    if choice.card.suit == hearts != choice.other.suit and choice.under(choice.card):
        return choice.ranking(choice.card)
    return None
