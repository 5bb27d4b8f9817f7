"""Saved games and settings, also with two copies of the program at once."""

import pytest

from game.record import Record, Seat
from game.rules import GAMES, tivitti
from game.storage.home import Home, default_folder
from game.storage.players import Players
from game.storage.results import load_results
from game.storage.saves import REPLAYS_KEPT, Save, finished_names, unfinished
from game.storage.settings import Settings, change_settings, load_settings
from tests.positions import play_on, random_game


def test_the_data_folder_can_be_chosen(tmp_path, monkeypatch):
    monkeypatch.setenv("TIVITTI_HOME", str(tmp_path / "Niccolò 运城" / "new"))
    home = Home(default_folder())
    assert (load_settings(home), unfinished(home), list(tmp_path.iterdir())) == (Settings(), [], [])
    change_settings(home, lessons_done=("first",))
    assert load_settings(Home(tmp_path / "Niccolò 运城" / "new")) == Settings(lessons_done=("first",))


def test_a_new_game_never_replaces_an_unfinished_one(tmp_path):
    records = [random_game(game, 0, length=3) for game in GAMES]
    for record in records:
        Save(Home(tmp_path), record).write()
    saves = unfinished(Home(tmp_path))
    assert [save.record.state for save in saves] == [record.state for record in reversed(records)]
    saves[0].discard()
    assert len(unfinished(Home(tmp_path))) == 2


def test_old_replays_go_but_their_results_and_unfinished_games_stay(tmp_path):
    home = Home(tmp_path)
    Save(home, random_game("tivitti", 0, length=3)).write()
    saves = [Save(home, random_game("uomo_nero", seed)) for seed in range(REPLAYS_KEPT + 2)]
    for save in saves:
        save.write()
    assert finished_names(home) == [save.name for save in saves[:1:-1]]
    assert (len(load_results(home)), len(unfinished(home))) == (REPLAYS_KEPT + 2, 1)


def test_two_copies_that_continue_one_game_keep_both_and_count_one(tmp_path):
    Save(Home(tmp_path), random_game("tivitti", 0, length=5)).write()
    copies = [unfinished(Home(tmp_path))[0] for _ in range(2)]
    for length in (6, 7, 20):
        for seed, save in enumerate(copies):
            play_on(save.record, seed, length)
            save.write()
    assert sorted(save.record.text() for save in unfinished(Home(tmp_path))) == sorted(s.record.text() for s in copies)
    for save in copies:
        play_on(save.record, 0)
        save.write()
        save.write()
    assert (len(load_results(Home(tmp_path))), unfinished(Home(tmp_path))) == (1, [])


def test_two_copies_keep_each_others_settings_players_and_results(tmp_path):
    first, second = Home(tmp_path), Home(tmp_path)
    for seed, (home, change) in enumerate(
        [(first, {"volume": 1}), (second, {"muted": True}), (first, {"hold": "slow"})]
    ):
        change_settings(home, **change)
        Players(home).enrol(Seat(f"P{seed}"))
        Save(home, random_game("uomo_nero", seed)).write()
    assert load_settings(second) == Settings(volume=1, muted=True, hold="slow")
    assert (len(Players(second).all()), len(load_results(second))) == (3, 3)


@pytest.mark.parametrize(
    "name", ['D\'Urso "Totò"', "../../a/b\\c", "👵🏽 运城", "a" * 500, "CON", "{0} %s", "007"], ids=len
)
def test_any_name_survives_and_never_becomes_a_path(tmp_path, name):
    home = Home(tmp_path / "home")
    record = Record("tivitti", tivitti.Options(), [Players(home).enrol(Seat(name)), Seat("Ciro", "easy")])
    Save(home, play_on(record, 0, 3), "game").write()
    (save,) = unfinished(Home(home.folder))
    play_on(save.record, 0)
    save.write()
    assert load_results(home)[0].outcomes[0].seat == record.seats[0]
    assert [player.name for player in Players(home).all()] == [name]
    assert sorted(path.name for path in tmp_path.rglob("*.*")) == ["game.json", "game.json", "players.json"]
