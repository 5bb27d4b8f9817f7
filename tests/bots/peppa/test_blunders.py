"""Five kinds of blunder: in the positions where they were first seen, and in others made up here."""

import json
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from game.bots.peppa import choose
from game.bots.peppa._guard import keeps_its_guards, safe_cards
from game.bots.peppa.knowledge import Knowledge
from game.record.reading import load_record
from game.rules import peppa
from game.rules.cards import card, cards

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


def test_with_nothing_at_stake_the_guard_bars_nothing(peppa_on_the_table):
    assert set(safe_cards(peppa_on_the_table)) == set(cards("4D QD"))
