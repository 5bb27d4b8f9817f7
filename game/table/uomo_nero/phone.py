"""Uomo nero on a phone: the hand, and the places in the fan."""

from game.record.errors import RecordError
from game.record.fields import Fields, read_number
from game.rules.cards import codes
from game.rules.uomo_nero import View
from game.table.chair import Intent, Sight
from game.table.uomo_nero.intents import Pick


def write(offer: Intent) -> str | None:
    return f"pick {offer.place}" if isinstance(offer, Pick) else None


def read(seat: int, words: list[str], view: View) -> Intent:
    match words:
        case ["pick", place]:
            return Pick(seat, read_number(place, "pick"))
    raise RecordError("not_a_move", examples='"pick 0"')


def describe(sight: Sight[View]) -> Fields:
    view, over, odd = sight.view, sight.view.phase == "over", sight.view.options.odd_card
    table = {
        "phase": view.phase,
        "preset": view.options.preset,
        "french": odd.french,
        "cards": view.hand_sizes,
        "giver": view.giver,
        "loser": view.loser,
        "odd_card": str(odd) if over or odd in view.hand else None,
        "winners": [seat for seat, size in enumerate(view.hand_sizes) if over and not size],
    }
    return {"hand": codes(view.hand), "table": table}
