"""The window while the disk is in trouble."""

import errno
from pathlib import Path

from game.storage.home import Home
from game.storage.saves import Save, finished_names
from game.storage.settings import change_settings
from game.table.thinker import Thinker
from game.ui.routes import RouteTable
from game.ui.screens.archive.opening import open_file
from game.ui.screens.menu import Menu
from game.ui.shell.program import Program
from tests.positions import random_game
from tests.storage.folders import load_results
from tests.ui.sitting import record_of

WON = [{"first": 1, "stocks": ["5d", "1s"]}, "1 draw", "1 drawn centre"]


def refuse(path, *data):
    raise OSError(errno.EIO, "refused")


def test_quitting_writes_the_game_that_a_full_disk_refused(sitting, monkeypatch):
    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", refuse)
        sitting.sit(record_of("tivitti", "human easy", WON)).ready()
    sitting.app.shut_down()
    later = Home(sitting.app.home.folder)
    assert len(finished_names(later)) == len(load_results(later)) == 1


def test_settings_that_could_not_be_read_at_launch_arrive_later(sitting, monkeypatch):
    change_settings(sitting.app.home, cloth="red")
    with monkeypatch.context() as disk:
        disk.setattr(Path, "read_bytes", refuse)
        sitting.app = Program(sitting.app.window, Home(sitting.app.home.folder), RouteTable, Thinker())
    sitting.app.open(Menu(sitting.app))
    sitting.send()
    assert (sitting.app.settings.cloth, "settings.json" in sitting.toast) == ("green", True)
    sitting.send(seconds=4)
    assert sitting.app.settings.cloth == "red"


def test_a_finished_record_from_outside_is_not_counted(sitting, tmp_path):
    (tmp_path / "theirs.txt").write_text(record_of("tivitti", "human easy", [*WON, "confirm"]).text())
    open_file(sitting.app, tmp_path / "theirs.txt")
    sitting.ready()
    sitting.click("button:menu", "button:statistics")
    assert sitting.app.home.names("games") == sitting.app.home.names("results") == []


def test_a_bad_game_on_a_later_page_makes_way(sitting):
    home = sitting.app.home
    home.write_text("games/bad", random_game("tivitti", 0, length=3).text().replace("draw", "dance"))
    for seed in range(9):
        Save(home, random_game("tivitti", seed, length=3)).write()
    sitting.app.refresh()
    sitting.send()
    sitting.click("button:continue")
    sitting.scene.page = 1
    sitting.app.refresh()
    sitting.send()
    assert [name for name in sitting.probe["items"] if "game_" in name] == [f"button:game_{n}" for n in range(3)]
    assert "damaged" in sitting.toast
