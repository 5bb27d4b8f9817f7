"""The benchmark that measures one player against another."""

from pathlib import Path

import pytest

import game
from game.rules import peppa
from game.rules.cards import card
from tests.bench import peppa_luck
from tests.bench.peppa_match import pair_leads, play, points, shuffled, table
from tests.bench.peppa_players import player


@pytest.fixture(autouse=True)
def few_worlds(monkeypatch, quick_search):
    monkeypatch.setattr(peppa_luck, "WORK", 100)
    peppa_luck.gain.cache_clear()


def test_players_who_agree_are_level_even_if_they_use_chance():
    easy = player("easy", seed=1)
    assert pair_leads(peppa.Options(), 6, easy, player("easy", seed=1), 1, 0, [points, peppa_luck.gains]) == [0, 0]


@pytest.mark.parametrize("preset", ["hearts", "torino"])
def test_the_better_player_leads_whichever_way_the_sheet_counts(preset):
    options, players = peppa.choose_options(preset=preset), (player("medium", 1), player("easy", 1))
    assert sum(pair_leads(options, 4, *players, 1, number, [points])[0] for number in range(15)) > 0


def test_taking_the_peppa_for_nothing_costs_most_of_her_points(peppa_on_the_table):
    ducks, takes = (peppa.Play(peppa_on_the_table.seat, card(code)) for code in ("4D", "QD"))
    assert peppa_luck.gain(peppa_on_the_table, ducks) == 0
    # Her 13 points, and a third as much off the average opponent, less what it saves to be rid of a high card.
    assert -13 * 4 / 3 < peppa_luck.gain(peppa_on_the_table, takes) < -10


def test_a_checkout_plays_as_its_own_level_does(rng):
    options, here = peppa.Options(), Path(game.__file__).parents[1]
    deal = shuffled(peppa.start(options, 4), 0, rng)
    direct, asked = (player(name, seed=7) for name in ("easy", f"easy@{here}"))
    with asked.process:
        assert play(table(options, 4), deal, [asked] * 4).log == play(table(options, 4), deal, [direct] * 4).log
