"""A disk that refuses, and files that are damaged or come from a newer version."""

import errno
import json
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pytest

from game.club.evening import load_evening
from game.club.next_game import plan_evening
from game.club.people import Players
from game.record import Seat
from game.rules import tivitti
from game.storage.evenings import remove_tonight
from game.storage.home import Home
from game.storage.players import Player
from game.storage.saves import REPLAYS_KEPT, Save, count_unfinished, unfinished
from game.storage.settings import Settings, change_settings, load_settings
from tests.positions import play_on, random_game
from tests.storage.folders import await_flushes, contents, load_results, reasons

READERS = {
    "settings": lambda home: load_settings(home) != Settings(),
    "players": lambda home: Players(home).all(),
    "evening": load_evening,
    "games/open": unfinished,
    "results/done": load_results,
}
DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "a list": lambda data: b"[]",
    "deep": lambda data: b"[" * 100_000,
    "wrong types": lambda data: json.dumps({key: [[]] for key in json.loads(data)} | {"format": 1}).encode(),
}


@contextmanager
def refusing_disk(code=errno.ENOSPC):
    """Simulated, since permissions do not bind an administrator. A full disk takes half a file before it refuses."""
    write = Path.write_bytes

    def refuse(path, data=b"", **_):
        if code == errno.ENOSPC:
            write(path, data[: len(data) // 2])
        raise OSError(code, "refused")

    with pytest.MonkeyPatch.context() as patch:
        for method in ["write_bytes"] if code == errno.ENOSPC else ["write_bytes", "rename", "unlink", "mkdir"]:
            patch.setattr(Path, method, refuse)
        yield


@contextmanager
def unreadable(*paths):
    read = Path.read_bytes

    def refuse(path):
        if path in paths:
            raise OSError(errno.EIO, "Input/output error")
        return read(path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        yield


def begin_evening(home):
    plan_evening(home, "tivitti", tivitti.Options(), [Seat("A", "easy"), Seat("B", "easy")], "")


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    change_settings(home, volume=3)
    Players(home).store(Player("id", "Anna", 1))
    begin_evening(home)
    Save(home, random_game("tivitti", 0, length=9), "open").write()
    Save(home, random_game("uomo_nero", 0), "done").write()
    await_flushes()
    return home


@pytest.mark.parametrize(("name", "damage"), sorted(set(product(READERS, DAMAGE)) - {("settings", "wrong types")}))
def test_a_bad_file_is_kept_aside_with_one_notice(home, name, damage):
    assert READERS[name](home)
    bad = DAMAGE[damage](home.path(name).read_bytes())
    home.path(name).write_bytes(bad)
    assert not READERS[name](home) and not READERS[name](home)
    assert reasons(home) == ["damaged"]
    assert home.notices[0].path.read_bytes() == bad
    assert not home.path(name).exists()


def test_many_bad_files_make_one_notice(home):
    for name in READERS:
        home.path(name).write_bytes(b"?")
    assert not any(read(home) for read in list(READERS.values())[:4])
    assert reasons(home) == ["several_damaged"]


def test_a_later_versions_folder_gets_one_notice_and_is_never_touched(home):
    for number in range(REPLAYS_KEPT):
        Save(home, random_game("uomo_nero", number)).write()
    home.write_text("tables/tivitti", random_game("tivitti", 0, length=0).text())
    for path, data in contents(home.folder).items():
        path.write_text(json.dumps(json.loads(data) | {"format": 3}))
    theirs, home = contents(home.folder), Home(home.folder)
    home.write_text("tables/tivitti", random_game("tivitti", 0, length=0).text())
    home.remove("games/open")
    assert not any(read(home) for read in READERS.values())
    change_settings(home, volume=4)
    Players(home).store(Player("other", "Ciro", 2))
    begin_evening(home)
    remove_tonight(home)
    Save(home, random_game("uomo_nero", 99)).write()
    assert (reasons(home), home.behind, count_unfinished(home)) == (["newer"], False, 0)
    assert (load_settings(home).volume, len(load_results(home))) == (4, 1)
    assert theirs.items() <= contents(home.folder).items()


@pytest.mark.parametrize("name", READERS)
def test_a_passing_read_error_renames_nothing(home, name):
    before, home = contents(home.folder), Home(home.folder)
    with unreadable(home.path(name)):
        assert not READERS[name](home) and not READERS[name](home)
    assert READERS[name](home)
    assert (reasons(home), contents(home.folder)) == (["unreadable"], before)


def test_changes_to_a_file_that_cannot_be_read_wait_and_then_join_what_it_holds(home):
    before, home = contents(home.folder), Home(home.folder)
    with unreadable(home.path("settings"), home.path("players"), home.path("evening")):
        change_settings(home, muted=True)
        Players(home).enrol(Seat("Ciro"))
        remove_tonight(home)
        assert (load_settings(home), Players(home).all()[0].name) == (Settings(muted=True), "Ciro")
    assert (reasons(home), contents(home.folder)) == (["unreadable"], before)
    home.catch_up()
    later = Home(home.folder)
    assert (load_settings(later), load_evening(later)) == (Settings(volume=3, muted=True), None)
    assert [player.name for player in Players(later).all()] == ["Anna", "Ciro"]


def test_a_bad_file_that_cannot_be_moved_is_left_alone(home):
    home.path("evening").write_bytes(b"?")
    with refusing_disk(errno.EACCES):
        assert load_evening(home) is None
    begin_evening(home)
    assert load_evening(home)
    remove_tonight(home)
    assert (reasons(home), home.path("evening").read_bytes()) == (["damaged", "cannot_save"], b"?")


def test_a_damaged_result_is_made_again_from_its_game(home):
    home.path("results/done").write_bytes(b"?")
    assert load_results(home) == []
    unfinished(home)
    assert len(load_results(home)) == 1


def test_stray_files_are_ignored(home):
    for name in ("._open.json", ".open.json.77.tmp", "notes.txt"):
        (home.folder / "games" / name).write_bytes(b"?")
    assert ([save.name for save in unfinished(home)], home.notices) == (["open"], [])


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES], ids=errno.errorcode.get)
def test_play_goes_on_while_the_disk_refuses_and_is_saved_when_it_relents(home, code):
    (save,), before = unfinished(home), contents(home.folder)
    with refusing_disk(code):
        for length in (10, 11, 5000):
            play_on(save.record, 0, length)
            save.write()
        change_settings(home, volume=9)
        assert (reasons(home), load_settings(home).volume, len(load_results(home))) == (["cannot_save"], 9, 2)
    assert contents(home.folder) == before
    change_settings(home, muted=True)
    later = Home(home.folder)
    assert (load_settings(later).volume, len(load_results(later)), unfinished(later)) == (9, 2, [])


def test_what_is_owed_is_written_without_another_save(home):
    (save,) = unfinished(home)
    play_on(save.record, 0)
    with refusing_disk():
        save.write()
    home.catch_up()
    later = Home(home.folder)
    assert (home.behind, len(load_results(later)), unfinished(later)) == (False, 2, [])


def test_a_save_written_late_is_not_mistaken_for_a_second_copys(home):
    (save,) = unfinished(home)
    play_on(save.record, 0, 10)
    with refusing_disk():
        save.write()
    change_settings(home, muted=True)
    play_on(save.record, 0, 11)
    save.write()
    assert [len(each.record.log) for each in unfinished(home)] == [11]


def test_a_data_folder_that_is_a_file(tmp_path):
    (tmp_path / "home").write_text("in the way")
    home = Home(tmp_path / "home")
    change_settings(home, volume=1)
    assert (load_settings(home).volume, unfinished(home), reasons(home)) == (1, [], ["cannot_save"])
