"""The command as a Windows program without a console runs it: with no standard streams."""

import subprocess
import sys

import pytest

from bundle import ROOT

SCRIPT = """
import sys, types
launch = sys.modules["game.ui.launch"] = types.ModuleType("launch")
launch.open_window = lambda file, probe, phones: {"first.json": 7}[file.name]
sys.stdin = sys.stdout = sys.stderr = None
from game.cli import main
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--help", 0), ("--version", 0), ("--nonsense", 2), ("inspect", 2), ("inspect -", 0), ("first.json more.json", 7)],
)
def test_nothing_crashes(arguments, status):
    assert subprocess.call([sys.executable, "-c", SCRIPT, *arguments.split()], cwd=ROOT) == status
