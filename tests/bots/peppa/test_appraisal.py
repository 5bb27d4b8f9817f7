import random

import pytest

from game.bots.peppa.search.appraisal import appraise
from game.rules import peppa
from game.rules.cards import card


def test_every_move_gets_a_cost_and_a_seed_repeats_it(tables, seats, rng, quick_search):
    dealt = tables.dealt(tables.any_house_rules(seats, rng), rng, seats=seats)
    for state, move in list(tables.play_out(dealt, "random", rng))[::17]:
        view = peppa.view(state, state.turn)
        passes = [peppa.Pass(move.seat, view.rules.sort(move.cards))] if state.phase == "pass" else []
        appraisal = appraise(view, random.Random(1), 300, passes=passes)
        assert appraisal == appraise(view, random.Random(1), 300, passes=passes)
        assert (
            set(appraisal.prospects) >= set(passes) if passes else set(appraisal.prospects) == set(peppa.moves(state))
        )
        costs = [prospect.cost for prospect in appraisal.prospects.values()]
        assert costs[0] == 0
        assert costs == pytest.approx(sorted(costs))


def test_taking_the_peppa_costs_her_points_and_those_that_another_is_spared(peppa_on_the_table, rng):
    prospects = appraise(peppa_on_the_table, rng, 4000, to_the_end=True).prospects
    duck, take = (prospects[peppa.Play(peppa_on_the_table.seat, card(code))] for code in ("4D", "QD"))
    assert (duck.takes_trick, duck.peppa, duck.cost, duck.cappotto, duck.win) == (0, 0, 0, 0, None)
    assert (take.takes_trick, take.peppa) == pytest.approx((1, 1))
    assert take.cost == pytest.approx(13 * 4 / 3, abs=3)
    assert take.score - duck.score == pytest.approx(13, abs=2)
