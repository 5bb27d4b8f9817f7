"""Who plays a seat."""

from dataclasses import dataclass
from typing import NamedTuple

from game.bots import LEVELS
from game.record.fields import Fields, check_choice, read_name

HUMAN = "human"
PLAYERS = (HUMAN, *LEVELS)


@dataclass(frozen=True)
class Seat:
    name: str
    player: str = HUMAN  # or a computer's level
    portrait: int = 0  # 0: none chosen
    profile: str = ""  # whose statistics this game adds to
    aid: bool = False  # shown the right move
    habit: str = ""  # of a computer

    def __post_init__(self) -> None:
        read_name(self.name)
        check_choice(self.player, "player", PLAYERS)

    @property
    def person(self) -> bool:
        return self.player == HUMAN

    @property
    def who(self) -> tuple[bool, str]:
        """What tells one holder from another within a game."""
        return self.person, self.profile or self.name

    def written(self) -> Fields:
        return {key: value for key, value in vars(self).items() if value or key == "name"}


class Handover(NamedTuple):
    """A seat changed hands. Who took it is told by its next handover, or else by the record's seats."""

    after: int  # so many entries of the log
    seat: int
    was: Seat
