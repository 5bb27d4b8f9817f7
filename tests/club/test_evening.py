"""A series of games: chips, loans, the dealer, coming and going, and awards."""

import json
from collections import Counter
from random import Random

import pytest

from game.catalogue import find_game
from game.club.evening import STARTING_CHIPS, Evening, end_evening, load_evening, seat_evening
from game.match import Match
from game.record import Record, Seat
from game.rules import tivitti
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


def test_right_calls_break_a_tie_and_the_rest_share_their_place():
    game = result("ABCDEFG", "G", stake=2, F={"catches": 2}, E={"false_calls": 1})
    places = [(each.seat.name, each.place) for each in Evening(table("ABCDEFG"), [game]).standings()]
    assert places == [("G", 1), ("F", 2), *((name, 3) for name in "ABCDE")]


def test_a_company_larger_than_the_table_takes_turns(tmp_path):
    home, company = Home(tmp_path), [Seat("X", "easy"), *map(Seat, "ABCD")]
    seat_evening(home, table("XAB"), company=company)
    rested = []
    for number in range(5):
        evening = load_evening(Home(tmp_path))
        rested.append("".join(seat.name for seat in evening.resting))
        names = [seat.name for seat in evening.table.seats]
        game = result(names, names[0])._replace(identity=str(number), finished=number, evening=evening.table.evening)
        store_result(home, str(number), game)
    assert rested == ["XD", "XC", "XB", "XA", "XD"]
    assert [each.present for each in load_evening(home).standings()] == [True] * 5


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
    seat_evening(Home(tmp_path), table("ABC", stake=5, player="medium"))
    Save(Home(tmp_path), random_game("uomo_nero", 0)).write()  # no part of the evening
    for seed in range(4):
        home = Home(tmp_path)
        evening = load_evening(home)
        save = Save(home, evening.table.undealt())
        Match(find_game("tivitti"), save.record, rng=Random(seed), dealer=evening.next_dealer()).run()
        save.write()
    seat_evening(home, table("ABD", stake=1, evening=evening.table.evening, player="medium"))
    evening = load_evening(Home(tmp_path))
    dealers = [each.dealer for each in evening.results]
    assert dealers == [(dealers[0] + number) % 3 for number in range(4)]
    assert {each.seat.name: (each.games, each.chips - each.debt) for each in evening.standings()} == {
        each.seat.name: (0, 20) if each.seat.name == "D" else (4, 15 * each.wins) for each in evening.standings()
    }
    end_evening(home, evening.table.evening)
    assert load_evening(home) is None
