"""Finds the most telling thing that is true of a move. advice.py has the sentence that each reason stands for."""

from game.bots.peppa.advice import Reason
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card, Cards
from game.rules.peppa.scoring import scores_settled


def explain(view: peppa.View, move: peppa.Move, cappotto_in_reach: bool = False) -> Reason:
    knows = Knowledge(view)
    if isinstance(move, peppa.Pass):
        return Reason.PASS_BEST if cappotto_in_reach else _for_pass(knows, move.cards)
    card = move.card
    if len(peppa.legal_cards(view)) == 1:
        return Reason.ONLY_CARD
    if scores_settled(view.rules, view.tricks):
        return Reason.NO_DIFFERENCE
    if cappotto_in_reach and set(knows.scorers) <= {view.seat}:
        return Reason.TRY_CAPPOTTO
    if knows.stops_cappotto(card) and sum(knows.penalties) >= knows.total / 5:
        return Reason.STOP_CAPPOTTO
    return _for_lead(knows, card) if knows.best is None else _for_follow(knows, card)


def _for_pass(knows: Knowledge, cards: Cards) -> Reason:
    rules = knows.rules
    kept = [card for card in knows.hand if card not in cards]
    if rules.peppa in cards:
        return Reason.PASS_PEPPA
    catchers = {card for card in knows.hand if knows.outranks(card, rules.peppa)}
    if catchers and catchers <= set(cards) and rules.peppa not in kept:
        return Reason.PASS_PEPPA_CATCHERS
    if {card.suit for card in cards} - {card.suit for card in kept}:
        return Reason.PASS_VOID
    if all(rules.strength(card) >= 0.6 * len(rules.ranks) for card in cards):
        return Reason.PASS_HIGH
    return Reason.PASS_BEST


def _for_lead(knows: Knowledge, card: Card) -> Reason:
    if knows.peppa_unseen and knows.outranks(knows.rules.peppa, card):
        return Reason.DRIVE_OUT_PEPPA
    if knows.unseen[card.suit] and not knows.unseen_under(card):
        return Reason.LOSE_LEAD
    return Reason.MAKE_VOID if _makes_void(knows, card) else Reason.BEST_PLAY


def _for_follow(knows: Knowledge, card: Card) -> Reason:
    rules = knows.rules
    follows, takes = card.suit == knows.view.trick.cards[0].suit, knows.takes_lead(card)
    clean = not knows.still_to_play and not knows.pot and card not in rules.penalties
    if card == rules.peppa and not takes:
        return Reason.GIVE_PEPPA
    if knows.peppa_unseen and knows.outranks(card, rules.peppa) and (clean or not takes):
        return Reason.SHED_PEPPA_CATCHER
    if not follows and card in rules.penalties:
        return Reason.DISCARD_PENALTY
    if follows and not takes:
        return Reason.DUCK
    if takes and clean:
        return Reason.TAKE_CLEAN
    return Reason.MAKE_VOID if _makes_void(knows, card) else Reason.BEST_PLAY


def _makes_void(knows: Knowledge, card: Card) -> bool:
    """It is the last of its suit here, and the others will still have some to lead."""
    falling = len(knows.still_to_play) if (*knows.view.trick.cards, card)[0].suit == card.suit else 0
    return knows.holding(card.suit) == (card,) and len(knows.unseen[card.suit]) > falling
