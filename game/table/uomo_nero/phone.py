"""Uomo nero on a phone: the hand, and the backs of the fan on offer."""

from collections.abc import Sequence

from game.record import Record, Seat
from game.record.errors import RecordError
from game.record.fields import Fields, read_number
from game.rules.cards import codes
from game.rules.uomo_nero import State, View
from game.table.chair import Intent, Sight
from game.table.phone import describe_event
from game.table.uomo_nero.intents import Pick, Rearrange, Tempt

_WORDS: dict[type, str] = {Pick: "pick", Tempt: "tempt", Rearrange: "arrange"}


def write(offer: Intent) -> str | None:
    return f"pick {offer.place}" if isinstance(offer, Pick) else _WORDS.get(type(offer))


def read(seat: int, words: list[str], view: View) -> Intent:
    match words:
        case ["pick", place]:
            return Pick(seat, read_number(place, "pick"))
        case ["tempt"]:
            return Tempt(seat)
        case ["tempt", place]:
            return Tempt(seat, read_number(place, "tempt"))
        case ["arrange", *places]:
            return Rearrange(seat, tuple(read_number(place, "arrange") for place in places))
    raise RecordError("not_a_move", examples='"pick 0"')


def describe(sight: Sight[View], seats: Sequence[Seat]) -> Fields:
    view, over, odd = sight.view, sight.view.phase == "over", sight.view.options.odd_card
    table = {
        "phase": view.phase,
        "preset": view.options.preset,
        "french": odd.french,
        "cards": view.hand_sizes,
        "discards": [codes(pairs) for pairs in view.discards],
        "takes": view.takes,
        "giver": view.giver,
        "backs": view.backs,
        "raised": view.raised,
        "fan": codes(view.fan),
        "loser": view.loser,
        "odd_card": str(odd) if over or odd in view.hand else None,
        "event": describe_event(sight, _WORDS),
        "winners": [seat for seat, size in enumerate(view.hand_sizes) if over and not size],
    }
    return {"hand": codes(view.hand), "table": table}


def recall(record: Record[State]) -> Fields:
    return {}
