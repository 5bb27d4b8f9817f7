"""Stars, streaks, places and personal bests."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from game.record import parse_record
from game.storage.home import Home
from game.storage.results import parts_of, result_of
from game.ui.play.result.figures import Figure, count, ratio
from tests.positions import play, position, random_game
from tests.storage.folders import load_results

# Seat 1 has only aces to keep, and the others only cards that fit nowhere.
KEEPS = "1 draw, 1 drawn 1"
CAUGHT, LET_GO = f"{KEEPS}, 0 call", KEEPS


def table(players=("human", "easy")):
    record = position("10d 10c 10s 10b 8d 8c | 1d 1c 1s 1b" + " | 6d 6c" * (len(players) - 2), players=players)
    play(record, "0 draw, 0 drawn 0")
    return record


def marks(record, seat=0):
    return parts_of(result_of(record))[seat].outcome.tally


def rounds(*moves):
    record = table()
    for each in moves:
        play(record, f"{each}, 0 draw, 0 drawn 0")
    return marks(record)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ((), (0, 0, 0, 3)),
        ((CAUGHT, CAUGHT), (2, 2, 2, 3)),
        ((CAUGHT, CAUGHT, LET_GO), (2, 3, 2, 3)),
        ((CAUGHT, LET_GO, "1 draw, 0 call"), (2, 3, 1, 3)),
        ((CAUGHT, LET_GO), (1, 2, 1, 2)),
        ((LET_GO,), (0, 1, 0, 2)),
    ],
)
def test_caught_out_of_made_the_streak_and_the_stars(moves, expected):
    tally = rounds(*moves)
    assert (tally["catches"], tally["chances"], tally["catch_streak"], tally["stars"]) == expected


def test_a_false_call_counts_as_a_miss_and_ends_the_streak():
    record = position("10d 10c 10s 10b | 1d 1c 1s", players=("human", "easy"), false_call="free")
    play(record, f"0 draw, 0 drawn 0, {CAUGHT}, 0 draw, 0 drawn 0, 1 draw, 1 drawn centre, 0 call")
    assert not marks(record)["sharp_eye"]
    play(record, CAUGHT)
    assert (marks(record)["catch_streak"], marks(record)["sharp_eye"]) == (1, 1)


def test_an_own_slip_costs_a_star_even_if_nobody_saw_it():
    record = position("1d 9b | 4c", players=("human", "easy"))
    play(record, "0 draw, 0 drawn 0")
    assert (marks(record)["steady_hand"], marks(record)["stars"]) == (0, 2)


@pytest.mark.parametrize(("third", "missed"), [("human", 0), ("easy", 1)])
def test_what_another_person_calls_first_is_not_missed_but_what_a_computer_calls_is(third, missed):
    record = table(("human", "easy", third))
    play(record, f"{CAUGHT}, 2 draw, 2 drawn 2, 0 draw, 0 drawn 0, {KEEPS}, 2 call")
    assert (marks(record)["chances"], marks(record)["missed"], marks(record)["sharp_eye"]) == (2, missed, 1 - missed)


def test_leaving_every_call_to_the_others_earns_no_star():
    record = table(("human", "easy", "human"))
    play(record, f"{KEEPS}, 2 call")
    assert (marks(record)["sharp_eye"], marks(record, 2)["sharp_eye"]) == (0, 1)


def test_reaction_times_survive_a_save():
    record = table()
    record.catch_times = {0: [0.5, 1.0]}
    tally = marks(parse_record(record.text().encode()))
    assert (tally["timed_catches"], tally["catch_milliseconds"]) == (2, 1500)


@pytest.mark.parametrize("nonsense", ['"x"', "[1]", '{"0": "12"}', '{"0": [-1]}', '{"0": [null]}', '{"0": ["nan"]}'])
def test_nonsense_in_the_added_keys_is_skipped(nonsense):
    extras = "".join(f'"{key}": {nonsense},' for key in ("catch_times", "reactions", "daily"))
    record = parse_record(table().text().replace("{", "{" + extras, 1).encode())
    assert (record.catch_times, record.daily) == ({}, "")


def test_places_go_by_cards_left_then_by_right_calls_then_are_shared():
    record = position("1d 9b | 5c 5d | 7c 7d | 9c 9d | 1c | 3s 3b 3d")
    play(record, "0 draw, 0 drawn 0, 2 call")
    play(
        record,
        ", ".join(f"{seat} draw, {seat} drawn {seat}" for seat in (1, 2, 3)) + ", 4 draw, 4 drawn centre, confirm",
    )
    assert [outcome.place for outcome in result_of(record).outcomes] == [3, 3, 2, 3, 1, 6]


@pytest.mark.parametrize(
    ("game", "options"), [("peppa", {"target": 20}), ("peppa", {"preset": "scivolosa"}), ("uomo_nero", {})]
)
def test_the_winners_of_the_other_games_have_the_first_place(game, options):
    outcomes = result_of(random_game(game, 1, **options)).outcomes
    assert [each.place == 1 for each in outcomes] == [each.won for each in outcomes]


def test_a_game_stored_without_them_has_stars(tmp_path):
    home = Home(shutil.copytree(Path(__file__).parents[1] / "fixtures/format-1", tmp_path / "home"))
    (result,) = (each for each in load_results(home) if each.game == "tivitti")
    made = sum(each.tally["mistakes"] for each in result.outcomes)
    for outcome, *_ in parts_of(result):
        assert outcome.tally["chances"] == made - outcome.tally["mistakes"]
        assert 1 + (not outcome.tally["mistakes"]) <= outcome.tally["stars"] <= 3


def test_a_personal_best_must_beat_something():
    most, quickest = Figure("n", count("n"), best=max), Figure("t", ratio("t", "n"), best=min)
    past = [Counter(n=2, t=4), Counter()]
    assert [most.beats(Counter(n=n), past) for n in (1, 2, 3)] == [False, False, True]
    assert [quickest.beats(tally, past) for tally in (Counter(), Counter(n=1, t=2), Counter(n=1, t=1))] == [
        False,
        False,
        True,
    ]
    assert not most.beats(Counter(n=3), [])
