"""People's own mistakes, kept for a second try, and how each person has fared with their puzzles.

A mistake is a record that ends with it.
"""

import json
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from game.record import AnyRecord, Seat
from game.storage.home import Home, new_name
from game.storage.stored import BAD_CONTENT, digest, optional, stored_seat, typed


class Puzzle(NamedTuple):
    name: str  # when it was kept, and checksums of the owner's name and of the log
    owner: Seat  # as they sat then
    theme: str = ""  # older files have none

    @property
    def key(self) -> str:
        return self.name.rpartition("_")[2]


class Recall(NamedTuple):
    """When a puzzle that has been tried comes back."""

    due: date  # `date.max` for never
    solved: bool  # at the latest try


def load_puzzles(home: Home) -> list[Puzzle]:
    """The one that has waited longest comes first."""
    names, known = [name for name in home.names("puzzles") if name.count("_") == 2], _known(home)
    for name in names:
        if name not in known and (puzzle := _read_heading(home, name)):
            known[name] = puzzle
    return [known[name] for name in names if name in known]


def load_puzzle(home: Home, puzzle: Puzzle) -> AnyRecord | None:
    return home.read_record(f"puzzles/{puzzle.name}")


def key_of(record: AnyRecord) -> str:
    return digest(repr(record.log))


def store_puzzle(home: Home, record: AnyRecord, owner: Seat, theme: str) -> None:
    name = f"{new_name()}_{digest(owner.name.casefold())}_{key_of(record)}"
    home.write_text(f"puzzles/{name}", record.text().replace("{", f'{{\n  "theme": {json.dumps(theme)},', 1))


def drop_puzzle(home: Home, puzzle: Puzzle) -> None:
    home.remove(f"puzzles/{puzzle.name}")


def load_recalls(home: Home, who: str) -> dict[str, Recall]:
    """By the puzzle's key."""

    def understand(stored: dict[str, Any]) -> dict[str, Recall]:
        recalls = {}
        for key, each in typed(stored["puzzles"], dict).items():
            with suppress(*BAD_CONTENT):
                recalls[key] = Recall(date.fromisoformat(each["due"]), typed(each["solved"], bool))
        return recalls

    return home.read(_recalls_of(who), understand) or {}


def store_recall(home: Home, who: str, key: str, recall: Recall | None) -> None:
    def amended() -> dict[str, Any]:
        recalls = load_recalls(home, who) | {key: recall}
        return {
            "puzzles": {key: {"due": str(each.due), "solved": each.solved} for key, each in recalls.items() if each}
        }

    home.amend(_recalls_of(who), amended)


def drop_recalls(home: Home, who: str) -> None:
    home.remove(_recalls_of(who))


def _recalls_of(who: str) -> str:
    return f"recalls/{digest(who)}"


@lru_cache(maxsize=1)
def _known(home: Home) -> dict[str, Puzzle]:
    """A puzzle's file never changes, so it is read for its heading only once."""
    return {}


def _read_heading(home: Home, name: str) -> Puzzle | None:
    def understand(stored: dict[str, Any]) -> Puzzle:
        seats = [stored_seat(seat) for seat in stored["seats"]]
        named = (seat for seat in seats if seat.person and digest(seat.name.casefold()) == name.split("_")[1])
        owner = next(named, None) or seats[int(stored["log"][-1].split()[0])]
        return Puzzle(name, owner, optional(stored, "theme", ""))

    return home.read(f"puzzles/{name}", understand)
