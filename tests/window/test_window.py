"""The real window itself."""

import json

from tests.window.desktop import Launched


def test_it_opens_at_the_size_that_it_was_left_at(screen, tmp_path):
    with Launched(screen, tmp_path) as program:
        program.resize(1100, 620)
    with Launched(screen, tmp_path) as program:
        assert program.probe["size"] == [1100, 620]


def test_the_size_outlasts_full_screen_and_a_kill(screen, tmp_path):
    home = tmp_path / "home"
    with Launched(screen, tmp_path) as program:
        program.resize(1100, 620)
        program.click("button:fullscreen")
        program.wait(lambda _: (home / "window.json").exists() and (home / "settings.json").exists())
        program.process.kill()
    with Launched(screen, tmp_path) as program:
        assert json.loads((home / "settings.json").read_text())["fullscreen"]
        program.key("Escape")
        program.wait(lambda _: not json.loads((home / "settings.json").read_text())["fullscreen"])
    with Launched(screen, tmp_path) as program:
        assert program.probe["size"] == [1100, 620]
