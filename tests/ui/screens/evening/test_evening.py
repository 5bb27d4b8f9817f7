"""An evening: its standings, its changes of game and its podium."""

import pytest

from game.club.evening import Evening, load_evening
from game.record import Seat
from game.ui.paint.canvas import Canvas
from game.ui.screens.evening.podium import Podium
from tests.club.test_evening import result, table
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
    assert (sitting.scene.record.game, [seat.name for seat in sitting.scene.record.seats]) == ("peppa", FAMILY[:6])
    sitting.key("escape")
    sitting.click("button:evening", "button:end_evening", "button:end_evening", "button:another_evening")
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
