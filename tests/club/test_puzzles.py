"""A puzzle is its person's, by id."""

from dataclasses import replace

from game.club import puzzles as puzzles_module
from game.club.people import Players
from game.club.puzzles import keep_puzzle, open_puzzle, puzzle_owners, puzzles
from game.record import Seat
from game.storage.home import Home
from tests.positions import random_game
from tests.storage.folders import contents

ANNA, CIRO = Seat("../Anna_"), Seat("Ciro")


def err(home, *mistakes):
    players = Players(home)
    for seat, length in mistakes:
        record = random_game("peppa", 1, length=length)
        record.seats = (players.enrol(ANNA), players.enrol(CIRO), *record.seats[2:])
        keep_puzzle(home, record, record.seats[seat])
    return players


def lengths(home, owner):
    home = Home(home.folder)
    return [len(open_puzzle(home, puzzle).log) for puzzle in puzzles(home, owner)]


def test_each_person_keeps_their_latest_once_each(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles_module, "MOST_PUZZLES", 3)
    err(home := Home(tmp_path), (1, 9), *((0, length) for length in (10, 11, 12, 13, 11)))
    assert (lengths(home, ANNA), lengths(home, CIRO)) == ([12, 13, 11], [9])
    assert not any("Anna" in str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*"))


def test_a_renaming_is_one_write_and_the_puzzles_follow(tmp_path):
    players = err(home := Home(tmp_path), (0, 9), (1, 10), (0, 11))
    before = contents(tmp_path / "puzzles")
    players.store(players.named(ANNA.name)._replace(name="Nonna", portrait=5))
    namesake, nonna = players.enrol(ANNA), players.named("Nonna").seat
    assert (lengths(home, nonna), lengths(home, namesake), contents(tmp_path / "puzzles")) == ([9, 11], [], before)
    assert open_puzzle(home, puzzles(home, nonna)[0]).seats[0] == nonna


def test_a_mistake_in_a_retry_is_the_same_persons(tmp_path):
    players = err(home := Home(tmp_path), (0, 9))
    retry = random_game("peppa", 1, length=10)
    retry.seats = (ANNA, *retry.seats[1:])
    keep_puzzle(home, retry, ANNA)
    assert puzzle_owners(Home(tmp_path)) == [replace(ANNA, profile=players.named(ANNA.name).id)]


def test_a_deleted_player_takes_their_puzzles_along(tmp_path):
    players = err(Home(tmp_path), (0, 9), (1, 10), (0, 11))
    players.delete(players.named(ANNA.name))
    assert [puzzle.owner.name for puzzle in puzzles(Home(tmp_path))] == ["Ciro"]
