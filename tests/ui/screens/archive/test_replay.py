"""Stepping through a finished game."""

import pygame
import pytest

from game.record import load_record
from game.storage.saves import Save
from tests.ui.sitting import game_in_progress

pytestmark = pytest.mark.usefixtures("flat_cards")


@pytest.mark.parametrize(("game", "options"), [("tivitti", {}), ("peppa", {"target": 1}), ("uomo_nero", {})])
def test_a_replay_steps_both_ways_and_survives_export(sitting, monkeypatch, game, options):
    monkeypatch.setenv("TIVITTI_HOME", str(sitting.app.home.folder))
    record = game_in_progress(game, "human easy easy easy", 9999, **options)
    Save(sitting.app.home, record).write()
    sitting.click("button:replays", "button:game_0", "button:next", "button:next", "button:previous")
    sitting.ready()
    board = sitting.scene.board
    assert board.view == board.view_of(list(record.positions())[2])
    sitting.click("button:last", "button:export")
    (exported,) = (sitting.app.home.folder / "exports").iterdir()
    assert load_record(exported).log == record.log
    sitting.send((pygame.DROPFILE, {"file": str(exported)}))
    assert (sitting.probe["scene"], sitting.probe["log_length"]) == ("replay", 1)


def test_a_replay_stops_at_the_mistakes_that_nobody_saw(sitting):
    record = game_in_progress("tivitti", "human easy easy easy", 9999)
    Save(sitting.app.home, record).write()
    sitting.click("button:replays", "button:game_0", "button:unseen")
    sitting.wait(1)
    assert (
        sitting.scene.board.call_show._evidence[1]
        == list(record.positions())[sitting.probe["log_length"]].mistake
        is not None
    )
