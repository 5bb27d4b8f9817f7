"""A game as it was played, and its written form."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, Protocol, TypeVar, cast

from game._registry import LOADERS
from game.record.fields import Fields
from game.rules import Options, Position

FORMAT = 1
HUMAN = "human"

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=Position)
EntryT = TypeVar("EntryT")
_OptionsT_contra = TypeVar("_OptionsT_contra", bound=Options, contravariant=True)
_StateT_contra = TypeVar("_StateT_contra", bound=Position, contravariant=True)
_StateT_co = TypeVar("_StateT_co", bound=Position, covariant=True)


class Rules(Protocol[OptionsT, StateT, EntryT]):
    """What every module of `game.rules` offers. Each game has its own types of options, state and entry."""

    CHOICES: dict[str, Sequence[object]]
    TABLE_SIZES: range

    def choose_options(self, *unnamed: Any, **chosen: Any) -> OptionsT: ...  # straight from a record's JSON
    def start(self, options: OptionsT, seats: int) -> StateT: ...
    def apply(self, state: StateT, entry: EntryT) -> StateT: ...
    def moves(self, state: StateT) -> Sequence[EntryT]: ...


class Notation(Protocol[_OptionsT_contra, _StateT_contra, EntryT]):
    """How one game's entries and positions are written."""

    def read_deal(self, fields: Fields, options: _OptionsT_contra) -> EntryT: ...
    def read_move(self, words: list[str], options: _OptionsT_contra) -> EntryT: ...
    def write(self, entry: EntryT) -> str | Fields: ...
    def describe(self, state: _StateT_contra) -> Fields: ...


def rules_of(game: str) -> Rules[Options, Position, object]:
    return cast(Rules[Options, Position, object], LOADERS[game]().rules)


def notation_of(game: str) -> Notation[Options, Position, object]:
    return cast(Notation[Options, Position, object], LOADERS[game]().notation)


@dataclass(frozen=True)
class Seat:
    name: str
    player: str = HUMAN  # or a computer's level
    portrait: int = 0  # 0: none chosen
    profile: str = ""  # whose statistics this game adds to
    aid: bool = False  # shown the right move
    habit: str = ""  # of a computer

    @property
    def person(self) -> bool:
        return self.player == HUMAN


class Record(Generic[_StateT_co]):
    """A table and its log. The log is always legal, and `state` is the position at its end."""

    def __init__(self, game: str, options: Options, seats: Sequence[Seat], evening: str = "") -> None:
        self.game = game
        self.options = options
        self.seats = tuple(seats)
        self.evening = evening  # the series that this game belongs to
        self.assisted = False  # by a hint or an undo
        self.reactions: dict[int, float] = {}  # each person's quickest catch, in seconds
        self.catch_times: dict[int, list[float]] = {}  # of all their catches
        self.tour = ""  # the name of the tour's table that this game is played at
        self.daily = ""  # the date whose daily game this is, as in "2026-12-25"
        self.rules = cast(Rules[Options, _StateT_co, object], rules_of(game))
        self.notation = notation_of(game)
        self.state = self.rules.start(options, len(self.seats))
        self.log: list[object] = []
        self._written: list[str] = []  # so that saving a move does not spell out the whole log again

    def __repr__(self) -> str:
        return f"<Record of {self.game}, {len(self.seats)} seats, {len(self.log)} entries>"

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person]

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    def add(self, entry: object) -> None:
        """Log a deal or a move, or raise `IllegalMove` and change nothing."""
        self.state = self.rules.apply(self.state, entry)
        self.log.append(entry)

    def positions(self) -> Iterator[_StateT_co]:
        """The position before each entry, then the last one."""
        state = self.rules.start(self.options, len(self.seats))
        yield state
        for entry in self.log:
            state = self.rules.apply(state, entry)
            yield state

    def history(self) -> Iterator[tuple[_StateT_co, object, _StateT_co]]:
        """Each entry between the position that it found and the one that it left."""
        positions = self.positions()
        before = next(positions)
        for entry, after in zip(self.log, positions, strict=True):
            yield before, entry, after
            before = after

    def rewind(self, length: int) -> None:
        del self.log[length:], self._written[length:]
        *_, self.state = self.positions()

    def undealt(self) -> "Record[_StateT_co]":
        """The same table, ready for a new game."""
        return Record(self.game, self.options, self.seats, self.evening)

    def text(self) -> str:
        """The record as JSON, one seat or entry to a line."""
        self._written += [_json(self.notation.write(entry)) for entry in self.log[len(self._written) :]]
        heading = {"format": FORMAT, "game": self.game, "options": asdict(self.options)}
        extras = {"evening": self.evening, "assisted": self.assisted, "reactions": self.reactions}
        extras |= {"catch_times": self.catch_times, "tour": self.tour, "daily": self.daily}
        heading |= {key: value for key, value in extras.items() if value}
        seats = [_json({k: v for k, v in vars(seat).items() if v or k == "name"}) for seat in self.seats]
        lines = [f'  "{key}": {_json(value)}' for key, value in heading.items()]
        lines += [f'  "seats": {_column(seats)}', f'  "log": {_column(self._written)}']
        return "{\n" + ",\n".join(lines) + "\n}\n"


AnyRecord = Record[Position]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _column(items: list[str]) -> str:
    return "[\n    " + ",\n    ".join(items) + "\n  ]" if items else "[]"
