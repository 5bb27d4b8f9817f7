"""An SQLite file in the cache. It may be deleted, damaged or unwritable at any time, and then starts out empty."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


class Index:
    """It is open only while it is used, since Windows lets nobody delete an open file."""

    def __init__(self, path: Path, tables: str, version: int) -> None:
        self.path, self._tables, self._version = path, tables, version
        self._in_memory: sqlite3.Connection | None = None  # once the disk has refused

    def use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do this as one transaction."""
        for _ in range(0 if self._in_memory else 2):
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(self.path, timeout=1)) as database, database:
                    return work(self._laid_out(database))
            except (OSError, sqlite3.DatabaseError):
                with suppress(OSError):
                    self.path.unlink()
        self._in_memory = self._in_memory or sqlite3.connect(":memory:")
        with self._in_memory as database:
            return work(self._laid_out(database))

    def _laid_out(self, database: sqlite3.Connection) -> sqlite3.Connection:
        """Another version's tables are in the way of ours, which raises as damage does."""
        if database.execute("PRAGMA user_version").fetchone()[0] != self._version:
            database.executescript(f"BEGIN; {self._tables} PRAGMA user_version = {self._version}; COMMIT;")
        return database
