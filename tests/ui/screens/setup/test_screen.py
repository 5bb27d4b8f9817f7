"""Setting up a new game: who sits down, and by which rules."""

import pytest

from game.record import Seat
from tests.ui.screens.family import FAMILY, seated_names, type_names
from tests.ui.sitting import Sitting

pytestmark = pytest.mark.usefixtures("flat_cards")


def test_two_clicks_seat_a_new_player_with_three_computers(sitting):
    sitting.click("button:tivitti", "button:start")
    assert sitting.probe["scene"] == "table"
    assert [seat.person for seat in sitting.scene.record.seats] == [True, False, False, False]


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


def test_typing_a_known_name_brings_back_that_portrait(sitting):
    rosa = sitting.app.players.enrol(Seat("Rosa", portrait=17))
    sitting.click("button:tivitti", "button:portrait_0", "button:face_2", "button:name_0")
    sitting.type("Rosa")
    sitting.click("button:start")
    assert sitting.scene.record.seats[0] == rosa


def test_seven_people_take_two_clicks_and_their_names(sitting):
    sitting.click("button:tivitti", "button:people_7")
    type_names(sitting, FAMILY)
    sitting.key("return")
    record = sitting.scene.record
    assert ([seat.name for seat in record.seats], len(record.people), record.options.decks) == (FAMILY, 7, 2)
    assert [seat.portrait for seat in record.seats] == [9, 16, 3, 2, 1, 15, 6]


def test_an_added_person_is_named_at_once_and_enter_accepts_the_name(sitting):
    sitting.click("button:evening", "button:evening_tivitti", "button:add_person")
    type_names(sitting, ["Agata"])
    assert (sitting.probe["scene"], seated_names(sitting)[-1]) == ("new_game", "Agata")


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
    type_names(sitting, ["Rosa", "Absent"])
    sitting.click("button:start", "button:change_table", "button:remove_1", "button:start", "button:start")
    assert [player.name for player in sitting.app.players.all()] == ["Rosa", "Guest 3"]
    sitting.key("escape")
    sitting.click("button:uomo_nero", "button:people_3")
    assert seated_names(sitting) == ["Rosa", "Guest", "Guest 2"]


def test_the_level_just_chosen_is_described(sitting):
    sitting.click("button:peppa", "button:player_1_easy")
    assert sitting.scene._advice().startswith("Easy: plays like a beginner")


def test_twenty_can_be_counted_in_with_two_clicks(sitting):
    sitting.click("button:tivitti", "button:other_counts", "button:people_20")
    assert sitting.scene.seating.people == 20
