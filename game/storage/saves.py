"""Saved games. Each has a file of its own, so a new game never replaces an unfinished one."""

from pathlib import Path
from typing import Any

from game.record import Record
from game.storage.home import Home, new_name
from game.storage.results import result_of, store_result

REPLAYS_KEPT = 30


class Save:
    """One game and its file. It counts as finished once a result has the same name."""

    def __init__(self, home: Home, record: Record[Any], name: str | None = None) -> None:
        self.record = record
        self.name = name or new_name()
        self._home = home
        self._stamp = home.stamp(self._file)

    @property
    def _file(self) -> str:
        return f"games/{self.name}"

    @property
    def path(self) -> Path:
        return self._home.path(self._file)

    @property
    def saved_at(self) -> float | None:
        return self._stamp[0] / 1e9 if self._stamp else None

    def write(self) -> None:
        if self._home.changed_elsewhere(self._file, self._stamp):
            self.name = new_name()  # a second copy of the program is playing this game: keep both
        self._home.write_text(self._file, self.record.text())
        self._stamp = self._home.stamp(self._file)
        if self.record.over:
            self.count()

    def count(self) -> None:
        store_result(self._home, self.name, result_of(self.record))
        for name in finished_names(self._home)[REPLAYS_KEPT:]:
            self._home.remove(f"games/{name}")

    def discard(self) -> None:
        self._home.remove(self._file)


def load_save(home: Home, name: str) -> Save | None:
    record = home.read_record(f"games/{name}")
    return Save(home, record, name) if record else None


def copy_of(home: Home, record: Record[Any], original: Path) -> Save:
    """A save for a record from outside. Opening a file again reuses its untouched copy, but never the file itself."""
    text = record.text()
    for name in home.names("games"):
        stamp, path = home.stamp(f"games/{name}"), home.path(f"games/{name}")
        if stamp and stamp[1] == len(text.encode()) and path.resolve() != original.resolve():
            save = load_save(home, name)
            if save and save.record.text() == text:
                return save
    save = Save(home, record)
    if record.log:
        save.write()
    return save


def unfinished_names(home: Home) -> list[str]:
    """Reads no file, so that the menu opens at once. The latest played comes first."""
    return _latest_first(home, set(home.names("games")) - set(home.names("results")))


def finished_names(home: Home) -> list[str]:
    return _latest_first(home, set(home.names("games")) & set(home.names("results")))


def unfinished(home: Home) -> list[Save]:
    """The games that can be continued. One that ended just before a crash is counted now."""
    saves = [save for name in unfinished_names(home) if (save := load_save(home, name))]
    for save in saves:
        if save.record.over:
            save.count()
    return [save for save in saves if not save.record.over]


def _latest_first(home: Home, names: set[str]) -> list[str]:
    return sorted(names, key=lambda name: (home.stamp(f"games/{name}") or (2**63, 0), name), reverse=True)
