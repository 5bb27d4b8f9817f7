"""Hundreds of random clicks, drags, keys and resizes: no crash, and no card lost."""

import random

import pygame
import pytest

from game.record import load_record
from game.ui.play.scene import TableScene
from tests.ui.sitting import Sitting, assert_screen_matches_game, game_in_progress

pytestmark = pytest.mark.usefixtures("flat_cards")

KEYS = ["tab", "return", "return", "space", "left", "right", "up", "down", "backspace", "q", "m", "z", "p", "home"]
SIZES = [(800, 480), (820, 700), (1100, 480)]
STEPS = 150
TABLES = [
    ("tivitti", "human easy easy", {"penalty_cards": 3}, 40),
    ("tivitti", "human easy " * 10, {"decks": 3, "stake": 1}, 120),
    ("peppa", "human easy medium easy", {"target": 20}, 52),
    ("peppa", "human human easy human", {"preset": "napoletane"}, 40),
    ("uomo_nero", "human easy human", {}, 37),
]


def poke(monkey, rng):
    app = monkey.app
    # Quitting would end the test, and the coach and the strong players would only make it slow.
    shunned = ("quit", "fullscreen", "hint", "review", "_hard", "_expert", "folder")
    names = [name for name in monkey.probe["items"] if not any(word in name for word in shunned)]

    def somewhere():
        return rng.choice(names) if rng.random() < 0.9 else (rng.randrange(-20, 1120), rng.randrange(-20, 720))

    match rng.choices(
        ["click", "drag", "half", "key", "escape", "type", "resize", "focus"], [50, 16, 5, 20, 1, 3, 1, 2]
    )[0]:
        case "click":
            monkey.click(somewhere())
        case "drag":
            monkey.drag(somewhere(), somewhere())
        case "half":
            rng.choice([monkey.press, monkey.move, monkey.release])(somewhere())
        case "key":
            monkey.key(rng.choice(KEYS))
        case "escape":
            monkey.key("escape")
        case "type":
            monkey.type(rng.choice(["è", "😀", " ", "/", '"']))
        case "resize":
            monkey.resize(rng.choice(SIZES))
        case "focus":
            monkey.send((rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]), {}))
    for _ in range(rng.choice([0, 1, 1, 6])):
        app.frame([], rng.choice([0.02, 0.1, 0.5]))


def check_table(monkey, cards=None):
    scene = monkey.app.top
    if isinstance(scene, TableScene) and scene.record.log:
        assert load_record(scene.save.path).log == scene.record.log
        assert cards is None or len(scene.board.sprites.all) == cards
        if scene.ready and not scene.board.sprites.update(9):
            assert_screen_matches_game(monkey)


@pytest.mark.parametrize(("game", "players", "options", "cards"), TABLES)
def test_at_a_table(tmp_path, monkeypatch, game, players, options, cards):
    monkeypatch.setenv("TIVITTI_HOME", str(tmp_path))
    rng, monkey = random.Random(players), Sitting(tmp_path, SIZES[0])
    record, moves = None, 0
    for step in range(STEPS):
        if not isinstance(monkey.scene, TableScene) or monkey.scene.record is not record:
            record = game_in_progress(game, players, rng.randrange(1, 40), step, **options)
            monkey.sit(record).scene.save.write()
        length = len(record.log)
        poke(monkey, rng)
        moves += len(record.log) != length
        check_table(monkey, cards if getattr(monkey.scene, "record", None) is record else None)
    assert moves >= 4
