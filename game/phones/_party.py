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
    add_person: Callable[[Seat], object] | None = None  # while the table has room for one
    next_game: Callable[[], object] | None = None  # between games, or once the match is over

    @staticmethod
    def playing(match: Match[StateT, ViewT], next_game: Callable[[], object] | None = None) -> "Party":
        return Party(match.record.game, match.record.seats, cast(AnyMatch, match), next_game=next_game)
