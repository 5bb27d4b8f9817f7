"""The tour, Peppa, Uomo nero and the analysis board."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from game.rules import peppa, uomo_nero
from game.ui.games.peppa.analysis.scene import AnalysisScene
from game.ui.shell.program import Program
from pictures.studio import FRAME, click, game_until, show, wait


def make(app: Program, folder: Path) -> None:
    for name in _scenes(app):
        wait(app, 2 * FRAME)
        pygame.image.save(app.window.surface, folder / f"{name}.jpg")


def _scenes(app: Program) -> Iterator[str]:
    """Sets up each picture in turn, and yields its name."""
    app.routes.tour()
    yield "tour"
    show(app, game_until("peppa", _peppa_in_the_trick), "red", "lemons")
    yield "peppa"
    show(app, game_until("uomo_nero", _full_hands), "blue", "ruby")
    yield "uomo-nero"
    record = game_until("peppa", lambda state: state.phase == "deal")
    app.change(cloth="green", back="majolica")
    app.go(AnalysisScene(app, record))
    while not app.top.idle:
        wait(app, FRAME)
    for button in ("seat_2", "next_lapse", "next_lapse", "next_lapse"):
        click(app, button)
    yield "analysis"


def _peppa_in_the_trick(state: peppa.State) -> bool:
    on_the_table = state.options.rules.peppa in state.trick.cards
    void = all(card.suit != lead.suit for lead in state.trick.cards[:1] for card in state.hands[0])
    return bool(state.turn == 0 and len(state.trick.cards) == 3 and on_the_table and len(state.tricks) == 3 and void)


def _full_hands(state: uomo_nero.State) -> bool:
    return state.turn == 0 and min(map(len, state.hands)) >= 3
