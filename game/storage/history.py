"""Questions about all the results. Reading years of them takes seconds, so an index answers; the files stay the truth.

Of several results of one game only the first counts, unless it names nobody, as the retries in older folders do.
"""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar
from zlib import crc32

from game import __version__
from game.record import Seat
from game.storage.home import Home
from game.storage.results import RESULTS, Outcome, Part, Result, load_result, parts_of

if TYPE_CHECKING:
    from sqlite3 import Connection

    from game.storage.index import Index

T = TypeVar("T")

_TABLES = """
CREATE TABLE results (name PRIMARY KEY, stamp, identity, nameless, number, finished, evening, counts);
CREATE TABLE parts (name, profile, game, tour, daily, seat, part);
CREATE INDEX by_identity ON results (identity);
CREATE INDEX by_order ON results (number, finished, name);
CREATE INDEX by_evening ON results (evening, number, finished) WHERE evening != '';
CREATE INDEX by_name ON parts (name);
CREATE INDEX by_profile ON parts (profile, game);
CREATE INDEX by_tour ON parts (tour) WHERE tour != '';
"""
_RECOUNT = """
UPDATE results SET counts = name = (
    SELECT name FROM results WHERE identity = ?1 ORDER BY nameless, number, finished, name LIMIT 1
) WHERE identity = ?1
"""
_ANY = "SELECT 1 FROM results"  # or it has just been begun afresh
_IN_ORDER = "ORDER BY number, finished, name"
_FILED_AT_ONCE = 500


class History:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.cache / RESULTS / "index.sqlite"
        self._due: list[tuple[str, int]] = []  # the name and stamp of each result that the index lacks
        self._read: list[tuple[str, int, Result]] = []  # and has yet to be given
        self._lacked: int | None = None  # how many, when it was last compared with the folder
        self._in_step: object = None  # the stamps of the folder and the index when they last agreed

    @property
    def share_read(self) -> float:
        return 1 - len(self._due) / self._lacked if self._lacked else 1.0

    def read_ahead(self, count: int) -> bool:
        """Index a few more results, so that no question will have to. Says whether all are done."""
        if self._lacked is None or self._due:
            self._use(lambda database: self._catch_up(database, count))
        return not self._due

    def results(self, evening: str | None = None) -> list[Result]:
        """Every game, or every game of one evening, in the order that they finished."""
        if evening is None:
            return self._results(f"counts {_IN_ORDER}")
        return self._results(f"counts AND evening = ? AND evening != '' {_IN_ORDER}", evening)

    def evenings(self) -> list[str]:
        """The id of each that has a result, the latest first."""
        question = "SELECT evening FROM results WHERE evening != '' GROUP BY evening"
        return [evening for (evening,) in self._ask(f"{question} ORDER BY max(number) DESC, max(finished) DESC")]

    def latest(self) -> Result | None:
        return next(iter(self._results("counts ORDER BY number DESC, finished DESC, name DESC LIMIT 1")), None)

    def find(self, identity: str) -> Result | None:
        return next(iter(self._results("counts AND identity = ?", identity)), None)

    def next_number(self) -> int:
        return 1 + sum(number or 0 for (number,) in self._ask("SELECT max(number) FROM results"))

    def parts(self, profile: str, game: str) -> list[Part]:
        """Oldest first, here and below."""
        return self._parts("profile = ? AND game = ?", profile, game)

    def solo_parts(self, profile: str) -> list[Part]:
        """In the tour and the daily games."""
        return self._parts("profile = ? AND (tour != '' OR daily != '')", profile)

    def tour_parts(self) -> list[Part]:
        """Everyone's."""
        return self._parts("tour != ''")

    def people(self) -> list[Seat]:
        """Everyone who has a profile, as last seen, and the last seen first."""
        last = "SELECT seat, max(number * (1 << 33) + finished) AS seen FROM parts JOIN results USING (name)"
        return [_seat(seat) for seat, _ in self._ask(f"{last} GROUP BY profile ORDER BY seen DESC")]

    def _results(self, where: str, *values: object) -> list[Result]:
        names = self._ask(f"SELECT name FROM results WHERE {where}", *values)
        return [result for (name,) in names if (result := load_result(self._home, name))]

    def _parts(self, where: str, *values: object) -> list[Part]:
        question = f"SELECT seat, part FROM parts CROSS JOIN results USING (name) WHERE counts AND {where} {_IN_ORDER}"
        return [_part(*row) for row in self._ask(question, *values)]

    def _ask(self, question: str, *values: object) -> list[Any]:
        def answer(database: Connection) -> list[Any]:
            self._catch_up(database, None)
            return database.execute(question, values).fetchall()

        return self._use(answer) or []

    def _use(self, work: Callable[[Connection], T]) -> T | None:
        """A folder without results gets no index."""
        if self._stamps()[0] or self._home.names(RESULTS):
            return self._index.use(work)
        self._due, self._lacked = [], 0
        return None

    @cached_property
    def _index(self) -> Index:
        from game.storage.index import Index

        version = crc32(f"{__version__}{_TABLES}{Part._fields}{Outcome._fields}".encode()) >> 1
        return Index(self._path, _TABLES, version)

    def _catch_up(self, database: Connection, count: int | None) -> None:
        """Read this many of the results that the index lacks, or all."""
        if count is not None and self._due:
            self._index_some(database, count)
            return
        stamps = self._stamps()
        if stamps == self._in_step and not self._home.behind and database.execute(_ANY).fetchone():
            return
        self._in_step = None
        settled = _settled(stamps[0])
        self._compare(database)
        self._index_some(database, count)
        database.commit()
        if settled and not (self._due or self._home.unread or self._home.behind):
            self._in_step = stamps[0], self._stamps()[1]

    def _compare(self, database: Connection) -> None:
        found, indexed = self._home.stamps(RESULTS), dict(database.execute("SELECT name, stamp FROM results"))
        for name in [name for name, stamp in indexed.items() if found.get(name) != stamp]:
            _forget(database, name)
        self._due = [(name, stamp) for name, stamp in found.items() if indexed.get(name) != stamp]
        self._read, self._lacked = [], len(self._due)

    def _index_some(self, database: Connection, count: int | None) -> None:
        batch = self._due[:count]
        del self._due[:count]
        self._read += [(name, stamp, result) for name, stamp in batch if (result := load_result(self._home, name))]
        if len(self._read) >= _FILED_AT_ONCE or not self._due:  # each time waits for the disk
            for each in self._read:
                _file(database, *each)
            self._read = []

    def _stamps(self) -> tuple[int, int]:
        """The folder's changes whenever a result is written or removed, by any copy of the program."""
        stamps = [0, 0]
        for place, path in enumerate((self._home.folder / RESULTS, self._path)):
            with suppress(OSError):
                stamps[place] = path.stat().st_mtime_ns
        return stamps[0], stamps[1]


@lru_cache(maxsize=1)
def history_of(home: Home) -> History:
    return History(home)


def _settled(stamp: int) -> bool:
    """Whether the next change must bring another stamp. A memory stick keeps its times to two seconds."""
    return abs(time.time_ns() - stamp) > (2e7 if stamp % 10**7 else 2e9)


def _forget(database: Connection, name: str) -> None:
    identities = database.execute("SELECT identity FROM results WHERE name = ?", (name,)).fetchall()
    database.execute("DELETE FROM results WHERE name = ?", (name,))
    database.execute("DELETE FROM parts WHERE name = ?", (name,))
    database.executemany(_RECOUNT, identities)


def _file(database: Connection, name: str, stamp: int, result: Result) -> None:
    _forget(database, name)  # a second copy of the program may have got there first
    parts = [part for part in parts_of(result) if part.outcome.seat.person and part.outcome.seat.profile]
    row = name, stamp, result.identity, not parts, result.number, result.finished, result.evening
    database.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, 0)", row)
    database.execute(_RECOUNT, (result.identity,))
    for part in parts:
        seat, *rest = part.outcome
        written = json.dumps(vars(seat)), json.dumps([rest, *part[1:]])
        database.execute(
            "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?, ?)",
            (name, seat.profile, part.game, part.tour, part.daily, *written),
        )


@cache
def _seat(written: str) -> Seat:
    return Seat(**json.loads(written))


@lru_cache(maxsize=4096)
def _part(seat: str, written: str) -> Part:
    (won, assisted, tally, *rest), *shared = json.loads(written)
    return Part(Outcome(_seat(seat), won, assisted, Counter(tally), *rest), *shared)
