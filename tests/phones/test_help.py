"""What the mouse can ask for, asked for by a phone."""

from dataclasses import replace

import pytest

from tests.hands import MIXED, MIXED_PLAY
from tests.positions import peppa_deal, play_cards, position

OK = 200, {"ok": True}
pytestmark = pytest.mark.usefixtures("unlimited")


def test_a_hint_reaches_only_the_phone_that_asked_in_both_languages(laptop):
    record = peppa_deal(MIXED)
    play_cards(record, "2C 3C AH QS 2D KH")
    room = laptop(record)
    anna, salvo = room.seat(0, 3)
    assert ("hint" in anna.view()["aids"], salvo.view()["aids"], "hint" in salvo.view()["offers"]) == (
        False,
        ["hint"],
        False,
    )
    assert salvo.act("hint") == OK
    hint = salvo.until(lambda view: view["table"]["hint"])["table"]["hint"]
    assert hint["cards"] in ("3D", "5D") and "quadri" in hint["words"]["it"] and "diamonds" in hint["words"]["en"]
    with room:
        assert room.match.mouse.look().hint is None
    assert anna.view()["table"]["hint"] is None and anna.view()["assisted"]


def test_undo_is_for_someone_who_plays_alone(laptop):
    for players, aids in ((("human", "easy", "easy", "easy"), {"undo"}), (("human", "easy", "easy", "human"), set())):
        record = peppa_deal(MIXED, players=players)
        play_cards(record, "2C 3C AH QS 2D KH 3D")
        room = laptop(record)
        [anna] = room.seat(0)
        assert {"undo"} & set(anna.view()["aids"]) == aids
        assert (anna.act("undo") == OK, len(room.log)) == ((True, 1) if aids else (False, 8))


def test_a_claim_says_what_it_costs_and_the_sheet_has_the_deal(laptop):
    record = peppa_deal(MIXED)
    play_cards(record, MIXED_PLAY.rpartition("| QC")[0])
    [anna] = laptop(record).seat(0)
    assert anna.view()["table"]["claim"] == {"ground": "takes_all", "points": 3}
    assert anna.act("claim") == OK and anna.view()["table"]["deals"] == [[12, 14, 0, 0]]


def test_the_learning_aid_shows_only_on_its_own_phone_and_in_its_turn(laptop):
    record = position("1d 7d | 2c 9b")
    record.seats = replace(record.seats[0], aid=True), record.seats[1]
    anna, ciro = laptop(record).seat(0, 1)
    assert anna.view()["table"]["advice"] == "draw" and anna.act("draw") == OK
    assert (anna.view()["table"]["advice"], ciro.view()["table"]["advice"]) == ("drawn centre", None)


def test_a_stopped_game_has_its_places_and_no_chips_change_hands(laptop):
    room = laptop(position("1d 7d 8d | 2c 9b | 3s", stake=5))
    [anna] = room.seat(0)
    with room:
        room.match.stop()
    view = anna.until(lambda view: view["offers"] == ["continue"])
    assert (view["result"], view["table"]["winners"]) == ({"places": [3, 2, 1], "chips": [0] * 3, "stopped": True}, [2])
