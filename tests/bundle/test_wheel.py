"""`pip install` gives a `tivitti` command that works away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from bundle import ROOT
from tests.phones.room import LOOPBACK, Client
from tests.positions import random_game
from tests.window.desktop import Launched

ASSETS = ("sprites", "sounds")
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def online(tmp_path_factory):
    fetch = ["download", "--no-deps", "--retries", "0", "--timeout", "5", "--dest", tmp_path_factory.mktemp("online")]
    if subprocess.run([*PIP, *fetch, "hatchling"], capture_output=True).returncode:
        pytest.skip("pip cannot fetch hatchling, which builds the wheel: offline?")


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    assets = [path.relative_to(ROOT) for name in ASSETS for path in (ROOT / name).rglob("[!.]*.*")]
    return next(folder.glob("tivitti-*.whl")), assets


def git_url(folder):
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("needs git, and a checkout made with it")
    committed = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", "HEAD", *ASSETS], cwd=ROOT, text=True)
    return f"git+{ROOT.as_uri()}", map(Path, committed.splitlines())


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_opens_the_game(online, tmp_path, source):
    folder = tmp_path / "venv"
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    python = shutil.which("python", path=paths["scripts"])
    # The dependencies are borrowed from this environment, which saves fetching them.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    requirement, assets = source(tmp_path)
    install = ["install", "--quiet", "--no-deps", "--ignore-installed", requirement]
    subprocess.run([python, *PIP[1:], *install], check=True, env=os.environ | {"PYTHONPATH": ""})

    package = Path(paths["purelib"], "game")
    assert {path.relative_to(package / "_assets") for path in package.glob("_assets/**/[!.]*.*")} == set(assets)
    assert (package / "bots" / "peppa" / "weights.npz").exists()

    where = {"command": [shutil.which("tivitti", path=paths["scripts"])], "cwd": tmp_path}
    with Launched(SimpleNamespace(display=""), tmp_path, **where, SDL_VIDEODRIVER="dummy", PYTHONPATH="") as program:
        assert program.probe["scene"] == "menu" and "button:tivitti" in program.probe["items"]
    if source is wheel:
        record = tmp_path / "game.json"
        record.write_text(random_game("tivitti", 1, length=1).text())
        arguments = SimpleNamespace(display=""), tmp_path, record, "--phones", LOOPBACK
        with Launched(*arguments, **where, SDL_VIDEODRIVER="dummy", PYTHONPATH="") as program:
            phone = Client(program.wait(lambda probe: "phones" in probe)["phones"]).join()
            assert phone.missing_files() == [] and phone.act("sit 0")[0] == 200
