"""A phone as the loop knows it, and the person whom it follows from one table to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.phones.server.phone import Phone
from game.record import Seat

MOST_REMEMBERED = 200  # views that a phone may still be answering
BETWEEN_GAMES = -1  # in place of a step's number

Person = tuple[str, int]  # a name, and how many earlier seats have it too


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
    """The seat of each person."""
    found: dict[Person, int] = {}
    for number, seat in enumerate(seats):
        if seat.person:
            name = seat.name.strip().casefold()
            found[name, sum(other == name for other, _ in found)] = number
    return found


def person_at(seats: Sequence[Seat], seat: int) -> Person:
    return next(person for person, number in people(seats).items() if number == seat)


def one_was_renamed(before: Sequence[Seat], seats: Sequence[Seat]) -> bool:
    return len(before) == len(seats) and sum(old.name != new.name for old, new in zip(before, seats, strict=True)) == 1


def stay_in_place(holders: Sequence[Holder], seats: Sequence[Seat]) -> None:
    """While a name is being typed it may pass through someone else's, which must not give them the seat."""
    for holder in holders:
        if holder.seat is not None and seats[holder.seat].person:
            holder.person = person_at(seats, holder.seat)
        else:
            holder.seat = None


def follow_people(holders: Sequence[Holder], seats: Sequence[Seat]) -> None:
    """Keep each phone with its person, wherever they now sit."""
    where = people(seats)
    for holder in holders:
        holder.seat = where.pop(holder.person, None) if holder.person else None
