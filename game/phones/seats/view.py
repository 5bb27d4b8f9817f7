"""The one function that builds what a phone is told."""

from game.catalogue import find_game
from game.match import Hurry, Sight
from game.phones.seats.acts import offers_outside_game
from game.phones.seats.holders import Holder
from game.phones.seats.room import Room, describe_evening
from game.phones.seats.roster import Roster
from game.record.fields import Fields
from game.table.phone import CONTINUE


def view(room: Room, roster: Roster, holder: Holder, sight: Sight[object] | None) -> Fields:
    """Every card comes from the seat's own `sight`."""
    person = holder.person and (holder.person if holder.seat is None else room.seats[holder.seat])
    fields: Fields = room.described | {
        "seat": holder.seat,
        "offers": offers_outside_game(roster, holder),
        "aids": roster.other_ways(holder),
        "known": bool(person),  # it has sat down, and gets its seat back when its person comes to the table
        "person": person and {"name": person.name, "portrait": person.portrait},
        "evening": describe_evening(room, holder.person),
    }
    fields |= {"hand": "", "pass": 0, "table": None, "result": None, "waiting_for": []}
    if not (sight and (on_phone := find_game(room.game).on_phone)):
        return fields
    fields |= {"step": sight.number, "waiting_for": sorted(sight.waiting_for), **on_phone.describe(sight, room.seats)}
    fields["table"] |= room.past.table
    if (result := room.past.result) and (result["stopped"] or fields["table"]["phase"] == "over"):
        fields["result"], fields["table"]["winners"] = result, room.past.winners
    if room.paused:
        fields["pass"] = 0
    else:
        offers = filter(None, map(on_phone.write, sight.offers))
        fields["offers"] += [offer for offer in offers if not (offer == CONTINUE and sight.moving)]
        fields["aids"] += filter(None, map(on_phone.write, sight.aids))
        fields["hurry"] = room.patient and sight.hold is not None and Hurry(sight.seat or 0) in sight.aids
    return fields
