"""Uomo nero on screen. It is for the smallest children, so nothing in it needs reading."""

from game.rules.uomo_nero import ODD_CARDS, Options, State
from game.ui.play.presentation import Presentation, RuleChoices, Screens


def _screens() -> Screens[Options, State]:
    from game.ui.games.uomo_nero import board, figures, manual, scene

    return Screens(scene.UomoNeroScene, board.UomoNeroBoard, manual.sections, figures.FIGURES)


_CHOICES = RuleChoices[Options](rule_sets={preset: {"preset": preset} for preset in ODD_CARDS}, switch="own_pairs")
PRESENTATION = Presentation(
    "5c 8b 5d", _CHOICES, _screens, villain_on_cover=True, emblems={"unluckiest": "napoletane/8b"}
)
