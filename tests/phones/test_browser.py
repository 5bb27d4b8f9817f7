"""The page, played by touch in Chromium from emulated phones."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from game.rules.peppa import moves
from tests.hands import MIXED
from tests.phones.knowledge import known_cards
from tests.phones.room import LOOPBACK, cards_in, people
from tests.positions import peppa_deal, play, position, random_game

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright to drive the phones' page")
expect = playwright.expect
expect.set_options(timeout=20_000)

HOST = "tivitti.test"  # a browser trusts 127.0.0.1 more than it would a home address
NAME = "<b>Nonna 👵"
UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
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
        opened = driver.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])
        yield opened
        opened.close()


class Handset:
    def __init__(self, browser, room, locale="it-IT", viewport=UPRIGHT):
        self.context = browser.new_context(
            locale=locale, viewport=viewport, has_touch=True, is_mobile=True, reduced_motion="reduce"
        )
        self.page = self.context.new_page()
        self.answers, self.errors = [], []
        self.page.on("requestfinished", self._keep)
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message))
        self.page.goto(room.url.replace(LOOPBACK, HOST))
        self.title, self.message = self.page.locator("h1"), self.page.locator(".message")

    def _keep(self, request):
        with suppress(playwright.Error):  # the page was reloaded meanwhile
            if request.method == "POST":
                self.answers.append(request.response().body())

    def tap(self, *selectors):
        for selector in selectors:
            self.page.tap(selector, position={"x": 15, "y": 20})  # the corner that no other card covers

    def touch(self, *keys):
        self.tap(*(f'button[data-key="{key}"]' for key in keys))

    def confirm(self):
        self.tap("button.main:enabled")

    def wait_for_turn(self):
        self.page.wait_for_selector("header[data-mine]")

    def cards_sent(self):
        answers, self.answers = self.answers, []
        return set().union(*map(cards_in, answers))

    def assert_fits(self):
        """Every button is on the screen and large enough for a thumb."""
        size = self.page.viewport_size
        boxes = self.page.evaluate(
            "[...document.querySelectorAll('button')].map(each => each.getBoundingClientRect().toJSON())"
        )
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44 and min(box["x"], box["y"]) >= 0
            assert box["right"] <= size["width"] and box["bottom"] <= size["height"]
        assert boxes


@pytest.fixture
def handset(browser):
    opened = []

    def open_one(room, seat=None, **keywords):
        opened.append(phone := Handset(browser, room, **keywords))
        if seat is not None:
            phone.touch(f"sit {seat}")
            phone.page.wait_for_selector(".hero")
        return phone

    yield open_one
    for phone in opened:
        phone.page.remove_listener("requestfinished", phone._keep)
        phone.context.close()
    assert [phone.errors for phone in opened] == [[]] * len(opened)


def wait_for_log(room, length, phone):
    for _ in range(1000):
        if len(room.log) >= length:
            return room.log
        phone.page.wait_for_timeout(20)
    raise AssertionError(f"the log stands at {room.log}")


def test_joining_with_a_name_that_looks_like_markup_and_losing_the_seat(laptop, handset):
    room = laptop(seats=people("Anna"), room_for=4)
    nonna, anna = handset(room), handset(room, locale="en-GB")
    nonna.confirm()
    nonna.page.wait_for_selector("input")
    nonna.confirm()
    expect(nonna.message).to_have_text("Scrivi il tuo nome.")
    nonna.page.fill("input", NAME)
    anna.touch("sit 0")  # a view arrives while she is typing
    expect(anna.page.locator("h2")).to_have_text("Hello, Anna!")
    nonna.touch(3)
    nonna.confirm()
    expect(nonna.page.locator("h2")).to_have_text(f"Ciao, {NAME}!")
    assert (room.seats[1].name, room.seats[1].portrait, nonna.page.locator("h2 b").count()) == (NAME, 3, 0)
    with room as phones:
        phones.free(1)
    expect(nonna.page.locator(".person")).to_have_text(NAME)
    nonna.page.goto(room.url.replace(LOOPBACK, HOST) + "x")
    expect(nonna.page.locator("h2")).to_have_text("Serve un codice nuovo")


def test_a_deal_of_peppa_with_a_reload_and_a_spell_offline(laptop, handset):
    room = laptop(peppa_deal(MIXED, passing="next", players=("human", "human", "easy", "easy")))
    phones = [handset(room, 0), handset(room, 1, viewport=SIDEWAYS)]
    assert phones[0].cards_sent() == phones[1].cards_sent() == set()
    room.done()
    known = [known_cards("peppa", room.state, seat) for seat in range(2)]
    for phone, cards in zip(phones, (("4C", "5C", "4D"), ("2S", "3S", "2D")), strict=True):
        phone.touch(*cards)
        phone.assert_fits()
    for phone in reversed(phones):
        phone.confirm()
    assert {"0 pass 4C 5C 4D", "1 pass 2S 3S 2D"} < set(wait_for_log(room, 5, phones[0])[1:])
    while (state := room.state).phase == "play":
        length = len(room.log)
        for seat, phone in enumerate(phones):
            sent = phone.cards_sent()
            known[seat] |= known_cards("peppa", room.state, seat)
            assert sent <= known[seat]
        if state.turn < 2 and state == room.state:
            phone, card = phones[state.turn], moves(state)[0].card
            if state.turn == 1 and not state.tricks:
                phone.page.reload()
            if state.turn == 0 and len(state.tricks) == 1:
                phone.context.set_offline(True)
                expect(phone.title).to_have_text("Il tavolo non risponde")
                phone.context.set_offline(False)
            phone.wait_for_turn()
            phone.touch(card)
            assert len(room.log) == length, "a touch alone plays nothing"
            phone.confirm()
            assert wait_for_log(room, length + 1, phone)[length] == f"{state.turn} play {card}"
    expect(phones[0].page.locator(".score[data-own] b")).to_have_text(str(state.scores[0]))
    phones[1].confirm()
    expect(phones[0].page.locator(".held")).to_have_count(13)


def test_tivitti_with_a_mistake_two_calls_at_once_and_a_win(laptop, handset):
    room = laptop(position("1d 7d | 4c | 5b 6b", "9s | | 3s"))
    anna, ciro, rosa = phones = [handset(room, 0), handset(room, 1, viewport=SIDEWAYS), handset(room, 2)]
    room.done()
    anna.touch("stock")
    anna.page.wait_for_selector('[data-key="drawn"]')
    anna.assert_fits()
    anna.touch(2)
    expect(anna.message).to_have_text("Lì questa carta non va.")
    anna.touch("faceup")
    ciro.wait_for_turn()
    expect(rosa.title).to_have_text("Tocca a P1")
    ciro.assert_fits()
    with room as server:  # both calls arrive before the laptop has answered either
        for count, phone in enumerate((rosa, ciro), start=1):
            phone.tap(".buzzer")
            for _ in range(200):
                if server._access.acts.qsize() < count:
                    phone.page.wait_for_timeout(10)
    expect(ciro.message).to_have_text("P2 ha fatto prima! Non ti costa niente.")
    expect(rosa.page.locator("header p")).to_have_text("Hai beccato P0!")
    ciro.touch("stock")
    ciro.page.wait_for_selector('[data-key="drawn"]')
    ciro.touch(2)
    expect(ciro.page.locator("h2")).to_have_text("Hai vinto!")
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
    expect(rosa.message).to_have_text("Avevi ragione, ma troppo tardi!")


def test_a_game_of_uomo_nero(laptop, handset):
    room = laptop(random_game("uomo_nero", 2, 2, 1))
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
    expect(phones[state.loser].page.locator("h2")).to_have_text("L’Uomo nero resta a te!")


def test_the_largest_hand_fits_the_smallest_screen(laptop, handset):
    room = laptop(random_game("peppa", 1, 3, 1))
    phone = handset(room, 0)
    room.done()
    for size in (UPRIGHT, SIDEWAYS):
        phone.page.set_viewport_size(size)
        expect(phone.page.locator(".held")).to_have_count(17)
        phone.touch(room.state.hands[0][0])
        phone.assert_fits()
