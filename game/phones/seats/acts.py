"""Carrying out what a phone asks for, on the loop's thread."""

from game.catalogue import find_game
from game.match import Hurry, IllegalMove, TooLate
from game.phones.seats.holders import Holder
from game.phones.seats.roster import Roster
from game.phones.server.access import Act
from game.record import RecordError
from game.record.fields import Fields
from game.table.phone import CONTINUE


def offers_outside_game(roster: Roster, holder: Holder) -> list[str]:
    """Taking a seat, or starting the next game."""
    if holder.seat is None:
        return roster.ways_to_sit()
    match = roster.party.match
    finished = not match or (match.over and not match.pauses)
    return [CONTINUE] if roster.party.next_game and finished and not roster.seating else []


def answer(roster: Roster, act: Act) -> Fields:
    words = act.do.lower().split()
    try:
        if (holder := roster.holders.get(act.phone)) is None:
            raise IllegalMove("no_seat")
        if words[:1] in (["sit"], ["replace"]):
            roster.sit(holder, words, act.name, act.portrait)
        elif words == ["leave"] and "leave" in roster.other_ways(holder):
            holder.wait_as(None)
        else:
            _play(roster, holder, words, act.seen)
    except TooLate as late:
        return {"refused": "stale"} | ({} if late.reason == "too_late" else {"why": late.reason})
    except IllegalMove as refusal:
        return {"refused": refusal.reason}  # without its facts, which can name a card
    except RecordError:
        return {"refused": "not_in_this_game"}
    return {"ok": True}


def _play(roster: Roster, holder: Holder, words: list[str], seen: int) -> None:
    party, match, step = roster.party, roster.party.match, holder.steps.get(seen)
    if holder.seat is None:
        raise IllegalMove("no_seat")
    if not holder.admitted:
        raise IllegalMove("paused")
    if step is None:
        raise TooLate("too_late")
    if party.next_game and words == [CONTINUE] and CONTINUE in offers_outside_game(roster, holder):
        if match and step != match.look().number:
            raise TooLate("too_late")
        party.next_game()
    elif match and (on_phone := find_game(party.game).on_phone):
        chair = match.chair(holder.seat)
        intent = Hurry(chair.seat) if words == ["hurry"] else on_phone.read(chair.seat, words, chair.look().view)
        if roster.seating:
            raise IllegalMove("paused")
        if words == [CONTINUE] and match.look().moving:
            raise TooLate("too_late")  # the room has yet to see how the deal ended
        chair.act(intent, step)
    else:
        raise IllegalMove("not_offered")
    holder.at_laptop = False
