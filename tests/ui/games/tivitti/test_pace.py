"""Hurrying, being waited for, the time left to call, the call keys and the chips."""

import math
from itertools import combinations

import pytest

from game.club.evening import chips_at
from game.record import Seat
from game.storage.results import store_result
from game.ui.games.tivitti import badges
from game.ui.games.tivitti.call_keys import KEYBOARD, keys_at
from tests.club.test_evening import result, table
from tests.ui.sitting import Sitting, record_of

pytestmark = pytest.mark.usefixtures("flat_cards")

# Ciro has played to the centre. Nothing that anyone draws next has a place.
RIGHT = [{"first": 1, "stocks": ["2d 7d", "4s 9b 2b", "7c 6c"], "centre": "3s"}, "1 draw", "1 drawn centre"]
CLOTH = (150, 400)


@pytest.mark.parametrize("where", [CLOTH, "centre", "button:hurry", None])
def test_one_click_or_key_hurries_one_play_which_is_then_held_as_usual(sitting, where):
    sitting.sit(record_of("tivitti", "human hard hard", RIGHT))
    sitting.click(where) if where else sitting.key("right")
    sitting.until(lambda: sitting.probe["log_length"] == 5, seconds=0.6)
    sitting.wait(1.4)
    assert sitting.log[3:] == ["1 draw", "1 drawn 1"]


def test_clicking_as_fast_as_one_can_still_shows_every_play_at_rest(sitting):
    held = set()
    sitting.sit(record_of("tivitti", "human hard hard", RIGHT))
    for _ in range(40):
        if sitting.scene.sight.hold and not sitting.scene.sight.moving:
            held.add(sitting.probe["log_length"])
        sitting.click(CLOTH)
        sitting.wait(0.05)
    assert (held, len(sitting.log)) == ({3, 5, 7}, 7)


@pytest.mark.parametrize("hurries", [True, False])
def test_the_play_after_a_hurrying_players_turn_needs_no_click_and_is_held(sitting, hurries):
    sitting.sit(record_of("tivitti", "human hard hard", [*RIGHT, "1 draw", "1 drawn 1"]))
    if hurries:
        sitting.click(CLOTH)
    sitting.ready()
    sitting.click("stock:0")
    sitting.ready()
    sitting.click("faceup:0")
    sitting.wait(0.9)
    assert (sitting.probe["log_length"] == 11) == hurries
    sitting.wait(0.9)
    assert len(sitting.log) <= 11


def test_nobody_hurries_away_anothers_chance_to_call(sitting):
    sitting.sit(record_of("tivitti", "human human hard", RIGHT)).click("stock:1", CLOTH)
    sitting.wait(1.3)
    assert len(sitting.log) == 3 and "button:hurry" not in sitting.probe["items"]


@pytest.mark.parametrize(("players", "waits"), [("human hard hard", True), ("human hard human", False)])
def test_a_patient_table_waits_for_one_person_and_draws_nothing_meanwhile(tmp_path, players, waits):
    sitting = Sitting(tmp_path, hold="patient").sit(record_of("tivitti", players, RIGHT))
    sitting.send(seconds=30)
    assert (len(sitting.log) == 3, sitting.scene.idle) == (waits, waits)
    if waits:
        assert not sitting.send(seconds=1)
        sitting.click(CLOTH)
        assert len(sitting.log) == 4


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_the_time_left_runs_out_beside_the_card_just_played(tmp_path, monkeypatch, speed):
    rings = []
    monkeypatch.setattr(badges, "paint_time_left", lambda canvas, card, steps: rings.append((card, steps)))
    sitting = Sitting(tmp_path, speed=speed).sit(record_of("tivitti", "human hard hard", RIGHT[:1]))
    layout = sitting.scene.board.layout
    for length, pile in ((3, layout.foundations(sitting.scene.record.state.centre)[0]), (5, layout.places[1].faceup)):
        sitting.until(lambda: sitting.probe["log_length"] == length)  # noqa: B023
        rings.clear()
        sitting.wait(1.4)
        cards, steps = zip(*rings, strict=True)
        assert all(card == pile for card in cards) and len(sitting.log) == length
        assert list(steps) == sorted(steps, reverse=True) and steps[0] > 44 and steps[-1] < 5


@pytest.mark.parametrize("people", range(2, 21))
def test_everyone_has_their_own_key_and_up_to_eight_have_no_neighbour(people):
    keys = keys_at(tuple(Seat(str(number)) for number in range(people)), ())
    assert len(set(keys.values()) - {"p"}) == people
    gap = min(math.dist(KEYBOARD[one], KEYBOARD[other]) for one, other in combinations(keys.values(), 2))
    assert people > 8 or gap >= 1.8


def test_seven_keys_go_round_the_keyboard_as_the_seats_go_round_the_table():
    assert "".join(keys_at(tuple(map(Seat, "ABCDEFG")), ()).values()) == "cnl963q"


def test_a_key_can_be_changed_or_swapped_and_is_remembered(sitting):
    sitting.sit(record_of("tivitti", "human human human", RIGHT)).click("button:keys", "button:key_b")
    sitting.key("p", "a", "9", "3")
    later = Sitting(sitting.app.home.folder).sit(record_of("tivitti", "human human human", RIGHT))
    assert later.scene.board.call_keys == {0: "a", 1: "3", 2: "9"}
    later.key("a")
    assert later.log[3:] == ["0 call"]


def test_the_seats_show_their_chips_once_the_stake_is_paid(sitting):
    home = sitting.app.home
    store_result(home, "first", result("ABC", "B", stake=18)._replace(evening="tonight"))
    assert chips_at(home, table("CBD", stake=5, evening="tonight")) == [7, 51, 15]
    assert chips_at(home, table("CBD", stake=5)) == chips_at(home, table("CBD", evening="tonight")) == []
