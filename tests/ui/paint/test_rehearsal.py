"""The great moments make their pictures ahead, and look the same if they could not."""

import pygame
import pytest

from game.ui.paint import canvas, pictures, shapes
from game.ui.paint.rehearsal import Rehearsal
from tests.ui.play.test_living_table import FAULTY, RIGHT
from tests.ui.sitting import Sitting, record_of

FRAME = 1 / 60


def pictures_made():
    return [cached.cache_info().misses for cached in (pictures.close_up, shapes.arrow, shapes.halo)]


def up_to_the_verdict(folder, log):
    """Returns the pictures made before the verdict's frame, and that frame."""
    canvas.forget_sizes()
    sitting = Sitting(folder, (800, 480), speech=False).sit(record_of("tivitti", "human human easy", log))
    sitting.key("space")
    while not sitting.scene.board.call_show.explanation:
        before = pictures_made()
        sitting.send(seconds=FRAME)
    return before, pygame.image.tobytes(sitting.app.window.surface, "RGB")


@pytest.mark.parametrize("log", [FAULTY, RIGHT])
def test_a_verdict_finds_its_faces_arrow_and_panel_ready(tmp_path, monkeypatch, log):
    before, rehearsed = up_to_the_verdict(tmp_path / "rehearsed", log)
    assert pictures_made() == before
    monkeypatch.setattr(Rehearsal, "step", lambda rehearsal: None)
    before, unrehearsed = up_to_the_verdict(tmp_path / "unrehearsed", log)
    assert pictures_made()[0] > before[0]
    assert rehearsed == unrehearsed
