"""Changing seats, stopping, dealing again and dropping, from the pause menu."""

import pytest

from game.record import GAMES, Seat, load_record
from tests.positions import play_on
from tests.ui.sitting import assert_screen_matches_game, game_in_progress

FAMILY = "human human easy hard"


def press(sitting, *names):
    for name in names:
        sitting.wait(0.5)
        sitting.click(f"button:{name}")


def stored_seats(sitting):
    return [(seat.name, seat.player) for seat in load_record(sitting.scene.save.path).seats]


@pytest.mark.parametrize("game", GAMES)
def test_someone_leaves_and_comes_back(sitting, game):
    sitting.sit(game_in_progress(game, "human human easy easy", 6))
    press(sitting, "pause", "seats", "computer_0", "done")
    assert stored_seats(sitting)[0] == ("Nonna Rosa", "easy")
    press(sitting, "resume")
    sitting.until(lambda: len(sitting.log) > 9 or sitting.scene.ready)
    sitting.ready()
    assert sitting.scene.board.you == 1
    assert_screen_matches_game(sitting)
    press(sitting, "pause", "seats", "person_0", "done", "resume")
    assert stored_seats(sitting)[:2] == [("Anna", "human"), ("Ciro", "human")]


def test_a_newcomer_types_a_name_and_a_known_person_is_picked(sitting):
    lia = sitting.app.players.enrol(Seat("Lia", portrait=7))
    sitting.sit(game_in_progress("tivitti", FAMILY, 6))
    press(sitting, "pause", "seats", "person_2")
    sitting.type("anna")
    press(sitting, "done")
    assert "anna" in sitting.toast and "button:name" in sitting.probe["items"]
    sitting.type("lisa")
    press(sitting, "other_1")
    sitting.type("l")
    press(sitting, "known_0", "done")
    seats = load_record(sitting.scene.save.path).seats
    assert seats[1] == lia and seats[2].name == "lisa" and seats[2].profile


@pytest.mark.parametrize("name", ["", "Ugo"])
def test_a_newcomer_does_not_get_the_face_of_someone_who_may_come_back(sitting, name):
    sitting.sit(game_in_progress("tivitti", FAMILY, 6))
    press(sitting, "pause", "seats", "computer_1", "person_2")
    sitting.type(name)
    press(sitting, "person_1", "done")
    assert len({seat.portrait for seat in sitting.scene.record.seats}) == 4


def test_the_hand_that_was_on_show_is_hidden_from_whoever_sits_in(sitting):
    sitting.sit(game_in_progress("peppa", "human easy easy easy", 1)).ready()
    assert any(sprite.pose().card for sprite in sitting.scene.board.sprites.all)
    press(sitting, "pause", "seats", "person_2", "done")
    assert not any(sprite.pose().card for sprite in sitting.scene.board.sprites.all)


def test_a_replay_shows_who_played_which_part(sitting):
    record = game_in_progress("tivitti", FAMILY, 2)
    record.hand_over(0, Seat("Lia", portrait=7))
    record.add(record.rules.moves(record.state)[0])
    sitting.app.routes.replay(record)
    press(sitting, "next")
    assert sitting.scene.board.seats[0].name == "Anna"
    press(sitting, "next")
    assert sitting.scene.board.seats[0].name == "Lia" and sitting.toast == "Lia now plays in place of Anna."


@pytest.mark.parametrize(("game", "length"), [("tivitti", 30), ("peppa", 60), ("peppa", 57)])
def test_a_stopped_game_is_counted(sitting, game, length):
    sitting.sit(game_in_progress(game, "human human easy easy", length))
    press(sitting, *(["pause"] if length != 57 else []), "stop", "confirm")
    sitting.until(lambda: "button:again" in sitting.probe["items"])
    assert load_record(sitting.scene.save.path).stopped
    assert len(sitting.app.home.names("results")) == 1 and not sitting.toast


def test_practice_at_the_daily_game_can_be_dropped_but_not_the_first_try(sitting):
    press(sitting, "daily", "pause", "stop")
    assert not sitting.probe["items"]["button:drop"]["enabled"]
    play_on(sitting.scene.record, seed=0)
    sitting.scene.save.write()
    sitting.app.go()
    press(sitting, "daily", "start", "pause", "stop", "drop", "drop")
    assert sitting.probe["scene"] == "menu" and "button:continue" not in sitting.probe["items"]


def test_dealing_again_and_dropping_ask_first(sitting):
    sitting.sit(game_in_progress("uomo_nero", "human human", 4))
    first, save = sitting.log[0], sitting.scene.save
    press(sitting, "pause", "stop")
    assert not sitting.probe["items"]["button:confirm"]["enabled"]
    press(sitting, "deal_again", "cancel")
    assert sitting.log[0] == first
    press(sitting, "deal_again", "deal_again")
    sitting.ready()
    assert len(sitting.log) == 1 and sitting.log[0] != first and save.path.exists()
    assert_screen_matches_game(sitting)
    press(sitting, "pause", "stop", "drop", "drop")
    assert sitting.probe["scene"] == "menu" and not save.path.exists()
