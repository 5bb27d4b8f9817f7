"""Where the passed cards go, deal after deal."""

import pytest

from game.rules import peppa
from game.rules.cards import card
from tests.hands import ONE_SUIT_EACH
from tests.positions import peppa_deal, play, random_game, refusal


@pytest.mark.parametrize(("passing", "receiver"), [("next", 1), ("across", 2), ("previous", 3)])
def test_cards_change_hands_once_everyone_has_chosen(passing, receiver):
    game = peppa_deal(ONE_SUIT_EACH, passing=passing)
    waiting = play(game, "2 pass AH KH QH, 0 pass 2C 3C 4C, 3 pass AS KS QS")
    assert (waiting["phase"], waiting["turn"], waiting["moves"]) == ("pass", 1, [])
    assert refusal(game, "1 pass 2C 3C 4C") == "not_in_hand"
    after = play(game, "1 pass AD KD QD")
    assert {"2C", "3C", "4C"} <= set(after["hands"][receiver].split())
    assert (after["phase"], after["turn"]) == ("play", receiver)
    assert [len(hand.split()) for hand in after["hands"]] == [13] * 4


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_pass_count(count):
    game, clubs = peppa_deal(ONE_SUIT_EACH, passing="next", pass_count=count), ["2C", "3C", "4C", "5C", "6C"]
    for wrong in (count - 1, count + 1):
        assert refusal(game, f"0 pass {' '.join(clubs[:wrong])}") == "pass_count"
    assert play(game, f"0 pass {' '.join(clubs[:count])}")["turn"] == 1


def test_passes_that_are_refused():
    game = peppa_deal(ONE_SUIT_EACH, passing="next")
    assert refusal(game, "0 pass 2C 2C 3C") == "pass_count"
    assert refusal(game, "0 play 2C") == "pass_first"
    play(game, "0 pass 2C 3C 4C")
    assert refusal(game, "0 pass 5C 6C 7C") == "already_passed"
    assert refusal(peppa_deal(ONE_SUIT_EACH), "0 pass 2C 3C 4C") == "no_passing"


@pytest.mark.parametrize(
    ("options", "receivers"),
    [
        ({}, [1, 1, 1, 1, 1]),
        ({"preset": "torino"}, [1, 1, 1, 1, 1]),
        ({"preset": "napoletane"}, [1, 1, 1, 1, 1]),
        ({"passing": "rotate"}, [1, 3, 2, None, 1]),
        ({"preset": "hearts"}, [1, 3, 2, None, 1]),
        ({"passing": "rotate_roma"}, [3, 1, None, 2, 3]),
        ({"preset": "scivolosa"}, [3, 1, None, 2, 3]),
    ],
)
def test_who_gets_the_cards_of_seat_0_in_each_deal(options, receivers):
    found = []
    for before, _, after in random_game("peppa", 1, length=240, target=1000, **options).history():
        if before.phase != "play" and after.phase == "play":
            given = set(after.passes[0])
            found.append(next((seat for seat, hand in enumerate(after.hands) if given & set(hand)), None))
    assert found[:5] == receivers


def test_received_cards_are_seen_only_after_the_pass():
    game = peppa_deal(ONE_SUIT_EACH, passing="next", pass_count=1)
    play(game, "0 pass AC, 1 pass AD, 2 pass AH")
    assert peppa.view(game.state, 1).received == ()
    play(game, "3 pass AS")
    assert peppa.view(game.state, 1).received == (card("AC"),)
