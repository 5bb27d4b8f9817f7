"""Tivitti on a phone: the top of every pile, and a call once it has been judged."""

from collections.abc import Sequence

from game.bots.tivitti import right_action
from game.record import Record, Seat
from game.record.fields import Fields
from game.record.notation import tivitti as notation
from game.rules.cards import codes
from game.rules.tivitti import Call, Confirm, Draw, Move, MoveFaceup, PlaceDrawn, State, Verdict, View
from game.table.chair import Intent, Sight
from game.table.phone import describe_event
from game.table.tivitti.events import LateCall

_EVENTS = {Draw: "draw", PlaceDrawn: "drawn", MoveFaceup: "faceup", Call: "call", LateCall: "late"}


def write(offer: Intent) -> str | None:
    return str(notation.write(offer)).partition(" ")[2] if isinstance(offer, Move) else None


def read(seat: int, words: list[str], view: View) -> Intent:
    move = notation.read_move([str(seat), *words], view.options)
    assert not isinstance(move, Confirm)  # which is written with no seat
    return move


def describe(sight: Sight[View], seats: Sequence[Seat]) -> Fields:
    view, event = sight.view, sight.event
    aided = sight.seat is not None and sight.seat in sight.waiting_for and seats[sight.seat].aid
    target = {"target": event.target} if isinstance(event, PlaceDrawn | MoveFaceup) else {}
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
        "cost": view.verdict and _cost(view.verdict, view),
        "lost_turns": view.lost_turns,
        "advice": write(right_action(view)) if aided else None,
        "event": describe_event(sight, _EVENTS) | target,
        "winners": [cards.index(0)] if view.phase == "over" else [],
    }
    return {"table": table}


def recall(record: Record[State]) -> Fields:
    return {}


def _cost(verdict: Verdict, view: View) -> Fields:
    return {"turn": bool(verdict.mistake) or view.options.false_call == "lose_turn", "cards": verdict.penalty_cards}


def _describe_verdict(verdict: Verdict) -> Fields:
    """Without the card, which may be back in a stock."""
    fault = verdict.mistake.fault if verdict.mistake else "false_call"
    return {"caller": verdict.caller, "accused": verdict.accused, "fault": fault}
