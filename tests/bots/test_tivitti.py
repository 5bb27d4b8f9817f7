"""How often each level errs and catches, and whether a default game gives a person enough to catch."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean

import pytest

from game import catalogue
from game.bots import tivitti as bot
from game.match import Match
from game.record import Record
from game.rules import tivitti as rules
from tests.positions import Clock, act, move, play, position, random_game, seats

ROLLS = 4000


@cache
def tempting_views():
    """Positions from real games in which a mistake is possible."""
    views = [rules.view(state) for seed in range(30) for state in random_game("tivitti", seed, length=150).positions()]
    return [view for view in views if any(rules.judge(view, action) for action in rules.actions(view))]


def slips(level):
    rng = Random(level)
    return [rules.judge(view, bot.choose(view, level, rng)) for view in tempting_views() * 6]


def keeping_an_ace():
    record = position("1d 9b | 4c")
    play(record, "0 draw")
    return rules.view(record.state), move(record, "0 drawn 0"), move(record, "0 drawn centre")


@pytest.mark.parametrize(("level", "rate"), [("easy", 0.25), ("medium", 0.15), ("hard", 0.10), ("expert", 0.06)])
def test_error_rates(level, rate):
    found = slips(level)
    assert mean(map(bool, found)) == pytest.approx(rate, abs=0.012)
    assert {mistake.fault for mistake in found if mistake} == set(rules.FAULTS)


def test_higher_levels_favour_mistakes_away_from_the_centre():
    def glaring(level):
        return mean(each.belonged == "centre" and each.fault != "centre_first" for each in slips(level) if each)

    assert glaring("hard") < glaring("easy") - 0.05


@pytest.mark.parametrize(
    ("watchers", "rate"),
    [
        (["easy"], 0.40),
        (["medium"], 0.65),
        (["hard"], 0.85),
        (["expert"], 0.97),
        (["easy"] * 12, 0.40),
        (["easy", "hard", "medium"], 0.85),
        ([], 0),
    ],
)
def test_one_roll_at_the_level_of_the_best_watcher(watchers, rate):
    (view, wrong, right), rng, table = keeping_an_ace(), Random(0), dict(enumerate(watchers, start=1))
    assert mean(bot.catcher(view, wrong, table, rng) in table for _ in range(ROLLS)) == pytest.approx(rate, abs=0.02)
    assert {bot.catcher(view, right, table, rng) for _ in range(100)} == {None}


def test_only_lower_levels_call_falsely_and_seldom():
    rng = Random(0)
    calls = Counter(level for level in bot.ATTENTION for _ in range(ROLLS) if bot.false_caller({1: level}, rng))
    assert 0 == calls["expert"] == calls["hard"] < calls["medium"] < calls["easy"] < 0.05 * ROLLS


def test_the_learning_aid_is_never_wrong():
    assert {rules.judge(view, bot.right_action(view)) for view in tempting_views()} == {None}


def computer_mistakes_in_a_default_game(seed):
    record = Record("tivitti", rules.Options(), seats("human", "easy", "medium", "medium"))
    match = Match.of(record, rng=Random(seed))
    clock = Clock(match)
    while clock.until(lambda: match.ready or match.over, stride=2) or not record.over:
        act(match, bot.right_action(rules.view(record.state)))
    return sum(tally["mistakes"] for tally in catalogue.tivitti().marks.tally(record)[1:])


def test_a_default_game_offers_about_three_mistakes_to_catch():
    assert mean(map(computer_mistakes_in_a_default_game, range(100))) >= 3
