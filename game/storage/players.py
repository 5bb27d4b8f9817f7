"""The named players. Results refer to a player's id, so renaming keeps their history."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.record import Seat
from game.record.fields import read_name
from game.storage.home import Home, new_name, typed


class Player(NamedTuple):
    id: str
    name: str
    portrait: int


class Players:
    """Reads the file afresh for every change, since a second copy of the program may have written it."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def all(self) -> list[Player]:
        return self._home.read("players", _understand) or []

    def named(self, name: str) -> Player | None:
        wanted = read_name(name).casefold()
        return next((player for player in self.all() if player.name.casefold() == wanted), None)

    def enrol(self, seat: Seat) -> Seat:
        """The seat, tied to the player of that name, who is remembered from now on."""
        if not seat.person:
            return replace(seat, profile="", aid=False)
        known = self.named(seat.name) or Player(new_name(), seat.name, 0)
        player = Player(known.id, seat.name, seat.portrait or known.portrait)
        self.store(player)
        return replace(seat, profile=player.id, portrait=player.portrait)

    def refresh(self, seat: Seat) -> Seat:
        """The seat with its player's present name and portrait."""
        player = next((player for player in self.all() if player.id == seat.profile), None)
        return replace(seat, name=player.name, portrait=player.portrait) if player else seat

    def store(self, player: Player) -> None:
        players = {known.id: known for known in self.all()}
        if players.get(player.id) != player:
            self._write(list((players | {player.id: player}).values()))

    def delete(self, player: Player) -> None:
        self._write([known for known in self.all() if known.id != player.id])

    def _write(self, players: list[Player]) -> None:
        self._home.write("players", {"players": [player._asdict() for player in players]})


def _understand(stored: dict[str, Any]) -> list[Player]:
    return [
        Player(typed(player["id"], str), read_name(player["name"]), typed(player["portrait"], int))
        for player in (typed(each, dict) for each in typed(stored["players"], list))
    ]
