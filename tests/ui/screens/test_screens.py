"""The screens around the table."""

import json

import pygame
import pytest

from game.club.evening import load_evening
from game.record import Seat, load_record
from game.storage.saves import Save
from tests.positions import suggestion
from tests.ui.sitting import Sitting, game_in_progress

MENU = ["tivitti", "peppa", "uomo_nero", "lessons", "rules", "statistics", "settings", "replays", "evening"]


def finish_game(sitting):
    """Play the open game out behind the screen's back, and wait for the end screen."""
    scene = sitting.scene
    while not scene.record.over:
        scene.record.add(suggestion(scene.record, "easy", 1))
    scene.save.write()
    sitting.until(lambda: "button:replay" in sitting.probe["items"])


def test_two_clicks_seat_a_new_player_with_three_computers(sitting):
    sitting.click("button:tivitti", "button:start")
    assert sitting.probe["scene"] == "table"
    assert [seat.person for seat in sitting.scene.record.seats] == [True, False, False, False]


@pytest.mark.parametrize("name", MENU)
def test_escape_goes_back(sitting, name):
    sitting.click(f"button:{name}")
    assert "button:quit" not in sitting.probe["items"]
    sitting.key("escape")
    assert sitting.probe["scene"] == "menu" and "button:quit" in sitting.probe["items"]


@pytest.mark.parametrize("name", MENU)
def test_tab_reaches_every_control(sitting, name):
    sitting.click(f"button:{name}")
    usable, reached = {control.name for control in sitting.app.top.controls if control.enabled}, set()
    for _ in range(len(usable) + 1):
        sitting.key("tab")
        reached.add(sitting.app.top.focused.name)
    assert reached == usable


def test_the_table_and_the_family_rules_are_remembered(sitting):
    sitting.click("button:peppa", "button:name_0")
    sitting.type('Niccolò "{x}" /\\x')
    sitting.key("backspace")
    sitting.click("button:player_1_easy", "button:house_rules", "button:target_50", "button:done", "button:start")
    later = Sitting(sitting.app.home.folder)
    later.click("button:peppa", "button:rules_torino", "button:start")
    assert [(seat.name, seat.player) for seat in later.scene.record.seats[:2]] == [
        ('Niccolò "{x}" /\\', "human"),
        ("Nonna Rosa", "easy"),
    ]
    later.key("escape")
    later.click("button:peppa", "button:rules_ours", "button:start")
    assert (later.scene.record.options.preset, later.scene.record.options.target) == ("tencia", 50)


def test_a_table_that_cannot_start_says_why(sitting):
    sitting.click("button:tivitti", "button:name_1")
    sitting.type("guest")
    sitting.click("button:start")
    assert sitting.toast == "Two players are called Guest. Change one of the names."
    sitting.click("button:remove_1", *["button:add_computer"] * 17)
    assert sitting.scene.options.decks == 4
    sitting.click(*["button:decks_minus"] * 3, "button:start")
    assert sitting.toast.startswith("One deck serves at most 10 seats")


def test_a_new_game_keeps_the_unfinished_one(sitting):
    deals = []
    for game in ("tivitti", "peppa"):
        sitting.click(f"button:{game}", "button:start")
        deals.append(sitting.log[0])
        sitting.key("escape")
    sitting.click("button:continue", "button:game_1")
    assert sitting.log[0] == deals[0]
    sitting.key("escape")
    sitting.click(
        "button:continue", "button:discard_0", "button:cancel", "button:discard_0", "button:discard", "button:back"
    )
    assert len(sitting.app.home.names("games")) == 1


def test_an_evening_from_the_first_game_to_the_podium(sitting):
    sitting.click("button:evening", "button:evening_tivitti", "button:start", "button:start")
    first = sitting.log[0]["first"]
    finish_game(sitting)
    sitting = Sitting(sitting.app.home.folder)
    sitting.click("button:evening", "button:start")
    assert sitting.log[0]["first"] == (first + 1) % 4
    finish_game(sitting)
    sitting.click("button:evening", "button:change_table", "button:add_person", "button:remove_1", "button:start")
    standings = load_evening(sitting.app.home).standings()
    assert (len(standings), sum(each.chips - each.debt for each in standings)) == (5, 100)
    assert [(each.games, each.place) for each in standings][-1] == (0, 5)
    sitting.click("button:end_evening", "button:end_evening")
    assert (sitting.probe["scene"], load_evening(sitting.app.home)) == ("podium", None)


def test_renaming_keeps_the_history_and_deleting_asks_first(sitting):
    sitting.click("button:uomo_nero", "button:start")
    finish_game(sitting)
    sitting.click("button:menu", "button:statistics", "button:rename")
    sitting.type("Mimì")
    sitting.key("return", "return")
    (player,) = sitting.app.players.all()
    assert (player.name, sitting.scene._results[0].outcomes[0].seat.profile) == ("Mimì", player.id)
    sitting.click("button:delete")
    sitting.key("return")
    assert sitting.app.players.all() == [player]
    sitting.click("button:delete", "button:delete")
    assert sitting.app.players.all() == []


@pytest.mark.parametrize(("game", "options"), [("tivitti", {}), ("peppa", {"target": 1}), ("uomo_nero", {})])
def test_a_replay_steps_both_ways_and_survives_export(sitting, monkeypatch, game, options):
    monkeypatch.setenv("TIVITTI_HOME", str(sitting.app.home.folder))
    record = game_in_progress(game, "human easy easy easy", 9999, **options)
    Save(sitting.app.home, record).write()
    sitting.click("button:replays", "button:game_0", "button:next", "button:next", "button:previous")
    sitting.ready()
    board = sitting.scene.board
    assert board.view == board.view_of(list(record.positions())[2])
    sitting.click("button:last", "button:export")
    (exported,) = (sitting.app.home.folder / "exports").iterdir()
    assert load_record(exported).log == record.log
    sitting.send((pygame.DROPFILE, {"file": str(exported)}))
    assert (sitting.probe["scene"], sitting.probe["log_length"]) == ("replay", 1)


def test_a_replay_stops_at_the_mistakes_that_nobody_saw(sitting):
    record = game_in_progress("tivitti", "human easy easy easy", 9999)
    Save(sitting.app.home, record).write()
    sitting.click("button:replays", "button:game_0", "button:unseen")
    sitting.wait(1)
    assert (
        sitting.scene.board.call_show._evidence[1]
        == list(record.positions())[sitting.probe["log_length"]].mistake
        is not None
    )


def test_a_bad_file_dropped_on_the_window_names_its_fault(sitting, tmp_path):
    (bad := tmp_path / "bad.json").write_text(json.dumps({"format": 1, "game": "scopa", "log": []}))
    sitting.send((pygame.DROPFILE, {"file": str(bad)}))
    assert '"scopa"' in sitting.app.top._text


@pytest.mark.parametrize(
    "change", ["language_it", "large_text_true", "cloth_red", "back_ruby", "corner_numbers_false", "four_colours_true"]
)
def test_a_setting_shows_at_once_and_is_kept(sitting, change):
    def table_picture(sitting):
        return [
            sitting.sit(game_in_progress(game, "human easy easy easy", 3)).pixels() for game in ("tivitti", "peppa")
        ]

    before = table_picture(sitting)
    tab = "general" if change.startswith(("language", "large_text")) else "looks"
    sitting.click("button:pause", "button:settings", f"button:tab_{tab}", f"button:{change}")
    changed = sitting.app.settings
    assert table_picture(sitting) != before
    assert Sitting(sitting.app.home.folder, language=changed.language).app.settings == changed


def test_damaged_settings_are_reported_and_kept(tmp_path):
    (tmp_path / "settings.json").write_text("{ oops")
    assert "damaged" in Sitting(tmp_path).toast
    assert [path.read_text() for path in tmp_path.glob("settings.json.damaged*")] == ["{ oops"]


def test_nothing_is_drawn_while_waiting_for_a_person(sitting):
    sitting.sit(game_in_progress("tivitti", "human easy", 1)).ready()
    assert not any(sitting.send(seconds=0.1) for _ in range(50))


def test_typing_a_known_name_brings_back_that_portrait(sitting):
    rosa = sitting.app.players.enrol(Seat("Rosa", portrait=17))
    sitting.click("button:tivitti", "button:portrait_0", "button:face_2", "button:name_0")
    sitting.type("Rosa")
    sitting.click("button:start")
    assert sitting.scene.record.seats[0] == rosa
