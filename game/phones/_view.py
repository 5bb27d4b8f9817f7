"""The one function that builds what a phone is told."""

from collections.abc import Sequence
from typing import NamedTuple

from game.catalogue import find_game
from game.match import Sight
from game.record import Seat
from game.record.fields import Fields


class Room(NamedTuple):
    """What anyone can tell by looking up from their phone."""

    game: str
    seats: Sequence[Seat]
    taken: frozenset[int]  # by phones
    asleep: frozenset[int]
    playing: bool
    seating: bool  # the Phones dialog is open
    paused: bool
    cloth: str
    back: str


def view(room: Room, seat: int | None, sight: Sight[object] | None, requests: Sequence[str]) -> Fields:
    """Every card comes from the seat's own `sight`. `requests` are the offers that are no part of a game."""
    fields: Fields = {"seat": seat, "offers": list(requests), "hand": "", "pass": 0, "table": None, "waiting_for": []}
    fields |= {"game": room.game, "playing": room.playing, "seating": room.seating, "paused": room.paused}
    fields |= {"cloth": room.cloth, "back": room.back}
    fields["seats"] = [
        {"name": each.name, "portrait": each.portrait, "phone": number in room.taken, "asleep": number in room.asleep}
        for number, each in enumerate(room.seats)
    ]
    if sight and (on_phone := find_game(room.game).on_phone):
        fields |= {"step": sight.number, "waiting_for": sorted(sight.waiting_for), **on_phone.describe(sight)}
        if room.paused:
            fields["pass"] = 0
        else:
            fields["offers"] += filter(None, map(on_phone.write, sight.offers))
    return fields
