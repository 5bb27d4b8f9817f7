"""Why one card is better than another: every reason is true, and can be said in both languages."""

import random
from dataclasses import replace

import pytest

from game import locales
from game.bots.peppa.advice import Hint
from game.bots.peppa.advice.alternatives import matters, obvious_others, without_a_choice
from game.bots.peppa.advice.grounds import GROUNDS, LAST_RESORTS, compare
from game.bots.peppa.advice.wording import hint_in_words, why_in_words
from game.rules import peppa
from game.rules.cards import card, cards
from tests.bots.peppa.truth import is_true
from tests.positions import random_game

TABLES = [
    *((4, {"preset": preset}) for preset in peppa.CHOICES["preset"]),
    *((seats, {"jack_of_diamonds": True, "no_trick_bonus": True}) for seats in peppa.TABLE_SIZES),
    *((seats, {"target": 20}) for seats in peppa.TABLE_SIZES),
]


@pytest.fixture(scope="module")
def explained():
    """Any move against any other, since a lapse can be anything."""
    rng, found = random.Random(1), []
    for seed, (seats, options) in enumerate(TABLES * 2):
        for state, move, _ in random_game("peppa", seed, seats, length=170, **options).history():
            if isinstance(move, peppa.Deal):
                continue
            view = peppa.view(state, move.seat)
            if not matters(view):
                found.append((state, move, without_a_choice(view, move).why))
                continue
            others = obvious_others(view, move) if view.phase == "pass" else peppa.moves(state)
            for other in [other for other in others if other != move][-3:]:
                found.append((state, move, compare(view, move, other, cappotto=rng.choice([0] * 20 + [0.2, 0.5]))))
    return found


def test_every_reason_is_true_of_its_position(explained):
    assert [(why, state) for state, move, why in explained if not is_true(state, move, why)] == []
    every = {ground.__name__ for grounds in (*GROUNDS.values(), LAST_RESORTS) for ground in grounds}
    every |= {"estimate", "equal_cards", "only_card", "no_difference"}
    assert {why.reason for _, _, why in explained} == every == set(locales.catalogue("en")["coach"]["because"])


def test_a_wrong_figure_would_be_noticed(explained):
    state, move, why = next(each for each in explained if each[2].reason == "duck")
    assert not is_true(state, move, replace(why, facts={**why.facts, "count": why.facts["count"] + 1}))


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_reason_can_be_said(explained, language, monkeypatch):
    monkeypatch.setattr(locales, "_current", language)
    whys = {(why.reason, why.facts.get("count") == 1, why.facts.get("guards")): why for _, _, why in explained}
    for why in whys.values():
        words = why_in_words(why, ["Anna", "Ciro", "Rosa", "Lia", "Totò", "Pia"])
        assert words[0].isupper() and words.endswith(".") and len(words) < 170


def test_the_reason_for_a_pass_is_about_the_card_that_differs():
    view = peppa.view(peppa.start(peppa.Options(), 4), 0)
    view = replace(view, phase="pass", deal_number=0, hand=cards("2C 5C 9C KC 3D 8D 9D 7H QH AH 3S 4S QS"))
    why = compare(view, peppa.Pass(0, cards("QS AH QH")), peppa.Pass(0, cards("QS AH KC")))
    assert (why.card, why.other) == cards("QH KC")
    assert "Peppa" not in why_in_words(why)


def test_a_hint_in_words(peppa_on_the_table, monkeypatch):
    low, high = (peppa.Play(1, card(code)) for code in ("4D", "QD"))
    hint = Hint(low, compare(peppa_on_the_table, low, high), high, {low: 0, high: 14.26})
    monkeypatch.setattr(locales, "_current", "it")
    assert hint_in_words(hint) == (
        "Meglio il 4 di quadri che la donna di quadri, di circa 14,3 punti. "
        "Resti sotto il 10 di quadri, e i 13 punti in tavola vanno a un altro."
    )
