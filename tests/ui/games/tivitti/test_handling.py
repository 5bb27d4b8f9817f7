"""Moving Tivitti's cards with a pointer or the keyboard."""

from dataclasses import replace

import pygame
import pytest

from tests.ui.sitting import Sitting, assert_screen_matches_game, record_of

DEAL = {"first": 0, "stocks": ["4s 7d 9c", "2c 9b"], "faceup": ["4b 8c", "3d"], "centre": "3s"}


@pytest.fixture
def table(sitting):
    return sitting.sit(record_of("tivitti", "human human", [DEAL]))


@pytest.fixture
def drawn(sitting):
    return sitting.sit(record_of("tivitti", "human human", [DEAL | {"faceup": ["8c", "3d"]}, "0 draw"]))


def test_drag_and_drop(table):
    table.drag("faceup:0", "faceup:1")
    assert table.log[1:] == ["0 faceup 1"]


def test_click_then_click(table):
    table.click("faceup:0", "faceup:1")
    assert table.log[1:] == ["0 faceup 1"]


@pytest.mark.parametrize("clicks", [["drawn", "centre"], ["centre"]])
def test_a_drawn_card_is_already_in_hand(drawn, clicks):
    drawn.click(*clicks)
    assert drawn.log[2:] == ["0 drawn centre"]


@pytest.mark.parametrize(("share", "moves"), [(0.4, ["0 faceup 1"]), (0.2, [])])
def test_a_card_snaps_at_a_third_of_overlap(table, share, moves):
    (x, y), width = table.point("faceup:1"), table.probe["items"]["faceup:1"]["rect"][2]
    table.drag("faceup:0", (x - width * (1 - share), y))
    assert table.log[1:] == moves


def test_an_unsteady_click_is_still_a_click(table):
    x, y = table.point("faceup:0")
    table.drag((x, y), (x + 14, y))
    table.click("faceup:1")
    assert table.log[1:] == ["0 faceup 1"]


def test_an_impossible_move_slides_back_and_says_why(table):
    table.drag("faceup:0", "centre")
    assert table.toast.startswith("The 4 of batons does not fit in the centre")
    assert not table.probe["ready"]
    table.ready()
    assert (table.log[1:], table.sounds) == ([], ["refused"])
    assert_screen_matches_game(table)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_three_quick_clicks_make_one_move(tmp_path, reduced_motion):
    table = Sitting(tmp_path, reduced_motion=reduced_motion)
    table.sit(record_of("tivitti", "human human", [DEAL | {"faceup": ["8c", "3d"]}]))
    for item in ("stock:0", "faceup:0"):
        for _ in range(3):
            table.click(item)
            table.wait(0.05)
        table.ready()
    assert table.log[1:] == ["0 draw", "0 drawn 0"]
    assert_screen_matches_game(table)


@pytest.mark.parametrize("mishap", ["focus", "outside", "escape", "resize"])
def test_an_interrupted_drag_sends_the_card_home(table, mishap):
    target = table.point("faceup:1")
    table.press("faceup:0")
    table.move(target)
    if mishap == "focus":
        table.send((pygame.WINDOWFOCUSLOST, {}))
    elif mishap == "escape":
        table.key("escape")
    elif mishap == "resize":
        table.resize((1400, 768))
    table.release((target[0], -30) if mishap == "outside" else target)
    table.ready()
    assert table.log[1:] == []
    assert_screen_matches_game(table)


@pytest.mark.parametrize("interrupt", [lambda table: table.resize((1900, 1000)), lambda table: table.key("p", "p")])
def test_the_screen_catches_up_after_a_resize_or_pause_in_mid_flight(drawn, interrupt):
    drawn.click("centre")
    drawn.wait(0.1)
    interrupt(drawn)
    drawn.ready()
    assert drawn.probe["log_length"] == 3
    assert_screen_matches_game(drawn)


def test_the_keyboard_alone(sitting):
    sitting.sit(record_of("tivitti", "human human", [DEAL | {"faceup": ["8c", "3d"]}]))
    sitting.key("return")
    sitting.ready()
    sitting.key("up", "return")
    assert sitting.log[1:] == ["0 draw", "0 drawn centre"]


def test_a_small_card_is_enlarged_under_the_pointer(sitting):
    stocks = [f"{rank}{suit}" for rank in range(2, 8) for suit in "dc"]
    sitting.sit(
        record_of("tivitti", "human " * 12, [{"first": 0, "stocks": stocks, "faceup": ["9s"] + [""] * 11}], decks=2)
    )
    before = sitting.pixels()
    sitting.move("faceup:0")
    changed = sum(one != other for one, other in zip(before[::3], sitting.pixels()[::3], strict=True))
    assert changed > 136 * 224, "the largest card that hides no call key here"


def test_only_the_seat_with_the_aid_is_shown_the_right_move(sitting):
    def picture(*aided):
        record = record_of("tivitti", "human human", [DEAL])
        record.seats = tuple(replace(seat, aid=number in aided) for number, seat in enumerate(record.seats))
        return sitting.sit(record).pixels()

    assert picture() == picture(1) != picture(0)


def test_a_refusal_hides_no_pile_or_button(table):
    table.drag("faceup:0", "centre")
    (box,) = table.app.toast._boxes.values()
    assert box.collidelist([control.box for control in table.scene.controls]) == -1


@pytest.mark.parametrize("card", ["4s", "6c"], ids=["fits", "fits nowhere"])
def test_a_newcomer_who_hesitates_is_told_that_a_drawn_card_may_be_kept(sitting, card):
    deal = DEAL | {"stocks": [f"{card} 7d", "2c 9b"], "faceup": ["8c", "3d"]}
    sitting.sit(record_of("tivitti", "human easy", [deal, "0 draw"]))
    sitting.wait(5)
    assert sitting.toast is None
    sitting.wait(2)
    prompt = sitting.toast
    assert prompt == "Put it in the centre or on an opponent’s pile. If it has no place, put it on yours."
    sitting.wait(14)
    assert sitting.toast is None, "once is enough"
    sitting.click("drawn")
    assert sitting.toast == prompt
