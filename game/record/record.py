"""A game as it was played, and its written form."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from importlib import import_module
from typing import Any, Generic, Protocol, TypeVar, cast

from game.record.fields import Fields

FORMAT = 1
HUMAN = "human"

StateT = TypeVar("StateT")


class Rules(Protocol):
    """What every module of `game.rules` offers. Each game has its own types of state and entry."""

    CHOICES: dict[str, Sequence[Any]]
    TABLE_SIZES: range

    def choose_options(self, **chosen: Any) -> Any: ...
    def start(self, options: Any, seats: int) -> Any: ...
    def apply(self, state: Any, entry: Any) -> Any: ...
    def moves(self, state: Any) -> list[Any]: ...


class Notation(Protocol):
    """How one game's entries and positions are written."""

    def read_deal(self, fields: Fields, options: Any) -> Any: ...
    def read_move(self, words: list[str], options: Any) -> Any: ...
    def write(self, entry: Any) -> str | Fields: ...
    def describe(self, state: Any) -> Fields: ...


def rules_of(game: str) -> Rules:
    return cast(Rules, import_module(f"game.rules.{game}"))


def notation_of(game: str) -> Notation:
    return cast(Notation, import_module(f"game.record.{game}"))


@dataclass(frozen=True)
class Seat:
    name: str
    player: str = HUMAN  # or a computer's level
    portrait: int = 0  # 0: none chosen
    profile: str = ""  # whose statistics this game adds to
    aid: bool = False  # shown the right move

    @property
    def person(self) -> bool:
        return self.player == HUMAN


class Record(Generic[StateT]):
    """A table and its log. The log is always legal, and `state` is the position at its end."""

    def __init__(self, game: str, options: Any, seats: Sequence[Seat], evening: str = "") -> None:
        self.game = game
        self.options = options
        self.seats = tuple(seats)
        self.evening = evening  # the series that this game belongs to
        self.assisted = False  # by a hint or an undo
        self.reactions: dict[int, float] = {}  # each person's quickest catch, in seconds
        self.rules = rules_of(game)
        self.notation = notation_of(game)
        self.state: StateT = self.rules.start(options, len(self.seats))
        self.log: list[Any] = []
        self._written: list[str] = []  # so that saving a move does not spell out the whole log again

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person]

    @property
    def over(self) -> bool:
        return bool(cast(Any, self.state).phase == "over")

    def add(self, entry: Any) -> None:
        """Log a deal or a move, or raise `IllegalMove` and change nothing."""
        self.state = self.rules.apply(self.state, entry)
        self.log.append(entry)

    def positions(self) -> Iterator[StateT]:
        """The position before each entry, then the last one."""
        state = self.rules.start(self.options, len(self.seats))
        yield state
        for entry in self.log:
            state = self.rules.apply(state, entry)
            yield state

    def history(self) -> Iterator[tuple[StateT, Any, StateT]]:
        """Each entry between the position that it found and the one that it left."""
        positions = self.positions()
        before = next(positions)
        for entry, after in zip(self.log, positions, strict=True):
            yield before, entry, after
            before = after

    def rewind(self, length: int) -> None:
        del self.log[length:], self._written[length:]
        *_, self.state = self.positions()

    def undealt(self) -> "Record[StateT]":
        """The same table, ready for a new game."""
        return Record(self.game, self.options, self.seats, self.evening)

    def text(self) -> str:
        """The record as JSON, one seat or entry to a line."""
        self._written += [_json(self.notation.write(entry)) for entry in self.log[len(self._written) :]]
        heading = {"format": FORMAT, "game": self.game, "options": asdict(self.options)}
        extras = {"evening": self.evening, "assisted": self.assisted, "reactions": self.reactions}
        heading |= {key: value for key, value in extras.items() if value}
        seats = [_json({k: v for k, v in vars(seat).items() if v or k == "name"}) for seat in self.seats]
        lines = [f'  "{key}": {_json(value)}' for key, value in heading.items()]
        lines += [f'  "seats": {_column(seats)}', f'  "log": {_column(self._written)}']
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _column(items: list[str]) -> str:
    return "[\n    " + ",\n    ".join(items) + "\n  ]" if items else "[]"
