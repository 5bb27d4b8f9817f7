"""Facts about the Peppa, the cards that catch her, and the cards that guard against her."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma

ENOUGH_GUARDS = 3


def _guards(choice: Dilemma) -> Facts:
    return {"suit": choice.rules.peppa.suit, "guards": choice.guards}


def _her_cost(choice: Dilemma) -> Facts:
    return {"points": choice.rules.penalties[choice.rules.peppa]}


def pass_peppa(choice: Dilemma) -> Facts | None:
    return _guards(choice) if choice.passing and choice.card == choice.rules.peppa else None


def keep_peppa(choice: Dilemma) -> Facts | None:
    guarded = choice.passing and choice.guards >= ENOUGH_GUARDS
    return _guards(choice) if choice.other == choice.rules.peppa and guarded else None


def give_peppa(choice: Dilemma) -> Facts | None:
    if choice.card == choice.rules.peppa and choice.knows.taker is not None and not choice.takes(choice.card):
        return {"seat": choice.knows.taker, **_her_cost(choice)}
    return None


def hold_peppa(choice: Dilemma) -> Facts | None:
    risks_her = choice.other == choice.rules.peppa and choice.takes(choice.other)
    return _her_cost(choice) if risks_her and choice.cause == "peppa" else None


def risk_peppa(choice: Dilemma) -> Facts | None:
    """She is the best card of the trick for now, but someone who plays later may have to beat her."""
    knows, queen = choice.knows, choice.rules.peppa
    above = [card for card in knows.unseen[queen.suit] if knows.outranks(card, queen)]
    behind = any(knows.chance_holds(seat, card) for seat in knows.still_to_play for card in above)
    return {"count": len(above)} if choice.card == queen and choice.takes(queen) and behind else None


def avoid_peppa(choice: Dilemma) -> Facts | None:
    knows = choice.knows
    if choice.catches(choice.other) and choice.takes(choice.other) and not choice.catches(choice.card):
        may_fall = any(knows.chance_holds(seat, choice.rules.peppa) for seat in knows.still_to_play)
        return _her_cost(choice) if may_fall and choice.cause == "peppa" else None
    return None


def shed_peppa_catcher(choice: Dilemma) -> Facts | None:
    safe_now = not choice.takes(choice.card) or not choice.knows.still_to_play
    return _guards(choice) if choice.catches(choice.card) and safe_now and not choice.catches(choice.other) else None


def spend_catcher(choice: Dilemma) -> Facts | None:
    """A risk, but the fewer play after it, the smaller."""
    behind = len(choice.knows.still_to_play)
    if behind and choice.following and choice.catches(choice.card) and not choice.catches(choice.other):
        return {"count": behind, **_guards(choice)}
    return None


def own_peppa(choice: Dilemma) -> Facts | None:
    queen, outranks = choice.rules.peppa, choice.knows.outranks
    if queen in choice.kept and outranks(choice.card, queen) and outranks(queen, choice.other):
        return _guards(choice)
    return None


def keep_guard(choice: Dilemma) -> Facts | None:
    queen, outranks = choice.rules.peppa, choice.knows.outranks
    exposed = [card for card in choice.kept if card == queen or choice.catches(card)]
    if exposed and outranks(queen, choice.other) and choice.card.suit != queen.suit:
        return {"exposed": exposed[0], **_guards(choice)}
    return None


def keep_low_spade(choice: Dilemma) -> Facts | None:
    queen = choice.rules.peppa
    if choice.passing and choice.knows.outranks(queen, choice.other) and choice.card.suit != queen.suit:
        return _guards(choice)
    return None


def drive_out_peppa(choice: Dilemma) -> Facts | None:
    queen, knows = choice.rules.peppa, choice.knows
    safe = choice.guards >= ENOUGH_GUARDS or not any(map(choice.catches, choice.kept))
    if choice.leading and knows.peppa_unseen and safe and knows.outranks(queen, choice.card):
        return {"suit": queen.suit, "count": choice.out(queen.suit)} if choice.other.suit != queen.suit else None
    return None
