"""A game as it was played, and its written form."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Generic, TypeVar, cast

from game.record.errors import RecordError, quoted
from game.record.fields import check_choice, read_object
from game.record.notation import Notation, notation_of, rules_of
from game.record.seat import Handover, Seat
from game.rules import Entry, Options, Position, Rules
from game.rules.errors import IllegalMove
from game.rules.seats import check_seat, with_seat

FORMAT = 2  # the latest; a record is written in the earliest that can hold it
OPTIONAL = {"deals"}  # options that may be unset. Format 1 has none

_StateT_co = TypeVar("_StateT_co", bound=Position, covariant=True)


class Record(Generic[_StateT_co]):
    """A table and its log. The log is always legal, and `state` is the position at its end.

    Whatever it accepts can be read back from its `text`.
    """

    def __init__(self, game: str, options: Options, seats: Sequence[Seat], evening: str = "") -> None:
        check_options(game, vars(options))
        self.game = game
        self.options = options
        self.seats = tuple(seats)  # as they are held now
        self.handovers: list[Handover] = []
        self.stopped = False  # before its end, and counted as it stood
        self.evening = evening  # the series that this game belongs to
        self.assisted = False  # by a hint or an undo
        self.reactions: dict[int, float] = {}  # each person's quickest catch, in seconds
        self.catch_times: dict[int, list[float]] = {}  # of all their catches
        self.tour = ""  # the name of the tour's table that this game is played at
        self.retry = False  # a second try at a position, or practice at a daily game, which counts for nobody
        self.daily = ""  # the date whose daily game this is, as in "2026-12-25"
        self.state = self.rules.start(options, len(self.seats))
        self.log: list[Entry] = []
        self._written: list[str] = []  # so that saving a move does not spell out the whole log again

    def __repr__(self) -> str:
        return f"<Record of {self.game}, {len(self.seats)} seats, {len(self.log)} entries>"

    def __copy__(self) -> "Record[_StateT_co]":
        """With a log of its own, or a move in one would spoil the other."""
        twin = object.__new__(type(self))
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        return twin

    @property
    def rules(self) -> Rules[Options, _StateT_co, Entry]:
        return cast(Rules[Options, _StateT_co, Entry], rules_of(self.game))

    @property
    def notation(self) -> Notation[Options, Position, Entry]:
        return notation_of(self.game)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person]

    @property
    def over(self) -> bool:
        return self.stopped or self.state.phase == "over"

    @property
    def winners(self) -> tuple[int, ...]:
        return self.rules.leaders(self.state) if self.stopped else self.state.winners

    @property
    def can_stop(self) -> bool:
        """Not before something is decided, and not alone, or one could stop whenever one led."""
        held = (*self.seats, *(handover.was for handover in self.handovers))
        people = {seat.who for seat in held if seat.person}
        return not self.over and max(len(people), len(self.people)) > 1 and bool(self.rules.leaders(self.state))

    @property
    def format(self) -> int:
        """A reader of format 1 would refuse an option that it lacks, and take the rest for an ordinary game."""
        practice = self.retry and self.daily
        return 2 if self.stopped or self.handovers or practice or OPTIONAL & self._options_set().keys() else 1

    def stop(self) -> None:
        if not self.can_stop:
            raise IllegalMove("game_over" if self.over else "cannot_stop")
        self.stopped = True

    def hand_over(self, seat: int, holder: Seat) -> None:
        """Someone who gives a seat up before anything has happened has had no part in the game."""
        check_seat(seat, len(self.seats))
        if self.over:
            raise IllegalMove("game_over")
        handover = Handover(len(self.log), seat, self.seats[seat])
        if earlier := next((each for each in self.handovers if each[:2] == handover[:2]), None):
            self.handovers.remove(handover := earlier)
        if self.log and handover.was != holder:
            self.handovers.append(handover)
        self.seats = with_seat(self.seats, seat, holder)

    def changed_hands(self, seat: int) -> bool:
        return any(handover.seat == seat for handover in self.handovers)

    def seats_at(self, length: int) -> tuple[Seat, ...]:
        """Who held the seats when the entry was made that brought the log to this length."""
        seats = self.seats
        for after, seat, was in reversed(self.handovers):
            if after >= length:
                seats = with_seat(seats, seat, was)
        return seats

    def add(self, entry: Entry) -> None:
        """Log a deal or a move, or raise `IllegalMove` and change nothing."""
        if self.stopped:
            raise IllegalMove("game_over")
        if type(entry).__module__ == type(self.state).__module__:  # each game has its own `Deal`
            after = self.rules.apply(self.state, entry)
            with suppress(RecordError):
                self.log.append(self.read(self.notation.write(entry)))
                self.state = after
                return
        raise IllegalMove("not_in_this_game")

    def add_written(self, written: object) -> None:
        """Log an entry as a file has it."""
        entry = self.read(written)
        self.state = self.rules.apply(self.state, entry)
        self.log.append(entry)

    def read(self, written: object) -> Entry:
        """The deal or move that this JSON value stands for, legal or not."""
        if isinstance(written, str):
            return self.notation.read_move(written.lower().split(), self.options)
        if not isinstance(written, dict):
            raise RecordError("not_an_entry")
        fields, known = read_object(written, "log"), self.notation.DEAL_KEYS
        for key in fields:
            if key not in known:  # skipping a misspelt one would give another position
                raise RecordError("unknown_key", found=quoted(key), choices=", ".join(known))
        return self.notation.read_deal(fields, self.options)

    def positions(self) -> Iterator[_StateT_co]:
        """The position before each entry, then the last one."""
        state = self.rules.start(self.options, len(self.seats))
        yield state
        for entry in self.log:
            state = self.rules.apply(state, entry)
            yield state

    def history(self) -> Iterator[tuple[_StateT_co, Entry, _StateT_co]]:
        """Each entry between the position that it found and the one that it left."""
        positions = self.positions()
        before = next(positions)
        for entry, after in zip(self.log, positions, strict=True):
            yield before, entry, after
            before = after

    def rewind(self, length: int) -> None:
        del self.log[length:], self._written[length:]
        *_, self.state = self.positions()
        seats, later = self.seats, [each for each in self.handovers if each.after >= length]
        self.seats, self.handovers = self.seats_at(length), [each for each in self.handovers if each.after < length]
        for handover in later:
            self.hand_over(handover.seat, seats[handover.seat])

    def undealt(self) -> "Record[_StateT_co]":
        """The same table, ready for a new game."""
        return Record(self.game, self.options, self.seats, self.evening)

    def text(self) -> str:
        """The record as JSON, one seat or entry to a line."""
        self._written += [_json(self.notation.write(entry)) for entry in self.log[len(self._written) :]]
        heading = {"format": self.format, "game": self.game, "options": self._options_set()}
        extras = {"evening": self.evening, "assisted": self.assisted, "reactions": self.reactions}
        extras |= {"catch_times": self.catch_times, "tour": self.tour, "daily": self.daily, "retry": self.retry}
        extras["stopped"] = self.stopped
        extras["handovers"] = [each._asdict() | {"was": each.was.written()} for each in self.handovers]
        heading |= {key: value for key, value in extras.items() if value}
        seats = [_json(seat.written()) for seat in self.seats]
        lines = [f'  "{key}": {_json(value)}' for key, value in heading.items()]
        lines += [f'  "seats": {_column(seats)}', f'  "log": {_column(self._written)}']
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def _options_set(self) -> dict[str, object]:
        return {name: value for name, value in vars(self.options).items() if value is not None}


AnyRecord = Record[Position]


def check_options(game: str, chosen: Mapping[str, object]) -> None:
    for name, value in chosen.items():
        choices = choices_of(game, name)
        if value is not None or name not in OPTIONAL:
            check_choice(value, name, choices)


def choices_of(game: str, option: str) -> Sequence[object]:
    if option not in (choices := rules_of(game).CHOICES):
        raise RecordError("unknown_option", found=quoted(option), choices=", ".join(choices))
    return choices[option]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _column(items: list[str]) -> str:
    return "[\n    " + ",\n    ".join(items) + "\n  ]" if items else "[]"
