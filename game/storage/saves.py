"""Saved games. Each has a file of its own, so a new game never replaces an unfinished one."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.record import AnyRecord, RecordError, Seat
from game.record.reading import MOST_ENTRIES
from game.storage.history import history_of
from game.storage.home import Home, Notice, new_name
from game.storage.results import RESULTS, has_result, identity_of, load_result, result_of, store_result
from game.storage.stored import optional, typed

REPLAYS_KEPT = 30
_REPLAYED_AT_ONCE = 8


class Occasion(NamedTuple):
    """What a game belongs to, if anything."""

    evening: str = ""
    tour: str = ""
    daily: str = ""


class Save:
    """One game and its file. It counts as finished once a result has the same name."""

    _counted = False

    def __init__(self, home: Home, record: AnyRecord, name: str | None = None) -> None:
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

    @cached_property
    def saved_at(self) -> float | None:
        heading = _heading(self._home, self.name)
        result = load_result(self._home, self.name)
        return heading and (heading.saved or (result and result.finished) or _begun(self.name) or None)

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.record.evening, self.record.tour, self.record.daily)

    def write(self) -> None:
        if self._home.changed_elsewhere(self._file, self._stamp):
            self.name = new_name()  # a second copy of the program is playing this game: keep both
        self.saved_at = time.time()
        if len(self.record.log) > MOST_ENTRIES:
            self._home.tell_once(Notice("too_large", self.path))
        else:
            # The time goes in the file, because copying a folder loses the times of its files.
            self._home.write_text(self._file, self.record.text().replace("{", f'{{\n  "saved": {self.saved_at},', 1))
        self._stamp = self._home.stamp(self._file)
        if self.record.over:
            self.count()
        elif self._counted:  # the claim that ended it was taken back
            self._home.remove(f"{RESULTS}/{self.name}")
        self._counted = self.record.over

    def count(self) -> None:
        """Store the result. A retry has none, and goes."""
        home, record = self._home, self.record
        if record.assisted and not any(seat.profile for seat in record.seats) and self.original_seats():
            record.retry = True  # older files do not say so
        if record.retry:
            home.remove_later(self._file)
            return
        result, before = result_of(record), load_result(home, self.name)
        number = before.number if before else history_of(home).next_number()
        store_result(home, self.name, result._replace(finished=int(self.saved_at or result.finished), number=number))
        for name in finished_names(home)[REPLAYS_KEPT:]:
            home.remove(f"games/{name}")

    def original_seats(self) -> tuple[Seat, ...]:
        """Of the game that this one repeats, if it counts for somebody."""
        identity = identity_of(self.record)

        def tables() -> Iterator[tuple[Seat, ...]]:
            if result := history_of(self._home).find(identity):
                yield tuple(outcome.seat for outcome in result.everyone)
            for other in _listed(self._home):
                with suppress(RecordError):
                    if (
                        other.heading.game == self.record.game
                        and other.record.log
                        and identity == identity_of(other.record)
                    ):
                        yield other.record.seats

        return next((seats for seats in tables() if any(seat.profile for seat in seats)), ())

    def discard(self) -> None:
        self._home.remove(self._file)

    def can_continue(self) -> bool:
        """A game that proves to have ended without a result, as in a crash, is counted now."""
        if self.record.over and not load_result(self._home, self.name):
            self.count()
        return not self.record.over


class _Heading(NamedTuple):
    """What can be told of a stored game without replaying it."""

    saved: float  # 0 if the file does not say
    game: str
    occasion: Occasion
    entries: int


class _Listed(Save):
    """A stored game that is replayed only when its record is wanted."""

    def __init__(self, home: Home, name: str, heading: _Heading) -> None:
        self.name, self._home, self.heading = name, home, heading
        self._stamp = home.stamp(self._file)
        self.saved_at = heading.saved or _begun(name) or None

    @cached_property
    def record(self) -> AnyRecord:  # type: ignore[override]
        if record := self._home.read_record(self._file):
            return record
        raise RecordError("no_such_file", path=self.path)

    @property
    def occasion(self) -> Occasion:
        return self.heading.occasion

    def can_continue(self) -> bool:
        with suppress(RecordError):
            return super().can_continue()
        return False


class _LookedAt(Save):
    """A finished game from outside. It is not among the replays, and counts for nobody."""

    @property
    def _file(self) -> str:
        return "opened"

    def write(self) -> None:
        pass

    def count(self) -> None:
        pass


def load_save(home: Home, name: str) -> Save | None:
    record = home.read_record(f"games/{name}")
    return Save(home, record, name) if record else None


def copy_of(home: Home, record: AnyRecord, original: Path) -> Save:
    """A save for a record from outside. Opening a file again reuses its untouched copy, but never the file itself."""
    if record.over:
        looked_at = _LookedAt(home, record)
        if looked_at.path.resolve() != original.resolve():
            home.write_text("opened", record.text())
        return looked_at
    for listed in _listed(home):
        alike = listed.heading.entries == len(record.log) and listed.path.resolve() != original.resolve()
        if alike and listed.can_continue() and listed.record.text() == record.text():
            return listed
    save = Save(home, record)
    if record.log:
        save.write()
    return save


def count_unfinished(home: Home) -> int:
    """Reads no file, so that the menu opens at once."""
    return len(_without_a_result(home))


def count_finished(home: Home) -> int:
    return len(home.names(RESULTS))


def finished_names(home: Home) -> list[str]:
    """The latest to end comes first."""
    ended = [(name, result) for name in home.names("games") if (result := load_result(home, name))]
    return [name for name, _ in sorted(ended, key=lambda each: (each[1].number, each[1].finished, each[0]))][::-1]


def unfinished(home: Home) -> list[Save]:
    """The games that can be continued, the latest played first. One that ended just before a crash is counted now.

    Replaying hundreds would take seconds, so past the first few ask `can_continue` before using a game's record.
    """
    saves: list[Save] = []
    for save in _listed(home):
        if len(saves) >= _REPLAYED_AT_ONCE or save.can_continue():
            saves.append(save)
    return saves


def _without_a_result(home: Home) -> list[str]:
    return [name for name in home.names("games") if not has_result(home, name)]


def _listed(home: Home) -> list[_Listed]:
    saves = [_Listed(home, name, heading) for name in _without_a_result(home) if (heading := _heading(home, name))]
    return sorted(saves, key=lambda save: (save.saved_at or 0, save.name), reverse=True)


def _heading(home: Home, name: str) -> _Heading | None:
    def understand(stored: dict[str, Any]) -> _Heading:
        saved, entries = optional(stored, "saved", 0.0), len(typed(stored["log"], list))
        game, tour, daily = (optional(stored, key, "").strip().lower() for key in ("game", "tour", "daily"))
        occasion = Occasion(optional(stored, "evening", ""), tour, daily)
        return _Heading(saved if 0 < saved < 2**33 else 0, game, occasion, entries)

    return home.read(f"games/{name}", understand)


def _begun(name: str) -> float:
    """The time that `new_name` put in a name, or 0."""
    from datetime import datetime

    with suppress(ValueError):
        if 0 < (moment := datetime.fromisoformat(f"{name[:8]}T{name[9:15]}Z").timestamp()) < 2**33:
            return moment
    return 0
