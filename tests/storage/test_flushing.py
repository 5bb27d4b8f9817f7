"""While a file is being flushed: Windows will not part with it, and a power cut would lose it."""

import os
import shutil
import threading
import time

import pytest

from game.storage.home import Home
from game.storage.saves import Save, unfinished
from game.storage.settings import change_settings, load_settings
from tests.positions import play_on, random_game
from tests.storage.folders import await_flushes, contents, reasons


@pytest.fixture
def slow_disk(monkeypatch):
    """Slower than all the retries that are meant for a virus scanner."""
    monkeypatch.setattr(os, "fsync", lambda file: time.sleep(0.35))


def saved(home):
    save = Save(home, random_game("tivitti", 0, length=5))
    save.write()
    time.sleep(0.03)  # for the flush to open it
    return save


def test_the_imitation_of_windows_bites(tmp_path):
    with (tmp_path / "open").open("w"), pytest.raises(PermissionError):
        (tmp_path / "open").unlink()


def test_a_game_discarded_during_its_flush_stays_discarded(tmp_path, slow_disk):
    saved(Home(tmp_path)).discard()
    assert contents(tmp_path) == {}


def test_a_game_discarded_while_a_scanner_reads_it_goes_afterwards(tmp_path):
    home = Home(tmp_path)
    save = saved(home)
    with save.path.open("rb"):
        save.discard()
        assert unfinished(home) == []
    home.catch_up()
    assert contents(tmp_path) == {}


def test_a_file_is_set_aside_during_its_flush(tmp_path, slow_disk):
    home = Home(tmp_path)
    saved(home).path.write_bytes(b"?")
    assert unfinished(home) == []
    assert [path.suffix[:8] for path in contents(tmp_path)] == [".damaged"]


@pytest.mark.parametrize("left", [b"", bytes(400)], ids=["empty", "zeros"])
def test_a_power_cut_just_after_a_save_leaves_the_one_before(tmp_path, monkeypatch, left):
    home, flushed = Home(tmp_path / "home"), threading.Event()
    save = saved(home)
    change_settings(home, volume=1)
    await_flushes()
    monkeypatch.setattr(os, "fsync", lambda file: flushed.wait(30))
    play_on(save.record, 0, 6)
    save.write()
    change_settings(home, volume=2)
    cut = Home(shutil.copytree(home.folder, tmp_path / "cut"))
    flushed.set()
    for name in (f"games/{save.name}", "settings"):
        cut.path(name).write_bytes(left)  # the rename reached the disk, and the data did not
    assert ([len(each.record.log) for each in unfinished(cut)], reasons(cut)) == ([5], ["restored"])
    assert load_settings(cut).volume == 1
    assert set(contents(home.folder)) == {save.path, home.path("settings")}, "once flushed, no copy is kept"
