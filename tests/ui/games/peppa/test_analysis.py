"""The analysis board, by mouse and keyboard."""

import pytest

from game.bots.peppa import coach
from game.club.puzzles import puzzles
from game.record import load_record
from game.storage.saves import unfinished
from game.ui.paint.canvas import Canvas
from game.ui.screens.archive.replay import Replay
from tests.quick_coach import careless_match, hurry_the_coach

pytestmark = pytest.mark.usefixtures("flat_cards")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    hurry_the_coach(monkeypatch)


def review(sitting, record):
    sitting.sit(record).ready()
    sitting.click("button:review")
    assert sitting.probe["scene"] == "analysis"
    return sitting.scene


def faces(sitting, pile):
    return {sprite.spot.card for sprite in sitting.scene.board.sprites.all if sprite.spot.pile[0] == pile}


@pytest.mark.parametrize("seats", [3, 6])
def test_it_steps_by_card_trick_and_deal_while_the_coach_thinks(sitting, seats):
    sitting.app.thinker.answer = lambda: None
    record = careless_match(deals=2, seats=seats)
    scene, dealt = review(sitting, record), len(record.log) // 2 + 1
    lengths = []
    for name in ("next", "next_trick", "next_trick", "previous", "previous_trick", "summary", "previous_deal"):
        sitting.click(f"button:{name}")
        lengths.append(sitting.probe["log_length"] - dealt)
    assert lengths == [1, seats, 2 * seats, 2 * seats - 1, seats, 0, 1 - dealt]
    sitting.key("page down", "page down")
    sitting.ready()
    state = scene.analysis.positions[scene.length]
    assert (faces(sitting, "laid"), faces(sitting, "hand")) == ({*state.tricks[0].cards}, {*sum(state.hands, ())})
    sitting.key("escape")
    assert sitting.probe["scene"] == "table" and not sitting.app.thinker.busy


def test_a_lapse_is_shown_and_tried_again(sitting):
    record = careless_match()
    scene = review(sitting, record)
    assert sitting.probe["progress"] < 1 and not scene.idle
    sitting.until(lambda: scene.idle)
    sitting.click("button:lapse_0")
    lapse = scene.length
    assert scene.board.grade.is_lapse and record.log[lapse - 1].seat == 0
    for _ in range(2):
        sitting.click("button:retry")
        sitting.ready()
        assert (sitting.probe["scene"], sitting.probe["log_length"]) == ("table", lapse - 1)
        assert len(load_record(sitting.scene.save.path).log) == lapse - 1
        sitting.click(sitting.scene.default)
        sitting.key("escape")
    assert sitting.scene is scene and len(record.log) == 57
    assert len([save for save in unfinished(sitting.app.home) if save.record.assisted]) == 1
    assert puzzles(sitting.app.home) == [], "a deal that is only looked at gives none"


def test_an_unfinished_retry_is_told_from_its_match_and_goes_if_nothing_was_played(sitting, monkeypatch):
    sitting.sit(careless_match()).scene.save.write()
    sitting.ready()
    sitting.click("button:review", "button:retry")
    written = []
    monkeypatch.setattr(Canvas, "text", lambda canvas, words, box, *more, **how: written.append(words) or box)
    sitting.app.routes.unfinished()
    sitting.send()
    assert [words.endswith("it does not count") for words in written if "so far" in words] == [True, False]
    sitting.app.go()
    assert [save.record.retry for save in unfinished(sitting.app.home)] == [False]


def test_a_replay_opens_the_deal_that_it_shows_once_that_is_finished(sitting):
    record = careless_match()
    sitting.app.open(Replay(sitting.app, record))
    sitting.send()
    sitting.click("button:analyse")
    assert sitting.probe["scene"] == "analysis"
    record.rewind(56)
    sitting.app.go(Replay(sitting.app, record))
    sitting.wait(0.6)
    sitting.click("button:analyse")
    assert (sitting.probe["scene"], sitting.toast) == ("replay", "Only a finished deal can be analysed.")


def test_without_numpy_the_board_closes_and_says_so(sitting, monkeypatch):
    def fail(view, move):
        raise ImportError

    monkeypatch.setattr(coach, "judge", fail)
    sitting.sit(careless_match()).ready()
    sitting.click("button:review")
    sitting.wait(0.2)
    assert (sitting.probe["scene"], sitting.toast) == ("table", "The coach cannot start on this computer.")
