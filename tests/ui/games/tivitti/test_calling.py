"""Calling at the table: who calls, what is shown, and when the clock runs."""

import pygame
import pytest

from game.rules import tivitti
from tests.ui.sitting import assert_screen_matches_game, record_of

DEAL = {"first": 1, "stocks": ["5d 7d", "4s 9b 2b", "8c 6c"], "faceup": ["", "", "3d"], "centre": "3s"}
FAULTY = [DEAL, "1 draw", "1 drawn 2"]
RIGHT = [DEAL, "1 draw", "1 drawn centre"]


def test_the_big_button_calls_for_the_only_person_who_could(sitting):
    sitting.sit(record_of("tivitti", "human human easy", FAULTY)).click("call")
    sitting.wait(1)
    assert sitting.log[3:] == ["0 call"]
    board = sitting.scene.board
    assert board.call_show.explanation == (
        "Anna caught Ciro",
        "The centre comes first!",
        "The 4 of swords belonged in the centre.",
        "Ciro puts the 4 of swords back on the stock. The turn is lost.",
    )
    assert board.view.faceup[2][0].suit == "s", "the card stays where it was put while the mistake is explained"
    sitting.until(lambda: sitting.probe["log_length"] == 4)
    assert_screen_matches_game(sitting)
    assert sitting.sounds == ["call", "upheld", "flinch", "fly_back"]


def test_a_false_call_shows_its_cost(sitting):
    sitting.sit(record_of("tivitti", "human easy easy", RIGHT)).key("space")
    sitting.wait(1)
    assert sitting.scene.board.call_show.explanation == (
        "You accuse Ciro",
        "False alarm!",
        "Ciro played to the centre, and was right to.",
        "You miss a turn.",
    )


def test_with_several_people_it_stops_play_and_asks_who(sitting):
    sitting.sit(record_of("tivitti", "human easy human", FAULTY)).click("call")
    sitting.wait(10)
    assert len(sitting.log) == 3
    sitting.click("button:caller_2")
    assert sitting.log[3:] == ["2 call"]


@pytest.mark.parametrize("call", [lambda table: table.key("3"), lambda table: table.click("call:2")])
def test_each_person_has_a_key_and_a_button(sitting, call):
    call(sitting.sit(record_of("tivitti", "human easy human", FAULTY)))
    assert sitting.log[3:] == ["2 call"]


def test_calling_your_own_play_costs_nothing(sitting):
    sitting.sit(record_of("tivitti", "easy human easy", RIGHT)).click("call")
    assert (len(sitting.log), sitting.toast) == (3, "You cannot call your own play.")


@pytest.mark.parametrize(
    ("log", "target", "fault"),
    [
        (FAULTY[:2], "faceup:2", "centre_first"),
        (FAULTY[:2], "faceup:1", "kept_playable"),
        ([DEAL | {"faceup": ["", "1c", "3d"]}], "stock:1", "faceup_first"),
    ],
)
def test_a_mistake_looks_sounds_and_lasts_the_same_as_a_right_play(sitting, monkeypatch, log, target, fault):
    def watch():
        """The mistake that the rules found, and every frame from the click on."""
        record, seen = record_of("tivitti", "human human human", log), []
        sitting.sit(record).move(target)
        sitting.sounds.clear()

        def look():
            seen.append((hash(sitting.pixels()), sitting.probe["ready"], tuple(sitting.sounds)))

        point = sitting.point(target)
        for half_a_click in (sitting.press, sitting.release):
            half_a_click(point)
            look()
        sitting.wait(2.5, look)
        return record.state.mistake, seen

    mistake, faulty = watch()
    monkeypatch.setattr(tivitti, "judge", lambda table, action: None)
    no_mistake, right = watch()
    assert (mistake.fault, no_mistake) == (fault, None)
    assert faulty == right


@pytest.mark.parametrize("stop", [(pygame.WINDOWFOCUSLOST, {}), (pygame.KEYDOWN, {"key": pygame.K_p, "mod": 0})])
def test_a_pause_stops_the_clock_and_resuming_restarts_the_hold(sitting, stop):
    sitting.sit(record_of("tivitti", "human hard hard", RIGHT)).wait(1.2)
    sitting.send(stop)
    sitting.wait(10)
    sitting.send((pygame.WINDOWFOCUSGAINED, {}) if sitting.app.input.away else stop)
    sitting.wait(1.4)
    assert len(sitting.log) == 3
    sitting.wait(0.3)
    assert sitting.log[3:] == ["1 draw"]


def test_a_move_made_during_the_hold_follows_it(sitting):
    sitting.sit(record_of("tivitti", "human human human", RIGHT)).click("stock:1")
    sitting.wait(1)
    assert len(sitting.log) == 3
    sitting.wait(0.7)
    assert sitting.log[3:] == ["1 draw"]


def test_again_moves_the_deal_to_the_next_seat(sitting):
    won = [{"first": 1, "stocks": ["5d", "1s", "8c"]}, "1 draw", "1 drawn centre"]
    sitting.sit(record_of("tivitti", "human hard hard", won, stake=2)).ready()
    assert (sitting.log[-1], sitting.sounds[-1]) == ("confirm", "loss")
    sitting.click("button:again")
    assert sitting.log[0]["first"] == 2


def test_a_move_made_just_after_an_upheld_call_is_dropped(sitting):
    sitting.sit(record_of("tivitti", "human human human", FAULTY[:2])).click("faceup:1", "call:0", "stock:2")
    sitting.wait(8)
    assert sitting.log[2:] == ["1 drawn 1", "0 call"]


def test_a_system_shortcut_is_not_a_call(sitting):
    sitting.sit(record_of("tivitti", "human easy human", RIGHT)).key("b", mod=pygame.KMOD_GUI)
    assert len(sitting.log) == 3


def test_a_call_key_works_by_its_place_on_a_russian_keyboard(sitting):
    sitting.sit(record_of("tivitti", "human easy human", FAULTY))
    assert sitting.scene.board.call_keys[0] == "b"
    sitting.send((pygame.KEYDOWN, {"key": ord("и"), "scancode": pygame.KSCAN_B, "mod": 0}))
    assert sitting.log[3:] == ["0 call"]
