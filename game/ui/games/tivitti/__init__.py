"""Tivitti on screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.play.presentation import Presentation, RuleChoices, Screens

if TYPE_CHECKING:
    from game.rules.tivitti import Options, State


def _choices() -> RuleChoices[Options]:
    from game.ui.games.tivitti.choices import OFFERED

    return OFFERED


def _screens() -> Screens[Options, State]:
    from game.ui.games.tivitti import board, figures, lessons, manual, scene

    return Screens(scene.TivittiScene, board.TivittiBoard, manual.sections, figures.FIGURES, lessons.LESSONS)


_EMBLEMS = {"sharpest_eye": "props/eye", "most_distracted": "props/daydream", "false_alarms": "props/bell"}
PRESENTATION = Presentation("1d 9s 10c", _choices, _screens, emblems=_EMBLEMS)
