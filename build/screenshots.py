"""Remakes the pictures in docs/screenshots from seeded games. It opens no window.

python3 build/run.py screenshots [--language en] [--size 2560x1440] [--folder DIR]
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.record import Record, Seat
from game.record.record import rules_of
from game.storage.home import Home
from game.storage.saves import Save
from game.table import table_class
from game.table.thinker import Thinker
from game.ui.app import App
from game.ui.opening import sit_down
from game.ui.scenes.menu import Menu
from game.ui.window import Window

FAMILY = [
    Seat("Anna", portrait=1),
    Seat("Nonna Rosa", "medium", 3),
    Seat("Zio Totò", "medium", 6),
    Seat("Zia Pina", "medium", 5),
]


def game_until(game: str, found: Callable[[Any], object], **options: Any) -> Record[Any]:
    """The first seeded game that reaches such a position."""
    for seed in range(1000):
        record: Record[Any] = Record(game, rules_of(game).choose_options(**options), FAMILY)
        table = table_class(game)(record, Random(seed))
        table.tick(0)
        while move := table.suggest(record.state, "medium", seed):
            record.add(move)
            if found(record.state):
                return record
    raise LookupError(f"no game of {game} reached the position")


def good_catch(state: Any) -> bool:
    courts = sum(pile[0].rank >= 8 for pile in state.faceup if pile)
    kept = state.mistake and state.mistake.fault == "kept_playable" and state.mistake.belonged == "centre"
    return bool(kept and state.mover == 3 and len(state.centre) == 4 and courts >= 2)


def busy_table(state: Any) -> bool:
    courts = sum(pile[0].rank >= 8 for pile in state.faceup if pile)
    return bool(state.turn == 0 and state.drawn and state.drawn.rank >= 9 and len(state.centre) == 4 and courts >= 2)


def peppa_in_the_trick(state: Any) -> bool:
    on_the_table = state.options.rules.peppa in state.trick.cards
    void = all(card.suit != lead.suit for lead in state.trick.cards[:1] for card in state.hands[0])
    return bool(state.turn == 0 and len(state.trick.cards) == 3 and on_the_table and len(state.tricks) == 3 and void)


def scenes(app: App) -> Iterator[str]:
    """Sets up each picture in turn, and yields its name."""

    def wait(seconds: float) -> None:
        for _ in range(int(seconds * 20) + 2):
            app.frame([], 0.05)

    def show(record: Record[Any], cloth: str = "green", back: str = "majolica") -> None:
        app.change(cloth=cloth, back=back)
        sit_down(app, Save(app.home, record))
        wait(0)

    wait(0)
    yield "menu"
    show(game_until("tivitti", busy_table, stake=2))
    yield "tivitti"
    show(game_until("tivitti", good_catch))
    app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)], 0)
    wait(1)
    yield "call"
    show(game_until("peppa", peppa_in_the_trick), "red", "lemons")
    yield "peppa"
    show(game_until("uomo_nero", lambda state: state.turn == 0 and min(map(len, state.hands)) >= 3), "blue", "ruby")
    yield "uomo-nero"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="it", choices=("it", "en"))
    parser.add_argument("--size", default="1366x768")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[1] / "docs/screenshots")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.folder.mkdir(parents=True, exist_ok=True)
    pygame.init()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        app = App(Window((width, height)), Home(Path(home)), Thinker())
        app.change(language=options.language)
        app.open(Menu(app))
        for name in scenes(app):
            pygame.image.save(app.window.surface, options.folder / f"{name}.jpg")
            print(options.folder / f"{name}.jpg")
        app.shut_down()


if __name__ == "__main__":
    main()
