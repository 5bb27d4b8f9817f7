"""Uomo nero on screen. It is for the smallest children, so nothing in it needs reading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.play.presentation import Presentation, RuleChoices, Screens

if TYPE_CHECKING:
    from game.rules.uomo_nero import Options, State


def _choices() -> RuleChoices[Options]:
    from game.rules.uomo_nero import ODD_CARDS

    return RuleChoices(rule_sets={preset: {"preset": preset} for preset in ODD_CARDS}, switch="own_pairs")


def _screens() -> Screens[Options, State]:
    from game.ui.games.uomo_nero import board, figures, manual, scene

    return Screens(scene.UomoNeroScene, board.UomoNeroBoard, manual.sections, figures.FIGURES)


PRESENTATION = Presentation(
    "5c 8b 5d", _choices, _screens, villain_on_cover=True, emblems={"unluckiest": "napoletane/8b"}
)
