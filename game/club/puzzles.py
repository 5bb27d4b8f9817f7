"""A person's puzzles: their own mistakes, those that ship with the game, and when each comes back."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from game.club.cast import table_for
from game.club.faces import with_portraits
from game.club.people import Players, identity
from game.record import AnyRecord, Seat
from game.rules.peppa import Move
from game.storage.collection import Problem, load_collection
from game.storage.home import Home
from game.storage.puzzles import (
    Puzzle,
    Recall,
    drop_puzzle,
    key_of,
    load_puzzle,
    load_puzzles,
    load_recalls,
    store_puzzle,
    store_recall,
)

MOST_PUZZLES = 40  # of their own, for each person
AFTER_A_MISS, AFTER_MAKING_UP = timedelta(days=1), timedelta(weeks=1)

_RIVALS = dict.fromkeys(("nonna", "zio", "carmela"), "medium")

AnyPuzzle = Puzzle | Problem


class Shelf(NamedTuple):
    """Some of one person's puzzles."""

    due: list[AnyPuzzle]  # those that have come back, then their own, then the easiest
    later: int  # how many will come back
    solved: int  # at the latest try
    size: int


def puzzles(home: Home, owner: Seat | None = None) -> list[Puzzle]:
    """People's own, with their owners as they are now. The one that has waited longest comes first."""
    found = load_puzzles(home)
    now = Players(home).as_they_are([*(puzzle.owner for puzzle in found), *filter(None, [owner])]) if found else {}
    found = [puzzle._replace(owner=now[puzzle.owner]) for puzzle in found]
    return [puzzle for puzzle in found if owner is None or identity(puzzle.owner) == identity(now[owner])]


def solvers(home: Home) -> list[Seat]:
    """Whoever erred last comes first, and everyone who is remembered follows."""
    seats = [*(puzzle.owner for puzzle in reversed(puzzles(home))), *(player.seat for player in Players(home).all())]
    return [with_portraits([seat])[0] for seat in {identity(seat): seat for seat in seats}.values()]


def own_mistakes(home: Home, solver: Seat, today: date) -> Shelf:
    return _shelf(home, solver, puzzles(home, solver), today)


def on_theme(home: Home, solver: Seat, theme: str, today: date) -> Shelf:
    every: list[AnyPuzzle] = [*puzzles(home, solver), *load_collection()]
    return _shelf(home, solver, (puzzle for puzzle in every if puzzle.theme == theme), today)


def open_puzzle(home: Home, puzzle: AnyPuzzle, solver: Seat) -> AnyRecord | None:
    """The last entry of its log is the solver's: their mistake, or in a `Problem` the best move."""
    record: AnyRecord | None
    if isinstance(puzzle, Problem):
        record, seats = puzzle.record(), table_for(replace(solver, aid=False), "peppa", _RIVALS, {}).seats
        best = record.log[-1]
        assert isinstance(best, Move)
        record.seats = with_portraits([seats[seat - best.seat] for seat in range(len(seats))])
    elif record := load_puzzle(home, puzzle):
        now = Players(home).as_they_are(record.seats)
        record.seats = with_portraits([now[seat] for seat in record.seats])
    return record


def mark_puzzle(home: Home, puzzle: AnyPuzzle, solver: Seat, today: date, *, solved: bool) -> timedelta | None:
    """Says when it comes back: a day after a miss, a week after that is made up for, and then never."""
    who = _who(home, solver)
    before = load_recalls(home, who).get(puzzle.key)
    if wait := AFTER_A_MISS if not solved else AFTER_MAKING_UP if before and not before.solved else None:
        store_recall(home, who, puzzle.key, Recall(today + wait, solved))
    elif isinstance(puzzle, Problem):
        store_recall(home, who, puzzle.key, Recall(date.max, solved))
    else:
        _forget(home, puzzle)
    return wait


def keep_puzzle(home: Home, record: AnyRecord, owner: Seat, theme: str) -> None:
    """Once, however often it is found. To make room, the oldest goes that is not due to come back."""
    others, recalls = puzzles(home, owner), load_recalls(home, _who(home, owner))
    if key_of(record) not in [other.key for other in others]:
        store_puzzle(home, record, owner, theme)
        for other in sorted(others, key=lambda other: other.key in recalls)[: 1 - MOST_PUZZLES]:
            _forget(home, other)


def _forget(home: Home, puzzle: Puzzle) -> None:
    drop_puzzle(home, puzzle)
    if puzzle.key in load_recalls(home, who := _who(home, puzzle.owner)):
        store_recall(home, who, puzzle.key, None)


def _shelf(home: Home, solver: Seat, found: Iterable[AnyPuzzle], today: date) -> Shelf:
    found, recalls = list(found), load_recalls(home, _who(home, solver))
    tried = [recalls[puzzle.key] for puzzle in found if puzzle.key in recalls]
    # A date further off than any wait was set by a wrong clock.
    later = {recall for recall in tried if today < recall.due and recall.due - today <= AFTER_MAKING_UP}
    due = [each for each in found if (recall := recalls.get(each.key)) not in later and recall != (date.max, True)]
    due.sort(key=lambda puzzle: puzzle.key not in recalls)
    return Shelf(due, sum(recall in later for recall in tried), sum(recall.solved for recall in tried), len(found))


def _who(home: Home, solver: Seat) -> str:
    return identity(Players(home).refresh(solver))
