"""Which cards may be played, and who takes the trick."""

import pytest

from tests.hands import MIXED, NEAPOLITAN_MIXED, ONE_SUIT_EACH
from tests.positions import peppa_deal, play, play_cards, refusal

# Seat 1 takes the first trick with its one club, and has only hearts left.
HEARTS_LEFT = (
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2H | AC 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH | "
    "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"
)
# The same, with one diamond among those hearts, and a heart for seat 2 to discard.
HEARTS_AND_A_DIAMOND = (
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2H | AC 2D 4H 5H 6H 7H 8H 9H TH JH QH KH AH | "
    "3H 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"
)


@pytest.mark.parametrize(
    ("preset", "hands", "opening"),
    [("tencia", MIXED, "2C"), ("hearts", MIXED, "2C"), ("napoletane", NEAPOLITAN_MIXED, "2b")],
)
def test_the_holder_of_the_opening_card_leads_it(preset, hands, opening):
    assert play(peppa_deal(hands, dealer=1, preset=preset))["moves"] == [f"0 play {opening}"]


@pytest.mark.parametrize("preset", ["torino", "scivolosa"])
def test_in_the_clubs_the_seat_after_the_dealer_leads_anything(preset):
    game = peppa_deal(HEARTS_AND_A_DIAMOND, dealer=0, preset=preset)
    assert (play(game)["turn"], len(play(game)["moves"])) == (1, 13)
    assert "1 play AH" in play_cards(game, "AC 3D 2S 2C")["moves"]


def test_suit_must_be_followed_and_its_highest_card_leads_next():
    game = peppa_deal(MIXED)
    assert play_cards(game, "2C")["moves"] == ["1 play 3C"]
    assert refusal(game, "1 play AD") == "follow_suit"
    assert refusal(game, "1 play AC") == "not_in_hand"
    assert refusal(game, "2 play AH") == "not_your_turn"
    assert play_cards(game, "3C AH")["trick"] == "2C 3C AH"
    after = play_cards(game, "AS")
    assert (after["turn"], after["trick"], after["scores"]) == (1, "", [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("options", "allowed"),
    [
        ({"preset": "tencia"}, True),
        ({"preset": "hearts"}, False),
        ({"first_trick_points": False}, False),
        ({"preset": "hearts", "first_trick_points": True}, True),
    ],
)
def test_the_queen_on_the_first_trick(options, allowed):
    game = peppa_deal(MIXED, **options)
    moves = play_cards(game, "2C 3C 2H")["moves"]  # a hand of nothing but hearts may always play one
    assert "3 play 5D" in moves
    assert ("3 play QS" in moves) == allowed
    assert allowed or refusal(game, "3 play QS") == "first_trick_points"


def test_barring_points_from_the_first_trick_also_bars_leading_them():
    game = peppa_deal(HEARTS_AND_A_DIAMOND, dealer=0, preset="torino", first_trick_points=False)
    assert set(play(game)["moves"]) == {"1 play AC", "1 play 2D"}
    assert len(play(peppa_deal(ONE_SUIT_EACH, dealer=1, preset="torino", first_trick_points=False))["moves"]) == 13


@pytest.mark.parametrize(
    ("first_trick", "queen_breaks", "broken"),
    [
        ("2C AC 3D 2S", True, False),
        ("2C AC 3H 2S", False, True),
        ("2C AC 3D QS", False, False),
        ("2C AC 3D QS", True, True),
    ],
)
def test_hearts_are_not_led_until_broken(first_trick, queen_breaks, broken):
    game = peppa_deal(HEARTS_AND_A_DIAMOND, queen_breaks_hearts=queen_breaks)
    assert ("1 play AH" in play_cards(game, first_trick)["moves"]) == broken
    assert broken or refusal(game, "1 play AH") == "hearts_unbroken"


def test_a_hand_of_only_hearts_may_lead_one():
    assert len(play_cards(peppa_deal(HEARTS_LEFT), "2C AC 2D 2S")["moves"]) == 12
