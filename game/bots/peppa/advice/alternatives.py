"""Which alternative a hint is set beside."""

from game.bots.peppa import thumb
from game.bots.peppa.advice.answers import Hint, Why
from game.bots.peppa.advice.grounds import cards_of, differing, play_alike
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card
from game.rules.peppa.scoring import scores_settled

OBVIOUS = 3  # how many of the rule-of-thumb swaps of a pass count as obvious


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
    return Hint(move, why, costs={peppa.Play(view.seat, each): 0.0 for each in legal}, preset=view.options.preset)


def level_with(move: peppa.Move, other: peppa.Move) -> Why:
    given, spared = differing(move, other)
    return Why("as_good", given[0], spared[0]) if given else Why("same_move", cards_of(move)[0], cards_of(move)[0])


def obvious_others(view: peppa.View, move: peppa.Move) -> list[peppa.Move]:
    """What a player who goes by rules of thumb would do instead, the likeliest first. A pass differs by one card."""
    knows, given = Knowledge(view), cards_of(move)
    if isinstance(move, peppa.Play):
        others = [card for card in thumb.by_rule_of_thumb(view) if not play_alike(knows, card, move.card)]
        return [peppa.Play(view.seat, card) for card in others]
    order = thumb.by_rule_of_thumb(view)
    swaps = [(out, into) for into in order if into not in given for out in reversed(order) if out in given]
    swaps = [swap for swap in swaps if not play_alike(knows, *swap)][: OBVIOUS * len(given) : len(given)]
    return [peppa.Pass(view.seat, view.rules.sort({*given, into} - {out})) for out, into in swaps]


def held_back(view: peppa.View, move: peppa.Move) -> peppa.Move | None:
    """Giving the Peppa away, if this move does not. Whoever looks at the hand will ask why."""
    queen = view.rules.peppa
    if queen in cards_of(move) or queen not in view.hand:
        return None
    if isinstance(move, peppa.Pass):
        return swapped_in(view, move, queen)
    given = queen in peppa.legal_cards(view) and not Knowledge(view).takes_lead(queen)
    return peppa.Play(view.seat, queen) if given else None


def swapped_in(view: peppa.View, move: peppa.Pass, card: Card) -> peppa.Pass:
    """This pass with one more card, in place of the one that rules of thumb are least keen to be rid of."""
    spared = max(move.cards, key=thumb.by_rule_of_thumb(view).index)
    return peppa.Pass(view.seat, view.rules.sort({*move.cards, card} - {spared}))
