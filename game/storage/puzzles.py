"""People's own mistakes, kept for a second try. Each is a record whose last entry is the mistake."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from game.record import AnyRecord, Seat
from game.storage.home import Home, new_name

MOST_PUZZLES = 40  # for each person; the oldest go first


class Puzzle(NamedTuple):
    """The parts of a file's name, which tell enough to list the puzzles without reading them."""

    kept: str
    owner: str
    game: str  # the same for the same log

    @property
    def file(self) -> str:
        return f"puzzles/{'_'.join(self)}"


def owner_of(seat: Seat) -> str:
    return _digest(seat.name.casefold())


def puzzles(home: Home, owner: str | None = None) -> list[Puzzle]:
    """The one that has waited longest comes first."""
    found = [Puzzle(*parts) for name in home.names("puzzles") if len(parts := name.split("_")) == len(Puzzle._fields)]
    return [puzzle for puzzle in found if owner in (None, puzzle.owner)]


def keep_puzzle(home: Home, record: AnyRecord, seat: Seat) -> None:
    """Put it last among this person's, once however often it is found."""
    puzzle = Puzzle(new_name(), owner_of(seat), _digest(repr(record.log)))
    others = puzzles(home, puzzle.owner)
    home.write_text(puzzle.file, record.text())
    newest = [other for other in others if other.game != puzzle.game][1 - MOST_PUZZLES :]
    for other in others:
        if other not in newest:
            home.remove(other.file)


def hand_over_puzzles(home: Home, before: Seat, after: Seat) -> None:
    """A person has a new name or portrait. Their puzzles keep their order."""
    for puzzle in puzzles(home, owner_of(before)):
        if record := home.read_record(puzzle.file):
            record.seats = tuple(
                replace(seat, name=after.name, portrait=after.portrait) if owner_of(seat) == puzzle.owner else seat
                for seat in record.seats
            )
            moved = puzzle._replace(owner=owner_of(after))
            home.write_text(moved.file, record.text())
            if moved != puzzle:
                home.remove(puzzle.file)


def drop_puzzles(home: Home, seat: Seat) -> None:
    for puzzle in puzzles(home, owner_of(seat)):
        home.remove(puzzle.file)


def _digest(text: str) -> str:
    """Names that people type never appear in a path."""
    return f"{crc32(text.encode(errors='replace')):08x}"
