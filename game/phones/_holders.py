"""Which phone holds which seat, from one screen and one game to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.assets import SPRITES
from game.match import IllegalMove
from game.phones._phone import Phone
from game.record import Seat
from game.record.fields import read_name

LONGEST_NAME = 24
MOST_REMEMBERED = 200  # views that a phone may still be answering

Person = tuple[str, int]  # a name, and how many earlier seats have it too


@dataclass(eq=False)
class Holder:
    """What the loop knows of one phone."""

    phone: Phone
    person: Person | None = None  # whom it plays as, also while they are at no table
    seat: int | None = None
    admitted: bool = False  # the dialog has closed since it sat down, so the room has seen who it is
    at_laptop: bool = False  # the mouse may play this seat too, until the phone next does
    _steps: dict[int, int] = field(default_factory=dict)  # the step of this match that each `n` showed

    def showed(self, step: int) -> None:
        self._steps[self.phone.n] = step
        if len(self._steps) > MOST_REMEMBERED:
            del self._steps[next(iter(self._steps))]

    def step_of(self, n: int) -> int | None:
        return self._steps.get(n)

    def forget_steps(self) -> None:
        self._steps.clear()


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


def newcomer(name: str, portrait: int) -> Seat:
    if not (name := read_name(name)[:LONGEST_NAME].strip()):
        raise IllegalMove("name_missing")
    drawn = portrait in range(1, 1 + len(list(SPRITES.glob("portraits/*.svg"))))
    return Seat(name, portrait=portrait if drawn else 0)


def take_seat(holder: Holder, others: Iterable[Holder], seats: Sequence[Seat], seat: int) -> None:
    person = person_at(seats, seat)
    for other in others:
        other.person = None if other.person == person else other.person
    holder.person, holder.seat, holder.admitted, holder.at_laptop = person, seat, False, False


def follow(holders: Sequence[Holder], before: Sequence[Seat], seats: Sequence[Seat]) -> None:
    """Keep each phone with its person, wherever they now sit. `before` is empty unless this table was edited."""
    changed = [n for n, (old, new) in enumerate(zip(before, seats, strict=False)) if old.name != new.name]
    renamed = len(before) == len(seats) and len(changed) == 1
    where = people(seats)
    for holder in holders:
        if renamed and holder.seat is not None and seats[holder.seat].person:
            holder.person = person_at(seats, holder.seat)
    # While a name is being typed it may pass through someone else's, which must not give them the seat.
    for holder in holders:
        if not renamed or holder.seat is not None:
            holder.seat = where.pop(holder.person, None) if holder.person else None
