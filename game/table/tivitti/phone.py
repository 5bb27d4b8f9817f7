"""Tivitti on a phone: the top of every pile, and a call once it has been judged."""

from game.record.fields import Fields
from game.record.notation import tivitti as notation
from game.rules.cards import codes
from game.rules.tivitti import Confirm, Move, Verdict, View
from game.table.chair import Intent, Sight


def write(offer: Intent) -> str | None:
    return str(notation.write(offer)).partition(" ")[2] if isinstance(offer, Move) else None


def read(seat: int, words: list[str], view: View) -> Intent:
    move = notation.read_move([str(seat), *words], view.options)
    assert not isinstance(move, Confirm)  # which is written with no seat
    return move


def describe(sight: Sight[View]) -> Fields:
    view = sight.view
    cards = [stock + len(pile) for stock, pile in zip(view.stock_sizes, view.faceup, strict=True)]
    table = {
        "phase": view.phase,
        "stocks": view.stock_sizes,
        "cards": cards,
        "faceup": [codes(pile[:1]) for pile in view.faceup],
        "centre": codes(view.centre),
        "drawn": view.drawn and str(view.drawn),
        "mover": view.mover,
        "queued": sight.queued is not None,
        "verdict": view.verdict and _describe_verdict(view.verdict),
        "winners": [cards.index(0)] if view.phase == "over" else [],
    }
    return {"table": table}


def _describe_verdict(verdict: Verdict) -> Fields:
    """Without the card, which may be back in a stock."""
    fault = verdict.mistake.fault if verdict.mistake else "false_call"
    return {"caller": verdict.caller, "accused": verdict.accused, "fault": fault}
