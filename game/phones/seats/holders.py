"""A phone as the loop knows it, and the person whom it follows from one table to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.club.company import is_guest
from game.club.people import identity, name_key
from game.phones.server.phone import Phone
from game.record import Seat

MOST_REMEMBERED = 200  # views that a phone may still be answering
BETWEEN_GAMES = -1  # in place of a step's number


@dataclass(eq=False)
class Holder:
    phone: Phone
    person: Seat | None = None  # whom it plays as, also while they are at no table
    seat: int | None = None
    admitted: bool = False  # the dialog has closed since it sat down, so the room has seen who it is
    at_laptop: bool = False  # the mouse may play this seat too, until the phone wakes or plays
    slept: bool = False  # when the loop last looked
    steps: dict[int, int] = field(default_factory=dict)  # the step of this match that each `n` showed
    _among_namesakes: tuple[int, int] = (0, 1)  # which of how many, if they have no ids

    def showed(self, step: int) -> None:
        self.steps[self.phone.n] = step
        if len(self.steps) > MOST_REMEMBERED:
            del self.steps[next(iter(self.steps))]

    def sit(self, seats: Sequence[Seat], seat: int) -> None:
        namesakes = seats_of(seats[seat], seats)
        self._move_to(seat)
        self.person, self._among_namesakes = seats[seat], (namesakes.index(seat), len(namesakes))

    def wait_as(self, person: Seat | None) -> None:
        """Hold no seat until this person has one."""
        self._move_to(None)
        self.person, self._among_namesakes = person, (0, 1)

    def follow(self, seats: Sequence[Seat], taken: set[int]) -> None:
        """Another name is another person: nothing tells a mended typo from Mario typed over Maria."""
        found, (which, namesakes) = seats_of(self.person, seats) if self.person else [], self._among_namesakes
        if len(found) == namesakes and found[which] not in taken:
            self.sit(seats, found[which])
        elif seats and self.person and is_guest(self.person):
            self.wait_as(None)  # the next guest will be somebody else
        else:
            self._move_to(None)

    def _move_to(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat, self.at_laptop = seat, False
            self.steps.clear()


def seats_of(person: Seat, seats: Sequence[Seat]) -> list[int]:
    """Where this person sits. Someone new has only their name, until a deal gives them an id."""

    def is_new_namesake(seat: Seat) -> bool:
        return seat.person and not (seat.profile and person.profile) and name_key(seat.name) == name_key(person.name)

    same = [number for number, seat in enumerate(seats) if identity(seat) == identity(person)]
    return same or [number for number, seat in enumerate(seats) if is_new_namesake(seat)]
