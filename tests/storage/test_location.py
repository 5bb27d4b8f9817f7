"""Where the data folder is, on an imitation of Windows and the Microsoft Store's Python."""

import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from game.storage import location

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
EXECUTABLE = r"C:\Users\Anna\AppData\Local\Temp\_MEI1234"
RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1-lived-in"


@pytest.fixture
def pc(tmp_path, monkeypatch):
    local = tmp_path / "AppData" / "Local"
    monkeypatch.delenv("TIVITTI_HOME", raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: local / name)

    def open_with(python, platform="win32"):
        monkeypatch.setattr(location, "sys", SimpleNamespace(platform=platform, base_prefix=python))
        return location.data_folder()

    return SimpleNamespace(
        open_with=open_with,
        usual=local / "Tivitti",
        private=local / "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/Tivitti",
        lasting=tmp_path / "Saved Games" / "Tivitti",
    )


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file()]
    return {file.relative_to(folder): (file.read_bytes(), file.stat().st_mtime_ns) for file in files}


def put(file, document, time=0):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(document))
    os.utime(file, (1_700_000_000 + time,) * 2)


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_without_the_stores_python_it_is_the_usual_folder_and_nothing_is_written(pc, tmp_path, platform):
    assert (pc.open_with(EXECUTABLE, platform), list(tmp_path.iterdir())) == (pc.usual, [])


def test_a_chosen_folder_comes_first(pc, tmp_path, monkeypatch):
    monkeypatch.setenv("TIVITTI_HOME", str(tmp_path / "stick"))
    assert (pc.open_with(STORE), list(tmp_path.iterdir())) == (tmp_path / "stick", [])


def test_the_executable_follows_the_stores_python_out_of_appdata(pc):
    assert pc.open_with(STORE) == pc.open_with(EXECUTABLE) == pc.lasting


@pytest.mark.parametrize(("kept", "python"), [("private", STORE), ("private", EXECUTABLE), ("usual", STORE)])
def test_what_was_stored_is_copied_once_as_it_is_and_outlasts_that_python(pc, kept, python):
    old = shutil.copytree(RELEASED, getattr(pc, kept))
    before = contents(old)
    assert pc.open_with(python) == pc.lasting
    assert contents(pc.lasting) == contents(old) == before
    (pc.lasting / "evening.json").unlink()
    assert not (pc.open_with(python) / "evening.json").exists()
    shutil.rmtree(old)
    assert pc.open_with(EXECUTABLE) == pc.lasting


def test_two_folders_become_one_and_nobody_is_lost(pc):
    for time, (folder, name) in enumerate([(pc.private, "Anna"), (pc.usual, "Ciro")]):
        put(folder / "players.json", {"format": 1, "players": [{"id": name, "name": name}]}, time)
        for file in ("settings", f"results/{name}", "cache/cards"):
            put(folder / f"{file}.json", name, time)
    found = {name.as_posix(): json.loads(data) for name, (data, _) in contents(pc.open_with(STORE)).items()}
    assert [player["name"] for player in found.pop("players.json")["players"]] == ["Anna", "Ciro"]
    assert found == {"settings.json": "Ciro", "results/Anna.json": "Anna", "results/Ciro.json": "Ciro"}


def test_a_copy_that_fails_leaves_nothing_and_is_tried_again(pc, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    shutil.copytree(RELEASED, pc.private)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copy2", full)
        assert (pc.open_with(STORE), list(pc.lasting.parent.iterdir())) == (pc.private, [])
    assert contents(pc.open_with(STORE)) == contents(pc.private)
