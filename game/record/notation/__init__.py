"""The games that a record can name, and how each is written."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol, TypeVar, cast

from game.record.fields import Fields
from game.rules import Entry, Options, Position, Rules

_OptionsT_contra = TypeVar("_OptionsT_contra", bound=Options, contravariant=True)
_StateT_contra = TypeVar("_StateT_contra", bound=Position, contravariant=True)
_EntryT = TypeVar("_EntryT", bound=Entry)

GAMES = ("tivitti", "peppa", "uomo_nero")  # in the menu's order


class Notation(Protocol[_OptionsT_contra, _StateT_contra, _EntryT]):
    """What every module of this package offers."""

    @property
    def DEAL_KEYS(self) -> Sequence[str]: ...
    def read_deal(self, fields: Fields, options: _OptionsT_contra) -> _EntryT: ...
    def read_move(self, words: list[str], options: _OptionsT_contra) -> _EntryT: ...
    def write(self, entry: _EntryT) -> str | Fields: ...
    def describe(self, state: _StateT_contra) -> Fields: ...


def rules_of(game: str) -> Rules[Options, Position, Entry]:
    return cast(Rules[Options, Position, Entry], _load(game)[0])


def notation_of(game: str) -> Notation[Options, Position, Entry]:
    return cast(Notation[Options, Position, Entry], _load(game)[1])


@cache
def _load(game: str) -> tuple[object, object]:
    """A game is imported when it is first named. The catalogue has mypy check that its parts fit."""
    match game:
        case "tivitti":
            from game.record.notation import tivitti as tivitti_notation
            from game.rules import tivitti

            return tivitti, tivitti_notation
        case "peppa":
            from game.record.notation import peppa as peppa_notation
            from game.rules import peppa

            return peppa, peppa_notation
        case "uomo_nero":
            from game.record.notation import uomo_nero as uomo_nero_notation
            from game.rules import uomo_nero

            return uomo_nero, uomo_nero_notation
    raise KeyError(game)
