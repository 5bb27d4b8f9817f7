"""What is rasterised in the background is what the table goes on to show."""

import pytest

from game.ui.paint import canvas
from game.ui.paint.pictures import Likeness
from game.ui.paint.rasteriser import RASTERISER
from tests.ui.sitting import record_of


@pytest.mark.parametrize("card", ["4s", "9b"], ids=["upheld", "false"])
def test_the_faces_of_a_call_were_ordered_before_it(sitting, flat_cards, monkeypatch, card):
    deal = {"first": 1, "stocks": ["1d 5c", f"{card} 7b"], "centre": "3s"}
    sitting.sit(record_of("tivitti", "human easy", [deal, "1 draw", "1 drawn 1"]))
    canvas.forget_sizes()
    taken, take = set(), RASTERISER.take
    monkeypatch.setattr(RASTERISER, "take", lambda job: taken.add(job) or take(job))
    sitting.key("space")
    sitting.wait(3)
    faces = {job for job in taken if isinstance(job, Likeness) and job.diameter > 100}
    assert len(faces) >= 2
    assert faces <= set(RASTERISER._orders)
