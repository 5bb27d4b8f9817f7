"""What the laptop tells the phones' side about itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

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
    # At a new-game screen:
    welcome: Callable[[Seat, int | None], object] | None = None  # a person, in this guest's seat or in a new one
    guests: frozenset[int] = frozenset()  # the seats of people who have given no name
    has_room: bool = False  # for one more person

    @staticmethod
    def playing(match: Match[StateT, ViewT], next_game: Callable[[], object] | None = None) -> "Party":
        return Party(match.record.game, match.record.seats, cast(AnyMatch, match), next_game=next_game)
