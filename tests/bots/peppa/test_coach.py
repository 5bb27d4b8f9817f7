import json
import pickle
import random
from pathlib import Path

import pytest

from game.bots.peppa import choose, coach
from game.bots.peppa._wording import hint_in_words
from game.bots.peppa.advice import Grade, Reason
from game.bots.peppa.reasons import explain
from game.record import load_record
from game.record.notation.peppa import write
from game.rules import peppa
from game.rules.cards import card, cards
from game.rules.peppa.presets import PRESETS
from tests.bots.peppa import truth


def is_true(reason, state, move, end):
    """Judge a reason's sentence with all cards face up, and with the deal as it went on to its `end`."""
    rules, hand = state.options.rules, state.hands[move.seat]
    queen = rules.peppa

    def above_queen(each):
        return each.suit == queen.suit and rules.strength(each) > rules.strength(queen)

    if isinstance(move, peppa.Pass):
        kept = set(hand) - set(move.cards)
        return {
            Reason.PASS_PEPPA: queen in move.cards,
            Reason.PASS_PEPPA_CATCHERS: any(map(above_queen, move.cards)) and not any(map(above_queen, kept)),
            Reason.PASS_VOID: len({each.suit for each in kept}) < len({each.suit for each in hand}),
            Reason.PASS_HIGH: min(map(rules.strength, move.cards)) > len(rules.ranks) / 2,
            Reason.PASS_BEST: True,
        }[reason]

    played, before, trick = move.card, state.trick.cards, end.tricks[len(state.tricks)]
    takes, follows = trick.taker(rules) == move.seat, played.suit == trick.cards[0].suit
    queen_out = any(queen in other for other in state.hands) and queen not in hand
    scorers = {each.taker(rules) for each in state.tricks if rules.cost(each.cards)}
    settled = not rules.cost(before) and not any(map(rules.cost, state.hands))
    return {
        Reason.ONLY_CARD: len(peppa.moves(state)) == 1,
        Reason.NO_DIFFERENCE: settled and (not rules.trick_value or len(scorers) == 1),
        Reason.STOP_CAPPOTTO: len(scorers) == 1 and rules.cost(trick.cards) and trick.taker(rules) not in scorers,
        Reason.GIVE_PEPPA: played == queen and not takes,
        Reason.SHED_PEPPA_CATCHER: above_queen(played) and queen_out and not (takes and rules.cost(trick.cards)),
        Reason.DISCARD_PENALTY: not follows and played in rules.penalties,
        Reason.MAKE_VOID: [each for each in hand if each.suit == played.suit] == [played],
        Reason.DUCK: before and follows and not takes,
        Reason.TAKE_CLEAN: len(before) == 3 and takes and not rules.cost(trick.cards),
        Reason.DRIVE_OUT_PEPPA: not before and queen_out and played.suit == queen.suit and not above_queen(played),
        Reason.LOSE_LEAD: not before and not takes,
        Reason.BEST_PLAY: True,
    }[reason]


def test_every_reason_is_true_of_its_position(tables, rng):
    given = set()
    for preset in [*PRESETS] * 30:
        history = list(tables.play_out(tables.dealt(tables.any_options(preset, rng), rng), "random", rng))
        end = peppa.apply(*history[-1])
        for state, move in history:
            reason = explain(peppa.view(state, move.seat), move)
            assert is_true(reason, state, move, end), (reason, state, move)
            given.add(reason)
    assert given == set(Reason) - {Reason.TRY_CAPPOTTO}


def test_a_hint_is_the_experts_move(tables, preset, rng, quick_search):
    history = list(tables.play_out(tables.dealt(peppa.choose_options(preset=preset), rng), "medium", rng))
    for state, _ in history[::13]:
        view = peppa.view(state, state.turn)
        hint = pickle.loads(pickle.dumps(coach.hint(view, random.Random(1))))
        assert hint.move == choose(view, "expert", random.Random(1))


def test_a_hint_sees_a_cappotto_coming(tables, rng):
    hands = (
        "2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H",
        "AC KC QC AD KD AS KS QS AH KH QH JH TH",
        "6C 7C 8C 5D 6D 7D 8D 5S 6S 7S 5H 6H 7H",
        "9C TC JC 9D TD JD QD 8S 9S TS JS 8H 9H",
    )
    assert coach.hint(tables.written(hands, "2C AC 8C JC"), rng).reason == Reason.TRY_CAPPOTTO


def test_a_review_finds_the_needless_peppa(peppa_on_the_table, rng):
    blunder = peppa.Play(peppa_on_the_table.seat, card("QD"))
    (lapse,) = pickle.loads(pickle.dumps(coach.review([(peppa_on_the_table, blunder)], rng)))
    assert (lapse.view, lapse.move, lapse.better.card) == (peppa_on_the_table, blunder, card("4D"))
    assert lapse.cost == pytest.approx(13, abs=6)


def test_a_review_has_nothing_against_a_right_move(peppa_on_the_table, rng):
    assert coach.review([(peppa_on_the_table, peppa.Play(peppa_on_the_table.seat, card("4D")))], rng) == []
    assert coach.review([], rng) == []


def test_a_review_faults_passing_the_peppas_guards(rng):
    hand = cards("5C 9C KC 3D 8D KD 6H 9H KH 2S 3S 4S QS")
    rest = tuple(each for each in peppa.Options().rules.deck if each not in hand)
    state = peppa.apply(peppa.start(peppa.Options(), 4), peppa.Deal(0, (hand, rest[::3], rest[1::3], rest[2::3])))
    (lapse,) = coach.review([(peppa.view(state, 0), peppa.Pass(0, cards("2S 3S 4S")))], rng)
    assert lapse.cost > 2


def test_a_review_lists_at_most_three_lapses_costliest_first(tables, rng, monkeypatch):
    monkeypatch.setattr(coach, "GLANCE", 1000)
    monkeypatch.setattr(coach, "SECOND_LOOK", 5000)
    history = tables.play_out(tables.dealt(peppa.Options(), rng), "random", rng)
    decisions = [(peppa.view(state, 0), move) for state, move in history if move.seat == 0]
    lapses = coach.review(decisions, rng)
    assert 1 <= len(lapses) <= 3
    assert [lapse.cost for lapse in lapses] == sorted((lapse.cost for lapse in lapses), reverse=True)
    assert all((lapse.view, lapse.move) in decisions and lapse.better != lapse.move for lapse in lapses)


def test_a_hint_prices_every_legal_card_behind_its_move(tables, seats, rng, quick_search):
    options = tables.any_house_rules(seats, rng)
    history = list(tables.play_out(tables.dealt(options, rng, seats=seats), "medium", rng))
    for state, _ in history[::11]:
        hint = coach.hint(peppa.view(state, state.turn), rng)
        assert hint.costs[hint.move] == min(hint.costs.values()) == 0
        assert state.phase == "pass" or set(hint.costs) == set(peppa.moves(state))
        assert hint.why is None or truth.is_true(state, hint.move, hint.why)
        assert hint_in_words(hint).endswith(".")


def test_a_decision_gets_one_verdict_however_often_it_is_reviewed(peppa_on_the_table, quick_search):
    decision = peppa_on_the_table, peppa.Play(peppa_on_the_table.seat, card("QD"))
    reviews = [coach.review([decision], random.Random(seed)) for seed in range(5)]
    assert reviews == [reviews[0]] * 5
    verdict = coach.judge(*decision)
    assert (verdict.grade, verdict.hint.why.reason) == (Grade.BLUNDER, "duck")
    assert (reviews[0][0].cost, reviews[0][0].why) == (verdict.hint.costs[decision[1]], verdict.hint.why)


@pytest.mark.parametrize("name", ["cappotto-unopposed", "match-duck", "match-dump", "throws-stopper"])
def test_a_known_blunder_is_a_lapse_and_its_cure_is_not(name, quick_search):
    path = Path(__file__).parents[2] / "fixtures" / "positions" / f"{name}.json"
    state, right = load_record(path).state, json.loads(path.read_text())["right"]
    for move in peppa.moves(state):
        assert coach.judge(peppa.view(state, move.seat), move).grade.is_lapse == (write(move) not in right)
