"""Which alternative a hint is set beside."""

from game.bots.peppa import thumb
from game.bots.peppa.advice.answers import Hint, Why
from game.bots.peppa.advice.grounds import LAST_RESORTS, cards_of, compare, play_alike
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.peppa.scoring import scores_settled

OBVIOUS = 3  # how many of the rule-of-thumb favourites count as obvious


def matters(view: peppa.View) -> bool:
    """Whether this seat has a choice that could change a score."""
    if view.phase == "pass":
        return True
    knows, (first, *others) = Knowledge(view), peppa.legal_cards(view)
    return not scores_settled(view.rules, view.tricks) and not all(play_alike(knows, first, card) for card in others)


def without_a_choice(view: peppa.View, move: peppa.Move) -> Hint:
    (card,), legal = cards_of(move), peppa.legal_cards(view)
    others = [other for other in legal if other != card]
    reason = "no_difference" if scores_settled(view.rules, view.tricks) else "equal_cards"
    why = Why(reason, card, others[0]) if others else Why("only_card", card, card)
    return Hint(move, why, costs={peppa.Play(view.seat, each): 0.0 for each in legal})


def obvious_others(view: peppa.View, move: peppa.Move) -> list[peppa.Move]:
    """What a player who goes by rules of thumb would do instead, the likeliest first. A pass differs by one card."""
    knows, given = Knowledge(view), cards_of(move)
    if isinstance(move, peppa.Play):
        others = [card for card in thumb.by_rule_of_thumb(view) if not play_alike(knows, card, move.card)]
        return [peppa.Play(view.seat, card) for card in others[:OBVIOUS]]
    order = thumb.by_rule_of_thumb(view)
    swaps = [(out, into) for into in order if into not in given for out in reversed(order) if out in given]
    swaps = [swap for swap in swaps if not play_alike(knows, *swap)][: OBVIOUS * len(given) : len(given)]
    return [peppa.Pass(view.seat, view.rules.sort({*given, into} - {out})) for out, into in swaps]


def contrast(
    view: peppa.View, move: peppa.Move, costs: dict[peppa.Move, float], cappotto: float
) -> tuple[peppa.Move, Why]:
    """The first of these alternatives that a fact tells from `move`, and if possible one that costs more."""
    whys = {other: compare(view, move, other, cappotto) for other in costs}
    noticeable = Knowledge(view).total / 100
    vagueness = {"estimate": 2} | {ground.__name__: 1 for ground in LAST_RESORTS}
    other = min(costs, key=lambda other: (vagueness.get(whys[other].reason, 0), costs[other] < noticeable))
    return other, whys[other]
