"""A game as it was played, and its written form."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import asdict, dataclass
from typing import Generic, TypeVar, cast

from game.bots import LEVELS
from game.record.errors import RecordError, quoted
from game.record.fields import check_choice, read_name, read_object
from game.record.notation import Notation, notation_of, rules_of
from game.rules import Entry, Options, Position, Rules
from game.rules.errors import IllegalMove

FORMAT = 1
HUMAN = "human"
PLAYERS = (HUMAN, *LEVELS)

_StateT_co = TypeVar("_StateT_co", bound=Position, covariant=True)


@dataclass(frozen=True)
class Seat:
    name: str
    player: str = HUMAN  # or a computer's level
    portrait: int = 0  # 0: none chosen
    profile: str = ""  # whose statistics this game adds to
    aid: bool = False  # shown the right move
    habit: str = ""  # of a computer

    def __post_init__(self) -> None:
        read_name(self.name)
        check_choice(self.player, "player", PLAYERS)

    @property
    def person(self) -> bool:
        return self.player == HUMAN


class Record(Generic[_StateT_co]):
    """A table and its log. The log is always legal, and `state` is the position at its end.

    Whatever it accepts can be read back from its `text`.
    """

    def __init__(self, game: str, options: Options, seats: Sequence[Seat], evening: str = "") -> None:
        check_options(game, vars(options))
        self.game = game
        self.options = options
        self.seats = tuple(seats)
        self.evening = evening  # the series that this game belongs to
        self.assisted = False  # by a hint or an undo
        self.reactions: dict[int, float] = {}  # each person's quickest catch, in seconds
        self.catch_times: dict[int, list[float]] = {}  # of all their catches
        self.tour = ""  # the name of the tour's table that this game is played at
        self.retry = False  # a second try at a position of another game, which counts for nobody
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
        return self.state.phase == "over"

    def add(self, entry: Entry) -> None:
        """Log a deal or a move, or raise `IllegalMove` and change nothing."""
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

    def undealt(self) -> "Record[_StateT_co]":
        """The same table, ready for a new game."""
        return Record(self.game, self.options, self.seats, self.evening)

    def text(self) -> str:
        """The record as JSON, one seat or entry to a line."""
        self._written += [_json(self.notation.write(entry)) for entry in self.log[len(self._written) :]]
        heading = {"format": FORMAT, "game": self.game, "options": asdict(self.options)}
        extras = {"evening": self.evening, "assisted": self.assisted, "reactions": self.reactions}
        extras |= {"catch_times": self.catch_times, "tour": self.tour, "daily": self.daily, "retry": self.retry}
        heading |= {key: value for key, value in extras.items() if value}
        seats = [_json({k: v for k, v in vars(seat).items() if v or k == "name"}) for seat in self.seats]
        lines = [f'  "{key}": {_json(value)}' for key, value in heading.items()]
        lines += [f'  "seats": {_column(seats)}', f'  "log": {_column(self._written)}']
        return "{\n" + ",\n".join(lines) + "\n}\n"


AnyRecord = Record[Position]


def check_options(game: str, chosen: Mapping[str, object]) -> None:
    for name, value in chosen.items():
        check_choice(value, name, choices_of(game, name))


def choices_of(game: str, option: str) -> Sequence[object]:
    if option not in (choices := rules_of(game).CHOICES):
        raise RecordError("unknown_option", found=quoted(option), choices=", ".join(choices))
    return choices[option]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _column(items: list[str]) -> str:
    return "[\n    " + ",\n    ".join(items) + "\n  ]" if items else "[]"
