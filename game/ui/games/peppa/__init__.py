"""Peppa Tencia on screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.play.presentation import Presentation, RuleChoices, Screens

if TYPE_CHECKING:
    from game.rules.peppa import Options, State


def _choices() -> RuleChoices[Options]:
    from game.ui.games.peppa.choices import OFFERED

    return OFFERED


def _screens() -> Screens[Options, State]:
    from game.ui.games.peppa import board, figures, lessons, manual, scene
    from game.ui.games.peppa.analysis.scene import open_analysis

    return Screens(scene.PeppaScene, board.PeppaBoard, manual.sections, figures.FIGURES, lessons.LESSONS, open_analysis)


PRESENTATION = Presentation("AH QS KH", _choices, _screens, emblems={"peppa_collector": "francesi/QS"})
