"""A phone as the loop knows it, and the person whom it follows from one table to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.phones.server.phone import Phone
from game.record import Seat

MOST_REMEMBERED = 200  # views that a phone may still be answering
BETWEEN_GAMES = -1  # in place of a step's number

Person = tuple[str, int, int]  # a name, how many earlier seats have it too, and how many in all


@dataclass(eq=False)
class Holder:
    phone: Phone
    person: Person | None = None  # whom it plays as, also while they are at no table
    seat: int | None = None
    admitted: bool = False  # the dialog has closed since it sat down, so the room has seen who it is
    at_laptop: bool = False  # the mouse may play this seat too, until the phone next does
    steps: dict[int, int] = field(default_factory=dict)  # the step of this match that each `n` showed

    def showed(self, step: int) -> None:
        self.steps[self.phone.n] = step
        if len(self.steps) > MOST_REMEMBERED:
            del self.steps[next(iter(self.steps))]


def people(seats: Sequence[Seat]) -> dict[Person, int]:
    """The seat of each person. Namesakes are told apart by their order, for as long as they all stay."""
    names = [seat.name.strip().casefold() if seat.person else None for seat in seats]
    return {(name, names[:seat].count(name), names.count(name)): seat for seat, name in enumerate(names) if name}


def person_at(seats: Sequence[Seat], seat: int) -> Person:
    return next(person for person, number in people(seats).items() if number == seat)


def follow_people(holders: Sequence[Holder], seats: Sequence[Seat]) -> None:
    """Keep each phone with its person, wherever they now sit.

    Another name is another person: nothing tells a mended typo from Mario typed over Maria.
    """
    where = people(seats)
    for holder in holders:
        holder.seat = where.pop(holder.person, None) if holder.person else None
