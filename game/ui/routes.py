"""The route table. Each screen is imported only when it is wanted, which keeps the launch quick."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.club.faces import with_portraits
from game.record import GAMES, AnyRecord, Seat
from game.rules import Options
from game.storage.saves import Save
from game.ui.games import presentation_of
from game.ui.shell.layer import App

if TYPE_CHECKING:
    from datetime import date

    from game.club.stops import Stop


class RouteTable:
    def __init__(self, app: App) -> None:
        self._app = app

    def table(self, save: Save, dealer: int | None = None, *, on_top: bool = False) -> None:
        save.record.seats = with_portraits(save.record.seats)
        if not on_top:
            self._app.go()
        self._app.open(presentation_of(save.record.game).screens().scene(self._app, save, dealer))

    def file(self, path: Path, *, replay_if_over: bool = False) -> None:
        from game.ui.screens.archive.opening import open_file

        open_file(self._app, path, replay_if_over=replay_if_over)

    def new_game(self, game: str) -> None:
        from game.ui.screens.setup.screen import Setup

        self._app.open(Setup(self._app, game))

    def unfinished(self) -> None:
        from game.ui.screens.archive.saved_games import continue_game

        continue_game(self._app)

    def evening(self) -> None:
        from game.ui.screens.evening.standings import choose_evening

        self._app.go()
        self._app.open(choose_evening(self._app))

    def tour(self) -> None:
        from game.ui.screens.solo.tour import Tour

        self._app.go()
        self._app.open(Tour(self._app))

    def tour_stop(self, stop: Stop) -> None:
        from game.ui.screens.solo.starting import play_stop

        play_stop(self._app, stop)

    def daily(self, game: str) -> None:
        from game.ui.screens.solo.daily import open_daily

        open_daily(self._app, game)

    def daily_game(self, game: str, day: date, *, practice: bool) -> None:
        from game.ui.screens.solo.starting import play_daily

        play_daily(self._app, game, day, practice=practice)

    def drill(self, fault: str = "") -> None:
        from game.ui.screens.solo.drill import DrillScene

        self._app.go()
        self._app.open(DrillScene(self._app, fault))

    def first_game(self) -> None:
        from game.ui.screens.solo.starting import deal_at_once

        deal_at_once(self._app, "tivitti")

    def first_lesson(self) -> None:
        from game.ui.screens.learning.classroom import Classroom

        self._app.open(Classroom(self._app, "tivitti", 0))

    def lessons(self) -> None:
        from game.ui.screens.learning.lessons import Lessons

        self._app.open(Lessons(self._app))

    def puzzles(self, solver: Seat | None = None, theme: str = "") -> None:
        from game.ui.screens.learning.puzzles import choose_puzzles

        choose_puzzles(self._app, solver, theme)

    def rules(self, game: str = GAMES[0], options: Options | None = None) -> None:
        from game.ui.screens.learning.manual import Manual

        self._app.open(Manual(self._app, game, options))

    def statistics(self) -> None:
        from game.ui.screens.archive.statistics import Statistics

        self._app.open(Statistics(self._app))

    def replays(self) -> None:
        from game.ui.screens.archive.saved_games import Replays

        self._app.open(Replays(self._app))

    def replay(self, record: AnyRecord) -> None:
        from game.ui.screens.archive.replay import Replay

        self._app.open(Replay(self._app, record))

    def settings(self) -> None:
        from game.ui.screens.settings import SettingsScene

        self._app.open(SettingsScene(self._app))

    def phones(self) -> None:
        from game.ui.screens.phones.dialog import switch_on

        switch_on(self._app)
