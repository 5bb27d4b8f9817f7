"""The one function that builds what a phone is told."""

from collections.abc import Sequence
from typing import NamedTuple

from game.catalogue import find_game
from game.match import Hurry, Sight
from game.record import Seat
from game.record.fields import Fields


class Room(NamedTuple):
    """What anyone can tell by looking up from their phone."""

    game: str
    seats: Sequence[Seat]
    taken: frozenset[int]  # by phones
    asleep: frozenset[int]
    guests: frozenset[int]  # who may give a name as they sit down
    seating: bool  # the Phones dialog is open
    paused: bool
    patient: bool  # the time to call lasts until its only caller ends it
    looks: tuple[str, str]


def view(room: Room, seat: int | None, sight: Sight[object] | None, offers: Sequence[str], *, known: bool) -> Fields:
    """Every card comes from the seat's own `sight`. `offers` are those that are no part of a game.

    A `known` phone has sat down before, and gets its seat back when its person comes to the table.
    """
    fields: Fields = {"seat": seat, "offers": list(offers), "hand": "", "pass": 0, "table": None, "waiting_for": []}
    fields |= {"game": room.game, "known": known, "seating": room.seating, "paused": room.paused}
    fields |= {"cloth": room.looks[0], "back": room.looks[1], "guests": sorted(room.guests)}
    fields["seats"] = [
        {"name": each.name, "portrait": each.portrait, "phone": number in room.taken, "asleep": number in room.asleep}
        for number, each in enumerate(room.seats)
    ]
    if sight and (on_phone := find_game(room.game).on_phone):
        fields |= {"step": sight.number, "waiting_for": sorted(sight.waiting_for), **on_phone.describe(sight)}
        if room.paused:
            fields["pass"] = 0
        else:
            fields["hurry"] = room.patient and sight.hold is not None and Hurry(sight.seat or 0) in sight.aids
            fields["offers"] += filter(None, map(on_phone.write, sight.offers))
    return fields
