"""The games, with all that shared code knows of each. A game is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Generic, cast

from game.bots import LEVELS
from game.record import Record, Seat
from game.record.notation import Notation
from game.record.record import check_options
from game.rules import Entry, EntryT, Options, OptionsT, Position, Rules, StateT, ViewT

if TYPE_CHECKING:
    from game.rules import peppa as p
    from game.rules import tivitti as t
    from game.rules import uomo_nero as u
    from game.table.marks import Marks
    from game.table.phone import OnPhone
    from game.table.table import Table


@dataclass(frozen=True)
class Game(Generic[OptionsT, StateT, EntryT, ViewT]):
    name: str
    rules: Rules[OptionsT, StateT, EntryT]
    notation: Notation[OptionsT, StateT, EntryT]
    table: type[Table[StateT, ViewT]]
    marks: Marks[StateT]
    on_phone: OnPhone[ViewT] | None = None
    levels: Sequence[str] = LEVELS  # of its computers
    opponents: Sequence[str] = ("medium", "medium", "medium")  # at a first table
    has_aid: bool = False  # a person can be shown the right move all game
    stake: Callable[[OptionsT], int] = lambda options: 0  # the chips that each seat puts in the pot
    preset: Callable[[OptionsT], str] = lambda options: ""  # the named form of the game, if it has several
    advise: Callable[[StateT, int, Entry | None], object] | None = None  # a coach's answer: from a seed, beside a move
    review: Callable[[Record[StateT]], object] | None = None  # what a coach makes of the last deal

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def new_record(self, seats: Sequence[Seat], **options: object) -> Record[StateT]:
        """A game not yet dealt. It refuses whatever the reader of a record would."""
        check_options(self.name, options)
        return Record(self.name, self.rules.choose_options(**options), seats)


AnyGame = Game[Options, Position, Entry, object]


@cache
def tivitti() -> Game[t.Options, t.State, t.Deal | t.Move, t.View]:
    from game.record.notation import tivitti as notation
    from game.rules import tivitti as rules
    from game.table.tivitti import marks, phone, table

    return Game(
        "tivitti",
        rules,
        notation,
        table.TivittiTable,
        marks.TivittiMarks(),
        phone,
        opponents=("easy", "medium", "medium"),
        has_aid=True,
        stake=lambda options: options.stake,
    )


@cache
def peppa() -> Game[p.Options, p.State, p.Deal | p.Move, p.View]:
    from game.record.notation import peppa as notation
    from game.rules import peppa as rules
    from game.table.peppa import advice, marks, phone, table

    return Game(
        "peppa",
        rules,
        notation,
        table.PeppaTable,
        marks.PeppaMarks(),
        phone,
        preset=lambda options: options.preset,
        advise=advice.advise,
        review=advice.review,
    )


@cache
def uomo_nero() -> Game[u.Options, u.State, u.Deal | u.Take, u.View]:
    from game.record.notation import uomo_nero as notation
    from game.rules import uomo_nero as rules
    from game.table.uomo_nero import marks, phone, table

    return Game(
        "uomo_nero",
        rules,
        notation,
        table.UomoNeroTable,
        marks.UomoNeroMarks(),
        phone,
        levels=("easy",),
        opponents=("easy", "easy"),
        preset=lambda options: options.preset,
    )


CATALOGUE: Mapping[str, Callable[[], object]] = {"tivitti": tivitti, "peppa": peppa, "uomo_nero": uomo_nero}


def find_game(name: str) -> AnyGame:
    """For code that serves every game. It must hand the game only records that name it."""
    return cast(AnyGame, CATALOGUE[name]())
