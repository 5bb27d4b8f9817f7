"""The win is pending until it is confirmed or called."""

import pytest

from tests.positions import play, position, refusal


def test_the_last_card_makes_a_pending_win():
    game = position("1d | 4c | 4s")
    assert play(game, "0 draw")["phase"] == "play"
    after = play(game, "0 drawn centre")
    assert (after["phase"], after["turn"], after["winners"]) == ("pending_win", 0, [])
    assert set(after["moves"]) == {"confirm", "1 call", "2 call"}
    assert refusal(game, "1 draw") == "win_pending"


@pytest.mark.parametrize(("ending", "verdict"), [("confirm", None), ("1 call", "false_call")])
def test_a_confirmation_or_a_false_call_ends_the_game(ending, verdict):
    game = position(" | 4c", "1d | ")
    after = play(game, f"0 faceup centre, {ending}")
    assert [after[key] for key in ("phase", "turn", "winners", "moves", "verdict")] == ["over", None, [0], [], verdict]
    assert refusal(game, "1 call") == "game_over"


def test_an_upheld_call_takes_the_win_back():
    after = play(position("4s | 4c", " | 3d", centre="3s"), "0 draw, 0 drawn 1, 1 call")
    assert (after["phase"], after["turn"], after["stocks"][0], after["winners"]) == ("play", 1, "4s", [])


def test_a_faulty_win_that_nobody_calls_stands():
    assert play(position("4s | 4c", " | 3d", centre="3s"), "0 draw, 0 drawn 1, confirm")["winners"] == [0]


def test_an_empty_stock_is_no_win():
    assert play(position("1d | 4c", "9b | "), "0 draw, 0 drawn centre")["phase"] == "play"
