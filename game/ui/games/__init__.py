"""Each game on screen. They know nothing of one another."""

from collections.abc import Mapping
from typing import cast

from game.rules import Options, Position
from game.ui.games import peppa, tivitti, uomo_nero
from game.ui.play.presentation import Presentation, RuleChoices, Screens

PRESENTATIONS: Mapping[str, object] = {
    "tivitti": tivitti.PRESENTATION,
    "peppa": peppa.PRESENTATION,
    "uomo_nero": uomo_nero.PRESENTATION,
}


def presentation_of(game: str) -> Presentation[Options, Position]:
    return cast(Presentation[Options, Position], PRESENTATIONS[game])


def rule_choices(game: str) -> RuleChoices[Options]:
    return presentation_of(game).choices()


def screens(game: str) -> Screens[Options, Position]:
    return presentation_of(game).screens()
