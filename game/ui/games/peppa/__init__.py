"""Peppa Tencia on screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.play.presentation import Presentation, RuleChoices, Screens

if TYPE_CHECKING:
    from game.record import Record
    from game.rules.peppa import Options, State
    from game.ui.shell.layer import App


def _choices() -> RuleChoices[Options]:
    from game.ui.games.peppa.choices import OFFERED

    return OFFERED


def _analyse(app: App, record: Record[State], length: int) -> None:
    from game.ui.games.peppa.analysis.scene import open_analysis

    open_analysis(app, record, length)


def _screens() -> Screens[Options, State]:
    from game.ui.games.peppa import board, figures, lessons, manual, scene

    return Screens(scene.PeppaScene, board.PeppaBoard, manual.sections, figures.FIGURES, lessons.LESSONS, _analyse)


PRESENTATION = Presentation("AH QS KH", _choices, _screens, emblems={"peppa_collector": "francesi/QS"})
