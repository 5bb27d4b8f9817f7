"""The games. Each is registered here once, and is loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, cast

from game._registry import LOADERS
from game.catalogue._game import AnyGame, EntryT, Game, OptionsT, StateT, ViewT

if TYPE_CHECKING:
    from game.rules import peppa as p
    from game.rules import tivitti as t
    from game.rules import uomo_nero as u

__all__ = ["AnyGame", "Game", "find_game", "peppa", "tivitti", "uomo_nero"]


def _register(
    load: Callable[[], Game[OptionsT, StateT, EntryT, ViewT]],
) -> Callable[[], Game[OptionsT, StateT, EntryT, ViewT]]:
    LOADERS[load.__name__] = loaded = cache(load)
    return loaded


@_register
def tivitti() -> Game[t.Options, t.State, t.Deal | t.Move, t.View]:
    from game.catalogue._on_phone import tivitti as on_phone
    from game.record import tivitti as notation
    from game.rules import tivitti as rules
    from game.table.tivitti import TivittiTable

    awards = {"sharpest_eye": "catches", "most_distracted": "mistakes", "false_alarms": "false_calls"}
    return Game(
        "tivitti", rules, notation, TivittiTable, awards, stake=lambda options: options.stake, on_phone=on_phone
    )


@_register
def peppa() -> Game[p.Options, p.State, p.Deal | p.Move, p.View]:
    from game.catalogue._on_phone import peppa as on_phone
    from game.record import peppa as notation
    from game.rules import peppa as rules
    from game.table._peppa_advice import advise
    from game.table.peppa import PeppaTable

    awards = {"peppa_collector": "peppas", "cappotti": "cappotti"}
    return Game(
        "peppa",
        rules,
        notation,
        PeppaTable,
        awards,
        preset=lambda options: options.preset,
        advise=advise,
        on_phone=on_phone,
    )


@_register
def uomo_nero() -> Game[u.Options, u.State, u.Deal | u.Take, u.View]:
    from game.catalogue._on_phone import uomo_nero as on_phone
    from game.record import uomo_nero as notation
    from game.rules import uomo_nero as rules
    from game.table.uomo_nero import UomoNeroTable

    awards = {"matchmaker": "pairs", "unluckiest": "odd_cards"}
    return Game(
        "uomo_nero", rules, notation, UomoNeroTable, awards, preset=lambda options: options.preset, on_phone=on_phone
    )


def find_game(name: str) -> AnyGame:
    """For code that serves every game. It must hand the game only records that name it."""
    return cast(AnyGame, LOADERS[name]())
