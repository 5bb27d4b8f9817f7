"""Peppa on a phone: the hand, the trick and the scores."""

from game.record.fields import Fields
from game.record.notation import peppa as notation
from game.rules.cards import codes
from game.rules.peppa import Play, View, objections
from game.rules.peppa.scoring import deal_scores, match_winners, points_taken
from game.table.chair import Intent, Sight
from game.table.peppa.intents import NextDeal, PassDue
from game.table.phone import CONTINUE


def write(offer: Intent) -> str | None:
    if isinstance(offer, Play):
        return f"play {offer.card}"
    return CONTINUE if isinstance(offer, NextDeal) else None


def read(seat: int, words: list[str], view: View) -> Intent:
    return NextDeal(seat) if words == [CONTINUE] else notation.read_move([str(seat), *words], view.options)


def describe(sight: Sight[View]) -> Fields:
    view, rules = sight.view, sight.view.rules
    # A trick that has been taken stays in sight until the next one begins.
    trick = view.tricks[-1] if view.tricks and not view.trick.cards else view.trick
    played = {seat: str(card) for seat, card in trick.plays()}
    finished = bool(view.tricks) and view.turn is None
    barred = objections(view) if view.phase == "play" and view.turn == view.seat else {}
    table = {
        "phase": view.phase,
        "french": rules.peppa.french,
        "peppa": str(rules.peppa) if rules.peppa in (*view.hand, *trick.cards) else None,
        "played": [played.get(seat, "") for seat in range(view.seats)],
        "led": trick.cards[0].suit if trick.cards else None,
        "taker": trick.taker(rules) if len(played) == view.seats else None,
        "scores": view.scores,
        "points": (deal_scores if finished else points_taken)(rules, view.tricks),
        "high_wins": rules.high_wins,
        "passes_to": view.passes_to,
        "passing": codes(view.passed) if view.phase == "pass" else "",
        "received": "" if view.tricks else codes(card for card in view.received if card in view.hand),
        "barred": {str(card): objection.reason for card, objection in barred.items()},
        "winners": match_winners(view.options, view.scores, view.deal_number + 1) if view.phase == "over" else (),
    }
    due = next((offer.count for offer in sight.offers if isinstance(offer, PassDue)), 0)
    return {"hand": codes(rules.sort(view.hand)), "pass": due, "table": table}
