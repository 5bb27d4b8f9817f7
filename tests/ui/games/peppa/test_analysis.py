"""The analysis board and the puzzles, by mouse and keyboard."""

import pytest

from game.bots.peppa import coach
from game.club.puzzles import keep_puzzle, puzzles
from game.rules import peppa
from game.storage.saves import unfinished
from game.ui.screens.archive.replay import Replay
from tests.quick_coach import careless_match, hurry_the_coach
from tests.ui.sitting import record_of

pytestmark = pytest.mark.usefixtures("flat_cards")

# Ciro, last to play, holds QD and 4D, and the Peppa is on the table.
HANDS = [
    "2C 3C 4C KC 5C 6C 2D 3D 5D 2S 3S 2H 3H",
    "7C 8C QD 4D 4S 5S 6S 7S 4H 5H 6H 7H 8H",
    "9C AC TC JC QC TD 6D 7D 8D 9D JD KD AD",
    "QS 8S 9S TS JS KS AS 9H TH JH QH KH AH",
]
PLAYS = "0 2C,1 7C,2 9C,3 AH,2 TC,3 KH,0 KC,1 8C,0 3C,1 8H,2 AC,3 QH,2 TD,3 QS,0 3D,1 QD"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    hurry_the_coach(monkeypatch)


@pytest.fixture
def needless_peppa(sitting):
    log = [{"dealer": 3, "hands": HANDS}, *(play.replace(" ", " play ") for play in PLAYS.split(","))]
    record = record_of("peppa", "easy human easy easy", log, passing="none")
    keep_puzzle(sitting.app.home, record, record.seats[1])
    return record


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


def test_a_lapse_is_shown_tried_again_and_kept_as_a_puzzle(sitting):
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
        sitting.click(sitting.scene.default)
        sitting.key("escape")
    assert sitting.scene is scene and len(record.log) == 57
    assert len([save for save in unfinished(sitting.app.home) if save.record.assisted]) == 1
    sitting.click("button:puzzles")
    assert sitting.probe["scene"] == "puzzle"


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


def test_a_puzzle_hides_the_other_hands_and_comes_back_until_it_is_solved(sitting, needless_peppa):
    needless_peppa.rewind(len(needless_peppa.log) - 1)
    sitting.click("button:lessons")
    for answer, left in (("QD", 1), ("4D", 0)):
        sitting.click("button:puzzles")
        assert faces(sitting, "hand") == {None, *needless_peppa.state.hands[1]}
        sitting.click("hand:4S")
        assert "diamonds" in sitting.toast
        sitting.click(f"hand:{answer}")
        sitting.ready()
        assert len(puzzles(sitting.app.home)) == left
        sitting.click("button:continue")
    assert sitting.probe["scene"] == "lessons" and "button:puzzles" not in sitting.probe["items"]
    assert [sound for sound in sitting.sounds if sound in ("right", "wrong")] == ["wrong", "right"]


def test_several_people_are_asked_whose_and_a_damaged_puzzle_is_passed_over(sitting, needless_peppa):
    for length in (20, 21):
        other = careless_match()
        other.rewind(length)
        keep_puzzle(sitting.app.home, other, other.seats[0])
    sitting.app.home.path(f"puzzles/{puzzles(sitting.app.home)[1].name}").write_text("{")
    sitting.click("button:lessons", "button:puzzles", "button:owner_0")
    assert sitting.scene.board.record.log == other.log and isinstance(other.log[-1], peppa.Play)


def test_without_numpy_the_board_closes_and_says_so(sitting, monkeypatch):
    def fail(view, move):
        raise ImportError

    monkeypatch.setattr(coach, "judge", fail)
    sitting.sit(careless_match()).ready()
    sitting.click("button:review")
    sitting.wait(0.2)
    assert (sitting.probe["scene"], sitting.toast) == ("table", "The coach cannot start on this computer.")
