"""People's own mistakes, kept for a second try. Each is a record whose last entry is the mistake."""

from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from game.record import AnyRecord, Seat
from game.storage.home import Home, new_name
from game.storage.stored import stored_seat


class Puzzle(NamedTuple):
    name: str  # when it was kept, and checksums of the owner's name and of the log
    owner: Seat  # as they sat then

    def repeats(self, other: "Puzzle") -> bool:
        return self.name.rpartition("_")[2] == other.name.rpartition("_")[2]


def has_puzzles(home: Home) -> bool:
    return bool(home.names("puzzles"))


def load_puzzles(home: Home) -> list[Puzzle]:
    """The one that has waited longest comes first."""
    names, owners = [name for name in home.names("puzzles") if name.count("_") == 2], _owners(home)
    for name in names:
        if name not in owners and (owner := _read_owner(home, name)):
            owners[name] = owner
    return [Puzzle(name, owners[name]) for name in names if name in owners]


def load_puzzle(home: Home, puzzle: Puzzle) -> AnyRecord | None:
    return home.read_record(f"puzzles/{puzzle.name}")


def store_puzzle(home: Home, record: AnyRecord, owner: Seat) -> Puzzle:
    puzzle = Puzzle(f"{new_name()}_{_digest(owner.name.casefold())}_{_digest(repr(record.log))}", owner)
    home.write_text(f"puzzles/{puzzle.name}", record.text())
    return puzzle


def drop_puzzle(home: Home, puzzle: Puzzle) -> None:
    home.remove(f"puzzles/{puzzle.name}")


@lru_cache(maxsize=1)
def _owners(home: Home) -> dict[str, Seat]:
    """A puzzle's file never changes, so it is read for its owner only once."""
    return {}


def _read_owner(home: Home, name: str) -> Seat | None:
    def understand(stored: dict[str, Any]) -> Seat:
        seats = [stored_seat(seat) for seat in stored["seats"]]
        named = (seat for seat in seats if seat.person and _digest(seat.name.casefold()) == name.split("_")[1])
        return next(named, None) or seats[int(stored["log"][-1].split()[0])]

    return home.read(f"puzzles/{name}", understand)


def _digest(text: str) -> str:
    """Names that people type never appear in a path."""
    return f"{crc32(text.encode(errors='replace')):08x}"
