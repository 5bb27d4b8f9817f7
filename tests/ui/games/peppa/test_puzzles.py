"""Puzzles, by mouse."""

from datetime import date, timedelta

import pytest

from game.club.puzzles import keep_puzzle, on_theme, own_mistakes, puzzles
from game.storage.collection import load_collection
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
    keep_puzzle(sitting.app.home, record, record.seats[1], "peppa")
    return record


def faces(sitting, pile):
    return {sprite.spot.card for sprite in sitting.scene.board.sprites.all if sprite.spot.pile[0] == pile}


@pytest.mark.parametrize(("answer", "sound", "tomorrow"), [("QD", "wrong", 1), ("4D", "right", 0)])
def test_it_hides_the_other_hands_and_a_miss_comes_back_tomorrow(sitting, needless_peppa, answer, sound, tomorrow):
    needless_peppa.rewind(len(needless_peppa.log) - 1)
    sitting.click("button:lessons", "button:puzzles", "button:own")
    assert faces(sitting, "hand") == {None, *needless_peppa.state.hands[1]}
    sitting.click("hand:4S")
    assert "diamonds" in sitting.toast
    sitting.click(f"hand:{answer}")
    sitting.ready()
    sitting.click("button:continue", "button:own")
    assert (sitting.probe["scene"], sitting.toast) == ("puzzles", "That is all for now.") and sound in sitting.sounds
    assert len(own_mistakes(sitting.app.home, needless_peppa.seats[1], date.today() + timedelta(1)).due) == tomorrow


def test_each_person_has_their_own_and_a_damaged_puzzle_is_passed_over(sitting, needless_peppa):
    for length in (20, 21):
        other = careless_match()
        other.rewind(length)
        keep_puzzle(sitting.app.home, other, other.seats[0], "")
    sitting.app.home.path(f"puzzles/{puzzles(sitting.app.home)[1].name}").write_text("{")
    sitting.click("button:lessons", "button:puzzles", "button:own")
    assert sitting.scene.board.record.log == other.log
    sitting.key("escape")
    sitting.click("button:player", "button:owner_1", "button:own")
    assert sitting.scene.board.record.log == needless_peppa.log


def test_a_newcomer_finds_the_third_card_of_a_pass_and_is_remembered(sitting):
    sitting.click("button:lessons", "button:puzzles", "button:passing")
    assert len(faces(sitting, "laid")) == 2 and not any(sprite.spot.dim for sprite in sitting.scene.board.sprites.all)
    sitting.click(f"hand:{load_collection()[0].card}")
    sitting.ready()
    (guest,) = sitting.app.players.all()
    assert on_theme(sitting.app.home, guest.seat, "passing", date.today()).solved == 1
