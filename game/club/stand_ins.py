"""Who can take a seat in the middle of a game."""

from statistics import median_low

from game.assets import PORTRAITS
from game.catalogue import find_game
from game.locales import say_all
from game.record import AnyRecord, Seat

_FIRST_RELATIVE = 3  # the portraits before it are for newcomers


def stand_in(record: AnyRecord, seat: int) -> Seat:
    """A computer for this seat: the one that had it before, or else one as strong as the others at the table."""
    if earlier := _last_holder(record, seat, person=False):
        return earlier
    game = find_game(record.game)
    levels = [each.player for each in record.seats if each.player in game.levels] or game.opponents
    level = game.levels[median_low(map(game.levels.index, levels))]
    names, earlier_seats = say_all("setup.computers"), [handover.was for handover in record.handovers]

    def clashes(portrait: int) -> list[bool]:
        tables = record.seats, earlier_seats
        return [
            any(portrait == each.portrait or names[portrait - 1] == each.name for each in seats) for seats in tables
        ]

    portrait = min(range(_FIRST_RELATIVE, PORTRAITS + 1), key=clashes)
    return Seat(names[portrait - 1], game.levels[0] if record.seats[seat].aid else level, portrait)


def leaver(record: AnyRecord, seat: int) -> Seat | None:
    """The person who last left this seat, unless they are at the table again."""
    return _last_holder(record, seat, person=True)


def _last_holder(record: AnyRecord, seat: int, *, person: bool) -> Seat | None:
    present = {each.who for each in record.seats}
    earlier = (each.was for each in reversed(record.handovers) if each.seat == seat and each.was.person == person)
    return next((each for each in earlier if each.who not in present), None)
