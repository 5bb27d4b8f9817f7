"""Luck and skill: what a hand is worth, and what a decision cost."""

import pickle
from dataclasses import replace

import pytest

from game.bots.peppa import coach
from game.rules import peppa
from game.rules.cards import card, cards


def test_taking_the_peppa_costs_her_points_and_those_that_another_is_spared(peppa_on_the_table):
    duck, take = (peppa.Play(peppa_on_the_table.seat, card(code)) for code in ("4D", "QD"))
    loss = pickle.loads(pickle.dumps(coach.weigh(peppa_on_the_table, take)))
    assert (loss.better, loss.theme, loss.points) == (duck, "peppa", pytest.approx(13 * 4 / 3, abs=3))
    assert coach.weigh(peppa_on_the_table, duck).points == 0


def test_a_forced_move_is_not_searched(tables, rng, monkeypatch):
    state = tables.dealt(peppa.Options(passing="none"), rng)
    monkeypatch.setattr(coach, "appraise", None)
    assert coach.weigh(peppa.view(state, state.turn), *peppa.moves(state)).points == 0


@pytest.mark.parametrize("passing", ["next", "none"])
def test_par_follows_the_hand_and_nothing_else(tables, rng, passing, quick_search):
    def par(hand, seat, scores=None):
        view = peppa.view(tables.dealt(peppa.Options(passing=passing), rng, scores), seat)
        return coach.par(replace(view, hand=cards(hand)))

    low, middling = "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S", "7C 9C JC KC 8D TD QD 7H 9H JH KH QS KS"
    assert par(low, 0) == par(low, 2, (10, 90, 40, 5)) < par(middling, 1) - 3
