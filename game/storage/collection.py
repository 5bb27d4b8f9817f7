"""The Peppa puzzles that ship with the game, one to a line. `build/puzzles` mines them."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.record import Record, read_record
from game.storage.stored import digest

THEMES = ("passing", "peppa", "hearts", "cappotto_against", "cappotto_for", "match")

_FILE = Path(__file__).with_suffix(".jsonl")


class Problem(NamedTuple):
    theme: str
    difficulty: int  # from 1 to 3
    card: str  # the one to find. The other cards of a pass are given
    log: list[object]  # of a deal of Peppa Tencia for four, up to and with the best move

    @property
    def key(self) -> str:
        """It outlasts a new mining, and so does what people have solved."""
        return digest(json.dumps(self.log))

    def record(self) -> Record[Any]:
        seats = [{"name": str(seat), "player": "medium"} for seat in range(4)]
        return read_record({"format": 1, "game": "peppa", "seats": seats, "log": self.log})


@cache
def load_collection() -> tuple[Problem, ...]:
    """By theme, and in each the easiest first."""
    return tuple(Problem(**json.loads(line)) for line in _FILE.read_text(encoding="utf-8").splitlines())


def store_collection(problems: Iterable[Problem]) -> None:
    in_order = sorted(problems, key=lambda problem: (THEMES.index(problem.theme), problem.difficulty))
    _FILE.write_bytes("".join(json.dumps(problem._asdict()) + "\n" for problem in in_order).encode())
    load_collection.cache_clear()
