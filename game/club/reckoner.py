"""Has the coach reckon every deal of Peppa that a person finishes, and files what it finds."""

import json
import time
from bisect import insort
from collections import deque
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple, cast

from game.bots import LEVELS
from game.club.people import Players
from game.club.puzzles import keep_puzzle
from game.record import HUMAN, Record, Seat
from game.rules.peppa import Deal, State
from game.storage.home import Home
from game.storage.skill import (
    Due,
    Ledger,
    Reckoned,
    Round,
    amend_ledger,
    drop_due,
    due_names,
    load_due,
    load_ledger,
    store_due,
)
from game.storage.stored import BAD_CONTENT, digest, stored_record
from game.table.backroom import Unanswered
from game.table.peppa.reckoning import Reckoning, reckon
from game.table.thinker import Thinker

_MOST_FAILURES = 3  # after which the coach is taken not to run on this computer, until the next launch

Reckonings = Mapping[int, Reckoning | None]  # for each person who played the whole of a deal; None until it is known


class _Answer(NamedTuple):
    reckoning: Reckoning
    table: Record[State]  # with no log
    puzzles: list[tuple[Record[State], str]]  # and their themes


class Reckoner:
    """A deal that counts stays on the disk until it is filed, so quitting loses none."""

    def __init__(self, home: Home, thinker: Thinker) -> None:
        self._home, self._thinker = home, thinker
        self._left_over = deque(due_names(home))
        self._waiting: deque[tuple[Due, str]] = deque()  # with the name of its file, if it counts
        self._known: dict[str, dict[int, Reckoning | None]] = {}  # by play and seat
        self.filed = 0  # deals, since the launch
        self._failures = 0
        self._steps: Iterator[bool] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._steps or self._waiting or self._left_over) and self._failures < _MOST_FAILURES

    def count(self, record: Record[State]) -> None:
        """The deal at the end of this log has just been played."""
        due = _due(record, record.state.deal_number)
        if due.seats and not record.retry:
            self._expect(due, store_due(self._home, due))
            if not self._steps:
                self.work()

    def follow(self, record: Record[State], number: int) -> Reckonings:
        """Of this finished deal. It is filled in as the coach gets there, and nothing is filed for it."""
        due = _due(record, number)
        if due.play not in self._known:
            self._expect(due, "")
        return self._known[due.play]

    def work(self) -> bool:
        """Take one short step, and say whether there was one to take."""
        if not self.busy:
            return False
        self._steps = self._steps or self._work_through()
        if (stepped := next(self._steps, None)) is None:
            self._steps = None
        return stepped is not False

    def close(self) -> None:
        self._thinker.close()

    def _expect(self, due: Due, name: str) -> None:
        self._known.setdefault(due.play, dict.fromkeys(due.seats))
        self._waiting.append((due, name))

    def _work_through(self) -> Iterator[bool]:
        while (self._waiting or self._left_over) and self._failures < _MOST_FAILURES:
            if self._left_over and not self._waiting:
                if left := load_due(self._home, name := self._left_over.popleft()):
                    self._expect(left, name)
                yield True
                continue
            try:
                yield from self._reckon(*self._waiting.popleft())
            except (Unanswered, ImportError):
                self._failures += 1
        self._thinker.close()

    def _reckon(self, due: Due, name: str) -> Iterator[bool]:
        for seat in due.seats:
            self._thinker.ask(partial(_consider, due, seat, counts=bool(name)))
            yield True
            while (answer := self._thinker.answer()) is None:
                yield False
            if isinstance(answer, _Answer):
                self._known[due.play][seat] = answer.reckoning
                yield True
                if name:
                    yield from self._file(due, answer, answer.table.seats[seat])
        if name:
            drop_due(self._home, name)

    def _file(self, due: Due, answer: _Answer, holder: Seat) -> Iterator[bool]:
        """The ledger comes last, since it is what says that a deal has been filed."""
        home, (took, par, lost, themes, scale), table = self._home, answer.reckoning, answer.table
        if all(player.id != holder.profile for player in Players(home).all()):
            return  # they were deleted meanwhile, or are a name in somebody else's record
        if any(each.deal == due.deal for each in load_ledger(home, holder.profile).deals):
            return
        for record, theme in answer.puzzles:
            yield True
            keep_puzzle(home, record, holder, theme)
        strongest = next((level for level in LEVELS[::-1] if any(s.player == level for s in table.seats)), HUMAN)
        costs = {theme: round(points / scale, 1) for theme, points in themes.items()}
        preset = table.state.options.preset
        deal = Reckoned(due.deal, due.finished, round(lost / scale, 1), costs, preset, strongest, table.assisted)

        def enter(ledger: Ledger) -> None:
            if all(each.deal != deal.deal for each in ledger.deals):  # a second copy of the program may have done so
                insort(ledger.deals, deal, key=lambda each: each.finished)
            if table.daily:
                ledger.days.setdefault(table.daily, {}).setdefault(due.number, Round(took, par))

        yield True
        amend_ledger(home, holder.profile, enter)
        self.filed += 1


def _due(record: Record[State], number: int) -> Due:
    """A deal that two have shared at one seat is neither's."""
    starts = [place for place, entry in enumerate(record.log) if isinstance(entry, Deal)]
    start, end = [*starts, len(record.log)][number : number + 2]
    table: Record[State] = Record(record.game, record.options, record.seats_at(end))
    table.assisted, table.daily = record.assisted, "" if record.handovers else record.daily
    shared = {each.seat for each in record.handovers if start + 1 < each.after < end}
    log, seats = json.loads(record.text())["log"][:end], [seat for seat in table.people if seat not in shared]
    checksums = digest(repr(log[start])), digest(repr((record.options, seats, log)))
    return Due(json.loads(table.text()) | {"log": log}, seats, *checksums, number, int(time.time()))


def _consider(due: Due, seat: int, *, counts: bool) -> _Answer | str:
    """This runs in the thinker's process."""
    try:
        record = cast(Record[State], stored_record(due.record))
        reckoning, mistakes = reckon(record, seat, with_mistakes=counts)
    except BAD_CONTENT as error:
        return str(error)  # the file was spoilt, and is dropped
    puzzles = []
    for length, theme in mistakes.items():
        puzzle: Record[State] = Record(record.game, record.options, record.seats)
        for entry in record.log[:length]:
            puzzle.add(entry)
        puzzles.append((puzzle, theme))
    record.rewind(0)
    return _Answer(reckoning, record, puzzles)
