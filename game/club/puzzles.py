"""Whose puzzles are whose, and how many are kept."""

from game.club.faces import with_portraits
from game.club.people import Players, identity
from game.record import AnyRecord, Seat
from game.storage.home import Home
from game.storage.puzzles import Puzzle, drop_puzzle, load_puzzle, load_puzzles, store_puzzle

MOST_PUZZLES = 40  # for each person; the oldest go first


def puzzles(home: Home, owner: Seat | None = None) -> list[Puzzle]:
    """With their owners as they are now. The one that has waited longest comes first."""
    found = load_puzzles(home)
    now = Players(home).as_they_are([*(puzzle.owner for puzzle in found), *filter(None, [owner])]) if found else {}
    found = [puzzle._replace(owner=now[puzzle.owner]) for puzzle in found]
    return [puzzle for puzzle in found if owner is None or identity(puzzle.owner) == identity(now[owner])]


def puzzle_owners(home: Home) -> list[Seat]:
    """Whoever erred last comes first."""
    return list({identity(puzzle.owner): puzzle.owner for puzzle in reversed(puzzles(home))}.values())


def open_puzzle(home: Home, puzzle: Puzzle) -> AnyRecord | None:
    if record := load_puzzle(home, puzzle):
        now = Players(home).as_they_are(record.seats)
        record.seats = with_portraits([now[seat] for seat in record.seats])
    return record


def keep_puzzle(home: Home, record: AnyRecord, owner: Seat) -> None:
    """Put it last among this person's, once however often it is found."""
    others = puzzles(home, owner)
    puzzle = store_puzzle(home, record, owner)
    newest = [other for other in others if not other.repeats(puzzle)][1 - MOST_PUZZLES :]
    for other in others:
        if other not in newest:
            drop_puzzle(home, other)
