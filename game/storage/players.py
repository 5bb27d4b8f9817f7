"""The list of remembered players."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from game.record import Seat
from game.record.fields import read_name
from game.storage.home import Home
from game.storage.stored import BAD_CONTENT, optional, typed, with_a_name

PLAYERS = "players"


class Player(NamedTuple):
    id: str
    name: str
    portrait: int

    @property
    def seat(self) -> Seat:
        return Seat(self.name, portrait=self.portrait, profile=self.id)


def has_players(home: Home) -> bool:
    return home.has(PLAYERS)


def load_players(home: Home) -> list[Player | None] | None:
    """None stands for a file, or an entry, that is gone or makes no sense."""
    return home.read(PLAYERS, read_players)


def store_players(home: Home, players: list[Player]) -> None:
    home.write(PLAYERS, _document(players))


def amend_players(home: Home, changed: Callable[[], list[Player]]) -> None:
    home.amend(PLAYERS, lambda: _document(changed()))


def read_players(stored: dict[str, Any]) -> list[Player | None]:
    players = [_read_player(each) for each in typed(stored["players"], list)]
    if players and not any(players):
        raise ValueError("no player can be made out")
    return players


def _read_player(value: Any) -> Player | None:
    with suppress(*BAD_CONTENT):
        if typed(value, dict)["name"] is not None:  # or the results know better
            fields = with_a_name(value)
            return Player(typed(fields["id"], str), read_name(fields["name"]), max(0, optional(fields, "portrait", 0)))
    return None


def _document(players: list[Player]) -> dict[str, Any]:
    return {"players": [player._asdict() for player in players]}
