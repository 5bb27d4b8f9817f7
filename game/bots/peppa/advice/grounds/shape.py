"""Facts about the hand that is left: which cards are dangerous to keep, and which are useful."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma

SHORT = 2  # cards, in a suit that will soon run out


def discard_penalty(choice: Dilemma) -> Facts | None:
    points, taker = choice.rules.cost([choice.card]), choice.knows.taker
    feeds_a_cappotto = choice.cause == "cappotto_against" and taker == choice.duel.rival
    if taker is None or choice.following or feeds_a_cappotto or choice.cause == "peppa":
        return None
    return {"seat": taker, "count": points} if points and not choice.rules.cost([choice.other]) else None


def _empties(choice: Dilemma) -> Facts | None:
    suit = choice.card.suit
    falling = len(choice.knows.still_to_play) if choice.leading else 0
    other_is_last = choice.left(choice.other.suit) == 1
    if not choice.left(suit) and choice.out(suit) > falling and not other_is_last and len(choice.kept) > 1:
        return {"suit": suit}
    return None


def make_void(choice: Dilemma) -> Facts | None:
    return None if choice.passing else _empties(choice)


def pass_void(choice: Dilemma) -> Facts | None:
    return _empties(choice) if choice.passing else None


def shorten_suit(choice: Dilemma) -> Facts | None:
    suit = choice.card.suit
    left = choice.left(suit)
    if 0 < left <= SHORT and left + 1 < choice.left(choice.other.suit) and choice.out(suit) > left:
        return {"suit": suit, "count": left}
    return None


def _is_the_one_to_shed(choice: Dilemma) -> bool:
    """Nobody sheds a card for being high while keeping a higher one, nor fears one of the Peppa's guards."""
    card = choice.card
    guard = choice.passing and choice.knows.outranks(choice.rules.peppa, card)
    keeps_higher = any(each.suit == card.suit and choice.under(each) > choice.under(card) for each in choice.kept)
    return not guard and (choice.following or not keeps_higher)


def shed_high(choice: Dilemma) -> Facts | None:
    return choice.higher(choice.card, choice.other) if _is_the_one_to_shed(choice) else None


def shed_heart(choice: Dilemma) -> Facts | None:
    """Whatever their ranks, a trick of hearts costs more than any other."""
    hearts, card = choice.rules.hearts, choice.card
    if card.suit == hearts != choice.other.suit and choice.cause == "hearts" and _is_the_one_to_shed(choice):
        return {"suit": hearts} if choice.height(card) > 0.3 else None
    return None


def keep_exit(choice: Dilemma) -> Facts | None:
    other = choice.other
    if choice.out(other.suit) and not choice.under(other) and choice.under(choice.card):
        return {"suit": other.suit, "count": choice.out(other.suit)}
    return None


def keep_harmless(choice: Dilemma) -> Facts | None:
    return {"suit": choice.other.suit} if not choice.out(choice.other.suit) and choice.under(choice.card) else None


def keep_sheltered(choice: Dilemma) -> Facts | None:
    lower = choice.shelter(choice.other)
    if (
        choice.card.suit != choice.other.suit
        and lower
        and choice.under(choice.card)
        and not choice.shelter(choice.card)
    ):
        return {"suit": choice.other.suit, "count": lower}
    return None
