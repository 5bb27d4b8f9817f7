"""The program without a screen, and seeded games to show in it."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import pygame

from game.catalogue import find_game
from game.match import Match
from game.record import Record, Seat
from game.record.notation import rules_of
from game.rules import Entry
from game.storage.home import Home
from game.storage.saves import Save
from game.table.thinker import Thinker
from game.ui.routes import RouteTable
from game.ui.screens.menu import Menu
from game.ui.shell.program import Program
from game.ui.shell.window import Window

FAMILY = [
    Seat("Anna", portrait=1),
    Seat("Nonna Rosa", "medium", 3),
    Seat("Zio Totò", "medium", 6),
    Seat("Zia Pina", "medium", 5),
]
FRAME = 0.05


@contextmanager
def studio(size: tuple[int, int], language: str) -> Iterator[Program]:
    pygame.init()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        app = Program(Window(size), Home(Path(home)), RouteTable, Thinker())
        app.change(language=language)
        app.open(Menu(app))
        yield app
        app.shut_down()


def next_move(record: Record[Any], seed: int) -> Entry | None:
    return find_game(record.game).table.suggest(record.state, "medium", seed)


def game_until(game: str, found: Callable[[Any], object], **options: Any) -> Record[Any]:
    """The first seeded game that reaches such a position."""
    for seed in range(1000):
        record: Record[Any] = Record(game, rules_of(game).choose_options(**options), FAMILY)
        Match.of(record, rng=Random(seed)).tick(0)
        while move := next_move(record, seed):
            record.add(move)
            if found(record.state):
                return record
    raise LookupError(f"no game of {game} reached the position")


def show(app: Program, record: Record[Any], cloth: str = "green", back: str = "majolica") -> None:
    app.change(cloth=cloth, back=back)
    app.routes.table(Save(app.home, record))
    wait(app, 2 * FRAME)


def click(app: Program, button: str) -> None:
    point = app.stage.to_pixel(next(each.point for each in app.top.controls if each.name == f"button:{button}"))
    app.frame([pygame.Event(kind, pos=point, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)], 0)
    wait(app, 1)


def wait(app: Program, seconds: float) -> None:
    for _ in range(round(seconds / FRAME)):
        app.frame([], FRAME)
