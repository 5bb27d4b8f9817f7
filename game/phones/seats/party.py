"""What the laptop tells the phones' side about itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from game.club.company import is_guest
from game.club.evening import Evening
from game.club.people import Players
from game.club.stand_ins import take_seat
from game.match import Match
from game.record import Seat
from game.rules import Position

StateT = TypeVar("StateT", bound=Position)
ViewT = TypeVar("ViewT")
AnyMatch = Match[Position, object]


@dataclass(frozen=True)
class Party:
    """Who is at the table now, and what a phone may ask for besides its moves. At the menu there is nobody."""

    game: str = ""
    seats: Sequence[Seat] = ()
    match: AnyMatch | None = None
    next_game: Callable[[], object] | None = None  # between games, or once the match is over
    evening: Evening | None = None  # whose standings are on show
    podium: bool = False  # and are final
    welcome: Callable[[Seat, int | None], object] | None = None  # a person, in this seat or in a new one
    guests: frozenset[int] = frozenset()  # the seats of people who have given no name
    has_room: bool = False  # for one more person
    computers: frozenset[int] = frozenset()  # the seats that a person may take over in mid-game

    @staticmethod
    def playing(match: Match[StateT, ViewT], players: Players, next_game: Callable[[], object] | None) -> "Party":
        """A person can take a computer's seat, or one that the Seats dialog has just given to somebody nameless."""
        record = match.record
        seats = [] if record.over else list(enumerate(record.seats))
        return Party(
            record.game,
            record.seats,
            cast(AnyMatch, match),
            next_game,
            welcome=lambda person, seat: seat is None or take_seat(players, match, seat, person.name, person.portrait),
            guests=frozenset(number for number, seat in seats if record.changed_hands(number) and is_guest(seat)),
            computers=frozenset(number for number, seat in seats if not seat.person),
        )
