"""Who can take a seat in the middle of a game."""

from collections.abc import Sequence
from itertools import count

from game.assets import PORTRAITS
from game.catalogue import find_game
from game.club.company import is_guest
from game.club.faces import with_portraits
from game.club.people import Players, as_drawn, name_key
from game.locales import say, say_all
from game.match import AnyMatch
from game.record import AnyRecord, Seat

_FIRST_RELATIVE = 3  # the portraits before it are for newcomers


def stand_in(record: AnyRecord, seat: int) -> Seat:
    """A computer for this seat: the one that had it before, or else one as strong as the others at the table."""
    if earlier := _last_holder(record, seat, person=False):
        return earlier
    game = find_game(record.game)
    levels = [each.player for each in record.seats if each.player in game.levels] or game.opponents
    level = sorted(levels, key=game.levels.index)[(len(levels) - 1) // 2]
    names = say_all("setup.computers")

    def clashes(portrait: int) -> list[bool]:
        tables = record.seats, _everyone(record)
        return [
            any(portrait == each.portrait or names[portrait - 1] == each.name for each in seats) for seats in tables
        ]

    portrait = min(range(_FIRST_RELATIVE, PORTRAITS + 1), key=clashes)
    return Seat(names[portrait - 1], game.levels[0] if record.seats[seat].aid else level, portrait)


def leaver(record: AnyRecord, seat: int) -> Seat | None:
    """The person who last left this seat, unless they are at the table again."""
    return _last_holder(record, seat, person=True)


def newcomer(record: AnyRecord) -> Seat:
    """Someone who has yet to give their name."""
    taken = {seat.name for seat in _everyone(record)}
    names = (say("setup.guest") + (f" {number}" if number > 1 else "") for number in count(1))
    return with_portraits([*_everyone(record), Seat(next(name for name in names if name not in taken))])[-1]


def absent(players: Players, record: AnyRecord, beginning: str) -> list[Seat]:
    """The remembered people who are not at this table and whose name begins so, the latest first."""
    known = [each.seat for each in reversed(players.all())]
    wanted = [seat for seat in known if name_key(seat.name).startswith(name_key(beginning))]
    return [seat for seat in wanted if not is_guest(seat) and not _is_among(seat, record.seats)]


def take_seat(players: Players, match: AnyMatch, seat: int, name: str, portrait: int = 0) -> bool:
    """Give the newcomer at this seat their name, and remember them. False if that person has another seat."""
    seats = match.record.seats
    others = [*seats[:seat], *seats[seat + 1 :]]
    person = Seat(name.strip() if as_drawn(name) else seats[seat].name, portrait=portrait)
    if _is_among(person, others):
        return False
    if known := players.named(person.name):
        person = Seat(known.name, portrait=portrait or known.portrait)
    leavers = [handover.was for handover in match.record.handovers]  # who may come back to their faces
    match.hand_over(seat, players.enrol(with_portraits([*others, *leavers, person])[-1]))
    return True


def _is_among(person: Seat, seats: Sequence[Seat]) -> bool:
    return any(person.who == each.who or name_key(person.name) == name_key(each.name) for each in seats)


def _everyone(record: AnyRecord) -> list[Seat]:
    return [*record.seats, *(handover.was for handover in record.handovers)]


def _last_holder(record: AnyRecord, seat: int, *, person: bool) -> Seat | None:
    present = {each.who for each in record.seats}
    earlier = (each.was for each in reversed(record.handovers) if each.seat == seat and each.was.person == person)
    return next((each for each in earlier if each.who not in present), None)
