"""The three requests, as another program would speak them."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.phones.server import phone as _phone
from game.record import Seat
from game.rules.peppa import moves
from tests.hands import MIXED, MIXED_PLAY
from tests.phones.room import Client, people
from tests.positions import peppa_deal, play, play_cards, position, random_game

OK, STALE = (200, {"ok": True}), (409, {"refused": "stale"})
pytestmark = pytest.mark.usefixtures("unlimited")


def refused(reason):
    return 409, {"refused": reason}


def test_the_code_holds_the_address_and_a_new_key(laptop):
    first, second = laptop(), laptop()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[a-z2-9]{10}", first.url)
    assert Client(first.url).post("/join", key=Client(second.url).key)[0] == 403
    assert Client(first.url).post("/view", token=Client(second.url).join().token, after=0)[0] == 401


def test_a_new_phone_may_sit_in_any_free_seat_of_a_person(laptop):
    room = laptop(peppa_deal(MIXED, players=("human", "easy", "human", "human")))
    anna, ciro = Client(room.url).join(), Client(room.url).join()
    view = anna.view()
    assert view["n"] > 0
    assert [view[key] for key in ("seat", "offers", "hand", "pass")] == [None, ["sit 0", "sit 2", "sit 3"], "", 0]
    assert (anna.act("sit 2"), anna.act("sit 3")) == (OK, refused("already_seated"))
    assert ciro.view()["offers"] == ["sit 0", "sit 3"]
    assert {ciro.act(do)[1]["refused"] for do in ("sit 1", "sit 2", "sit 9", "sit -1", "sit 0 3")} == {"seat_taken"}
    room.done()
    assert ciro.view()["offers"] == []
    assert (ciro.act("sit 0"), ciro.act("play 2C")) == (refused("seating_closed"), refused("no_seat"))


def test_a_new_holder_gets_no_hand_until_the_dialog_closes(laptop):
    room = laptop(peppa_deal(MIXED))
    anna = Client(room.url).join()
    anna.act("sit 0")
    assert (anna.view()["seat"], anna.view()["hand"], anna.act("play 2C")) == (0, "", refused("paused"))
    room.done()
    assert sorted(anna.view()["hand"].split()) == sorted(MIXED.split("|")[0].split())
    assert anna.view()["offers"] == ["play 2C"]


def test_a_poll_waits_for_a_change_and_the_next_poll_releases_it(laptop, monkeypatch):
    room = laptop(peppa_deal(MIXED))
    anna, ciro = room.seat(0, 1)
    n = ciro.view()["n"]
    with ThreadPoolExecutor() as pool:
        polls = [pool.submit(ciro.view, n) for _ in range(2)]
        with pytest.raises(TimeoutError):
            [poll.result(0.3) for poll in polls]
        anna.act("play 2C")
        assert sorted(poll.result(5)["n"] for poll in polls) == [n, n + 1]
    monkeypatch.setattr(_phone, "LONGEST_POLL", 0.05)
    assert ciro.view(n + 1)["offers"] == ["play 3C"]


def test_everyone_passes_at_once_from_the_view_that_they_first_saw(laptop):
    room = laptop(peppa_deal(MIXED, passing="next"))
    phones = room.seat(0, 1, 2, 3)
    views = [phone.view() for phone in phones]
    assert [(view["pass"], view["offers"]) for view in views] == [(3, [])] * 4
    for seat in (2, 0, 3, 1):
        do = f"pass {views[seat]['hand'][:8]}"
        assert [phones[seat].act(do, views[seat]["n"]) for _ in range(2)] == [OK, STALE]
    assert (room.state.phase, phones[0].view()["pass"]) == ("play", 0)


def test_the_seat_comes_from_the_token_and_a_refusal_changes_nothing(laptop):
    room = laptop(peppa_deal(MIXED))
    anna, ciro = room.seat(0, 1)
    assert ciro.act("play 2C", seat=0) == refused("not_your_turn")
    assert ciro.act("0 play 2C") == anna.act("dance") == anna.act("") == refused("not_in_this_game")
    assert (anna.act("play 4C"), anna.act("play 2C", seen=10**6)) == (refused("opening_card"), STALE)
    assert len(room.log) == 1


def test_a_pause_shows_and_does_not_close_the_question(laptop):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    seen = anna.view()["n"]
    with room:
        room.match.pause("menu")
    assert (anna.view()["paused"], anna.view()["offers"], anna.act("play 2C", seen)) == (True, [], refused("paused"))
    with room:
        room.match.resume("menu")
    assert anna.act("play 2C", seen) == OK


def test_of_two_calls_the_later_costs_nothing_and_learns_who_was_first(laptop):
    room = laptop(position("1d 7d | 2c 9b | 5b 6b"), hold=60)
    anna, *callers = room.seat(0, 1, 2)
    anna.act("draw")
    assert anna.view()["offers"] == ["drawn centre", "drawn 0"]
    anna.act("drawn 0")
    seen = [phone.view()["n"] for phone in callers]
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda phone, n: phone.act("call", n), callers, seen))
    first = 1 + answers.index(OK)
    assert STALE in answers and room.log[3:] == [f"{first} call"] and room.state.lost_turns == (0, 0, 0)
    assert callers[2 - first].view()["table"]["verdict"] == {"caller": first, "accused": 0, "fault": "kept_playable"}


def test_a_right_call_after_the_next_play_is_stale_and_says_so(laptop):
    record = position("1d 7d | 5c 9b | 5b 6b")
    play(record, "0 draw, 0 drawn 0")
    room = laptop(record)
    ciro, rosa = room.seat(1, 2)
    seen = rosa.view()["n"]
    ciro.act("draw")
    assert rosa.act("call", seen) == (409, {"refused": "stale", "why": "right_but_late"})
    assert room.log[-1] == "1 draw"


def test_a_hold_that_waits_for_the_only_caller_is_ended_from_their_phone(laptop):
    record = position("5d 7d | 2c 9b | 5b 6b", players=["hard", "hard", "human"])
    play(record, "0 draw, 0 drawn 0")
    room = laptop(record, hold=0.0, patient=True)
    [rosa] = room.seat(2)
    assert (rosa.view()["hurry"], rosa.view()["offers"], len(room.log)) == (True, ["call"], 3)
    assert rosa.act("hurry") == OK and rosa.until(lambda view: view["waiting_for"] == [2])


def test_uomo_nero_offers_places(laptop):
    room = laptop(random_game("uomo_nero", 1, 3, 1))
    state = room.state
    [phone] = room.seat(state.turn)
    view = phone.view()
    assert view["offers"] == [f"pick {place}" for place in range(len(state.hands[state.giver]))]
    assert phone.act(f"take {state.hands[state.giver][0]}") == refused("not_in_this_game")
    assert phone.act("pick 99") == refused("no_such_place")
    assert [phone.act("pick 0", view["n"]) for _ in range(2)] == [OK, STALE]


@pytest.mark.parametrize("size", [3, 5, 6])
def test_peppa_of_any_size_offers_the_legal_cards_and_scores_its_house_rules(laptop, size):
    house_rules = {"jack_of_diamonds": True, "no_trick_bonus": True, "hearts_anytime": True}
    room = laptop(random_game("peppa", size, size, 1 + size + 30, **house_rules))
    phones = room.seat(*range(size))
    while (state := room.state).phase == "play":
        view = phones[state.turn].view()
        assert sorted(view["offers"]) == sorted(f"play {move.card}" for move in moves(state))
        assert phones[state.turn].act(view["offers"][-1], view["n"]) == OK
    table = phones[-1].view()["table"]
    assert table["points"] == table["scores"] == list(state.scores) and all(table["played"])
    assert phones[-1].act("continue") == OK and len(phones[0].view()["hand"].split()) == {3: 17, 5: 10, 6: 8}[size]


def test_two_phones_that_continue_get_one_deal(laptop):
    record = peppa_deal(MIXED)
    play_cards(record, MIXED_PLAY)
    room = laptop(record)
    anna, ciro = room.seat(0, 1)
    views = anna.view(), ciro.view()
    assert views[0]["offers"] == ["continue"] and views[0]["table"]["scores"] == [12, 14, 0, 0]
    assert (ciro.act("continue", views[1]["n"]), anna.act("continue", views[0]["n"])) == (OK, STALE)
    assert room.state.deal_number == 1


@pytest.mark.parametrize("game", ["tivitti", "peppa", "uomo_nero"])
def test_phones_keep_their_seats_into_the_next_game_where_old_views_are_stale(laptop, game):
    room = laptop(random_game(game, 1, **({"target": 1} if game == "peppa" else {})))
    anna, ciro = room.seat(0, 2)
    views = anna.view(), ciro.view()
    assert (views[0]["offers"], views[0]["table"]["winners"]) == (["continue"], list(room.state.winners))
    assert (anna.act("continue", views[0]["n"]), ciro.act("continue", views[1]["n"])) == (OK, STALE)
    later = ciro.until(lambda view: view["waiting_for"])
    assert (room.games, later["seat"], room.match.mouse.seats) == (2, 2, [1, 3]) and later["n"] > views[1]["n"]


def test_freeing_a_seat_ends_its_token_even_in_mid_poll(laptop):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(anna.post, "/view", token=anna.token, after=anna.view()["n"])
        with room as phones:
            phones.free(0)
        assert poll.result(5)[0] == anna.act("play 2C", 1)[0] == 401
    assert room.match.mouse.seats == [0, 1, 2, 3]


def test_a_seat_played_at_the_laptop_returns_with_its_phones_next_move(laptop):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    with room as phones:
        phones.play_here(0)
    assert room.match.mouse.seats == [0, 1, 2, 3]
    assert anna.act("play 2C") == OK and room.match.mouse.seats == [1, 2, 3]


def test_a_silent_phone_sleeps_and_keeps_its_seat(laptop, monkeypatch):
    room = laptop(peppa_deal(MIXED))
    anna, ciro = room.seat(0, 1)
    with room as phones:
        phones._access.find(anna.token).heard_at -= _phone.ASLEEP_AFTER + 1
    assert [seat["asleep"] for seat in ciro.view()["seats"]] == [True, False, False, False]
    assert anna.act("play 2C") == OK and not room.phones.asleep


def test_at_a_new_game_a_name_adds_a_person_or_finds_their_seat(laptop):
    room = laptop(seats=[*people("Anna"), Seat("Ciro", "easy")], room_for=3)
    nonna, anna, late = (Client(room.url).join() for _ in range(3))
    assert nonna.view()["offers"] == ["sit 0", "sit"]
    assert (nonna.act("sit", name=" \n"), nonna.act("sit", name="ciro")) == (
        refused("name_missing"),
        refused("name_taken"),
    )
    assert nonna.act("sit", name=" <b>Nonna\x00👵" + "!" * 99, portrait=3) == anna.act("sit", name="ANNA") == OK
    assert room.seats[2] == Seat("<b>Nonna 👵" + "!" * 14, portrait=3)
    assert (nonna.view()["seat"], anna.view()["seat"]) == (2, 0)
    assert (late.act("sit", name="anna"), late.act("sit", name="Rosa")) == (refused("name_taken"), refused("no_room"))


@pytest.mark.parametrize(
    "edits, seat",
    [
        (["Ciro Rosa"], 0),
        (["Rosa Anna Ciro"], 2),
        (["Anna Cir Rosa", "Anna Anna Rosa", "Anna Annina Rosa"], None),
        (["Anna Cira Rosa"], None),
        (["Anna Cir Rosa", "Anna CIRO Rosa"], 1),
        (["Ciro Ciro Rosa", "Cirone Ciro Rosa"], 1),
        (["Anna Rosa"], None),
        (["Anna Rosa", "Ciro Rosa"], 0),
        (["", "Rosa Salvo ciro"], 2),
    ],
)
def test_a_phone_follows_its_person_as_the_table_is_edited(laptop, edits, seat):
    room = laptop(seats=people("Anna", "Ciro", "Rosa"))
    [ciro] = room.seat(1)
    for names in edits:
        with room:
            room.seats = people(*names.split())
    assert ciro.view()["seat"] == seat
