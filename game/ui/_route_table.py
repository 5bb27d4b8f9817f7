"""Every screen that the menu leads to, and each game's own screens. Each is imported only when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from game.ui._routes import GAME_SCREENS, ROUTES, Route
from game.ui.games import GameUI, Screens

if TYPE_CHECKING:
    from game.rules import peppa as p
    from game.rules import tivitti as t
    from game.rules import uomo_nero as u
    from game.ui.app import App
    from game.ui.layer import Layer

    Opener = Callable[[App], Layer | None]

T = TypeVar("T")


def _game(load: Callable[[], T]) -> Callable[[], T]:
    GAME_SCREENS[load.__name__] = cache(load)
    return load


def _route(name: Route) -> Callable[[Opener], None]:
    return lambda opener: ROUTES.update({name: opener})


@_game
def tivitti() -> GameUI[t.Options, t.State]:
    from game.ui.tivitti import KIT

    def screens() -> Screens[t.Options, t.State]:
        from game.ui.tivitti import board, lessons, manual, scene

        return Screens(scene.SCENE, board.BOARD, manual.MANUAL, lessons.LESSONS)

    return GameUI(KIT, screens)


@_game
def peppa() -> GameUI[p.Options, p.State]:
    from game.ui.peppa import KIT

    def screens() -> Screens[p.Options, p.State]:
        from game.ui.peppa import board, lessons, manual, scene
        from game.ui.peppa._analysis.scene import open_analysis

        return Screens(scene.SCENE, board.BOARD, manual.MANUAL, lessons.LESSONS, open_analysis)

    return GameUI(KIT, screens)


@_game
def uomo_nero() -> GameUI[u.Options, u.State]:
    from game.ui.uomo_nero import KIT

    def screens() -> Screens[u.Options, u.State]:
        from game.ui.uomo_nero import board, manual, scene

        return Screens(scene.SCENE, board.BOARD, manual.MANUAL)

    return GameUI(KIT, screens)


@_route("continue")
def _continue(app: App) -> Layer | None:
    from game.ui.scenes.shelves import continue_game

    return continue_game(app)


@_route("tour")
def _tour(app: App) -> Layer:
    from game.ui._solo.tour import Tour

    return Tour(app)


@_route("daily")
def _daily(app: App) -> Layer | None:
    from game.ui._solo.daily import open_daily

    return open_daily(app)


@_route("drill")
def _drill(app: App) -> Layer:
    from game.ui._solo.drill import DrillScene

    return DrillScene(app)


@_route("first_game")
def _first_game(app: App) -> None:
    from game.ui._solo.starting import deal_at_once

    deal_at_once(app, "tivitti")


@_route("first_lesson")
def _first_lesson(app: App) -> Layer:
    from game.ui.scenes.classroom import Classroom

    return Classroom(app, "tivitti", 0)


@_route("lessons")
def _lessons(app: App) -> Layer:
    from game.ui.scenes.lessons import Lessons

    return Lessons(app)


@_route("puzzles")
def _puzzles(app: App) -> None:
    from game.ui.peppa._analysis.puzzles import choose_puzzles

    choose_puzzles(app)


@_route("rules")
def _rules(app: App) -> Layer:
    from game.ui.scenes.manual import Manual

    return Manual(app)


@_route("evening")
def _evening(app: App) -> Layer:
    from game.ui.scenes.evening import choose_evening

    return choose_evening(app)


@_route("statistics")
def _statistics(app: App) -> Layer:
    from game.ui.scenes.statistics import Statistics

    return Statistics(app)


@_route("replays")
def _replays(app: App) -> Layer:
    from game.ui.scenes.shelves import Replays

    return Replays(app)


@_route("settings")
def _settings(app: App) -> Layer:
    from game.ui.scenes.settings import SettingsScene

    return SettingsScene(app)
