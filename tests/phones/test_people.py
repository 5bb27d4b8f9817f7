"""A phone belongs to a person, and not to a seat or a spelling."""

from dataclasses import replace

import pytest

from game.phones import phones as laptop_side
from game.record import Seat
from tests.hands import MIXED
from tests.phones.room import Client, people
from tests.positions import peppa_deal

OK = 200, {"ok": True}
pytestmark = pytest.mark.usefixtures("unlimited")


def leave_page(phone):
    assert phone.post("/view", token=phone.token, after=0, leaving=True)[0] == 200


def test_a_phone_follows_an_id_through_a_new_name_and_not_a_name_to_another_id(laptop):
    room = laptop(seats=people("Anna", "Ciro"))
    [anna] = room.seat(0)
    seen = []
    for name, profile in (("Anna", "1"), ("Annarella", "1"), ("Annarella", "2"), ("Nina", "1")):
        with room:
            room.seats = [Seat("Ciro"), Seat(name, profile=profile)]
        seen.append(anna.view()["seat"])
    assert seen == [1, 1, None, 1]


@pytest.mark.parametrize(
    "name, reason",
    [("Marta 🐱", "name_taken"), ("zia  pia", "name_taken"), ("Mar\u200bta", "name_taken"), ("🐶", "name_missing")],
)
def test_names_are_compared_as_drawn(laptop, name, reason):
    room = laptop(seats=people("Marta", "Zia Pia"), room_for=5)
    room.seat(0, 1)
    with room as phones:
        phones.seating = True
    assert Client(room.url).join().act("sit", name=name) == (409, {"refused": reason})


def test_two_who_took_each_others_names_can_put_it_right(laptop):
    room = laptop(peppa_deal(MIXED))
    anna, ciro = room.seat(1, 0)
    assert "leave" not in anna.view()["aids"] and anna.act("leave")[0] == 409
    with room as phones:
        phones.seating = True
    assert anna.act("leave") == ciro.act("leave") == anna.act("sit 0") == ciro.act("sit 1") == OK
    assert (anna.view()["person"]["name"], anna.view()["hand"]) == ("P0", "")


def test_a_silent_phones_seat_is_offered_and_its_token_ends_when_it_is_taken(laptop):
    room = laptop(peppa_deal(MIXED))
    anna, _ = room.seat(0, 1)
    leave_page(anna)
    again = Client(room.url).join()
    assert again.act("sit 0")[1] == {"refused": "seating_closed"}
    with room as phones:
        phones.seating = True
    assert again.view()["offers"] == ["sit 0", "sit 2", "sit 3"] and again.act("sit 0") == OK
    assert (again.view()["hand"], anna.act("play 2C", 1)[0]) == ("", 401)


def test_play_here_ends_when_the_phone_wakes(laptop):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    leave_page(anna)
    with room as phones:
        phones.hear()
        phones.play_here(0)
    assert 0 in room.match.mouse.seats
    anna.until(lambda view: not view["seats"][0]["asleep"])
    assert 0 not in room.match.mouse.seats


@pytest.mark.parametrize("holder", [Seat("Totò", "easy"), Seat("Marco")])
def test_a_seat_that_changes_hands_leaves_its_phone_at_once_and_returns_with_the_leaver(laptop, holder):
    room = laptop(peppa_deal(MIXED))
    [ciro] = room.seat(1)
    before, leaver = ciro.view(), room.match.record.seats[1]
    with room:
        room.match.hand_over(1, holder)
    assert (ciro.view()["seat"], ciro.view()["hand"], ciro.act("play 3C")[1]) == (None, "", {"refused": "no_seat"})
    with room:
        room.match.hand_over(1, leaver)
    assert (ciro.view()["seat"], ciro.view()["hand"], room.match.mouse.seats) == (1, before["hand"], [0, 2, 3])


def test_when_one_namesake_leaves_the_other_keeps_her_own_hand(laptop):
    record = peppa_deal(MIXED)
    record.seats = tuple(replace(seat, name="Maria") for seat in record.seats)
    room = laptop(record)
    first, second = room.seat(1, 2)
    with room:
        room.match.hand_over(1, Seat("Totò", "easy"))
    assert (first.view()["seat"], second.view()["seat"]) == (None, 2)


def test_a_person_takes_a_computers_seat_in_mid_game_while_the_dialog_is_open(laptop):
    room = laptop(peppa_deal(MIXED, players=("human", "easy", "easy", "human")))
    nonna, late = Client(room.url).join(), Client(room.url).join()
    assert nonna.view()["aids"] == ["replace 1", "replace 2"]
    assert nonna.act("replace 1")[1] == {"refused": "name_missing"}
    assert nonna.act("replace 1", name="Nonna Rosa") == OK and nonna.view()["hand"] == ""
    assert late.act("replace 2", name="nonna rosa")[1] == {"refused": "name_taken"}
    room.done()
    seat = room.match.record.seats[1]
    assert (seat.name, seat.portrait, bool(seat.profile), len(nonna.view()["hand"].split())) == (
        "Nonna Rosa",
        3,
        True,
        13,
    )
    assert late.act("replace 2", name="Leo")[1] == {"refused": "seating_closed"}


def test_the_laptop_may_sleep_once_no_phone_has_been_touched_for_long(laptop):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    assert room.phones.in_use
    with room as phones:
        phones._access.find(anna.token).touched_at -= laptop_side.FORGOTTEN_AFTER + 1
    anna.view(after=1)  # a poll is no touch
    assert not room.phones.in_use
    assert anna.act("play 2C") == OK and room.phones.in_use
