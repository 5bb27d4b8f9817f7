"""Who can take a seat in the middle of a game."""

from statistics import median_low

from game.catalogue import find_game
from game.club.faces import free_computer
from game.record import AnyRecord, Seat


def stand_in(record: AnyRecord, seat: int) -> Seat:
    """A computer for this seat: the one that had it before, or else one as strong as the others at the table."""
    if earlier := _last_holder(record, seat, person=False):
        return earlier
    game = find_game(record.game)
    levels = [each.player for each in record.seats if each.player in game.levels] or game.opponents
    level = game.levels[median_low(map(game.levels.index, levels))]
    everyone = [*record.seats, *(handover.was for handover in record.handovers)]
    return free_computer(game.levels[0] if record.seats[seat].aid else level, everyone)


def leaver(record: AnyRecord, seat: int) -> Seat | None:
    """The person who last left this seat, unless they are at the table again."""
    return _last_holder(record, seat, person=True)


def _last_holder(record: AnyRecord, seat: int, *, person: bool) -> Seat | None:
    present = {each.profile or each.name for each in record.seats}
    earlier = (each.was for each in reversed(record.handovers) if each.seat == seat and each.was.person == person)
    return next((each for each in earlier if (each.profile or each.name) not in present), None)
