"""Data folders as earlier versions wrote them. Every later one must open them, so their files are never changed."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.club import daily, solo, tour
from game.club.evening import end_evening, load_evening, past_evening, past_evenings
from game.club.people import Players
from game.club.puzzles import open_puzzle, puzzles
from game.record import GAMES
from game.storage.drills import load_scores
from game.storage.home import Home
from game.storage.recovery import take_back
from game.storage.results import load_result, result_of
from game.storage.saves import finished_names, load_save, unfinished
from game.storage.settings import load_settings
from tests.storage.folders import career, contents, load_results
from tests.storage.summary import evening_of, game_of, summary

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"


def in_quotes(value):
    if isinstance(value, dict):
        return {key: in_quotes(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(in_quotes, value))
    return str(value) if isinstance(value, int | float) else value


@pytest.fixture(params=["as written", "through Notepad"])
def home(request, tmp_path):
    home = Home(shutil.copytree(FIXTURE, tmp_path / "home"))
    if request.param == "through Notepad":
        for path in home.folder.rglob("*.json"):
            retyped = json.dumps(in_quotes(json.loads(path.read_bytes())), indent=1, ensure_ascii=False)
            path.write_text(retyped, encoding="utf-16", newline="\r\n")
    yield home
    assert home.notices == []


def test_settings_and_players(home):
    settings = load_settings(home)
    assert (settings.language, settings.volume, settings.hold, settings.large_text) == ("it", 4, "slow", True)
    assert [(player.name, player.portrait) for player in Players(home).all()] == [("Niccolò", 3), ("Nonna Rosa", 11)]


def test_unfinished_games(home):
    found = {save.record.game: (len(save.record.log), save.record.state.turn) for save in unfinished(home)}
    assert found == {"tivitti": (14, 0), "peppa": (3, 1), "uomo_nero": (3, 1)}


def as_released(result):
    """Without the time, and without what results have gained since."""
    added = ("missed", "catch_streak", "timed_catches", "catch_milliseconds")
    outcomes = [
        each._replace(
            place=0, tally={key: count for key, count in each.tally.items() if count and not key.startswith(added)}
        )
        for each in result.outcomes
    ]
    return result._replace(finished=0, preset="", outcomes=outcomes)


def test_finished_games_replay_to_their_results(home):
    records = {name: load_save(home, name).record for name in finished_names(home)}
    assert sorted(record.game for record in records.values()) == sorted(GAMES)
    for name, record in records.items():
        assert as_released(result_of(record)) == as_released(load_result(home, name))


def test_statistics(home):
    niccolo, rosa = Players(home).all()
    assert (career(home, rosa.id, "tivitti").wins, career(home, rosa.id, "tivitti").best_reaction) == (1, 0.82)
    assert career(home, niccolo.id, "peppa", assisted=True).tally["points"] == 1


def test_the_evening(home):
    evening = load_evening(home)
    chips = {each.seat.name: each.chips for each in evening.standings()}
    assert (chips, evening.next_dealer()) == ({"Nonna Rosa": 35, "Niccolò": 15, "Ciro": 15, "Lia": 15}, 0)


def test_the_last_table_and_the_family_rules(home):
    for name in ("tables/peppa", "tables/peppa-ours"):
        table = home.read_record(name)
        assert (table.options.target, table.seats[2].name) == (50, "Zio Totò")


def as_far_as(found, then):
    """Without the keys that have been added since."""
    if isinstance(then, dict):
        return {key: as_far_as(found[key], then[key]) for key in then if key in found}
    if isinstance(then, list) and len(found) == len(then):
        return list(map(as_far_as, found, then))
    return found


def test_a_lived_in_folder_means_what_it_meant_to_the_release(tmp_path):
    """The release wrote both the folder and its summary."""
    home = Home(shutil.copytree(FIXTURE.with_name("format-1-lived-in"), tmp_path / "home"))
    then, before = json.loads(FIXTURE.with_name("format-1-lived-in.json").read_bytes()), contents(home.folder)
    take_back(home)
    assert as_far_as(summary(home), then) == then
    assert (home.notices, contents(home.folder)) == ([], before)


@pytest.fixture
def released(tmp_path):
    """A folder that 296fb3e wrote in play, and what it read there. Opening it must change nothing."""
    home = Home(shutil.copytree(FIXTURE.with_name("release-296fb3e"), tmp_path / "home"))
    before = contents(home.folder)
    take_back(home)
    yield home, json.loads(FIXTURE.with_name("release-296fb3e.json").read_bytes())
    assert (home.notices, contents(home.folder)) == ([], before)


def test_all_that_the_last_release_stored_opens_and_the_match_that_a_retry_hid_counts(released):
    home, then = released
    found = summary(home)
    then = {key: then[key] for key in found} | {"careers": then["retry"]["careers_without_it"]}
    assert found["careers"].keys() == then["careers"].keys()
    assert as_far_as(found, then) == then


def test_so_do_its_stars_streak_drills_and_puzzles(released):
    home, then = released
    nina = Players(home).named("Nina").seat
    parts, stars, days = solo.played_alone(home, nina), then["stars"]["Nina"], then["daily"]["Nina"]
    progress, played = tour.progress(parts), daily.days_played(parts)
    assert (progress.stars, progress.best, sorted(progress.passed)) == (stars["total"], stars["best"], stars["passed"])
    assert (list(played), daily.streak(played, date.fromisoformat(days["streak_on"]))) == (days["days"], days["streak"])
    assert load_scores(home, nina.profile) == then["drills"]["Nina"]["scores"]
    found = json.loads(json.dumps([game_of(open_puzzle(home, puzzle, nina)) for puzzle in puzzles(home, nina)]))
    assert as_far_as(found, then["puzzles"]["Nina"]) == then["puzzles"]["Nina"]
    assert len(load_results(home)) == then["results"]["counted"]


def test_its_ended_evening_keeps_its_podium(released):
    home, then = released
    assert past_evenings(home) == [then["ended_evening"]["id"]]
    ended = past_evening(home, then["ended_evening"]["id"])
    assert ended.by_chips and evening_of(ended).items() <= then["ended_evening"].items()
    assert [each.place for each in ended.standings()] == [1, 2, 2]


def test_its_evening_under_way_goes_on_by_points(tmp_path):
    home = Home(shutil.copytree(FIXTURE.with_name("release-296fb3e"), tmp_path / "home"))
    tonight = load_evening(home)
    assert [seat.name for seat in tonight.resting] == ["Irene"]
    last_game = {each.seat.name: each.last_points for each in tonight.standings()}
    assert [last_game[name] for name in ("Luca", "Irene", "Zio Totò", "Niccolò")] == [20, 16, 10, 2]
    end_evening(home, tonight.id)
    assert past_evening(home, past_evenings(home)[0]).standings() == tonight.standings()
