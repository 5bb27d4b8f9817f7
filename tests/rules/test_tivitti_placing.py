"""Where a card can go, and how a turn runs."""

import pytest

from tests.positions import play, position, refusal


def test_an_ace_starts_a_foundation_that_goes_up_in_its_suit():
    game = position("1d 2d 3c 9b | 5s")
    assert play(game, "0 draw, 0 drawn centre, 0 draw, 0 drawn centre, 0 draw")["centre"] == "2d"
    assert refusal(game, "0 drawn centre") == "not_in_centre"


def test_a_king_completes_a_foundation():
    assert play(position("10d 4b | 5s", centre="9d"), "0 draw, 0 drawn centre")["centre"] == "10d"


def test_two_decks_have_two_foundations_in_a_suit():
    game = position("1d 2d 2d 9b | 5s", centre="1d", decks=2)
    assert sorted(play(game, "0 draw, 0 drawn centre, 0 draw, 0 drawn centre")["centre"].split()) == ["1d", "2d"]
    assert play(game, "0 draw, 0 drawn centre")["centre"] == "2d 2d"


@pytest.mark.parametrize(
    ("card", "top", "up", "up_or_down"),
    [
        ("4s", "3d", True, True),
        ("4d", "3d", True, True),
        ("10s", "9d", True, True),
        ("2s", "3d", False, True),
        ("1s", "2d", False, True),
        ("3s", "3d", False, False),
        ("7s", "3d", False, False),
        ("1s", "10d", False, False),
        ("9s", "10d", False, False),
        ("10s", "1d", False, False),
        ("1s", "", False, False),
    ],
)
def test_what_goes_on_an_opponents_pile(card, top, up, up_or_down):
    for build, fits in (("up", up), ("up_or_down", up_or_down)):
        drawn = play(position(f"{card} 6b | 6c", f" | {top}", build=build), "0 draw")
        assert ("0 drawn 1" in drawn["moves"]) == fits
        assert ("0 faceup 1" in play(position("6b | 6c", f"{card} | {top}", build=build))["moves"]) == fits


def test_the_player_chooses_among_several_piles():
    game = position("4s 9b | 6c | 6d", " | 3d | 3c")
    assert set(play(game, "0 draw")["moves"]) == {"0 drawn 1", "0 drawn 2", "0 drawn 0", "1 call", "2 call"}
    assert play(game, "0 drawn 2, 1 call")["verdict"] == "false_call"


def test_the_turn_goes_on_until_a_drawn_card_is_kept():
    game = position("5s 9b 2c | 6c", "4s | 3d")
    assert play(game, "0 faceup 1")["turn"] == 0
    assert play(game, "0 draw, 0 drawn 1")["turn"] == 0
    after = play(game, "0 draw, 0 drawn 0")
    assert (after["turn"], after["stocks"], after["faceup"]) == (1, ["2c", "6c"], ["9b", "5s 4s 3d"])


def test_an_empty_stock_is_the_faceup_pile_turned_over():
    after = play(position(" | 6c", "9b 7d 4s | "), "0 draw")
    assert (after["drawn"], after["stocks"][0], after["faceup"][0]) == ("4s", "7d 9b", "")


@pytest.mark.parametrize(
    ("before", "attempt", "reason"),
    [
        ("", "1 draw", "not_your_turn"),
        ("", "2 draw", "no_such_seat"),
        ("", "0 drawn 0", "nothing_drawn"),
        ("", "0 faceup 0", "own_pile"),
        ("", "0 faceup 5", "no_such_seat"),
        ("", "confirm", "no_win_pending"),
        ("0 draw", "0 draw", "place_drawn_first"),
        ("0 draw", "0 faceup 1", "place_drawn_first"),
        ("0 draw", "0 drawn 1", "does_not_fit_up"),
        ("0 faceup 1", "0 faceup 1", "no_faceup_card"),
    ],
)
def test_an_impossible_move_is_refused_and_changes_nothing(before, attempt, reason):
    game = position("7s 9b | 6c", "4s | 3d")
    stood = play(game, before)
    assert refusal(game, attempt) == reason
    assert play(game) == stood
