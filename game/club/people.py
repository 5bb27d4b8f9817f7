"""The named players. Results refer to a player's id, so renaming keeps their history."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from game.record import Seat
from game.record.fields import read_name, read_object
from game.storage.home import Home, new_name, typed
from game.storage.puzzles import drop_puzzles, hand_over_puzzles
from game.storage.stored import BAD_CONTENT, stored_seat


class Player(NamedTuple):
    id: str
    name: str
    portrait: int


class Players:
    """Reads the file afresh for every change, since a second copy of the program may have written it."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def all(self) -> list[Player]:
        had_players = self._home.stamp("players") is not None
        stored = self._home.read("players", _understand)
        players = [player for player in stored or () if player]
        if stored is None or None in stored:
            players = _with_those_who_played(self._home, players, or_are_playing=had_players)
            if players and not self._home.unread:
                self._home.write("players", _document(players))
        return players

    def named(self, name: str) -> Player | None:
        wanted = read_name(name).casefold()
        return next((player for player in self.all() if player.name.casefold() == wanted), None)

    def enrol(self, seat: Seat) -> Seat:
        """The seat, tied to the player of that name, who is remembered from now on."""
        if not seat.person:
            return replace(seat, profile="", aid=False)
        known = self.named(seat.name) or Player(new_name(), seat.name, 0)
        player = Player(known.id, seat.name, seat.portrait or known.portrait)
        if player != self.named(seat.name):
            # A namesake can turn up only in a file that could not be read a moment ago.
            self._amend(lambda known: _with([each for each in known if not _namesakes(each, player)], player))
        return replace(seat, profile=player.id, portrait=player.portrait)

    def refresh(self, seat: Seat) -> Seat:
        """The seat with its player's present name and portrait."""
        player = next((player for player in self.all() if player.id == seat.profile), None)
        return replace(seat, name=player.name, portrait=player.portrait) if player else seat

    def store(self, player: Player) -> None:
        before = next((each for each in self.all() if each.id == player.id), None)
        if player != before:
            self._amend(lambda known: _with(known, player))
            if before:
                hand_over_puzzles(self._home, Seat(before.name), Seat(player.name, portrait=player.portrait))

    def delete(self, player: Player) -> None:
        self._amend(lambda known: [each for each in known if each.id != player.id])
        drop_puzzles(self._home, Seat(player.name))

    def _amend(self, change: Callable[[list[Player]], list[Player]]) -> None:
        self._home.amend("players", lambda: _document(change(self.all())))


def _with(players: list[Player], player: Player) -> list[Player]:
    return list({each.id: each for each in (*players, player)}.values())


def _namesakes(one: Player, other: Player) -> bool:
    return one.id != other.id and one.name.casefold() == other.name.casefold()


def _with_those_who_played(home: Home, players: list[Player], *, or_are_playing: bool) -> list[Player]:
    """These players, and all others that the results name, as they were last seen."""
    from game.storage.results import load_results
    from game.storage.saves import unfinished

    seats = [outcome.seat for result in load_results(home) for outcome in result.outcomes]
    if or_are_playing:  # not in a new folder, where a game can only be a stranger's record
        seats += [seat for save in reversed(unfinished(home)) if save.can_continue() for seat in save.record.seats]
    found: list[Player] = []
    for seat in reversed(seats):
        player = Player(seat.profile, seat.name, seat.portrait)
        if seat.profile and not any(each.id == player.id or _namesakes(each, player) for each in players + found):
            found.append(player)
    return players + sorted(found)  # an id begins with the time of its making


def _document(players: list[Player]) -> dict[str, Any]:
    return {"players": [player._asdict() for player in players]}


def _understand(stored: dict[str, Any]) -> list[Player | None]:
    """None stands for an entry that makes no sense."""
    players = [_understand_player(each) for each in typed(stored["players"], list)]
    if players and not any(players):
        raise ValueError("no player can be made out")
    return players


def _understand_player(value: Any) -> Player | None:
    player = None
    with suppress(*BAD_CONTENT):
        if read_object(value, "players")["name"] is None:
            return None  # the results have it
        fields = stored_seat(value)
        player = Player(typed(fields["id"], str), read_name(fields["name"]), 0)
        player = player._replace(portrait=typed(fields["portrait"], int))
    return player
