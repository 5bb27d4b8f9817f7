"""The laptop's side of phones."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.club.evening import load_evening
from game.phones.server import listener
from game.phones.server import phone as _phone
from game.record import Seat
from game.ui.screens.phones import dialog
from tests.phones.room import LOOPBACK, Client
from tests.ui.sitting import Sitting, game_in_progress

pytestmark = pytest.mark.usefixtures("flat_cards")


class Phone(Client):
    """Its requests wait for the loop, so frames are run meanwhile."""

    def __init__(self, sitting):
        super().__init__(sitting.probe["phones"])
        self._sitting = sitting
        self.join()

    def request(self, *arguments):
        with ThreadPoolExecutor() as pool:
            answer = pool.submit(super().request, *arguments)
            while not answer.done():
                self._sitting.send()
                self._sitting.app.woken.wait(0.002)
                self._sitting.app.woken.clear()
            return answer.result()


@pytest.fixture(autouse=True)
def loopback_only(sitting, monkeypatch):
    monkeypatch.setattr(dialog, "home_addresses", lambda worked: [LOOPBACK])
    monkeypatch.setattr(dialog, "_FIREWALLS", {})
    monkeypatch.setattr(listener, "PORT", 0)
    monkeypatch.setattr(_phone, "BURST", 10**6)
    sitting.app.change(reduced_motion=True, speed="quick")
    yield
    sitting.app.switch_phones_off()


def seat_phones(sitting, record, *seats):
    sitting.sit(record).click("button:pause", "button:phones")
    phones = [Phone(sitting) for _ in seats]
    for phone, seat in zip(phones, seats, strict=True):
        assert phone.act(f"sit {seat}")[0] == 200
    sitting.click("button:done", "button:resume")
    return phones


def faces_shown(sitting):
    return {sprite.pose().card for sprite in sitting.scene.board.sprites.all} - {None}


def test_nothing_listens_until_phones_are_switched_on_or_after_they_are_off(sitting):
    sitting.sit(game_in_progress("tivitti", "human human", 1)).click("button:pause")
    assert "phones" not in sitting.probe and sitting.app.phones is None
    sitting.click("button:phones")
    phone = Phone(sitting)
    phone.act("sit 1")
    assert (sitting.probe["scene"], sitting.sounds[-1], sitting.app.attended) == ("table", "phone_joined", True)
    assert sitting.app.home.read("phones", lambda stored: stored["address"]) == LOOPBACK
    sitting.click("button:phones_off")
    assert ("phones" in sitting.probe, sitting.app.attended, sitting.scene.mouse.seats) == (False, False, [0, 1])
    with pytest.raises(ConnectionRefusedError):
        phone.view()


@pytest.mark.parametrize("game", ["peppa", "uomo_nero"])
@pytest.mark.parametrize("players", ["human easy easy easy", "human human easy easy"])
def test_a_phones_hand_never_shows_on_the_laptop(sitting, game, players):
    record = game_in_progress(game, players, 1)
    sitting.sit(record).click("button:pause", "button:phones")
    phones = [Phone(sitting) for _ in record.people]
    for seat, phone in enumerate(phones):
        phone.act(f"sit {seat}")

    def check():
        shown = list(record.positions())[sitting.scene.match.shown_length :]
        still_held = set.intersection(*(set(sum(state.hands, ())) for state in shown))
        assert record.over or not faces_shown(sitting) & still_held

    for button in ("button:done", "button:resume"):
        sitting.click(button)
        check()
    while len(record.log) < 11 and not record.over:
        for phone in phones:
            view = phone.view()
            if view["pass"] or view["offers"]:
                phone.act(f"pass {view['hand'][:8]}" if view["pass"] else view["offers"][0], view["n"])
        sitting.wait(0.5, check)


def test_play_goes_on_without_the_focus_and_a_real_pause_shows(sitting):
    [anna] = seat_phones(sitting, game_in_progress("tivitti", "human easy", 1), 0)
    sitting.send((pygame.WINDOWFOCUSLOST, {}))
    assert not pygame.display.get_allow_screensaver() and anna.act("draw")[0] == 200
    sitting.until(lambda: sitting.probe["log_length"] == 2)
    sitting.click("button:pause")
    assert anna.view()["paused"] and anna.act("drawn 0")[1] == {"refused": "paused"}


def test_a_sleeping_phones_seat_is_played_here_behind_the_curtain(sitting, monkeypatch):
    [anna] = seat_phones(sitting, game_in_progress("peppa", "human human easy easy", 1), 0)
    assert "button:play_here_0" not in sitting.probe["items"]
    monkeypatch.setattr(_phone, "ASLEEP_AFTER", 0)
    sitting.send()
    sitting.click("button:play_here_0")
    sitting.wait(0.2)
    assert not faces_shown(sitting)
    sitting.click("button:continue")
    sitting.ready()
    assert {str(card) for card in faces_shown(sitting)} == set(anna.view()["hand"].split())


def test_after_a_long_wait_for_a_sleeping_phone_the_table_offers_its_seat_but_keeps_it(sitting, monkeypatch):
    [anna] = seat_phones(sitting, record := game_in_progress("peppa", "human human easy easy", 1), 0)
    monkeypatch.setattr(_phone, "ASLEEP_AFTER", 0)
    sitting.wait(15)
    assert "button:seats" not in sitting.probe["items"]
    sitting.wait(10)
    [offer] = [control for control in sitting.scene.controls if control.name == "button:seats"]
    assert record.seats[0].person and offer.label == "Has Anna left?"
    assert not offer.box.colliderect(sitting.scene.board.layout.trick)
    sitting.click("button:seats", "button:computer_0", "button:done")
    sitting.wait(1)
    assert not record.seats[0].person and "button:seats" not in sitting.probe["items"]
    assert anna.view()["hand"] == ""


def test_freeing_a_seat_gives_it_to_another_phone(sitting):
    [first] = seat_phones(sitting, game_in_progress("peppa", "human human easy easy", 1), 1)
    sitting.click("button:phone_1", "button:free_1")
    assert first.act("sit 1", 1)[0] == 401 and Phone(sitting).act("sit 1")[0] == 200


def test_continue_deals_from_under_the_score_sheet(sitting):
    [anna] = seat_phones(sitting, record := game_in_progress("peppa", "human easy easy easy", 56), 0)
    if anna.view()["offers"]:
        anna.act(anna.view()["offers"][0])
    sitting.until(lambda: sitting.app.top is not sitting.scene)
    assert anna.act("continue")[0] == 200
    sitting.until(lambda: sitting.app.top is sitting.scene and sitting.probe["ready"])
    assert (record.state.deal_number, anna.view()["pass"]) == (1, 3)


@pytest.mark.parametrize("game", ["tivitti", "uomo_nero"])
def test_continue_starts_the_next_game_from_under_the_end_screen(sitting, game):
    record = game_in_progress(game, "human easy human", 9999)
    record.rewind(len(record.log) - 1)
    phones = seat_phones(sitting, record, 0, 2)
    for phone in phones:
        if "pick 0" in phone.view()["offers"]:
            phone.act("pick 0")
    while not record.over:  # the last pick may have found the odd card
        sitting.wait(1)
        [phone.act("pick 0") for phone in phones]
    sitting.until(lambda: sitting.app.top is not sitting.scene)
    assert phones[1].act("continue")[0] == 200
    sitting.wait(0.2)
    assert sitting.scene.record is not record and sitting.app.top is sitting.scene
    assert (sitting.scene.mouse.seats, [phone.view()["seat"] for phone in phones]) == ([], [0, 2])


def test_help_comes_after_twenty_silent_seconds_and_offers_another_address(sitting, monkeypatch):
    monkeypatch.setattr(dialog, "home_addresses", lambda worked: [LOOPBACK, "127.0.0.2"])
    sitting.sit(game_in_progress("tivitti", "human human", 1)).click("button:pause", "button:phones")
    sitting.send(seconds=19)
    assert "button:another_address" not in sitting.probe["items"]
    sitting.send(seconds=2)
    sitting.click("button:another_address")
    # A Mac has only the one loopback address, and stays on it.
    assert sitting.probe["phones"].startswith("http://127.0.0.1:" if sys.platform == "darwin" else "http://127.0.0.2:")


def test_with_no_network_it_says_so_and_can_try_again(sitting, monkeypatch):
    addresses = []
    monkeypatch.setattr(dialog, "home_addresses", lambda worked: list(addresses))
    sitting.sit(game_in_progress("tivitti", "human human", 1)).click("button:pause", "button:phones")
    assert "phones" not in sitting.probe
    addresses.append(LOOPBACK)
    sitting.click("button:try_again")
    assert Phone(sitting).act("sit 0")[0] == 200


def test_the_firewalls_question_is_explained_before_anything_listens(sitting, monkeypatch):
    monkeypatch.setattr(dialog, "_FIREWALLS", {sys.platform: "windows"})
    sitting.sit(game_in_progress("tivitti", "human human", 1)).click("button:pause", "button:phones")
    assert "phones" not in sitting.probe
    sitting.click("button:continue")
    Phone(sitting).view()
    sitting.click("button:phones_off", "button:phones")
    assert "phones" in sitting.probe, "once a phone has got through, there is nothing to explain"


def test_at_a_new_game_phones_take_the_nameless_seat_and_then_a_computers_place(sitting):
    sitting.click("button:peppa", "button:phones")
    nonna, ciro, third = (Phone(sitting) for _ in range(3))
    assert ciro.act("sit", name="Ciro")[0] == nonna.act("sit", name="<b>Nonna 👵", portrait=17)[0] == 200
    assert third.act("sit 0", name="Rosa")[1] == {"refused": "seat_taken"}
    sitting.click("button:done", "button:start")
    seats = sitting.scene.record.seats
    assert [(seat.name, seat.person) for seat in seats[:2]] == [("Ciro", True), ("<b>Nonna 👵", True)]
    assert (len(seats), seats[1].portrait, sitting.scene.record.people) == (4, 17, [0, 1])
    sitting.until(lambda: sitting.probe["log_length"])
    assert [len(phone.view()["hand"].split()) for phone in (nonna, ciro, third)] == [13, 13, 0]


def test_phones_keep_their_seats_through_an_evening_and_start_each_game(sitting):
    sitting.click("button:evening", "button:evening_uomo_nero", "button:phones")
    anna = Phone(sitting)
    anna.act("sit 0", name="Anna")
    sitting.click("button:done", "button:start")
    assert (sitting.probe["scene"], anna.view()["offers"]) == ("evening", ["continue"])
    assert "button:phones" in sitting.probe["items"] and anna.act("continue")[0] == 200
    first = sitting.scene.record
    for _ in range(500):
        sitting.wait(1)
        if offers := anna.view()["offers"]:
            anna.act(offers[0])
        if sitting.scene.record is not first:
            break
    assert first.over and sitting.scene.record.evening == first.evening != ""
    assert (anna.view()["seat"], len(load_evening(sitting.app.home).results)) == (0, 1)
    sitting.app.go()
    sitting.send()
    assert (anna.view()["seat"], anna.view()["known"]) == (None, True)


def test_phones_follow_their_people_when_the_evening_changes_to_a_game_with_fewer_seats(sitting):
    sitting.click("button:evening", "button:people_7", "button:evening_tivitti", "button:phones")
    phones = {name: Phone(sitting) for name in ("Anna", "Ciro", "Rosa", "Salvo", "Pina", "Totò", "Leo")}
    for seat, (name, phone) in enumerate(phones.items()):
        assert phone.act(f"sit {seat}", name=name)[0] == 200
    sitting.click("button:done", "button:start", "button:change_game", "button:evening_peppa", "button:start")
    assert phones["Leo"].act("continue")[0] == 200
    sitting.until(lambda: sitting.probe["log_length"])
    record, views = sitting.scene.record, {name: phone.view() for name, phone in phones.items()}
    for seat, person in enumerate(record.seats):
        view = views.pop(person.name)
        assert (view["seat"], set(view["hand"].split())) == (seat, set(map(str, record.state.hands[seat])))
    [resting] = views.values()
    assert (record.game, resting["seat"], resting["hand"], resting["known"]) == ("peppa", None, "", True)


def test_after_a_restart_people_scan_again_and_play_on(sitting, tmp_path):
    [anna] = seat_phones(sitting, game_in_progress("peppa", "human human easy easy", 1), 0)
    hand = anna.view()["hand"]
    assert anna.act(f"pass {hand[:8]}")[0] == 200
    sitting.app.shut_down()
    sitting.app = Sitting(tmp_path).app
    sitting.click("button:continue", "button:pause", "button:phones")
    again = Phone(sitting)
    assert (again.post("/view", token=anna.token, after=0)[0], again.post("/join", key=anna.key)[0]) == (401, 403)
    assert again.act("sit 0")[0] == 200
    sitting.click("button:done", "button:resume")
    assert (again.view()["hand"], again.view()["table"]["passing"]) == (hand, hand[:8])


@pytest.mark.parametrize("how", ["typed", "picked"])
def test_a_phone_gets_no_hand_of_someone_who_took_its_persons_place(sitting, how):
    for name in ("Niccolò", "Marco"):
        sitting.app.players.enrol(Seat(name))
    sitting.click("button:peppa", "button:phones")
    niccolo = Phone(sitting)
    assert niccolo.act("sit 0")[0] == 200 and niccolo.view()["seats"][0]["name"] == "Niccolò"
    sitting.click("button:done")
    if how == "typed":
        sitting.click("button:name_0")
        sitting.key(*["backspace"] * 7)
        sitting.type("Marco")
    else:
        sitting.click("button:portrait_0", "button:known_0")
    sitting.click("button:start")
    sitting.until(lambda: sitting.probe["log_length"])
    assert (sitting.scene.record.seats[0].name, sitting.scene.mouse.seats) == ("Marco", [0])
    assert (niccolo.view()["seat"], niccolo.view()["hand"]) == (None, "")


@pytest.mark.parametrize("button", ["free_0", "play_here_0", "phones_off"])
def test_with_open_hands_a_seat_that_leaves_its_phone_is_hidden_until_asked_for(sitting, button):
    seat_phones(sitting, record := game_in_progress("peppa", "human human easy easy", 1), 0)
    anna, ciro = map(set, record.state.hands[:2])
    sitting.click("button:open_hands", "button:show_hands")
    sitting.click("button:phone_0", f"button:{button}", *["button:done"] * (button != "phones_off"))
    sitting.ready()
    assert faces_shown(sitting) == ciro
    for card in sorted(ciro)[:3]:
        sitting.click(f"hand:{card}")
        sitting.wait(0.2)
    sitting.click("button:pass")
    sitting.until(lambda: "button:continue" in sitting.probe["items"])
    assert not faces_shown(sitting) & anna
    sitting.click("button:continue")
    sitting.ready()
    assert faces_shown(sitting) >= anna


def test_those_who_skip_the_portrait_get_their_own_or_a_free_one(sitting):
    sitting.app.players.enrol(Seat("Rosa", portrait=9))
    sitting.app.players.enrol(Seat("Pina", portrait=1))
    sitting.click("button:tivitti", "button:phones")
    for name in ("Pina", "Anna", "Nonno Gino"):
        phone = Phone(sitting)
        assert phone.act("sit", name=name)[0] == 200
    faces = {seat["name"]: seat["portrait"] for seat in phone.view()["seats"]}
    assert (faces["Rosa"], faces["Pina"], len(set(faces.values()))) == (9, 1, 4) and faces["Nonno Gino"] in (4, 20, 10)


def test_a_phone_follows_its_person_off_the_table_and_back(sitting):
    for name in ("Anna", "Ciro", "Rosa"):
        sitting.app.players.enrol(Seat(name))
    sitting.click("button:tivitti", "button:people_3", "button:phones")
    rosa = Phone(sitting)
    rosa.act("sit 2")
    sitting.click("button:done", "button:people_2", "button:people_3", "button:start")
    assert (rosa.view()["seat"], sitting.scene.mouse.seats) == (2, [0, 1])


def test_a_latecomer_joins_between_games_and_phones_wait_while_a_dialog_is_open(sitting):
    sitting.click("button:evening", "button:people_3", "button:evening_uomo_nero", "button:phones")
    for name in ("Anna", "Ciro", "Rosa"):
        (rosa := Phone(sitting)).act("sit", name=name)
    sitting.click("button:done", "button:start", "button:phones")
    leo = Phone(sitting)
    assert leo.act("sit", name="Leo")[0] == 200
    sitting.click("button:done", "button:change_game")
    assert (rosa.view()["offers"], rosa.act("continue")[0]) == ([], 409)
    sitting.click("button:cancel")
    assert rosa.act("continue")[0] == 200
    assert "Leo" in [seat.name for seat in sitting.scene.record.seats] and sitting.scene.mouse.seats == []


def test_phones_show_the_standings_and_the_podium(sitting):
    sitting.click("button:evening", "button:evening_uomo_nero", "button:phones")
    anna = Phone(sitting)
    anna.act("sit", name="Anna")
    sitting.click("button:done", "button:start", "button:start")
    while not anna.view()["evening"]:
        sitting.wait(2)
        anna.act("pick 0")
    sitting.app.routes.evening()
    sitting.send()
    places = [(each.seat.name, each.place) for each in load_evening(sitting.app.home).standings()]
    sitting.click("button:end_evening", "button:end_evening")
    evening = anna.view()["evening"]
    assert [(each["name"], each["place"]) for each in evening["standings"]] == places
    assert evening["over"] and [each["name"] for each in evening["standings"] if each["own"]] == ["Anna"]


def test_the_code_follows_the_network_while_the_dialog_is_open(sitting, monkeypatch):
    addresses = []
    monkeypatch.setattr(dialog, "home_addresses", lambda worked: list(addresses))
    sitting.sit(game_in_progress("tivitti", "human human", 1)).click("button:pause", "button:phones")
    addresses.append(LOOPBACK)
    sitting.send(seconds=dialog.LOOK_AGAIN)
    assert Phone(sitting).act("sit 0")[0] == 200
    addresses.clear()
    sitting.send(seconds=dialog.LOOK_AGAIN)
    assert "button:try_again" in sitting.probe["items"]


def test_play_here_covers_no_face(sitting, monkeypatch):
    record = game_in_progress("tivitti", " ".join(["human"] * 8), 9)
    seat_phones(sitting, record, record.state.turn)
    monkeypatch.setattr(_phone, "ASLEEP_AFTER", 0)
    sitting.send()
    [button] = [each for each in sitting.scene.controls if each.name.startswith("button:play_here")]
    assert button.box.collidelist(sitting.scene.board.faces()) == -1
