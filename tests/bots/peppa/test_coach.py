import json
import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.peppa import choose, coach
from game.bots.peppa.advice import Grade
from game.bots.peppa.advice.wording import hint_in_words
from game.record import load_record
from game.record.notation.peppa import write
from game.rules import peppa
from game.rules.cards import card, cards
from tests.bots.peppa import truth


def test_a_hint_is_the_experts_move(tables, rng, quick_search):
    history = list(tables.play_out(tables.dealt(peppa.choose_options(preset="scivolosa"), rng), "easy", rng))
    for state, _ in history[::13]:
        view = peppa.view(state, state.turn)
        hint = pickle.loads(pickle.dumps(coach.hint(view, random.Random(1))))
        assert hint.move == choose(view, "expert", random.Random(1))


def test_a_review_finds_the_needless_peppa(peppa_on_the_table, rng, quick_search):
    blunder = peppa.Play(peppa_on_the_table.seat, card("QD"))
    (lapse,) = pickle.loads(pickle.dumps(coach.review([(peppa_on_the_table, blunder)], rng)))
    assert (lapse.view, lapse.move, lapse.better.card) == (peppa_on_the_table, blunder, card("4D"))
    assert lapse.cost == pytest.approx(13, abs=6)


def test_a_review_has_nothing_against_a_right_move(peppa_on_the_table, rng, quick_search):
    assert coach.review([(peppa_on_the_table, peppa.Play(peppa_on_the_table.seat, card("4D")))], rng) == []
    assert coach.review([], rng) == []


def test_a_review_faults_passing_the_peppas_guards(rng, quick_search):
    hand = cards("5C 9C KC 3D 8D KD 6H 9H KH 2S 3S 4S QS")
    rest = tuple(each for each in peppa.Options().rules.deck if each not in hand)
    state = peppa.apply(peppa.start(peppa.Options(), 4), peppa.Deal(0, (hand, rest[::3], rest[1::3], rest[2::3])))
    (lapse,) = coach.review([(peppa.view(state, 0), peppa.Pass(0, cards("2S 3S 4S")))], rng)
    assert lapse.cost > 2


def test_a_review_lists_at_most_three_lapses_costliest_first(peppa_on_the_table, rng, quick_search):
    views = [replace(peppa_on_the_table, scores=(score, 9, 9, 9)) for score in range(4)]
    decisions = [(view, peppa.Play(view.seat, card("QD"))) for view in views]
    lapses = coach.review(decisions, rng)
    assert len(lapses) == 3
    assert [lapse.cost for lapse in lapses] == sorted((lapse.cost for lapse in lapses), reverse=True)
    assert all((lapse.view, lapse.move) in decisions and lapse.better != lapse.move for lapse in lapses)


def test_a_hint_prices_every_legal_card_behind_its_move(tables, seats, rng, quick_search):
    options = tables.any_house_rules(seats, rng)
    history = list(tables.play_out(tables.dealt(options, rng, seats=seats), "easy", rng))
    for state, _ in history[::23]:
        hint = coach.hint(peppa.view(state, state.turn), rng)
        assert hint.costs[hint.move] == min(hint.costs.values()) == 0
        assert state.phase == "pass" or set(hint.costs) == set(peppa.moves(state))
        assert truth.is_true(state, hint.move, hint.why)
        assert hint_in_words(hint).endswith(".")
        assert sum(hint.causes.values()) == pytest.approx(hint.costs.get(hint.other, 0))
        if hint.example:
            played = {each for trick in (*state.tricks, *hint.example.worse) for each in trick.cards}
            assert played == set(state.rules.deck)
            assert [trick.taker(state.rules) for trick in hint.example.worse[:-1]] == [
                trick.leader for trick in hint.example.worse[1:]
            ]


def test_a_decision_gets_one_judgement_however_often_it_is_reviewed(peppa_on_the_table, quick_search):
    decision = peppa_on_the_table, peppa.Play(peppa_on_the_table.seat, card("QD"))
    reviews = [coach.review([decision], random.Random(seed)) for seed in range(2)]
    assert reviews[0] == reviews[1]
    judgement = coach.judge(*decision)
    assert (judgement.grade, judgement.hint.why.reason) == (Grade.BLUNDER, "duck")
    assert (reviews[0][0].cost, reviews[0][0].why) == (judgement.hint.costs[decision[1]], judgement.hint.why)


@pytest.mark.parametrize("name", ["cappotto-unopposed", "match-duck", "match-dump", "throws-stopper"])
def test_a_known_blunder_is_a_lapse_and_its_cure_is_not(name, quick_search):
    path = Path(__file__).parents[2] / "fixtures" / "positions" / f"{name}.json"
    state, right = load_record(path).state, json.loads(path.read_text())["right"]
    for move in peppa.moves(state):
        assert coach.judge(peppa.view(state, move.seat), move).grade.is_lapse == (write(move) not in right)
