"""The index follows the files, and files that were set aside come back."""

import json
import shutil
from pathlib import Path

import pytest

from game.record import Seat
from game.storage import history
from game.storage.history import History
from game.storage.home import Home
from game.storage.recovery import take_back
from game.storage.results import load_result
from game.storage.saves import Save
from tests.positions import random_game
from tests.storage.folders import await_flushes, contents

RELEASED = Path(__file__).parents[1] / "fixtures" / "release-296fb3e"


def store(home, seed, **seat):
    record = random_game("uomo_nero", seed)
    record.seats = (Seat("Anna", profile="anna", **seat), *record.seats[1:])
    Save(home, record, str(seed)).write()
    await_flushes()


def pairs(found):
    return [part.outcome.tally["pairs"] for part in found.parts("anna", "uomo_nero")]


@pytest.fixture
def home(tmp_path):
    for seed in range(3):
        store(Home(tmp_path), seed)
    return Home(tmp_path)


def edit(home, name, change):
    stored = json.loads(home.path(name).read_bytes())
    change(stored["outcomes"][0])
    home.path(name).write_text(json.dumps(stored))


def test_a_later_launch_reads_only_the_files_that_changed(home, monkeypatch):
    before, read = pairs(History(home)), []
    edit(home, "results/1", lambda outcome: outcome["tally"].update(pairs=99))
    monkeypatch.setattr(history, "load_result", lambda home, name: read.append(name) or load_result(home, name))
    assert (pairs(History(home)), read) == ([before[0], 99, before[2]], ["1"])


def test_what_a_second_copy_adds_and_removes_is_noticed(home):
    found, other = History(home), Home(home.folder)
    before = pairs(found)
    store(other, 3)
    assert len(pairs(found)) == 4
    other.remove("results/3")
    other.remove("results/0")
    assert pairs(found) == before[1:]


@pytest.mark.parametrize("trouble", ["deleted", "damaged", "another version's", "in the way"])
def test_the_index_can_be_lost_at_any_time(home, trouble, monkeypatch):
    found = History(home)
    before, (index,) = pairs(found), home.cache.rglob("*.sqlite")
    if trouble == "damaged":
        index.write_bytes(b"?" * 5000)
    elif trouble == "another version's":
        monkeypatch.setattr(history, "__version__", "0")
        found = History(home)
    else:
        shutil.rmtree(home.cache)
    if trouble == "in the way":
        home.cache.write_text("")
    assert (pairs(found), pairs(found), home.notices) == (before, before, [])


def test_an_older_result_does_not_count_a_bulb_that_gave_no_help(home):
    store(home, 3, aid=True)
    edit(home, "results/3", lambda outcome: outcome.update(assisted=True))
    assert not load_result(home, "3").outcomes[0].assisted


def test_files_that_an_older_version_set_aside_are_taken_back_unless_replaced(tmp_path):
    home = Home(shutil.copytree(RELEASED, tmp_path / "home"))
    before = contents(home.folder)
    for path in before:
        path.rename(f"{path}.damaged-20261229-100000-000000-aaaa")
    kept = {
        home.path("settings"): b'{"volume": 1}',
        home.folder / "evening.json.damaged-20261201-100000-000000-aaaa": before[home.path("tables/peppa")],
        home.folder / "games" / "bad.json.damaged-1": before[home.path("tables/peppa")].replace(b"[]", b'["0 x"]'),
    }
    for path, data in kept.items():
        path.write_bytes(data)
    take_back(home)
    replaced = {home.folder / "settings.json.damaged-20261229-100000-000000-aaaa": before[home.path("settings")]}
    assert (contents(home.folder), home.notices) == (before | kept | replaced, [])
