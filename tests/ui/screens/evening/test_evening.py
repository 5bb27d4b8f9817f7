"""An evening: its standings, its changes of game and its podium."""

import pygame
import pytest

from game.club.evening import Evening, load_evening
from game.record import Seat
from game.ui.paint import text
from game.ui.paint.canvas import Canvas
from game.ui.screens.evening.podium import Podium
from tests.club.test_evening import result, table
from tests.positions import play_on
from tests.ui.screens.family import FAMILY, seated_names, type_names
from tests.ui.sitting import Sitting, finish_game

pytestmark = pytest.mark.usefixtures("flat_cards")


def test_an_evening_changes_game_and_keeps_everyone(sitting):
    sitting.click("button:evening", "button:people_7", "button:evening_tivitti")
    type_names(sitting, FAMILY)
    sitting.click("button:start", "button:start")
    finish_game(sitting)
    before = load_evening(sitting.app.home).standings()
    sitting.click("button:evening", "button:change_game", "button:evening_peppa", "button:start")
    assert load_evening(sitting.app.home).standings() == before
    sitting.click("button:start")
    seated = [seat.name for seat in sitting.scene.record.seats]
    (resting,) = (each for each in before if each.seat.name not in seated)
    assert (sitting.scene.record.game, len(seated), resting.place) == ("peppa", 6, before[-1].place)
    sitting.key("escape")
    sitting.click("button:evening", "button:end_evening", "button:drop", "button:end_evening", "button:another_evening")
    assert seated_names(sitting) == FAMILY
    sitting.click("button:start")
    assert (sitting.probe["scene"], load_evening(sitting.app.home).results) == ("evening", [])


def test_two_people_get_a_computer_when_the_game_needs_three(sitting):
    sitting.click("button:evening", "button:people_2", "button:evening_tivitti", "button:remove_2", "button:remove_2")
    sitting.click("button:start", "button:change_game", "button:evening_peppa", "button:start", "button:start")
    assert [seat.person for seat in sitting.scene.record.seats] == [True, True, False]


@pytest.mark.parametrize("names", ["AB", "ABCDEFG", "ABCDEFGHIJKLMNOPQRST"])
def test_the_podium_drops_nobody(sitting, monkeypatch, names):
    game = result(names, "A", stake=2, B={"catches": 1})
    faces = [each._replace(seat=Seat(each.seat.name, portrait=n)) for n, each in enumerate(game.outcomes, start=1)]
    drawn = []
    monkeypatch.setattr(Canvas, "portrait", lambda canvas, number, *where, **mood: drawn.append(number))
    sitting.app.go(Podium(sitting.app, Evening(table("YZ"), [game._replace(outcomes=tuple(faces))])))
    sitting.send()
    assert sorted(drawn) == sorted([*range(1, len(names) + 1)] * 2), "once on a step, and once in the list"


def test_a_long_title_stays_clear_of_the_buttons(sitting, monkeypatch):
    write, taken = Canvas.text, {}
    monkeypatch.setattr(Canvas, "text", lambda *what, **how: taken.setdefault(what[1], write(*what, **how)))
    sitting.app.change(language="it", large_text=True)
    sitting.click("button:evening", "button:evening_peppa")
    assert taken["Serata di Peppa Tencia"].collidelist([each.box for each in sitting.scene.controls]) == -1


def test_a_full_house_and_its_leavers_keep_their_names_on_the_podium(sitting, monkeypatch):
    fit, fitted = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *arguments: fitted.append(fit(*arguments)) or fitted[-1])
    game = result("ABCDEFGHIJKLMNOPQRSTUV", "A")
    guests = [each._replace(seat=Seat(f"Nonna Ada {n}", portrait=1)) for n, each in enumerate(game.outcomes)]
    sitting.app.go(Podium(sitting.app, Evening(table("YZ"), [game._replace(outcomes=tuple(guests))])))
    sitting.send()
    assert len(fitted) > 22 and not [each.lines for each in fitted if each.cut]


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


def seven_at_peppa(sitting):
    sitting.click("button:evening", "button:people_7", "button:evening_peppa")
    type_names(sitting, FAMILY)
    sitting.click("button:deals_4", "button:start")


def test_the_host_chooses_who_rests_and_how_many_deals(sitting):
    seven_at_peppa(sitting)
    sitting.click("button:who_rests", "button:rest_1", "button:rest_2", "button:rest_2", "button:done", "button:start")
    record = sitting.scene.record
    assert (record.options.deals, [seat.name for seat in record.seats]) == (4, FAMILY[:2] + FAMILY[3:])
    sitting.key("escape")
    sitting.click("button:peppa", "button:start")
    assert sitting.scene.record.options.deals is None


@pytest.mark.parametrize(("answer", "counted"), [("confirm", 1), ("drop", 0)])
def test_changing_the_game_in_mid_match_asks_what_becomes_of_it(sitting, answer, counted):
    seven_at_peppa(sitting)
    sitting.click("button:start")
    play_on(sitting.scene.record, 0, 60)
    sitting.scene.save.write()
    sitting.key("escape")
    sitting.click("button:evening", "button:change_game", f"button:{answer}", "button:evening_tivitti", "button:start")
    assert len(load_evening(sitting.app.home).results) == counted
    assert {each["name"] for each in sitting.probe["standings"]} == set(FAMILY)
    sitting.click("button:start")
    assert (sitting.scene.record.game, len(sitting.scene.record.seats)) == ("tivitti", 7)


def test_someone_who_left_a_dropped_game_is_not_dealt_in_again(sitting):
    sitting.click("button:evening", "button:people_4", "button:evening_tivitti")
    type_names(sitting, FAMILY[:4])
    sitting.click("button:start", "button:start", "button:pause", "button:seats", "button:computer_1", "button:done")
    sitting.until(lambda: "button:stop" in sitting.probe["items"] or "button:pause" in sitting.probe["items"])
    sitting.scene.save.discard()
    assert [seat.name for seat in load_evening(sitting.app.home).everyone] == [FAMILY[0], *FAMILY[2:4]]


def test_a_podium_stays_in_the_roll_of_honour_and_can_be_saved(sitting, monkeypatch):
    monkeypatch.setenv("TIVITTI_HOME", str(sitting.app.home.folder))
    sitting.click("button:evening", "button:evening_uomo_nero", "button:start", "button:start")
    finish_game(sitting)
    sitting.click("button:evening", "button:end_evening", "button:end_evening")
    standings = sitting.probe["standings"]
    sitting.click("button:back")
    assert "button:play_now" not in sitting.probe["items"]
    sitting.click("button:evening", "button:honours", "button:evening_0")
    assert (sitting.probe["scene"], sitting.probe["standings"]) == ("podium", standings)
    sitting.click("button:save_picture")
    (picture,) = (sitting.app.home.folder / "exports").iterdir()
    assert pygame.image.load(picture).size == (1920, 1080)


@pytest.mark.parametrize(("language", "large_text"), [("it", True), ("en", False)])
def test_no_name_of_ours_is_cut_among_twenty(sitting, monkeypatch, language, large_text):
    fit, cut = text.fit, set()
    monkeypatch.setattr(
        text, "fit", lambda words, *more: (fitted := fit(words, *more), fitted.cut and cut.add(words))[0]
    )
    text.render.cache_clear()
    sitting.app.change(language=language, large_text=large_text)
    sitting.click("button:evening", "button:people_1", "button:evening_peppa", *["button:add_computer"] * 16)
    sitting.click("button:start", "button:who_rests", "button:done", "button:change_table", "button:other_counts")
    sitting.click("button:people_20", "button:start")
    assert (len(sitting.probe["standings"]), cut) == (20, set())
