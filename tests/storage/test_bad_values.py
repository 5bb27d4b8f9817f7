"""One bad value costs only that value, and what the results can rebuild is rebuilt."""

import json
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from game.club.people import Players
from game.record import Record, Seat
from game.record.fields import LONGEST_NAME
from game.rules import uomo_nero
from game.storage.home import Home
from game.storage.saves import Save, finished_names, load_save
from game.storage.settings import Settings, change_settings, load_settings
from tests.positions import play_on
from tests.storage.folders import await_flushes, load_results

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def home(tmp_path):
    return Home(shutil.copytree(FIXTURE, tmp_path / "home"))


def edit(home, name, change):
    stored = json.loads(home.path(name).read_bytes())
    change(stored)
    home.path(name).write_text(json.dumps(stored))


@pytest.mark.parametrize(
    ("key", "bad"),
    [("volume", 11), ("cloth", "purple"), ("large_text", 7), *((key, None) for key in asdict(Settings()))],
)
def test_a_bad_setting_alone_takes_its_default_and_is_named(home, key, bad):
    expected = replace(load_settings(home), **{key: getattr(Settings(), key)})
    edit(home, "settings", lambda stored: stored.update({key: bad}))
    assert load_settings(home) == load_settings(home) == expected
    assert [(notice.reason, notice.keys) for notice in home.notices] == [("bad_settings", key)]


def test_settings_need_no_format_and_keep_the_keys_of_other_versions(home):
    home.path("settings").write_text('{"speed": "Quick", "confetti": 3, "lessons_done": [null, "first"]}')
    change_settings(home, volume=1)
    assert load_settings(home) == Settings(speed="quick", volume=1, lessons_done=("first",))
    assert (json.loads(home.path("settings").read_bytes())["confetti"], home.notices) == (3, [])


@pytest.mark.parametrize("left", [b"", b"{}", b'{"format": 1, "players": [3]}', None])
def test_lost_players_are_rebuilt_from_the_results(home, left):
    players = Players(home).all()
    home.path("players").unlink() if left is None else home.path("players").write_bytes(left)
    assert Players(home).enrol(Seat(players[0].name)).profile == players[0].id
    assert sorted(Players(Home(home.folder)).all()) == sorted(players)


def test_a_player_whose_first_game_is_unfinished_is_rebuilt_too(tmp_path):
    home = Home(tmp_path)
    seats = [Players(home).enrol(Seat("Anna")), Seat("Ciro", "easy")]
    Save(home, play_on(Record("uomo_nero", uomo_nero.Options(), seats), 0, 2)).write()
    await_flushes()
    home.path("players").write_bytes(b"")
    assert Players(home).enrol(Seat("Anna")) == seats[0]


def test_a_deleted_player_stays_deleted_while_the_file_is_good(home):
    for player in Players(home).all():
        Players(home).delete(player)
    assert Players(home).all() == []


def test_a_bad_value_in_a_player_costs_no_player(home):
    first, second = Players(home).all()
    edit(home, "players", lambda stored: stored["players"][0].update(portrait=None))
    edit(home, "players", lambda stored: stored["players"][1].update(name=None))
    assert Players(home).all() == [first._replace(portrait=0), second]


def test_a_bad_count_or_time_costs_no_result(home):
    name, before = home.names("results")[0], load_results(home)
    edit(home, f"results/{name}", lambda stored: stored["outcomes"][0].update(reaction="x", tally={"a": None, "b": 2}))
    after = load_results(home)
    assert (len(after), after[0].outcomes[0][3:5], home.notices) == (len(before), ({"b": 2}, None), [])


def test_a_bad_name_or_format_costs_no_game(home):
    name = finished_names(home)[0]
    edit(home, f"games/{name}", lambda stored: stored.update(format="n/a") or stored["seats"][0].update(name=None))
    assert (load_save(home, name).record.seats[0].name, home.notices) == ("?", [])


def test_a_name_stored_before_the_limit_is_cut_to_it(home):
    name, long = finished_names(home)[0], "n" * (LONGEST_NAME + 1)
    edit(home, f"games/{name}", lambda stored: stored["seats"][0].update(name=long))
    edit(home, f"results/{name}", lambda stored: stored["outcomes"][0]["seat"].update(name=long))
    edit(home, "players", lambda stored: stored["players"][0].update(name=long))
    found = load_save(home, name).record.seats[0], load_results(home)[-1].outcomes[0].seat, Players(home).all()[0]
    assert [each.name for each in found] == [long[:-1]] * 3
