"""What Windows, macOS and touch screens do differently, imitated."""

import sys
from types import SimpleNamespace

import pygame
import pytest

from game.assets import SOUNDS
from game.storage.home import Home
from game.storage.machine import load_window_size
from game.ui import launch
from game.ui.shell import audio, window
from tests.ui.sitting import game_in_progress, record_of, shared_window

MISTAKE = [
    {"first": 1, "stocks": ["5d 7d", "4s 9b 2b", "8c 6c"], "faceup": ["", "", "3d"], "centre": "3s"},
    *("1 draw", "1 drawn 2"),
]


def finger(sitting, where, device=1):
    (x, y), (width, height) = sitting.point(where), sitting.probe["size"]
    return pygame.FINGERDOWN, {"touch_id": device, "x": x / width, "y": y / height}


def test_a_second_finger_calls(sitting):
    sitting.sit(record_of("tivitti", "human easy human", MISTAKE)).press((30, 400))
    sitting.send(finger(sitting, "call:0", device=-1), finger(sitting, "button:pause"), seconds=0.05)
    assert len(sitting.log) == 3, "a trackpad's fingers are not on the screen"
    sitting.send(finger(sitting, "call:2"), seconds=0.05)
    sitting.wait(1)
    assert sitting.log[3:] == ["2 call"]


def test_the_first_finger_presses_once(sitting):
    presses, control = [], sitting.app.top.controls[0]
    control.eager, control.press = True, lambda: presses.append(1)
    as_mouse = pygame.MOUSEBUTTONDOWN, {"pos": sitting.point(control.name), "button": 1}
    sitting.send(as_mouse, finger(sitting, control.name))
    assert presses == [1]


def test_an_argument_that_comes_again_as_a_drop_is_ignored(sitting, monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python3", "-m", "game"])
    drop, menu = (pygame.DROPFILE, {"file": "game"}), sitting.app.top
    sitting.send(drop)
    assert sitting.app.top is menu
    sitting.wait(4)
    sitting.send(drop)
    assert sitting.app.top is not menu


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_ctrl_or_cmd_with_z_undoes_and_with_r_opens_the_rules(sitting, mod):
    sitting.sit(game_in_progress("peppa", "human easy easy easy", 12)).ready()
    played = len(sitting.log)
    sitting.key("z", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)  # AltGr
    assert len(sitting.log) == played
    sitting.key("z", mod=mod)
    assert len(sitting.log) < played
    sitting.key("r", mod=mod)
    assert sitting.scene.name == "rules"


def test_a_macs_keys_and_green_button_keep_the_setting_true(sitting, monkeypatch):
    def resized(size):
        sitting.app.window.native.size = size
        sitting.send((pygame.WINDOWSIZECHANGED, {}))
        return sitting.app.settings.fullscreen

    for expected in (True, False):
        sitting.key("f", mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
        assert sitting.app.settings.fullscreen == expected
    monkeypatch.setattr(window, "_MAC", True)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1470, 956)])
    monkeypatch.setattr(sitting.app.window, "native", Resizable(sitting.app.window.native))
    assert [resized(size) for size in ((1470, 890), (1470, 919), (1200, 700))] == [False, True, False]


class Resizable(SimpleNamespace):
    """A window that the system has already put where it is asked to go."""

    def __init__(self, native):
        nothing = dict.fromkeys(("set_fullscreen", "set_windowed", "flip"), lambda **_: None)
        super().__init__(size=native.size, get_surface=native.get_surface, **nothing)


@pytest.mark.parametrize("last_size", [None, (9000, 9000)])
@pytest.mark.parametrize(
    ("mac", "desktop", "title_bar", "task_bar"),
    [
        (False, (1366, 768), 38, 60),  # Windows 11 at 125%
        (False, (1920, 1080), 45, 72),  # at 150%
        (False, (3840, 2160), 90, 144),  # at 300%
        (True, (1440, 900), 53, 90),
        (True, (1470, 956), 65, 90),
    ],
)
def test_the_window_opens_clear_of_the_bars(monkeypatch, last_size, mac, desktop, title_bar, task_bar):
    shared_window()
    monkeypatch.setattr(window, "_MAC", mac)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    native = window.Window(last_size=last_size).native
    place = pygame.Rect(native.position, native.size)
    native.destroy()
    assert pygame.Rect(0, title_bar, desktop[0], desktop[1] - title_bar - task_bar).contains(place)
    assert place.h > 0.8 * desktop[1]


def test_the_laptop_may_sleep_unless_kept_awake():
    opened = shared_window()
    assert pygame.display.get_allow_screensaver()
    opened.keep_awake(True)
    assert not pygame.display.get_allow_screensaver()
    opened.keep_awake(False)


def test_sound_finds_a_late_device_and_lets_it_go_when_silent(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(audio, "time", clock)
    speaker, now = audio.Audio(), 0
    speaker.volume = 1
    pygame.mixer.quit()
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "none")
        speaker.play("place")
    assert not pygame.mixer.get_init()
    for played in (20, 200):
        now = played
        speaker.play("place")
        now += 11
        speaker.close_if_silent()
        assert pygame.mixer.get_init()
        now += 2
        speaker.close_if_silent()
        assert not pygame.mixer.get_init()


def test_every_sound_is_found_by_its_name_also_in_a_folder():
    speaker = audio.Audio()
    speaker.volume = 1
    for file in SOUNDS.rglob("*.wav"):
        speaker.play(file.relative_to(SOUNDS).as_posix().rpartition("-")[0])
        assert pygame.mixer.get_busy()
        pygame.mixer.stop()
    pygame.mixer.quit()


def test_no_window_is_said_in_the_players_language(tmp_path, monkeypatch, capsys):
    def refuse(**_):
        raise pygame.error("no display")

    monkeypatch.setenv("TIVITTI_HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "it")
    monkeypatch.setattr(launch, "Window", refuse)
    monkeypatch.setattr(pygame.display, "message_box", lambda *_, **__: None)
    assert launch.open_window(None, None) == 1
    assert "non riesce ad aprire una finestra" in capsys.readouterr().err


@pytest.mark.parametrize(
    "stored", ['"width": -5, "height": 0', '"width": 99999, "height": 99999', '"width": null', '"width": "wide"', "{"]
)
def test_a_bad_remembered_size_still_opens_a_window_that_fits(tmp_path, stored):
    shared_window()
    (tmp_path / "window.json").write_text(f'{{"format": 1, {stored}}}')
    native = window.Window(last_size=load_window_size(Home(tmp_path))).native
    size = native.size
    native.destroy()
    limits = zip(window.SMALLEST, size, pygame.display.get_desktop_sizes()[0], strict=True)
    assert all(least <= side <= most for least, side, most in limits)
