"""Seating a family, and its evening."""

import pytest

from game.club.evening import Evening, load_evening
from game.record import Seat
from game.ui.paint.canvas import Canvas
from game.ui.screens.evening.podium import Podium
from tests.storage.test_evening import result, table
from tests.ui.screens.test_screens import finish_game

pytestmark = pytest.mark.usefixtures("flat_cards")

FAMILY = ["Mamma", "Papà", "Nonna Ada", "Luca", "Irene", "Giulia", "Zio"]


def name(sitting, names):
    for each in names:
        sitting.type(each)
        sitting.key("return")


def seated(sitting):
    return [seat.name for seat in sitting.scene.seating.seats]


def test_seven_people_take_two_clicks_and_their_names(sitting):
    sitting.click("button:tivitti", "button:people_7")
    name(sitting, FAMILY)
    sitting.key("return")
    record = sitting.scene.record
    assert ([seat.name for seat in record.seats], len(record.people), record.options.decks) == (FAMILY, 7, 2)
    assert [seat.portrait for seat in record.seats] == [9, 16, 3, 2, 1, 15, 6]


def test_an_added_person_is_named_at_once_and_enter_accepts_the_name(sitting):
    sitting.click("button:evening", "button:evening_tivitti", "button:add_person")
    name(sitting, ["Agata"])
    assert (sitting.probe["scene"], seated(sitting)[-1]) == ("new_game", "Agata")


@pytest.mark.parametrize(
    ("game", "computers"), [("tivitti", [3, 2, 0, 0]), ("peppa", [3, 2, 0, 0]), ("uomo_nero", [2, 1, 0, 0])]
)
def test_computers_keep_one_or_two_people_company(sitting, game, computers):
    sitting.click(f"button:{game}")
    for people, wanted in [*zip((1, 2, 3, 6), computers, strict=True), (1, computers[0])]:
        sitting.click(f"button:people_{people}")
        assert [seat.person for seat in sitting.scene.seating.seats] == [True] * people + [False] * wanted


def test_twenty_people_all_get_different_peoples_faces(sitting):
    sitting.click("button:tivitti", "button:people_10")
    for number in range(20):
        assert sitting.scene.seating.add_person(f"Anna {number}") == number
    assert sorted(seat.portrait for seat in sitting.scene.seating.seats) == list(range(1, 21))
    assert [sitting.scene.seating.add_person(each) for each in ("anna 7", "Ciro")] == [7, None]


def test_only_those_who_played_under_a_name_are_offered_again(sitting):
    sitting.click("button:evening", "button:people_3", "button:evening_tivitti")
    name(sitting, ["Rosa", "Absent"])
    sitting.click("button:start", "button:change_table", "button:remove_1", "button:start", "button:start")
    assert [player.name for player in sitting.app.players.all()] == ["Rosa", "Guest 3"]
    sitting.key("escape")
    sitting.click("button:uomo_nero", "button:people_3")
    assert seated(sitting) == ["Rosa", "Guest", "Guest 2"]


def test_the_level_just_chosen_is_described(sitting):
    sitting.click("button:peppa", "button:player_1_easy")
    assert sitting.scene._advice().startswith("Easy: plays like a beginner")


def test_an_evening_changes_game_and_keeps_everyone(sitting):
    sitting.click("button:evening", "button:people_7", "button:evening_tivitti")
    name(sitting, FAMILY)
    sitting.click("button:start", "button:start")
    finish_game(sitting)
    before = load_evening(sitting.app.home).standings()
    sitting.click("button:evening", "button:change_game", "button:evening_peppa", "button:start")
    assert load_evening(sitting.app.home).standings() == before
    sitting.click("button:start")
    assert (sitting.scene.record.game, [seat.name for seat in sitting.scene.record.seats]) == ("peppa", FAMILY[:6])
    sitting.key("escape")
    sitting.click("button:evening", "button:end_evening", "button:end_evening", "button:another_evening")
    assert seated(sitting) == FAMILY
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
