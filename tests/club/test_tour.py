"""The tour: its tables, its opponents' habits, and a player's progress."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

import pytest

from game.bots import tivitti as bot
from game.bots.tivitti.habits import HABITS
from game.club import tour
from game.club.cast import CAST
from game.club.stops import BY_NAME, STOPS
from game.locales import say
from game.match import Match
from game.record import Seat
from game.rules import tivitti as rules
from game.storage.history import History
from game.storage.home import Home
from game.storage.results import Outcome, Result, parts_of
from game.storage.saves import Save, unfinished
from game.storage.settings import CHOICES
from tests.bench.tour import tries
from tests.positions import random_game
from tests.solo_players import CARELESS, SHARP, play_out

ANNA = Seat("Anna", portrait=15, profile="anna")


def result(stop, place=1, profile="anna", assisted=False, **tally):
    mine = Outcome(replace(ANNA, profile=profile), place == 1, assisted, Counter(tally), None, place)
    return parts_of(Result("", BY_NAME[stop].game, 0, "", 0, 0, (mine,), tour=stop))[0]


@cache
def temptations():
    views = [rules.view(state) for seed in range(12) for state in random_game("tivitti", seed, length=150).positions()]
    found = [(view, [each for move in rules.actions(view) if (each := rules.judge(view, move))]) for view in views]
    return [(view, mistakes) for view, mistakes in found if mistakes]


@pytest.mark.parametrize("habit", [name for name, habit in HABITS.items() if habit.tempts])
def test_a_habit_stands_out_from_chance(habit):
    rng, slips = Random(0), {True: [], False: []}
    for view, mistakes in temptations():
        tempted = any(HABITS[habit].tempts(view, each) for each in mistakes)
        slips[tempted].append(bool(rules.judge(view, bot.choose(view, "medium", rng, habit=habit))))
    assert mean(slips[True]) > 0.4 > 0.08 > mean(slips[False])


def test_the_habits_of_calling():
    view, _ = temptations()[0]
    wrong = next(move for move in rules.actions(view) if rules.judge(view, move))

    def share(call, habit, *arguments):
        rng = Random(0)
        return mean(call(*arguments, {1: "medium"}, rng, habits={1: habit}) == 1 for _ in range(1000))

    assert (share(bot.catcher, "dozes", view, wrong), share(bot.catcher, "hawk", view, wrong)) == (0, 1)
    assert share(bot.false_caller, "cries_wolf") > 4 * share(bot.false_caller, "unheard_of")


def test_every_table_and_habit_has_its_words():
    assert {habit for _, habit in CAST.values()} == {"", *HABITS}
    assert all(say(f"tour.habits.{habit}") for habit in HABITS)
    assert len({say(f"tour.tables.{stop.name}.about") for stop in STOPS}) == len(STOPS) == 20


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.name)
def test_nobody_at_a_table_has_the_players_face_or_name(stop):
    usual = tour.table_at(stop, Seat("Anna")).seats
    seats = tour.table_at(stop, Seat(usual[1].name, portrait=usual[-1].portrait)).seats
    assert len({seat.name for seat in seats}) == len({seat.portrait for seat in seats}) == len(usual) > stop.goal
    assert [seat.habit for seat in seats] == [seat.habit for seat in usual]


def test_attention_earns_stars_and_the_careless_can_start(
    tmp_path,
):
    sharp, careless = (tries(Home(tmp_path), BY_NAME["castle"], person, 8) for person in (SHARP, CARELESS))
    assert sharp[0] >= careless[0] + 1 and careless[1] >= 0.5


def test_the_goal_opens_the_next_table_and_the_best_try_keeps_its_stars():
    results = [result("kitchen", place=4)]
    lost = tour.progress(results)
    assert (lost.stars, lost.next_stop.name, lost.is_open(STOPS[1])) == (2, "kitchen", False)
    passed = tour.progress([*results, result("kitchen", place=3, mistakes=1, missed=1)])
    assert (passed.stars, [passed.is_open(stop) for stop in STOPS[:3]]) == (2, [True, True, False])


def test_the_last_table_wants_a_flawless_win_and_help_earns_only_the_goal():
    assert tour.progress([result("club", mistakes=1)]).best == {"club": ["sharp_eye"]}
    assert tour.progress([result("club")]).passed == {"club"}
    assert [tour.progress([result("chalet", assisted=each)]).stars for each in (False, True)] == [3, 1]


def test_at_peppa_the_third_star_is_for_five_points_a_deal():
    best = [tour.progress([result("chalet", 3, deals=4, points=points)]).best for points in (20, 21)]
    assert best == [{"chalet": ["few_points"]}, {"chalet": []}]


def test_an_interrupted_game_passes_no_table():
    won = result("kitchen")
    assert tour.progress([won._replace(outcome=won.outcome._replace(interrupted=True))]).best == {"kitchen": []}


def test_a_table_that_we_do_not_know_counts_for_nothing():
    results = [result("kitchen")._replace(tour="moon"), result("kitchen")._replace(game="peppa")]
    assert tour.progress(results).best == {}


def test_rewards_are_earned_by_one_players_stars_and_none_was_free_before():
    apart = [result("kitchen"), result("balcony", profile="ciro")]
    assert tour.earned(apart).locked == list(tour.REWARDS)
    assert tour.earned([*apart, result("balcony")]).locked == list(tour.REWARDS[1:])
    assert tour.earned([result(stop.name) for stop in STOPS]).locked == []
    free = {*CHOICES["cloth"], *CHOICES["back"]} - {reward.value for reward in tour.REWARDS}
    assert free == {"green", "red", "blue", "linen", "majolica", "ruby", "lemons"}


@pytest.mark.parametrize("name", ["ferry", "old_town"])
def test_a_game_that_is_continued_is_still_that_table_and_counts_once(tmp_path, name):
    record = tour.table_at(BY_NAME[name], ANNA)
    first = Save(Home(tmp_path), record)
    play_out(Match.of(record, rng=Random(1)), SHARP, Random(1), until=lambda: len(record.log) > 20)
    first.write()
    home = Home(tmp_path)
    (save,) = unfinished(home)
    assert (save.record.tour, save.record.seats) == (name, record.seats)
    play_out(Match.of(save.record, rng=Random(2)), SHARP, Random(2))
    save.write()
    Save(home, save.record).write()  # as a second copy of the program would
    assert [each.tour for each in History(home).solo_parts("anna")] == [name]
    assert History(home).solo_parts("ciro") == []
    assert list(tour.progress(History(home).solo_parts("anna")).best) == [name]
