"""Table sizes, the deal, and how long faultless games last."""

from random import Random
from statistics import median

import pytest

from game.rules import tivitti
from game.rules.errors import IllegalMove
from tests.positions import random_game, shuffled

TABLES = [(decks, size) for decks in range(1, 5) for size in range(2, 11 if decks == 1 else 21)]


def test_everyone_gets_as_many_cards_and_the_rest_start_in_the_centre():
    for decks, size in TABLES:
        state = random_game("tivitti", 0, size, length=1, decks=decks).state
        assert {len(stock) for stock in state.stocks} == {40 * decks // size}
        spare = 40 * decks % size
        assert sum(top.rank for top in state.centre) == spare
        assert len(state.centre) == min(spare, 4 * decks), "aces first"
        assert all(top.rank <= 2 for top in state.centre), "then twos"


@pytest.mark.parametrize(("decks", "size"), [(1, 1), (1, 11), (2, 21), (4, 0)])
def test_impossible_tables(decks, size):
    with pytest.raises(IllegalMove):
        tivitti.start(tivitti.Options(decks=decks), size)


def test_the_seat_after_the_dealer_starts():
    pack, centre = tivitti.split_pack(tivitti.Options(), 3)
    assert [tivitti.deal_from(pack, centre, 3, dealer).first for dealer in range(3)] == [1, 2, 0]


def test_a_deck_is_suggested_for_every_five_players():
    assert [tivitti.suggested_decks(size) for size in (2, 5, 6, 10, 11, 15, 16, 20)] == [1, 1, 2, 2, 3, 3, 4, 4]


def faultless_game(size, rng, decks=1):
    """How many cards were put down, and how many seats had a turn."""
    options = tivitti.Options(decks=decks)
    pack, centre = tivitti.split_pack(options, size)
    state = tivitti.apply(tivitti.start(options, size), tivitti.deal_from(shuffled(pack, rng), centre, size, 0))
    put_down, movers = 0, set()
    while state.phase == "play":
        action = rng.choice([each for each in tivitti.actions(state) if not tivitti.judge(state, each)])
        state = tivitti.apply(state, action)
        put_down += not isinstance(action, tivitti.Draw)
        movers.add(action.seat)
        assert put_down < 5000, "a faultless game always ends"
    return put_down, len(movers)


@pytest.mark.parametrize(("size", "expected"), [(2, 115), (4, 70), (10, 18)])
def test_the_median_length_of_faultless_games(size, expected):
    rng = Random(size)
    assert median(faultless_game(size, rng)[0] for _ in range(200)) == pytest.approx(expected, rel=0.15)


@pytest.mark.parametrize(("decks", "games", "least", "most"), [(1, 150, 0.36, 0.56), (2, 300, 0.015, 0.07)])
def test_how_often_one_of_ten_players_gets_no_turn(decks, games, least, most):
    """In 46% of games with one deck and 4% with two, give or take about two and a half standard errors."""
    rng = Random(decks)
    left_out = sum(faultless_game(10, rng, decks)[1] < 10 for _ in range(games))
    assert least < left_out / games < most
