"""The user's data folder. Trouble with it never stops a game: it becomes a notice."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.record import Record, RecordError, read_record
from game.record.decoding import decode_json
from game.record.fields import read_choice, read_number, read_object
from game.storage.atomic import flush_later, read_patiently, write_atomically

T = TypeVar("T")

FORMAT = 1


class Notice(NamedTuple):
    """`reason` names a sentence in the `notice` section of the catalogues."""

    reason: str
    path: Path


class NewerFormat(ValueError):
    pass


def default_folder() -> Path:
    if chosen := os.environ.get("TIVITTI_HOME"):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_data_path("Tivitti", appauthor=False)


def new_name() -> str:
    """A name that sorts by time, and that a second copy of the program will not choose too."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{time.time_ns() // 1000 % 10**6:06}-{os.urandom(2).hex()}"


class Home:
    """Files are named as in "games/first", without their ending."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self._unwritten: dict[str, bytes] = {}  # stands in for the disk while it refuses
        self._untouchable: set[str] = set()  # could be neither read nor set aside
        self._caught_up: dict[str, tuple[int, int] | None] = {}  # the stamps of files that were written late

    @property
    def behind(self) -> bool:
        """Whether something is held only in memory, because the disk refused it."""
        return bool(self._unwritten)

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def names(self, folder: str) -> list[str]:
        """The files in a subfolder, without the subfolder's name, oldest first."""
        names = {name.removeprefix(f"{folder}/") for name in self._unwritten if name.startswith(f"{folder}/")}
        with suppress(OSError):
            names |= {path.stem for path in (self.folder / folder).iterdir() if path.suffix == ".json"}
        # On a memory stick, macOS puts a hidden "._" twin beside each file.
        return sorted(name for name in names if not name.startswith("."))

    def read(self, name: str, understand: Callable[[dict[str, Any]], T]) -> T | None:
        """One of our own documents. If `understand` raises, the file is set aside as damaged."""

        def versioned(value: Any) -> T:
            fields = read_object(value, name)
            if typed(fields["format"], int) > FORMAT:
                raise NewerFormat
            return understand(fields)

        return self._read(name, versioned)

    def read_record(self, name: str) -> Record[Any] | None:
        return self._read(name, read_record)

    def write(self, name: str, document: dict[str, Any]) -> None:
        self.write_text(name, json.dumps({"format": FORMAT, **document}, ensure_ascii=False, indent=1) + "\n")

    def write_text(self, name: str, text: str) -> None:
        """Write this file, and any that the disk refused earlier."""
        failing = self.behind
        self._unwritten[name] = text.encode(errors="replace")
        for each in [each for each in self._unwritten if each not in self._untouchable]:
            with suppress(OSError):
                path = self.path(each)
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, self._unwritten[each])
                flush_later(path)
                del self._unwritten[each]
                if each != name:
                    self._caught_up[each] = self.stamp(each)
        if self._unwritten and not failing:
            self.notices.append(Notice("cannot_save", self.folder))

    def remove(self, name: str) -> None:
        self._unwritten.pop(name, None)
        if name not in self._untouchable:
            with suppress(OSError):
                self.path(name).unlink()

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

    def _read(self, name: str, understand: Callable[[Any], T]) -> T | None:
        if name in self._untouchable and name not in self._unwritten:
            return None
        try:
            return understand(decode_json(self._unwritten.get(name) or read_patiently(self.path(name))))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            newer = isinstance(error, NewerFormat) or (
                isinstance(error, RecordError) and error.reason == "newer_format"
            )
            self._set_aside(name, "newer" if newer else "damaged")
            return None

    def _set_aside(self, name: str, reason: str) -> None:
        path = self.path(name)
        try:
            path = path.rename(path.with_name(f"{path.name}.{reason}-{new_name()}"))
        except FileNotFoundError:
            return  # a second copy of the program got there first
        except OSError:
            self._untouchable.add(name)
        self.notices.append(Notice(reason, path))


def typed(value: Any, kind: type[T]) -> T:
    """A stored value, checked now so that a damaged file fails as it is read, not later on some screen."""
    if kind is int:
        value = read_number(value, "number")
    elif kind is bool:
        value = read_choice(value, "flag", (True, False))
    elif kind is dict:
        value = read_object(value, "object")
    if not isinstance(value, kind) or (isinstance(value, float) and not abs(value) < 10**15):
        raise TypeError(f"expected {kind.__name__}")
    return value
