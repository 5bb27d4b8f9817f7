"""A launch is mostly imports, so it is kept quick by what it leaves unloaded."""

import os
import subprocess
import sys

import pytest

from game.record import GAMES
from tests.bench.scenery import played

UNTIL_THE_FIRST_FRAME = """
import sys
from game.cli import main
from game.ui.shell.probe import Probe

def report(probe, app):
    print(app.scene.name, *sys.modules)
    app.quit()

Probe.report = report
main([*sys.argv[1:], "--probe", "unwritten"])
"""
NEVER = ("numpy", "multiprocessing", "socket", "sqlite3", "hashlib", "statistics")
NEVER += ("game.phones", "game.inspection", "game.ui.games.peppa.analysis.scene")


def loaded(folder, *arguments):
    variables = {"TIVITTI_HOME": str(folder / "home"), "SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", UNTIL_THE_FIRST_FRAME, *arguments]
    scene, *modules = subprocess.check_output(command, env=os.environ | variables, text=True, timeout=60).split()
    assert [module for module in modules if module.startswith(NEVER)] == []
    return scene, modules


def games_among(modules):
    """Apart from the cover that each has in the menu."""
    parts = {part for module in modules if module.rpartition(".")[0] != "game.ui.games" for part in module.split(".")}
    return parts & set(GAMES)


def test_the_menu_loads_no_game_and_no_other_screen(tmp_path):
    scene, modules = loaded(tmp_path)
    assert (scene, games_among(modules)) == ("menu", set())
    assert [module for module in modules if module.startswith("game.ui.screens.")] == ["game.ui.screens.menu"]
    assert "game.match" not in modules


@pytest.mark.parametrize("game", GAMES)
def test_a_table_loads_no_other_game(tmp_path, game):
    (file := tmp_path / "game.json").write_text(played(game, ["human", "easy", "easy", "easy"], 2).text())
    scene, modules = loaded(tmp_path, file)
    assert (scene, games_among(modules)) == ("table", {game})
