"""A series of games: points, chips, loans, the dealer, coming and going, and awards."""

import json
from collections import Counter
from random import Random

import pytest

from game.catalogue import find_game
from game.club.evening import Evening, choose_resting, end_evening, load_evening
from game.club.next_game import next_tonight, plan_evening
from game.club.standings import STARTING_CHIPS, points_for
from game.match import Match
from game.record import Record, Seat
from game.rules import peppa, tivitti
from game.storage.home import Home
from game.storage.results import Outcome, Result, store_result
from game.storage.saves import Save
from tests.positions import random_game


def table(names, stake=0, evening="", player="human"):
    return Record("tivitti", tivitti.Options(stake=stake), [Seat(name, player) for name in names], evening)


def result(names, winner, stake=0, dealer=0, **tallies):
    outcomes = [Outcome(Seat(name), name == winner, False, Counter(tallies.get(name)), None) for name in names]
    return Result("", "tivitti", 0, "", stake, dealer, tuple(outcomes))


def purses(evening):
    return [(each.seat.name, each.chips, each.debt) for each in evening.standings()]


def test_the_winner_takes_the_pot():
    evening = Evening(table("ABC"), [result("ABC", "B", stake=5)])
    assert purses(evening) == [("B", 30, 0), ("A", 15, 0), ("C", 15, 0)]
    assert [each.place for each in evening.standings()] == [1, 2, 2]


def test_a_player_who_runs_out_borrows_and_repays_from_a_win():
    games = [result("AB", winner, stake=8) for winner in "AAAB"]
    assert purses(Evening(table("AB"), games[:2])) == [("A", 36, 0), ("B", 4, 0)]
    assert purses(Evening(table("AB"), games[:3])) == [("A", 44, 0), ("B", 6, 10)]
    assert purses(Evening(table("AB"), games)) == [("A", 36, 0), ("B", 16, 12)]


def test_chips_are_conserved_whoever_comes_and_goes():
    rng, games = Random(0), []
    for _ in range(100):
        names = rng.sample("ABCDEFG", rng.randint(2, 6))
        games.append(result(names, rng.choice(names), stake=rng.choice([0, 1, 5, 33])))
        standings = Evening(table(names), games).standings()
        assert sum(each.chips - each.debt for each in standings) == STARTING_CHIPS * len(standings)
        assert min(min(each.chips, each.debt) for each in standings) >= 0


def test_who_leaves_keeps_their_place_and_who_joins_starts_afresh():
    standings = Evening(table("ACD"), [result("ABC", "B", stake=5)]).standings()
    found = [(each.seat.name, each.present, each.games, each.chips) for each in standings]
    assert found == [("B", False, 1, 30), ("A", True, 1, 15), ("C", True, 1, 15), ("D", True, 0, 20)]


@pytest.mark.parametrize(
    ("dealt", "now", "deals"),
    [("A", "ABC", "B"), ("C", "ABC", "A"), ("A", "AC", "C"), ("B", "AC", "C"), ("C", "XBA", "A"), ("A", "AXBC", "X")],
)
def test_the_deal_moves_on(dealt, now, deals):
    assert now[Evening(table(now), [result("ABC", "A", dealer="ABC".index(dealt))]).next_dealer()] == deals


def placed(names, game="tivitti", **more):
    """They come in this order, and in Uomo nero only the last loses."""
    places = [1] * (len(names) - 1) + [len(names)] if game == "uomo_nero" else range(1, len(names) + 1)
    outcomes = [
        Outcome(Seat(name), place == 1, False, Counter(), None, place)
        for name, place in zip(names, places, strict=True)
    ]
    return Result("", game, 0, "", 0, 0, tuple(outcomes))._replace(**more)


def points(game):
    return [points_for(game, outcome) for outcome in game.outcomes]


def test_the_points_for_each_place():
    assert [points(placed("ABCDEFG"[:size])) for size in (2, 4, 7)] == [[10, 1], [10, 7, 4, 1], [10, 8, 7, 5, 4, 2, 1]]
    assert [points(placed("ABCD", "peppa", deals=deals)) for deals in (2, 3)] == [[10, 7, 4, 1], [20, 14, 8, 2]]
    assert [points(placed(names, "uomo_nero")) for names in ("AB", "ABCD")] == [[4, 1], [4, 4, 4, 1]]
    crowd = points(placed("ABCDEFGHIJKLMNOPQRST"))
    assert crowd == sorted(crowd, reverse=True) and crowd[0] > crowd[1] and crowd[-1] == 1


def test_latecomers_gain_nothing_by_their_untouched_chips_and_second_at_peppa_counts():
    games = [placed("ABCD", stake=5), placed("CDXYAB", "peppa", deals=4), placed("ABCDXY", "uomo_nero")]
    evening = Evening(table("ABCDXY"), games)
    found = [(each.seat.name, each.points, each.place) for each in evening.standings()]
    assert found == [("C", 28, 1), ("D", 21, 2), ("A", 18, 3), ("X", 16, 4), ("B", 13, 5), ("Y", 9, 6)]
    assert [(award.name, award.seats, award.score) for award in evening.awards()] == [("richest", [Seat("A")], 35)]


def test_having_to_rest_earns_the_tables_average_and_staying_away_nothing():
    evening = Evening(table("ABCDRX"), [placed("ABCD")], rests={0: [Seat("R")]})
    assert [(each.seat.name, each.points) for each in evening.standings()] == list(
        zip("ABRCDX", (10, 7, 6, 4, 1, 0), strict=True)
    )


def test_a_stopped_game_pays_points_and_returns_the_stakes():
    standings = Evening(table("AB"), [placed("AB", stake=5, stopped=True)]).standings()
    assert [(each.points, each.chips) for each in standings] == [(10, 20), (1, 20)]


def rounds(home, company, count, before=lambda evening: None):
    """Who rests in each game of Peppa for four, where the places go by the alphabet."""
    plan_evening(home, "peppa", peppa.choose_options(preset="torino"), company, "")
    rested = []
    for number in range(count):
        before(load_evening(home))
        record = next_tonight(home, load_evening(home).id).save.record
        rested.append("".join(seat.name for seat in load_evening(home).resting))
        seats = sorted(record.seats, key=lambda seat: seat.name)
        game = placed("ABCD", "peppa", identity=str(number), number=number + 1, evening=record.evening)
        outcomes = [outcome._replace(seat=seat) for outcome, seat in zip(game.outcomes, seats, strict=True)]
        store_result(home, str(number), game._replace(outcomes=outcomes))
    return rested


def test_a_larger_company_takes_turns_computers_first_and_never_the_winner(tmp_path):
    assert rounds(Home(tmp_path), [Seat("X", "easy"), *map(Seat, "EDCBA")], 6) == ["XA", "XE", "XD", "XC", "XB", "XE"]


def test_the_host_chooses_who_rests_for_one_game(tmp_path):
    def choose(evening):
        if not evening.results:
            choose_resting(home, evening.id, [Seat("B")])

    home = Home(tmp_path)
    assert rounds(home, list(map(Seat, "ABCDE")), 2, choose) == ["B", "E"]
    assert {each.seat.name: each.points for each in load_evening(home).standings()}["B"] == 6 + 7


@pytest.mark.parametrize("company", [None, 7, [], [{"name": "A"}] * 4])
def test_a_bad_company_leaves_the_table(tmp_path, company):
    Home(tmp_path).write("evening", json.loads(table("ABC", evening="e").text()) | {"company": company})
    assert [seat.name for seat in load_evening(Home(tmp_path)).everyone] == list("ABC")


def test_namesakes_are_two_players():
    evening = Evening(table("ABB"), [result("ABB", "A", stake=5, dealer=2)])
    assert (evening.next_dealer(), purses(evening)) == (0, [("A", 30, 0), ("B", 15, 0), ("B", 15, 0)])


def test_awards_are_shared_on_a_tie_and_not_given_for_nothing():
    games = [
        result("ABC", "A", A={"catches": 2}, B={"mistakes": 3}),
        result("ABC", "A", A={"catches": 1}, C={"mistakes": 3}),
    ]
    awards = [
        (each.name, [seat.name for seat in each.seats], each.score) for each in Evening(table("AB"), games).awards()
    ]
    assert awards == [("sharpest_eye", ["A"], 3), ("most_distracted", ["B", "C"], 3)]


def test_an_evening_survives_quitting_after_every_game(tmp_path):
    plan_evening(Home(tmp_path), "tivitti", tivitti.Options(stake=5), table("ABC", player="medium").seats, "")
    Save(Home(tmp_path), random_game("uomo_nero", 0)).write()  # no part of the evening
    for seed in range(4):
        home = Home(tmp_path)
        evening = load_evening(home)
        save = Save(home, evening.table.undealt())
        Match(find_game("tivitti"), save.record, rng=Random(seed), dealer=evening.next_dealer()).run()
        save.write()
    plan_evening(home, "tivitti", tivitti.Options(stake=1), table("ABD", player="medium").seats, evening.id)
    evening = load_evening(Home(tmp_path))
    dealers = [each.dealer for each in evening.results]
    assert dealers == [(dealers[0] + number) % 3 for number in range(4)]
    assert {each.seat.name: (each.games, each.chips - each.debt) for each in evening.standings()} == {
        each.seat.name: (0, 20) if each.seat.name == "D" else (4, 15 * each.wins) for each in evening.standings()
    }
    end_evening(home, evening.table.evening)
    assert load_evening(home) is None
