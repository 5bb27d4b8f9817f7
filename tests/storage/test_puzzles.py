from game.club.people import Players
from game.record import Seat
from game.storage import puzzles as _puzzles
from game.storage.home import Home
from game.storage.puzzles import keep_puzzle, owner_of, puzzles
from tests.positions import random_game

ANNA, CIRO = Seat("../Anna_"), Seat("Ciro")


def test_each_person_keeps_their_latest_once_each(tmp_path, monkeypatch):
    monkeypatch.setattr(_puzzles, "MOST_PUZZLES", 3)
    home = Home(tmp_path)
    keep_puzzle(home, random_game("peppa", 1, length=9), CIRO)
    for length in (10, 11, 12, 13, 11):
        keep_puzzle(home, random_game("peppa", 1, length=length), ANNA)

    def lengths(seat):
        return [len(Home(tmp_path).read_record(puzzle.file).log) for puzzle in puzzles(home, owner_of(seat))]

    assert (lengths(ANNA), lengths(CIRO)) == ([12, 13, 11], [9])
    assert not any("Anna" in str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*"))


def anna_and_ciro_err(home):
    players = Players(home)
    for seat, length in ((ANNA, 9), (CIRO, 10), (ANNA, 11)):
        record = random_game("peppa", 1, length=length)
        record.seats = (players.enrol(ANNA), players.enrol(CIRO), *record.seats[2:])
        keep_puzzle(home, record, seat)
    return players


def test_puzzles_follow_a_new_name_and_portrait(tmp_path):
    home = Home(tmp_path)
    players = anna_and_ciro_err(home)
    players.store(players.named(ANNA.name)._replace(name="Nonna"))
    players.store(players.named("Nonna")._replace(portrait=5))
    records = [Home(tmp_path).read_record(puzzle.file) for puzzle in puzzles(home, owner_of(Seat("Nonna")))]
    assert [len(record.log) for record in records] == [9, 11]
    assert {(each.seats[0].name, each.seats[0].portrait, each.seats[1].name) for each in records} == {
        ("Nonna", 5, "Ciro")
    }
    assert len(puzzles(home)) == 3


def test_a_deleted_player_takes_their_puzzles_along(tmp_path):
    home = Home(tmp_path)
    players = anna_and_ciro_err(home)
    players.delete(players.named(ANNA.name))
    assert [puzzle.owner for puzzle in puzzles(Home(tmp_path))] == [owner_of(CIRO)]
