"""Several people at one mouse, and the claim."""

import pygame

from tests import hands
from tests.positions import peppa_deal, play_cards
from tests.ui.sitting import game_in_progress


def test_everyone_keeps_their_place_while_the_mouse_goes_round(sitting):
    board = sitting.sit(game_in_progress("peppa", "human " * 6, 7)).scene.board
    faces, holders = list(board.faces()), set()
    for _ in range(7):
        sitting.ready()
        sitting.wait(0.5)
        sitting.click("button:continue")
        sitting.ready()
        holders.add(board.home_seat)
        assert board.faces() == faces
        card = next(name for name, item in sitting.probe["items"].items() if name[:5] == "hand:" and item["enabled"])
        sitting.click(card)
    assert len(holders) > 3 and len(sitting.log) >= 14


def test_a_claim_that_ends_the_match_can_be_undone_and_then_it_has_no_result(sitting):
    record = peppa_deal(hands.MIXED, players=("human", "easy", "easy", "easy"), deals=1)
    play_cards(record, "|".join(hands.MIXED_PLAY.split("|")[:3]))
    length = len(record.log)
    sitting.sit(record).ready()
    sitting.click("button:claim")
    sitting.until(lambda: "button:continue" in sitting.probe["items"])
    assert record.over and sitting.app.home.names("results")
    sitting.click("button:undo")
    sitting.ready()
    assert (len(record.log), record.assisted, sitting.app.home.names("results")) == (length, False, [])
    assert "button:claim" in sitting.probe["items"]


def test_undo_works_on_a_russian_keyboard(sitting):
    sitting.sit(game_in_progress("peppa", "human easy easy easy", 14)).ready()
    length = len(sitting.log)
    sitting.send((pygame.KEYDOWN, {"key": ord("я"), "scancode": pygame.KSCAN_Z, "mod": pygame.KMOD_LCTRL}))
    assert len(sitting.log) < length
