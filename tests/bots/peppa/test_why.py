"""Why one card is better than another: every reason is true, and can be said in both languages."""

import random
from dataclasses import replace

import pytest

from game import locales
from game.bots.peppa.advice import Hint
from game.bots.peppa.advice.alternatives import held_back, matters, obvious_others, without_a_choice
from game.bots.peppa.advice.grounds import STAKES, TACTICS, explain
from game.bots.peppa.advice.wording import hint_in_words
from game.bots.peppa.causes import Duel, Odds
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import card, cards
from tests.bots.peppa.truth import is_true
from tests.positions import random_game

BONUSES = {"jack_of_diamonds": True, "no_trick_bonus": True}
TABLES = [
    *((4, {"preset": preset}) for preset in peppa.CHOICES["preset"]),
    *((seats, options) for seats in peppa.TABLE_SIZES for options in (BONUSES, {"target": 20})),
]


def found(cause, rng, rival=0):
    """What a search might find, without the wait."""
    figures = (dict.fromkeys(["peppa", "hearts", *STAKES], rng.random() ** 2 * (rng.random() < 0.7)) for _ in "ab")
    better, worse = (Odds(rng.random(), 9 * rng.random(), each) for each in figures)
    causes = {cause: 3.0, "hearts" if cause == "peppa" else "peppa": 2.0}
    return Duel(causes, rng.random() < 0.3, rival, better, worse, None)


def possible_causes(view):
    rules, scorers = view.rules, Knowledge(view).scorers
    open_to = {
        "cappotto_against": len(scorers) < 2 and view.seat not in scorers,
        "cappotto_for": set(scorers) <= {view.seat},
        "match": len(set(view.scores)) > 1,
        "tricks": rules.trick_value,
        "jack": rules.jack,
        "no_trick": rules.no_trick_value,
    }
    return ["peppa", "peppa", "hearts", *(cause for cause in open_to if open_to[cause])]


@pytest.fixture(scope="module")
def explained():
    """Any move against any other, for any cause, since a player can ask about anything."""
    rng, hints = random.Random(1), []
    for seed, (seats, options) in enumerate(TABLES):
        for state, move, _ in random_game("peppa", seed, seats, length=150, **options).history():
            if isinstance(move, peppa.Deal):
                continue
            if not matters(view := peppa.view(state, move.seat)):
                hints.append((state, without_a_choice(view, move)))
                continue
            rival = next(seat for seat in (*Knowledge(view).scorers, 0, 1) if seat != move.seat)
            pairs = [(move, other) for other in obvious_others(view, move)]
            pairs = [(move, queen), (queen, move)] if (queen := held_back(view, move)) else pairs
            for cause in possible_causes(view) if pairs else ():
                better, worse = rng.choice(pairs)
                why = explain(view, better, worse, found(cause, rng, rival))
                hints.append((state, Hint(better, why, worse, {worse: 3.0}, preset=view.options.preset)))
    return hints


def test_every_reason_is_true_of_its_card_and_false_of_the_other(explained):
    assert [(hint, state) for state, hint in explained if not is_true(state, hint.move, hint.why)] == []
    every = {ground.__name__ for grounds in (*TACTICS.values(), *STAKES.values()) for ground in grounds}
    every |= {"estimate", "equal_cards", "only_card"}
    assert {hint.why.reason for _, hint in explained} - {"no_difference"} == every


def test_a_wrong_figure_would_be_noticed(explained):
    state, hint = next(each for each in explained if each[1].why.reason == "duck")
    assert not is_true(state, hint.move, replace(hint.why, facts={**hint.why.facts, "count": 99}))


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_reason_can_be_said(explained, language, monkeypatch):
    monkeypatch.setattr(locales, "_current", language)
    kinds = {(h.why.reason, h.why.cause, h.why.facts.get("count") == 1, h.preset): h for _, h in explained}
    for hint in kinds.values():
        words = hint_in_words(hint, ["Anna", "Ciro", "Rosa", "Lia", "Totò", "Pia"])
        assert words[0].isupper() and words.endswith(".") and len(words) < 320
        assert (language, hint.preset) != ("en", "hearts") or not ("Peppa" in words or "appotto" in words)


def passing(hand, **options):
    view = peppa.view(peppa.start(peppa.choose_options(**options), 4), 0)
    return replace(view, phase="pass", deal_number=0, hand=cards(hand))


def test_the_reason_for_a_pass_is_about_the_card_that_differs(rng):
    view = passing("2C 5C 9C KC 3D 8D 9D 7H QH AH 3S 4S QS")
    why = explain(view, peppa.Pass(0, cards("QS AH QH")), peppa.Pass(0, cards("QS AH KC")), found("peppa", rng))
    assert (why.card, why.other) == cards("QH KC") and why.reason != "pass_peppa"


def test_a_card_is_not_passed_for_being_high_while_a_higher_one_stays(rng):
    view = passing("2b 5b 3d 4d 6d 2c 8c 10c 1s 10s", preset="napoletane")
    knave, six = (peppa.Pass(0, cards(f"1s 10s {code}")) for code in ("8c", "4d"))
    reasons = {explain(view, knave, six, replace(found("hearts", rng), at_once=False)).reason for _ in range(20)}
    assert reasons.isdisjoint({"shed_high", "shed_heart"})


def test_a_hint_in_words(peppa_on_the_table, rng, monkeypatch):
    low, high = (peppa.Play(1, card(code)) for code in ("4D", "QD"))
    why = explain(peppa_on_the_table, low, high, replace(found("peppa", rng), at_once=True))
    monkeypatch.setattr(locales, "_current", "it")
    assert hint_in_words(Hint(low, why, high, {low: 0, high: 14.26})) == (
        "Stai sotto, per evitare la Peppa. Meglio il 4 di quadri: la donna di quadri costa circa 14,3 punti in più. "
        "Resti sotto il 10 di quadri, e i 13 punti in tavola vanno a un altro."
    )
