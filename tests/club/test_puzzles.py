"""A puzzle is its person's, by id."""

from datetime import date, timedelta

from game.bots.peppa.advice.alternatives import matters
from game.club import puzzles as puzzles_module
from game.club.people import Players
from game.club.puzzles import keep_puzzle, mark_puzzle, on_theme, open_puzzle, own_mistakes, puzzles, solvers
from game.record import Seat
from game.rules import peppa
from game.storage.collection import THEMES, load_collection
from game.storage.home import Home
from tests.positions import random_game
from tests.storage.folders import contents

ANNA, CIRO = Seat("../Anna_"), Seat("Ciro")
DAY = date(2026, 12, 25)


def err(home, *mistakes):
    players = Players(home)
    for seat, length in mistakes:
        record = random_game("peppa", 1, length=length)
        record.seats = (players.enrol(ANNA), players.enrol(CIRO), *record.seats[2:])
        keep_puzzle(home, record, record.seats[seat], "peppa")
    return players


def lengths(home, owner):
    home = Home(home.folder)
    return [len(open_puzzle(home, puzzle, owner).log) for puzzle in puzzles(home, owner)]


def test_each_person_keeps_their_latest_once_each(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles_module, "MOST_PUZZLES", 3)
    err(home := Home(tmp_path), (1, 9), *((0, length) for length in (10, 11, 12, 13, 11)))
    assert (lengths(home, ANNA), lengths(home, CIRO)) == ([11, 12, 13], [9])
    assert not any("Anna" in str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*"))


def test_a_renaming_is_one_write_and_the_puzzles_follow(tmp_path):
    players = err(home := Home(tmp_path), (0, 9), (1, 10), (0, 11))
    before = contents(tmp_path / "puzzles")
    players.store(players.named(ANNA.name)._replace(name="Nonna", portrait=5))
    namesake, nonna = players.enrol(ANNA), players.named("Nonna").seat
    assert (lengths(home, nonna), lengths(home, namesake), contents(tmp_path / "puzzles")) == ([9, 11], [], before)
    assert open_puzzle(home, puzzles(home, nonna)[0], nonna).seats[0] == nonna


def test_a_mistake_kept_under_a_name_alone_is_the_same_persons(tmp_path):
    players = err(home := Home(tmp_path), (0, 9))
    retry = random_game("peppa", 1, length=10)
    retry.seats = (ANNA, *retry.seats[1:])
    keep_puzzle(home, retry, ANNA, "")
    assert [seat.profile for seat in solvers(Home(tmp_path))] == [player.id for player in players.all()]
    assert lengths(home, players.named(ANNA.name).seat) == [9, 10]


def test_a_deleted_player_takes_their_puzzles_along(tmp_path):
    players = err(Home(tmp_path), (0, 9), (1, 10), (0, 11))
    players.delete(players.named(ANNA.name))
    assert [puzzle.owner.name for puzzle in puzzles(Home(tmp_path))] == ["Ciro"]


def test_a_missed_puzzle_comes_back_after_a_day_and_then_after_a_week(tmp_path):
    anna = err(home := Home(tmp_path), (0, 9)).named(ANNA.name).seat

    def due(day):
        return on_theme(Home(tmp_path), anna, "peppa", DAY + timedelta(day)).due

    for puzzle in due(0)[:2]:  # her own, and one that ships
        for day, solved, back in ((0, False, 1), (1, True, 8), (9, False, 10), (10, True, 17)):
            mark_puzzle(home, puzzle, anna, DAY + timedelta(day), solved=solved)
            assert puzzle not in due(back - 1) and due(back)[0] == puzzle
        assert mark_puzzle(home, puzzle, anna, DAY + timedelta(17), solved=True) is None
        assert puzzle not in due(999)
    assert puzzles(home) == [] and on_theme(home, anna, "peppa", DAY).solved == 1
    assert on_theme(home, CIRO, "peppa", DAY).solved == 0


def test_one_that_is_due_to_come_back_outlasts_newer_ones_and_a_wrong_clock(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles_module, "MOST_PUZZLES", 2)
    err(home := Home(tmp_path), (0, 9))
    mark_puzzle(home, puzzles(home)[0], ANNA, DAY + timedelta(400), solved=False)
    err(home, (0, 10), (0, 11))
    assert lengths(home, ANNA) == [9, 11] and len(own_mistakes(home, ANNA, DAY).due) == 2


def test_at_least_a_hundred_ship_by_theme_and_difficulty_and_each_is_a_real_choice():
    problems = load_collection()
    order = [(THEMES.index(problem.theme), problem.difficulty) for problem in problems]
    assert len({problem.key for problem in problems}) == len(problems) >= 100 and order == sorted(order)
    assert ({theme for theme, _ in order}, {level for _, level in order}) == (set(range(len(THEMES))), {1, 2, 3})
    for problem in problems:
        *_, state, _ = (record := open_puzzle(None, problem, CIRO)).positions()
        assert record.seats[state.turn].name == "Ciro" and problem.card in problem.log[-1].split()[2:]
        assert matters(peppa.view(state, state.turn))
