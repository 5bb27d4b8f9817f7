"""When something goes wrong, the player keeps the game and never meets a traceback."""

import errno
from pathlib import Path
from unittest.mock import Mock

import pygame

from game.record import load_record
from game.storage import home
from game.storage.settings import load_settings
from game.ui import launch
from game.ui.games.tivitti.board import TivittiBoard
from game.ui.paint.rasteriser import Rasteriser
from game.ui.screens.archive.opening import open_file
from game.ui.screens.menu import Menu
from game.ui.shell import loop
from tests.ui.sitting import game_in_progress, shared_window

SQUARE = '<svg viewBox="0 0 8 8"><rect width="8" height="8" fill="#102030"/></svg>'


def run_until(app, monkeypatch, file, condition):
    def sleep(seconds):
        app.running = not condition()

    monkeypatch.setattr(launch.time, "sleep", sleep)
    app.layers.clear()
    return launch.run(app, file, None)


def test_an_unexpected_error_saves_logs_and_says_where(sitting, monkeypatch, tmp_path, capsys):
    record, app = game_in_progress("tivitti", "human easy", 9), sitting.app
    (file := tmp_path / "game.json").write_text(record.text())
    monkeypatch.setattr(TivittiBoard, "decorate", lambda self, canvas: 1 / 0)
    assert run_until(app, monkeypatch, file, lambda: True) == 0
    (log,), (saved,) = (tmp_path / "logs").iterdir(), (tmp_path / "games").glob("*.json")
    assert "ZeroDivisionError" in log.read_text() and str(log) in app.top._text
    assert load_record(saved).log[:9] == record.log
    assert "Traceback" not in capsys.readouterr().err


def test_if_even_the_menu_fails_the_system_shows_the_message(sitting, monkeypatch):
    boxes = []
    monkeypatch.setattr(Menu, "compose", lambda self, canvas: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **kind: boxes.append(message))
    assert run_until(sitting.app, monkeypatch, None, lambda: False) == 1
    assert len(boxes) == 1 and ".log" in boxes[0]


def test_a_stall_does_not_eat_the_time_to_call(sitting, monkeypatch):
    clock, frames = iter(range(0, 10**6, 30)), []
    monkeypatch.setattr(launch.time, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(Menu, "update", lambda self, seconds: frames.append(seconds))
    monkeypatch.setattr(Menu, "idle", False)  # as a table is while a call is open
    run_until(sitting.app, monkeypatch, None, lambda: len(frames) == 3)
    assert frames == [loop.LONGEST_FRAME] * 3


def test_with_a_full_disk_play_goes_on_with_a_notice(sitting, monkeypatch):
    def full(path, data, durably):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(home, "write_atomically", full)
    sitting.click("button:tivitti", "button:start")
    assert sitting.toast.startswith("Nothing can be saved")
    deal = sitting.log[0]
    sitting.key("escape")
    sitting.click("button:continue")
    assert sitting.log[0] == deal


def test_a_damaged_picture_in_the_cache_is_drawn_again(tmp_path):
    shared_window()
    rasteriser = Rasteriser()
    rasteriser.folder = tmp_path
    rasteriser.develop(SQUARE, (8, 8))
    rasteriser.start()
    rasteriser.stop()
    (kept,) = tmp_path.iterdir()
    assert rasteriser.develop(SQUARE, (8, 8)).get_at((4, 4)) == (16, 32, 48, 255) and not rasteriser._unsaved
    kept.write_bytes(kept.read_bytes()[:-5])
    assert rasteriser.develop(SQUARE, (8, 8)).get_at((4, 4)) == (16, 32, 48, 255) and rasteriser._unsaved


def test_nobody_is_told_that_an_unsaved_game_is_saved(sitting, monkeypatch):
    monkeypatch.setattr(home, "write_atomically", Mock(side_effect=OSError(errno.EROFS, "Read-only file system")))
    sitting.click("button:tivitti", "button:start")
    sitting.key("escape")
    assert "will be lost" in sitting.toast
    sitting.wait(6)
    assert sitting.toast.startswith("Nothing can be saved")


def test_opening_a_file_twice_keeps_one_copy_and_never_writes_it(sitting, tmp_path):
    (file := tmp_path / "game.json").write_text(game_in_progress("tivitti", "human human", 9).text())
    for _ in range(2):
        open_file(sitting.app, file)
    (copy,) = (tmp_path / "games").glob("*.json")
    open_file(sitting.app, copy)
    assert sitting.scene.save.path != copy


def test_a_file_that_is_locked_for_a_moment_is_not_taken_for_damaged(sitting, monkeypatch):
    stored = sitting.app.home.path("settings").read_bytes()
    monkeypatch.setattr(Path, "read_bytes", Mock(side_effect=[PermissionError, PermissionError, stored]))
    assert (load_settings(sitting.app.home), sitting.app.home.notices) == (sitting.app.settings, [])
