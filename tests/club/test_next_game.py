"""What follows a game: after a retry, and in an evening that a clock, a second window or a deletion disturbs."""

import time
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from game.catalogue import find_game
from game.club.evening import EveningChanged, end_evening, load_evening, past_evening
from game.club.next_game import next_game, next_tonight, plan_evening, start_game
from game.club.people import Players
from game.match import Match
from game.record import Seat
from game.rules import peppa, tivitti, uomo_nero
from game.storage.home import Home
from game.storage.saves import Save, count_unfinished, unfinished
from tests.positions import play_on
from tests.storage.folders import career, load_results

FAMILY = [Seat(name) for name in ("Anna", "Ciro", "Rosa", "Salvo")]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def finish(save, dealer=None, seed=0):
    if not save.record.log:
        Match(find_game(save.record.game), save.record, rng=Random(save.name), dealer=dealer).tick(0)
    play_on(save.record, seed)
    save.write()
    return save.record


@pytest.mark.parametrize("marked", [True, False], ids=["today's", "as 296fb3e saved it"])
@pytest.mark.parametrize("real_first", [True, False])
def test_a_retry_stores_no_result_and_the_game_after_it_counts(home, marked, real_first):
    real = start_game(home, "peppa", peppa.Options(target=10), FAMILY)
    play_on(real.record, 0, 20)
    real.write()
    retry = copy(real.record)
    retry.seats, retry.assisted, retry.retry = [replace(seat, profile="") for seat in retry.seats], True, marked
    Save(home, retry, "retry").write()
    if real_first:
        finish(real)
    tried = next(save for save in unfinished(home) if save.name == "retry")
    finish(tried, seed=1)
    assert (len(home.names("results")), count_unfinished(home)) == (real_first, not real_first)
    Players(home).store(anna := Players(home).named("Anna")._replace(name="Nina"))
    finish(*next_game(home, tried.record))
    finish(real)
    assert (career(home, anna.id, "peppa").games, unfinished(Home(home.folder))) == (2, [])


@pytest.mark.parametrize(("game", "rules", "assisted"), [("tivitti", tivitti, True), ("uomo_nero", uomo_nero, False)])
def test_the_bulb_counts_as_help_only_where_it_gives_any(home, game, rules, assisted):
    finish(start_game(home, game, rules.Options(), [Seat("Nina", aid=True), *FAMILY]))
    assert [outcome.assisted for outcome in load_results(home)[0].outcomes[:2]] == [assisted, False]


def begin(home, company=FAMILY, evening=""):
    plan_evening(home, "uomo_nero", uomo_nero.Options(), company, evening)
    return load_evening(home).table.evening


def test_the_deal_moves_on_though_the_clock_goes_back(home, monkeypatch):
    evening, now = begin(home), time.time()
    for game in range(4):
        monkeypatch.setattr(time, "time", lambda: now - 3600 * game)  # noqa: B023
        finish(*next_tonight(home, evening))
    dealers = [result.dealer for result in load_evening(Home(home.folder)).results]
    assert dealers == [(dealers[0] + game) % 4 for game in range(4)]


def test_a_window_that_shows_an_ended_evening_leaves_the_new_one_alone(home):
    ended, other = begin(home), Home(home.folder)
    end_evening(other, ended)
    new = begin(other, FAMILY[:2])
    for stale in (next_tonight, end_evening, lambda home, old: begin(home, evening=old), lambda home, _: begin(home)):
        with pytest.raises(EveningChanged):
            stale(home, ended)
    assert (load_evening(home).table.evening, len(load_evening(home).everyone)) == (new, 2)


def test_a_game_that_ends_after_its_evening_leaves_the_podium_as_it_was(home):
    finish(*next_tonight(home, evening := begin(home)))
    late = next_tonight(home, evening)
    podium = end_evening(Home(home.folder), evening).standings()
    finish(*late)
    assert past_evening(home, evening).standings() == podium


@pytest.mark.parametrize("reseated", [True, False])
def test_a_player_who_is_deleted_or_renamed_in_an_evening_stands_once(home, reseated):
    evening, players = begin(home), Players(home)
    finish(*next_tonight(home, evening))
    players.delete(players.named("Anna"))
    players.store(players.named("Ciro")._replace(name="Zio"))
    if reseated:
        begin(home, load_evening(home).everyone, evening)
    finish(*next_tonight(home, evening))
    players.store(anna := players.named("Anna")._replace(name="Nina"))
    standings = {each.seat.name: each.games for each in load_evening(home).standings()}
    assert standings == dict.fromkeys(["Nina", "Zio", "Rosa", "Salvo"], 2)
    assert career(home, anna.id, "uomo_nero").games == 1
