"""The three mistakes, and what a call does."""

import pytest

from tests.positions import play, position, refusal


@pytest.mark.parametrize(
    ("stock", "top", "moves", "verdict"),
    [
        ("4s 9b", "", "0 draw, 0 drawn 1", "centre_first"),
        ("9b", "4s", "0 faceup 1", "centre_first"),
        ("9b", "4c", "0 draw", "faceup_first"),
        ("9b", "1c", "0 draw", "faceup_first"),
        ("9b", "4c", "0 draw, 0 drawn 0", "faceup_first"),
        ("1d 9b", "4c", "0 draw, 0 drawn centre", "faceup_first"),
        ("1d 9b", "4c", "0 draw, 0 drawn 0", "faceup_first"),
        ("4s 9b", "4c", "0 draw, 0 drawn 1", "faceup_first"),
        ("4c 9b", "", "0 draw, 0 drawn 0", "kept_playable"),
        ("1c 9b", "", "0 draw, 0 drawn 0", "kept_playable"),
    ],
)
def test_an_upheld_call_puts_everything_back_and_ends_the_turn(stock, top, moves, verdict):
    game = position(f"{stock} | 6c | 6d", f"{top} | 3d | ", centre="3s")
    before, after = play(game), play(game, f"{moves}, 2 call")
    assert (after["verdict"], after["turn"]) == (verdict, 1)
    for key in ("stocks", "faceup", "centre", "drawn"):
        assert after[key] == before[key]


def test_a_card_that_fits_only_ones_own_pile_may_be_kept():
    assert play(position("8s 9b | 6c", "7d | "), "0 draw, 0 drawn 0, 1 call")["verdict"] == "false_call"


def test_building_down_makes_more_cards_playable():
    game = position("2s 9b | 6c", " | 3d", build="up_or_down")
    assert play(game, "0 draw, 0 drawn 0, 1 call")["verdict"] == "kept_playable"


def test_a_pile_turned_over_by_a_faulty_draw_lies_face_up_again():
    after = play(position(" | 6c", "1d 7s 9b | "), "0 draw, 0 drawn 0, 1 call")
    assert (after["stocks"][0], after["faceup"][0]) == ("", "1d 7s 9b")


def test_a_pile_turned_over_by_a_correct_draw_stays_the_stock():
    after = play(position(" | 6c", "9b 7s 1d | "), "0 draw, 0 drawn 0, 1 call")
    assert (after["verdict"], after["stocks"][0], after["faceup"][0]) == ("kept_playable", "1d 7s 9b", "")


def test_an_uncalled_mistake_stands_once_the_next_play_begins():
    after = play(position("1d 9b | 6c 6d"), "0 draw, 0 drawn 0, 1 draw, 0 call")
    assert (after["verdict"], after["faceup"][0]) == ("false_call", "1d")


def test_who_can_call_and_when():
    game = position("1d 9b | 6c | 6d")
    assert refusal(game, "1 call") == "nothing_to_call"
    play(game, "0 draw")
    assert refusal(game, "0 call") == "own_play"
    play(game, "1 call")
    assert refusal(game, "2 call") == "nothing_to_call"
    assert play(game, "0 drawn 0")["verdict"] is None
    assert play(game, "2 call")["verdict"] == "kept_playable"
    assert refusal(game, "1 call") == "nothing_to_call"


def test_a_false_call_costs_the_next_turn_and_only_that():
    game = position("7d 7c 9b | 4c 4d | 4s 4b")
    assert play(game, "0 draw, 1 call, 0 drawn 0")["turn"] == 2
    assert play(game, "2 draw, 2 drawn 2, 0 draw, 0 drawn 0")["turn"] == 1


def test_a_false_call_costs_at_once_a_turn_that_has_just_arrived():
    after = play(position("7d 9b | 4c | 4s"), "0 draw, 0 drawn 0, 1 call")
    assert (after["turn"], after["lost_turns"]) == (2, [0, 0, 0])


def test_lost_turns_add_up():
    game = position("7d 7c 7s 9b | 4c")
    assert play(game, "0 draw, 1 call, 0 drawn 0, 1 call")["turn"] == 0
    assert play(game, "0 draw, 0 drawn 0")["turn"] == 0
    assert play(game, "0 draw, 0 drawn 0")["turn"] == 1


def test_an_upheld_call_does_not_spend_a_lost_turn_twice():
    after = play(position("1d 9b | 4c | 4s"), "0 draw, 1 call, 0 drawn 0, 2 call")
    assert (after["verdict"], after["turn"], after["lost_turns"]) == ("kept_playable", 2, [0, 0, 0])


def test_false_calls_can_be_free():
    after = play(position("7d 9b | 4c", false_call="free"), "0 draw, 1 call, 0 drawn 0, 1 call")
    assert (after["verdict"], after["turn"], after["lost_turns"]) == ("false_call", 1, [0, 0])


@pytest.mark.parametrize(
    ("penalty", "callers_stock", "stocks"),
    [
        (0, "4c 5c 6c 7c 8c", ["1d 9b", "4c 5c 6c 7c 8c"]),
        (1, "4c 5c 6c 7c 8c", ["1d 9b 8c", "4c 5c 6c 7c"]),
        (3, "4c 5c 6c 7c 8c", ["1d 9b 8c 7c 6c", "4c 5c"]),
        (3, "4c 5c", ["1d 9b 5c", "4c"]),
        (3, "4c", ["1d 9b", "4c"]),
        (3, "", ["1d 9b", ""]),
    ],
)
def test_penalty_cards_go_from_bottom_to_bottom_but_never_the_last(penalty, callers_stock, stocks):
    game = position(f"1d 9b | {callers_stock}", " | 10s", penalty_cards=penalty)
    assert play(game, "0 draw, 0 drawn 0, 1 call")["stocks"] == stocks


def test_a_false_call_moves_no_penalty_card():
    game = position("7d 9b | 4c 5c", penalty_cards=3)
    assert play(game, "0 draw, 0 drawn 0, 1 call")["stocks"] == ["9b", "4c 5c"]
