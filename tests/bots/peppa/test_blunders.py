"""Five kinds of blunder: in the positions where they were first seen, and in others made up here."""

import json
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from game.bots.peppa import choose
from game.bots.peppa.guard.blunders import keeps_its_guards, safe_cards
from game.bots.peppa.knowledge import Knowledge
from game.record.reading import load_record
from game.rules import peppa
from game.rules.cards import card, cards
from tests.hands import LAST_STAND, LAST_STAND_PLAY

POSITIONS = Path(__file__).parents[2] / "fixtures" / "positions"
QUEEN = card("QS")

careful = pytest.mark.parametrize("level", ["medium", "hard", "expert"])


def position(name):
    path = POSITIONS / f"{name}.json"
    state = load_record(path).state
    return peppa.view(state, state.turn), json.loads(path.read_text(encoding="utf-8"))


@careful
@pytest.mark.parametrize("name", ["match-duck", "match-dump", "cappotto-unopposed", "throws-stopper"])
def test_a_known_position_is_played_right(name, level, rng):
    view, notes = position(name)
    assert f"{view.seat} play {choose(view, level, rng).card}" in notes["right"]


@careful
def test_the_guards_of_a_high_spade_are_not_passed(level, rng, quick_search):
    view, notes = position("passes-spade-guards")
    assert not {str(each) for each in choose(view, level, rng).cards} & set(notes["wrong_cards"])


def test_a_guard_may_go_when_no_high_spade_needs_it():
    view = replace(position("passes-spade-guards")[0], hand=cards("2S 3S 4S 5S AS 2C 3C"))
    passes = ("2S 3S 2C", "2S 3S AS", "5S 2C 3C")
    assert [keeps_its_guards(view, cards(passed)) for passed in passes] == [False, True, True]


def fatal_tricks(tables, rng, holding_her):
    """Views in which the last player decides who takes the Peppa, and giving her away loses the match for certain."""
    while True:
        for state, _ in tables.play_out(tables.dealt(peppa.Options(passing="none"), rng), "random", rng):
            place = state.hands[state.turn] if holding_her else state.trick.cards
            if len(state.trick.cards) < 3 or QUEEN not in place:
                continue
            view = peppa.view(state, state.turn)
            legal, knows = peppa.legal_cards(view), Knowledge(view)
            fatal = {each for each in legal if not knows.takes_lead(each) and (each == QUEEN or not holding_her)}
            if fatal and fatal != set(legal) and len(knows.scorers) > 1:
                # The taker passes 100 with her, and too few hearts are left to bring the leader back.
                totals = [70] * 4
                totals[knows.taker], totals[view.seat] = 87, 45
                totals[next(seat for seat in knows.opponents if seat != knows.taker)] = 30
                scores = tuple(total - taken for total, taken in zip(totals, knows.penalties, strict=True))
                yield replace(view, scores=scores), fatal


@pytest.mark.parametrize("holding_her", [True, False])
def test_the_peppa_is_not_given_to_a_player_whose_fall_loses_the_match(tables, rng, holding_her, quick_search):
    for view, fatal in islice(fatal_tricks(tables, rng, holding_her), 6 if holding_her else 3):
        assert not fatal & set(safe_cards(view))
        assert not fatal & {choose(view, level, rng).card for level in ("medium", "hard", "expert")}


@careful
def test_the_peppa_is_taken_to_keep_the_match_alive_before_anyone_has_scored(tables, level, rng, quick_search):
    hands = (
        "2C AC KC JC 2D 3D 4D 5D 2S 3S 2H 3H 4H",
        "3C 6D 7D 8D 9D QS 5S 8S 9S 5H 6H 7H 8H",
        "4C 5C 6C 7C TD JD QD TS JS KS 9H TH JH",
        "8C 9C TC QC KD AD 4S 6S 7S AS QH KH AH",
    )
    view = tables.written(hands, "2C 3C 4C 8C  9C AC 9S 5C  JC QS 6C", scores=(93, 54, 42, 72))
    assert choose(view, level, rng).card == card("QC")


def test_medium_keeps_its_highest_card_against_a_cappotto_too_far_off_to_solve(tables, rng):
    hands = (
        "JC QC KC AC JD QD AD KH AH 6S 9S KS AS",
        "2D 3D 5D 6D 9D TD KD 4H 5H TH QH 3S QS",
        "9C TC 4D 7D 6H 7H 8H 2S 4S 5S 8S TS JS",
        "2C 3C 4C 5C 6C 7C 8C 8D 2H 3H 9H JH 7S",
    )
    plays = "2C AC QS 9C  AD KD 4D 8D  AS 3S TS 7S  KC TH TC 3C  AH QH 6H 3H"
    plays += "  KH 4H 7H JH  KS 5H JS 9H  QC 9D 8H 7C  QD TD 7D 4C  JC 6D"
    assert choose(tables.written(hands, plays), "medium", rng).card != card("8S")


@careful
def test_with_four_tricks_left_a_useless_ace_goes_before_the_clubs(tables, level, rng):
    hands = (
        "QC AC QD KD AD 2H 7H JH KH TS QS KS AS",
        "2C 4C 2D 7D 4H 6H 8H 9H 3S 5S 6S 7S 8S",
        "3C 7C 9C KC 3D 4D 5D 6D 9D 5H TH QH 4S",
        "5C 6C 8C TC JC 8D TD JD 3H AH 2S 9S JS",
    )
    plays = "2C 7C 5C AC  AD 7D 3D 8D  AS 6S 4S JS  KD 2D 4D TD  KS 8S QH 2S"
    plays += "  KH 9H TH 3H  QC 4C 3C JC  QD 7S 5D JD  QS 5S 9C 9S  TS 3S 6D"
    assert choose(tables.written(hands, plays), level, rng).card == card("AH")


@careful
def test_a_cappotto_that_is_nearly_made_is_solved_even_if_the_ending_is_large(tables, level, rng):
    """Taking a club would mean leading a heart to the only seat that can take it."""
    assert choose(tables.written(LAST_STAND, LAST_STAND_PLAY), level, rng).card == card("AC")


def test_with_nothing_at_stake_the_guard_bars_nothing(peppa_on_the_table):
    assert set(safe_cards(peppa_on_the_table)) == set(cards("4D QD"))
