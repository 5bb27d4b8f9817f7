"""The user's data folder. Trouble with it never stops a game: it becomes a notice."""

import json
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.record import FORMAT, Record
from game.record.decoding import MOST_BYTES, decode_json
from game.record.fields import read_object
from game.storage.atomic import delete, read_patiently, set_aside, write_atomically
from game.storage.stored import BAD_CONTENT, stored_record, typed

T = TypeVar("T")

_SET_ASIDE = ".json.damaged-"


class Notice(NamedTuple):
    """`reason` names a sentence in the `notice` section of the catalogues."""

    reason: str
    path: Path
    keys: str = ""  # of the values in the file that were bad


class NewerFormat(ValueError):
    pass


def new_name() -> str:
    """A name that sorts by time, and that a second copy of the program will not choose too."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{time.time_ns() // 1000 % 10**6:06}-{os.urandom(2).hex()}"


class Home:
    """Files are named as in "games/first", without their ending."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self.unread: set[str] = set()  # the disk refused to read these, so changes to them are held back
        self._newer: set[str] = set()  # a later version's, and never touched
        self._stuck: set[str] = set()  # damaged, and could not be set aside
        self._checked: set[str] = set()  # ours to replace
        self._unwritten: dict[str, bytes] = {}  # stands in for the disk meanwhile
        self._unremoved: set[str] = set()
        self._amendments: dict[str, list[Callable[[], None]]] = {}  # to make again once the file can be read
        self._caught_up: dict[str, tuple[int, int] | None] = {}  # the stamps of files that were written late
        self._refused = False
        self._told: set[Notice] = set()

    @property
    def behind(self) -> bool:
        """Whether something is held only in memory, because the disk refused it."""
        return not self._unwritten.keys() <= self._newer

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    @property
    def cache(self) -> Path:
        """For whatever can be worked out again."""
        return self.folder / "cache"

    def has(self, name: str) -> bool:
        return name in self._unwritten or (name not in self._hidden and self.stamp(name) is not None)

    def names(self, folder: str) -> list[str]:
        """The files in a subfolder, without the subfolder's name, oldest first."""

        def inside(names: Iterable[str]) -> set[str]:
            return {name.removeprefix(f"{folder}/") for name in names if name.startswith(f"{folder}/")}

        names = {file.removesuffix(".json") for file in self._files(folder) if file.endswith(".json")}
        return sorted(names - inside(self._hidden) | inside(self._unwritten))

    def stamps(self, folder: str) -> dict[str, int]:
        """For each of those names, a number that changes whenever the file does."""
        stamps, inside = {}, f"{self.folder / folder}{os.sep}"
        for name in self.names(folder):
            try:
                status = os.stat(f"{inside}{name}.json")  # noqa: PTH116 (a Path takes several times as long)
                stamps[name] = status.st_mtime_ns + status.st_size
            except OSError:
                stamps[name] = hash(self._unwritten.get(f"{folder}/{name}"))
        return stamps

    def read(self, name: str, understand: Callable[[dict[str, Any]], T]) -> T | None:
        """One of our own documents. If `understand` raises, the file is set aside as damaged."""
        if name in self.unread:
            self._read_again(name)
        if name in self._unwritten:
            with suppress(*BAD_CONTENT):
                return understand(_versioned(self._unwritten[name]))
            return None
        return None if name in self._unremoved else self._load(name, understand)

    def read_record(self, name: str) -> Record[Any] | None:
        return self.read(name, stored_record)

    def write(self, name: str, document: dict[str, Any], *, compact: bool = False) -> None:
        """It is in format 1 unless it says otherwise. A long one is much quicker to write `compact`, on one line."""
        text = json.dumps({"format": 1, **document}, ensure_ascii=False, indent=None if compact else 1)
        self.write_text(name, text + "\n")

    def write_text(self, name: str, text: str) -> None:
        """Write this file, and any that the disk refused earlier."""
        data = text.encode(errors="replace")
        if len(data) > MOST_BYTES:
            self.tell_once(Notice("too_large", self.path(name)))
            return
        self._unremoved.discard(name)
        self._unwritten[name] = data
        self.catch_up()

    def amend(self, name: str, amendment: Callable[[], dict[str, Any]], *, compact: bool = False) -> None:
        """Write a document that `amendment` makes by reading the old one.

        If the old one cannot be read now, the amendment is made again when it can, so that the rest of it survives.
        """
        document = amendment()
        if name in self.unread:
            self._amendments.setdefault(name, []).append(lambda: self.amend(name, amendment, compact=compact))
        self.write(name, document, compact=compact)

    def remove(self, name: str) -> None:
        self.remove_later(name)
        self.catch_up()

    def remove_later(self, name: str) -> None:
        """To us it is gone at once. It leaves the disk with the next change, or on quitting."""
        self._unwritten.pop(name, None)
        self._unremoved.add(name)

    def take_back(self, folder: str, reader_of: Callable[[str], Callable[[dict[str, Any]], object]]) -> None:
        """Undo the setting aside of each file here that is understood after all, unless a newer one has its place."""
        for file in sorted((file for file in self._files(folder) if _SET_ASIDE in file), reverse=True):
            aside, stem = self.folder / folder / file, file.rpartition(_SET_ASIDE)[0]
            place = aside.with_name(f"{stem}.json")
            with suppress(OSError, *BAD_CONTENT):
                if not place.exists():
                    reader_of(stem)(_versioned(aside.read_bytes()))
                    aside.rename(place)

    def catch_up(self) -> None:
        """Write and remove whatever is owed, as far as the disk allows."""
        for name in self.unread & {*self._unwritten, *self._unremoved}:
            self._read_again(name)
        for name in filter(self._may_change, list(self._unremoved)):
            with suppress(OSError):
                delete(self.path(name))
                self._unremoved.remove(name)
        for name in filter(self._may_change, list(self._unwritten)):
            with suppress(OSError):
                path = self.path(name)
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, self._unwritten[name], durably=True)
                del self._unwritten[name]
                self._caught_up[name] = self.stamp(name) if self._refused else None
        refused = not self._unwritten.keys() <= self._newer | self.unread
        if refused and not self._refused:
            self.notices.append(Notice("cannot_save", self.folder))
        self._refused = refused

    def tell_once(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def stamp(self, name: str) -> tuple[int, int] | None:
        """Changes whenever the file does."""
        try:
            status = self.path(name).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def changed_elsewhere(self, name: str, since: tuple[int, int] | None) -> bool:
        """Whether another copy of the program has written this file since it had that stamp."""
        return since is not None and self.stamp(name) not in (None, since, self._caught_up.get(name))

    @property
    def _hidden(self) -> set[str]:
        return self._newer | self._stuck | self._unremoved

    def _files(self, folder: str) -> list[str]:
        try:
            files = os.listdir(self.folder / folder)  # noqa: PTH208 (several times quicker than iterdir)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError:
            self.tell_once(Notice("unreadable", self.folder / folder))
            return []
        return [file for file in files if not file.startswith(".")]  # on a stick, macOS adds a "._" twin to each

    def _may_change(self, name: str) -> bool:
        """Nothing is replaced or removed unseen, since it may be a later version's."""
        if name not in self._checked:
            self._load(name, bool)
        return name in self._checked

    def _load(self, name: str, understand: Callable[[dict[str, Any]], T]) -> T | None:
        if name in self._newer or name in self._stuck or name in self.unread:
            return None
        path = self.path(name)
        self._checked.add(name)
        try:
            # One locked file is worth waiting for, but not each of a whole folder.
            return understand(_versioned(path.read_bytes() if self.unread else read_patiently(path)))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            if not self.unread:
                self.notices.append(Notice("unreadable", path))
            self.unread.add(name)
        except NewerFormat:
            self.tell_once(Notice("newer", self.folder))
            self._newer.add(name)
        except BAD_CONTENT:
            self._set_aside(name)
            if name not in self._stuck:
                return self._load(name, understand)  # the last flushed copy, if there was one
        self._checked.remove(name)
        return None

    def _read_again(self, name: str) -> None:
        with suppress(OSError):
            with suppress(FileNotFoundError):
                self.path(name).read_bytes()
            self.unread.discard(name)
        if name not in self.unread and (amendments := self._amendments.pop(name, None)):
            self._unwritten.pop(name, None)
            for amend in amendments:
                amend()

    def _set_aside(self, name: str) -> None:
        path = self.path(name)
        aside = path.with_name(f"{path.stem}{_SET_ASIDE}{new_name()}")
        try:
            notice = Notice("restored" if set_aside(path, aside) else "damaged", aside)
        except FileNotFoundError:
            return  # a second copy of the program got there first
        except OSError:
            self._stuck.add(name)
            notice = Notice("damaged", path)
        others = [each for each in self.notices if each.reason not in ("damaged", "restored", "several_damaged")]
        self.notices[:] = [*others, notice if others == self.notices else Notice("several_damaged", self.folder)]


def _versioned(data: bytes) -> dict[str, Any]:
    fields = read_object(decode_json(data), "file")
    version = 1
    with suppress(*BAD_CONTENT):
        version = max(1, typed(fields["format"], int))
    if version > FORMAT:
        raise NewerFormat
    return fields | {"format": version}
