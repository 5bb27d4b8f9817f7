"""A hint leads with what the search found to be the largest cause."""

from dataclasses import replace

import pytest

from game import locales
from game.bots.peppa import coach
from game.bots.peppa.advice.wording import hint_in_words
from game.rules import peppa
from game.rules.cards import card
from game.rules.peppa.scoring import cappotto_maker

NAMES = ["Anna", "Ciro", "Peppa", "Totò"]
# Seat 0 takes the Peppa and eight hearts, and then has nothing but winners, if its king of hearts holds.
SHOOTING = (
    "2C AC KC QC JC TC 9C 8C 7C 6C AD AS KH",
    "3C 2D 3D 4D 5D 2S 3S 4S QS 3H 4H 5H 6H",
    "4C 6D 7D 8D 9D 5S 6S 7S 8S 7H 8H 9H TH",
    "5C TD JD QD KD 9S TS JS KS 2H JH QH AH",
)
SHOT = "2C 3C 4C 5C  9S AS QS 5S  AC 6H TH QH  KC 5H 9H JH  QC 4H 8H KS  AD 2D 6D TD"


@pytest.fixture(autouse=True)
def brief(quick_search, monkeypatch):
    monkeypatch.setattr(locales, "_current", "en")
    for module, amount in (("coach", "HINT_LOOK"), ("coach", "DUEL"), ("search.players", "WORK")):
        monkeypatch.setattr(f"game.bots.peppa.{module}.{amount}", 2000)


def beside(view, rng, code):
    return coach.compare(view, coach.hint(view, rng), peppa.Play(view.seat, card(code)))


@pytest.mark.parametrize(("preset", "deed"), [("tencia", "making a cappotto"), ("hearts", "shooting the moon")])
def test_stopping_a_cappotto_is_named_and_shown(tables, rng, preset, deed):
    view = tables.written(SHOOTING, f"{SHOT}  KH 3H 7H", preset=preset)
    hint = beside(view, rng, "2H")
    assert (hint.move.card, hint.why.reason, next(iter(hint.causes))) == (
        card("AH"),
        "stop_cappotto",
        "cappotto_against",
    )
    assert hint_in_words(hint, NAMES).startswith(f"Stop Anna from {deed}. The ace of hearts is better")
    makers = [cappotto_maker(view.rules, (*view.tricks, *tricks)) for tricks in hint.example]
    assert makers == [None, 0] and hint.example.worse[0].cards[-1] == card("2H")


def test_a_hint_sees_a_cappotto_coming(tables, rng, monkeypatch):
    monkeypatch.undo()  # so early in a deal, it takes the game's own amount of work
    hands = (
        "2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H",
        "AC KC QC AD KD AS KS QS AH KH QH JH 7H",
        "6C 7C 8C 5D 6D 7D 8D 5S 6S 7S 5H 6H TH",
        "9C TC JC 9D TD JD QD 8S 9S TS JS 8H 9H",
    )
    hint = beside(tables.written(hands, "2C AC 8C JC", hearts_anytime=True), rng, "7H")
    assert (hint.why.reason, hint.why.cause) == ("try_cappotto", "cappotto_for")


def test_a_lead_is_explained_by_what_beats_it_and_not_by_a_void_in_both_suits(tables, rng):
    hands = (
        "2C 3C 4C 5C 6C 7C AD KD QD AS KS 2H 3H",
        "8C 9C TC 2D 3D 4D 2S 3S 4S 5S 6S 7S 8S",
        "JC QC KC 5D 6D 7D 4H 5H 6H 7H 8H 9H QS",
        "AC 8D 9D TD JD 9S TS JS TH JH QH KH AH",
    )
    # Seat 1 has shown out of hearts, so a discard is no reason against a diamond.
    view = tables.written(hands, "2C TC KC AC  JS KS 2S QS  3H 8S 4H TH  9S AS 3S 9H", hearts_anytime=True)
    low, high = (peppa.Play(0, card(code)) for code in ("2H", "AD"))
    hint = coach.compare(view, replace(coach.hint(view, rng), move=low, other=None, costs={high: 3.0}), high)
    assert "Every one of the 8 hearts still out beats the 2 of hearts" in hint_in_words(hint)


def test_when_nothing_matters_it_says_so(tables, rng):
    """Seat 0 is on lead with nothing but clubs, which nobody else has."""
    view = tables.written(
        SHOOTING, "2C 3C 4C 5C  9S AS QS 5S  KH 6H TH AH  TD AD 2D 6D  AC 3D 7D JD  KC", hearts_anytime=True
    )
    hint = coach.hint(view, rng)
    assert (hint.why.reason, hint.other, hint.causes) == ("no_difference", None, {})
    assert hint_in_words(hint).startswith("It makes no difference.")


@pytest.mark.parametrize("scores", [(10, 99, 40, 99), (99, 0, 99, 99)], ids=["lost", "won"])
def test_once_the_match_is_decided_costs_are_plain_points(peppa_on_the_table, rng, scores):
    hint = beside(replace(peppa_on_the_table, scores=scores), rng, "QD")
    assert hint.costs[hint.other] == pytest.approx(13 * 4 / 3, abs=4)
    assert (hint.why.cause, hint.causes["match"]) == ("peppa", pytest.approx(0, abs=1))


def test_whoever_holds_the_peppa_back_is_asked_about_her(tables):
    hands = (
        "2C 3C 4C KC 5C 6C 5D 8D KD 7S KS 6H KH",
        "7C 8C TC QD 6D 9D 8S 9S AS 7H 9H JH AH",
        "9C AC JC QC TD 7D JD AD TS JS 8H TH QH",
        "QS 2S 3S 4S 5S 6S 2H 3H 4H 5H 2D 3D 4D",
    )
    view = tables.written(hands, "2C 7C AC", (30, 60, 88, 40))  # with her, seat 2 would end a match that seat 0 leads
    hint = coach.judge(view, peppa.Play(3, card("4D"))).hint
    assert (hint.other.card, hint.why.cause) == (card("QS"), "match")
    assert "Peppa may reach 101 points" in hint_in_words(replace(hint, preset="hearts"), NAMES)
