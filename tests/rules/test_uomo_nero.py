"""Pairs, taking from the previous player, and the one loser."""

import pytest

from game.record import RecordError, read_record
from game.rules import uomo_nero
from game.rules.cards import card
from tests.positions import document, play, random_game, refusal, split


def dealt(hands, dealer=0):
    piles = split(hands)
    return read_record(document("uomo_nero", [{"dealer": dealer, "hands": piles}], ["human"] * len(piles)))


@pytest.mark.parametrize(("preset", "size", "odd"), [("uomo_nero", 37, "8b"), ("peppa_scura", 49, "QS")])
def test_the_deck_keeps_one_card_of_the_odd_rank(preset, size, odd):
    deck = uomo_nero.Options(preset).deck
    assert (len(deck), [str(each) for each in deck if each.rank == card(odd).rank]) == (size, [odd])


def test_pairs_are_discarded_at_the_deal_and_a_third_card_stays():
    after = play(dealt("1d 1c 1s 8b | 1b 2d 2c"))
    assert (after["hands"], after["discards"], after["turn"]) == (["1s 8b", "1b"], ["1d 1c", "2d 2c"], 1)


def test_a_card_comes_from_the_previous_player_who_has_any():
    game = dealt("1d 2d 8b | 3d 3c | 1c 2c")
    assert set(play(game)["moves"]) == {"2 take 1d", "2 take 2d", "2 take 8b"}
    assert refusal(game, "2 take 1c") == "not_in_hand"
    assert refusal(game, "0 take 1c") == "not_your_turn"
    after = play(game, "2 take 1d")
    assert (after["hands"], after["turn"], after["winners"]) == (["2d 8b", "", "2c"], 0, [])
    after = play(game, "0 take 2c")
    assert (after["phase"], after["loser"], after["winners"], after["turn"]) == ("over", 0, [1, 2], None)


def test_the_deal_alone_can_decide_the_game():
    assert play(dealt("1d 1c | 8b"))["loser"] == 1


@pytest.mark.parametrize("hands", ["1d | 8b", "1d | 1c", "8d | 8b", "8b", "8b" + "|" * 8])
def test_a_deal_that_could_not_end_well_is_refused(hands):
    with pytest.raises(RecordError):
        dealt(hands)


@pytest.mark.parametrize("preset", ["uomo_nero", "peppa_scura"])
@pytest.mark.parametrize("size", range(2, 9))
def test_every_game_ends_with_exactly_one_loser(preset, size):
    for seed in range(10):
        state = random_game("uomo_nero", seed, size, preset=preset).state
        assert [hand for hand in state.hands if hand] == [(state.options.odd_card,)]
        assert sorted([*state.winners, state.loser]) == list(range(size))
