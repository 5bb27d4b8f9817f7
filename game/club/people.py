"""Who is who. A person is their id, which a new name leaves alone; without one they are their name, as it is drawn."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace

from game.record import Seat
from game.record.fields import read_name
from game.storage.history import history_of
from game.storage.home import Home, new_name
from game.storage.players import Player, amend_players, has_players, load_players, store_players
from game.storage.puzzles import drop_puzzle, drop_recalls, load_puzzles
from game.storage.saves import unfinished
from game.storage.skill import drop_ledger

Identity = tuple[str, int]  # an id or a name, and how many earlier seats have it too

_UNDRAWN_KINDS = ("Cf", "Co", "Cn", "Me", "Sk", "So")  # Unicode's categories of joiners, emoji and their like
_UNDRAWN_LETTERS = "\u034f\u115f\u1160\u3164\uffa0" + "".join(map(chr, range(0xFE00, 0xFE10)))  # fillers, variants


def as_drawn(name: str) -> str:
    """What can be seen of a name. If that is empty, it is no name.

    >>> [as_drawn(name) for name in ("Marta 🐱", " Zia  Pia", "Ni\\u200bna", "🐶")]
    ['Marta', 'Zia Pia', 'Nina', '']
    """
    seen = (
        letter
        for letter in read_name(name)
        if unicodedata.category(letter) not in _UNDRAWN_KINDS and letter not in _UNDRAWN_LETTERS
    )
    return " ".join("".join(seen).split())


def name_key(name: str) -> str:
    """The same for two names that people would take for one."""
    return unicodedata.normalize("NFKC", as_drawn(name)).casefold().replace("’", "'")


def identity(seat: Seat) -> str:
    """A computer is never taken for a person who has its name."""
    return (seat.profile or name_key(seat.name) or seat.name) if seat.person else f"\n{name_key(seat.name)}"


def identities(seats: Iterable[Seat]) -> list[Identity]:
    """What tells each of these from the others, from game to game. Namesakes without an id go by their order."""
    each = list(map(identity, seats))
    return [(who, each[:place].count(who)) for place, who in enumerate(each)]


class Players:
    """The remembered people. The file is read afresh each time, since a second copy of the program may write it."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def all(self) -> list[Player]:
        had_players = has_players(self._home)
        stored = load_players(self._home)
        players = [player for player in stored or () if player]
        if stored is None or None in stored:
            players = _with_those_who_played(self._home, players, or_are_playing=had_players)
            if players and not self._home.unread:
                store_players(self._home, players)
        return players

    def named(self, name: str) -> Player | None:
        return _named(self.all(), name)

    def enrol(self, seat: Seat) -> Seat:
        """The seat, tied to the player of that name, who is remembered from now on."""
        if not seat.person:
            return replace(seat, profile="", aid=False)
        known = self.named(seat.name)
        player = Player(known.id if known else new_name(), seat.name, seat.portrait or (known.portrait if known else 0))
        if player != known:
            # A namesake can turn up only in a file that could not be read a moment ago.
            self._amend(lambda players: _with([each for each in players if not _namesakes(each, player)], player))
        return replace(seat, profile=player.id, portrait=player.portrait)

    def refresh(self, seat: Seat) -> Seat:
        return self.as_they_are([seat])[seat]

    def as_they_are(self, seats: Iterable[Seat]) -> dict[Seat, Seat]:
        """Each of these seats with its player's present id, name and portrait.

        Someone who was deleted, or never remembered, is whoever has their name: among these seats, or else now.
        """
        seats, players = dict.fromkeys(seats), self.all()
        by_id = {player.id: player for player in players}
        by_name = {name_key(seat.name): by_id[seat.profile] for seat in seats if seat.profile in by_id}
        now = {}
        for seat in seats:
            player = by_id.get(seat.profile)
            if seat.person and not player:
                player = by_name.get(name_key(seat.name)) or _named(players, seat.name)
            if player and seat.person:
                now[seat] = replace(seat, name=player.name, portrait=player.portrait, profile=player.id)
            else:
                now[seat] = replace(seat, profile="")
        return now

    def store(self, player: Player) -> None:
        if player not in self.all():
            self._amend(lambda players: _with(players, player))

    def delete(self, player: Player) -> None:
        puzzles = load_puzzles(self._home)
        owners = self.as_they_are(puzzle.owner for puzzle in puzzles)
        for puzzle in puzzles:
            if owners[puzzle.owner].profile == player.id:
                drop_puzzle(self._home, puzzle)
        drop_recalls(self._home, player.id)
        drop_ledger(self._home, player.id)
        self._amend(lambda players: [each for each in players if each.id != player.id])

    def _amend(self, change: Callable[[list[Player]], list[Player]]) -> None:
        amend_players(self._home, lambda: change(self.all()))


def _named(players: list[Player], name: str) -> Player | None:
    """The very spelling comes first, since an older list may have two players who are drawn alike."""
    spelt, key = read_name(name).casefold(), name_key(name)
    exact = next((player for player in players if player.name.casefold() == spelt), None)
    return exact or next((player for player in players if key and name_key(player.name) == key), None)


def _with(players: list[Player], player: Player) -> list[Player]:
    return list({each.id: each for each in (*players, player)}.values())


def _namesakes(one: Player, other: Player) -> bool:
    return one.id != other.id and one.name.casefold() == other.name.casefold()


def _with_those_who_played(home: Home, players: list[Player], *, or_are_playing: bool) -> list[Player]:
    """These players, and all others that the results name, as they were last seen."""
    seats = history_of(home).people()
    if or_are_playing:  # not in a new folder, where a game can only be a stranger's record
        seats[:0] = [seat for save in unfinished(home) if save.can_continue() for seat in save.record.seats]
    found: list[Player] = []
    for seat in seats:
        player = Player(seat.profile, seat.name, seat.portrait)
        if seat.profile and not any(each.id == player.id or _namesakes(each, player) for each in players + found):
            found.append(player)
    return players + sorted(found)  # an id begins with the time of its making
