from game.record import Seat
from game.storage import _puzzles
from game.storage._puzzles import keep_puzzle, owner_of, puzzles
from game.storage.home import Home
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
