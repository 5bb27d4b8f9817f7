"""Saved games and settings, also with two copies of the program at once."""

import os
import shutil
from itertools import count
from types import SimpleNamespace

import pytest

from game.club.people import Players
from game.record import GAMES, Record, Seat, load_record
from game.record.decoding import MOST_BYTES
from game.record.reading import MOST_ENTRIES
from game.rules import tivitti
from game.storage import saves as saves_module
from game.storage.export import export
from game.storage.home import Home
from game.storage.location import data_folder
from game.storage.saves import REPLAYS_KEPT, Save, copy_of, finished_names, load_save, unfinished
from game.storage.settings import Settings, change_settings, load_settings
from tests.positions import play_on, random_game
from tests.storage.folders import await_flushes, contents, load_results, reasons


def test_the_data_folder_can_be_chosen(tmp_path, monkeypatch):
    monkeypatch.setenv("TIVITTI_HOME", str(tmp_path / "Niccolò 运城" / "new"))
    home = Home(data_folder())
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


@pytest.fixture
def a_minute_a_save(monkeypatch):
    minutes = count(1_800_000_000, 60)
    monkeypatch.setattr(saves_module, "time", SimpleNamespace(time=lambda: next(minutes)))


def test_the_order_of_games_survives_a_copy_that_loses_the_file_times(tmp_path, a_minute_a_save):
    home = Home(tmp_path / "first")
    names = [f"game{number * 7 % 33}" for number in range(33)]  # neither is it the order of their names
    for seed, name in enumerate(names):
        Save(home, random_game("uomo_nero", seed, length=2 if seed >= REPLAYS_KEPT else 5000), name).write()
    await_flushes()
    copy = Home(shutil.copytree(home.folder, tmp_path / "copy"))
    for age, name in enumerate(names):
        os.utime(copy.path(f"games/{name}"), (1e9 - age, 1e9 - age))
    assert [save.name for save in unfinished(copy)] + finished_names(copy) == names[::-1]
    assert load_save(copy, names[1]).saved_at == 1_800_000_060
    Save(copy, random_game("uomo_nero", 99), "last").write()
    assert finished_names(copy) == ["last", *names[REPLAYS_KEPT - 1 : 0 : -1]]


def test_looking_at_a_finished_record_deletes_nothing_and_counts_for_nobody(tmp_path):
    home, theirs = Home(tmp_path / "home"), random_game("uomo_nero", 99)
    for seed in range(REPLAYS_KEPT):
        Save(home, random_game("uomo_nero", seed)).write()
    before = contents(home.folder)
    save = copy_of(home, theirs, tmp_path / "theirs.json")
    save.write()
    assert contents(home.folder) == before | {save.path: theirs.text().encode()}
    assert (len(finished_names(home)), len(load_results(home)), unfinished(home)) == (REPLAYS_KEPT, REPLAYS_KEPT, [])


def test_only_the_latest_of_many_unfinished_games_are_replayed(tmp_path, monkeypatch):
    home, read, replayed = Home(tmp_path), Home.read_record, []
    home.write_text("games/a_crash", random_game("uomo_nero", 0).text())
    home.write_text("games/a_bad_move", random_game("tivitti", 0, length=3).text().replace("draw", "dance"))
    for seed in range(20):
        Save(home, random_game("tivitti", seed, length=3)).write()
    monkeypatch.setattr(Home, "read_record", lambda home, name: replayed.append(name) or read(home, name))
    saves = unfinished(home)
    assert len(replayed) < 10
    assert [save.name for save in saves if not save.can_continue()] == ["a_crash", "a_bad_move"]
    assert (len(unfinished(home)), len(load_results(home)), reasons(home)) == (20, 1, ["damaged"])


@pytest.mark.parametrize("limit", ["entries", "bytes"])
def test_a_game_past_the_limits_keeps_its_last_readable_save(tmp_path, monkeypatch, limit):
    monkeypatch.setenv("TIVITTI_HOME", str(tmp_path))
    home, record = Home(tmp_path), random_game("tivitti", 0, length=5)
    save = Save(home, record)
    save.write()
    if limit == "entries":
        record.log += record.log[1:2] * MOST_ENTRIES
    else:
        record.evening = "x" * MOST_BYTES
    save.write()
    save.write()
    with pytest.raises(OSError, match="too large"):
        export(home, record)
    assert (len(load_record(save.path).log), len(unfinished(home)), reasons(home)) == (5, 1, ["too_large"])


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
    assert sorted(path.name for path in contents(tmp_path)) == ["game.json", "game.json", "players.json"]
