"""The page, played by touch in Chromium from emulated phones."""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest

from game.record import Record
from game.rules.cards import codes
from game.rules.peppa import choose_options, moves
from tests.phones.knowledge import known_cards
from tests.phones.room import LOOPBACK, people
from tests.positions import play, play_on, position, random_game, seats

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright to drive the phones' page")

from tests.phones.handset import HOST, PATIENCE, SIDEWAYS, UPRIGHT, Handset  # noqa: E402

expect = playwright.expect
expect.set_options(timeout=PATIENCE)

NAME = "<b>Nonna 👵"
pytestmark = pytest.mark.usefixtures("unlimited")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        named = os.environ.get("TIVITTI_BROWSER")
        program = shutil.which(named or "chromium") or named or driver.chromium.executable_path
        if not named and not Path(program).exists():
            pytest.skip("needs Chromium to play from emulated phones")
        # No other name resolves, so the browser can reach nothing but the laptop.
        rules = f"--host-resolver-rules=MAP {HOST} {LOOPBACK}, MAP * ~NOTFOUND"
        opened = driver.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server", "--disable-gpu"])
        yield opened
        opened.close()


@pytest.fixture(scope="module")
def drawer(browser):
    """A new browser profile costs more than a game, so the tests share their phones."""
    return cache(lambda number, locale: Handset(browser, locale))


@pytest.fixture
def handset(drawer):
    in_use = []

    def take_one(room, seat=None, locale="it-IT", viewport=UPRIGHT):
        in_use.append(phone := drawer(len(in_use), locale))
        phone.page.set_viewport_size(viewport)
        phone.scan(room.url)
        if seat is not None:
            phone.touch(f"sit {seat}")
            phone.page.wait_for_selector(".hero")
        return phone

    yield take_one
    assert [phone.put_away() for phone in in_use] == [[]] * len(in_use)


def wait_until(condition, phone):
    for _ in range(PATIENCE // 20):
        if condition():
            return
        phone.page.wait_for_timeout(20)  # unlike a sleep, this lets the browser's events in
    raise AssertionError("still waiting")


def wait_for_log(room, length, phone):
    wait_until(lambda: len(room.log) >= length, phone)
    return room.log


def drop_the_network(phone):
    phone.context.set_offline(True)
    expect(phone.title).to_have_text("Il tavolo non risponde")
    phone.context.set_offline(False)


def test_joining_with_a_name_that_looks_like_markup_and_losing_the_seat(laptop, handset):
    room = laptop(seats=people("Anna"), room_for=4)
    nonna, anna = handset(room), handset(room, locale="en-GB")
    nonna.confirm()
    nonna.page.wait_for_selector("input")
    nonna.confirm()
    nonna.wait_for_message("Scrivi il tuo nome.")
    nonna.page.fill("input", NAME)
    anna.touch("sit 0")  # a view arrives while she is typing
    expect(anna.heading).to_have_text("Hello, Anna!")
    nonna.touch(3)
    nonna.confirm()
    expect(nonna.heading).to_have_text(f"Ciao, {NAME}!")
    assert (room.seats[1].name, room.seats[1].portrait, nonna.page.locator("h2 b").count()) == (NAME, 3, 0)
    with room as phones:
        phones.free(1)
    expect(nonna.page.locator(".person")).to_have_text(NAME)
    nonna.scan(room.url + "x")
    expect(nonna.heading).to_have_text("Serve un codice nuovo")


def test_a_deal_of_peppa_for_six_with_a_reload_and_a_spell_offline(laptop, handset):
    options = choose_options(jack_of_diamonds=True, no_trick_bonus=True)
    room = laptop(play_on(Record("peppa", options, seats("human", "human", *["easy"] * 4)), 1, 1))
    phones = [handset(room, 0), handset(room, 1, viewport=SIDEWAYS)]
    assert phones[0].cards_sent() == phones[1].cards_sent() == set()
    room.done()
    known = [known_cards("peppa", room.state, seat) for seat in range(2)]
    passes = [hand[:3] for hand in room.state.hands[:2]]
    for phone, cards in zip(phones, passes, strict=True):
        phone.touch(*cards)
        phone.assert_fits()
    for phone in reversed(phones):
        phone.confirm()
    logged = wait_for_log(room, 7, phones[0])
    assert all(f"{seat} pass {codes(cards)}" in logged for seat, cards in enumerate(passes))
    interrupted, searched = set(), set()
    while (state := room.state).phase == "play":
        for seat, phone in enumerate(phones):
            sent = phone.cards_sent()
            known[seat] |= known_cards("peppa", room.state, seat)
            assert sent <= known[seat]
            searched |= sent
        if state.turn < 2:
            phone, card, length = phones[state.turn], moves(state)[0].card, len(room.log)
            if state.trick.cards and state.turn not in interrupted:
                interrupted.add(state.turn)
                phone.page.reload() if state.turn else drop_the_network(phone)
            expect(phone.page.locator("#page:has(header[data-mine]) .held")).to_have_count(len(state.hands[state.turn]))
            phone.touch(card)
            assert len(room.log) == length, "a touch alone plays nothing"
            phone.confirm()
            assert wait_for_log(room, length + 1, phone)[length] == f"{state.turn} play {card}"
    assert interrupted == {0, 1} and len(searched) > 30
    expect(phones[0].page.locator(".score[data-own] b")).to_have_text(str(state.scores[0]).replace("-", "−"))
    phones[1].confirm()
    expect(phones[0].page.locator(".held")).to_have_count(8)


def test_tivitti_with_a_mistake_two_calls_at_once_and_a_win(laptop, handset):
    room = laptop(position("1d 7d | 4c | 5b 6b", "9s | | 3s"))
    anna, ciro, rosa = phones = [handset(room, 0), handset(room, 1, viewport=SIDEWAYS), handset(room, 2)]
    room.done()
    anna.touch("stock")
    anna.page.wait_for_selector('[data-key="drawn"]')
    anna.assert_fits()
    anna.touch(2)
    anna.wait_for_message("Lì questa carta non va.")
    anna.touch("faceup")
    ciro.wait_for_turn()
    expect(rosa.title).to_have_text("Tocca a P1")
    ciro.assert_fits()
    with room as server:  # both calls arrive before the laptop has answered either
        for count, phone in enumerate((rosa, ciro), start=1):
            phone.page.dispatch_event(".buzzer", "pointerdown")
            wait_until(lambda count=count: server._access.acts.qsize() == count, phone)
    ciro.wait_for_message("P2 ha fatto prima! Non ti costa niente.")
    expect(rosa.page.locator("header p")).to_have_text("Hai beccato P0!")
    ciro.touch("stock")
    ciro.page.wait_for_selector('[data-key="drawn"]')
    ciro.touch(2)
    expect(ciro.heading).to_have_text("Hai vinto!")
    assert room.log[1:] == ["0 draw", "0 drawn 0", "2 call", "1 draw", "1 drawn 2", "confirm"]
    assert set().union(*(phone.cards_sent() for phone in phones)) == {"9s", "3s", "1d", "4c"}
    anna.confirm()
    anna.page.wait_for_selector(".buzzer")
    assert room.games == 2


def test_a_face_up_card_goes_to_the_centre_and_a_late_call_is_praised(laptop, handset):
    record = position("1d 7d | 4c 8c | 5b 6b", "| 1s |")
    play(record, "0 draw, 0 drawn 0")
    room = laptop(record)
    ciro, rosa = handset(room, 1), handset(room, 2)
    room.done()
    ciro.touch("faceup")
    ciro.tap(".centre")
    assert wait_for_log(room, 4, ciro)[-1] == "1 faceup centre"
    rosa.tap(".buzzer")
    rosa.wait_for_message("Avevi ragione, ma troppo tardi!")


def test_a_game_of_uomo_nero(laptop, handset):
    room = laptop(random_game("uomo_nero", 2, 2, 4))
    phones = [handset(room, 0), handset(room, 1, viewport=SIDEWAYS)]
    room.done()
    known = [set(), set()]
    while (state := room.state).turn is not None:
        phone, length = phones[state.turn], len(room.log)
        phone.wait_for_turn()
        expect(phone.page.locator(".offered .held")).to_have_count(len(state.hands[state.giver]))
        expect(phone.page.locator(".hand .held")).to_have_count(len(state.hands[state.turn]))
        for seat in range(2):
            known[seat] |= known_cards("uomo_nero", state, seat)
            assert phones[seat].cards_sent() <= known[seat]
        phone.touch("pick 0")
        phone.assert_fits()
        phone.confirm()
        wait_for_log(room, length + 1, phone)
        if not room.match.over:
            paired = len(room.state.hands[state.turn]) < len(state.hands[state.turn])
            expect(phone.page.locator("h3")).to_contain_text("Coppia!" if paired else "Hai pescato")
            expect(phones[state.giver].page.locator("h3")).to_contain_text("Ti hanno preso")
    expect(phones[state.loser].heading).to_have_text("L’Uomo nero resta a te!")


def test_the_largest_hand_fits_the_smallest_screen(laptop, handset):
    room = laptop(random_game("peppa", 1, 3, 1))
    phone = handset(room, 0)
    room.done()
    for size in (UPRIGHT, SIDEWAYS):
        phone.page.set_viewport_size(size)
        expect(phone.page.locator(".held")).to_have_count(17)
        phone.touch(room.state.hands[0][-1])
        phone.assert_fits()
