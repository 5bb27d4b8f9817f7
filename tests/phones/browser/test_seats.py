"""Phones that sleep, reload, lose their storage or open second tabs."""

import pytest

from tests.hands import MIXED
from tests.phones.browser.handset import Handset
from tests.phones.browser.test_playing import sit
from tests.phones.room import Client, people
from tests.positions import peppa_deal

NAME = "<b>Nonna"
HAND = sorted(MIXED.split("|")[0].split())


def has_her_hand(phone):
    phone.find(".held")
    return sorted(phone.keys(".held")) == HAND and phone.cards_received() <= set(HAND)


@pytest.fixture
def second_tab(engine):
    tab = Handset(engine)
    yield tab
    assert tab.put_away() == []
    tab.close()


def test_a_name_is_given_with_enter_and_back_stays_in_the_game(anna, room):
    laptop = room(seats=people("Anna"), room_for=4)
    anna.scan(laptop.url).touch("plus")
    anna.run("() => history.back()")
    anna.sees("Chi sei?")
    anna.touch("plus")
    anna.confirm()
    anna.was_told("Scrivi il tuo nome.")
    anna.tap("input")
    anna.type(NAME)
    assert Client(laptop.url).join().act("sit 0")[0] == 200  # a view arrives while she is typing
    anna.type("\n")
    anna.sees(f"Ciao, {NAME}!")
    assert (laptop.seats[1].name, anna.keys("h1 b")) == (NAME, [])
    anna.touch("undo")
    anna.touch("sit 1")
    anna.sees("Ciao")
    anna.scan(laptop.url[:-1] + "!", forgetting=True).sees("Serve un codice nuovo")


def test_the_touch_that_takes_a_seat_starts_a_video_that_keeps_the_screen_on(anna, room):
    sit(anna, room(seats=people("P0")))
    video = (
        "() => (({ paused, muted, loop, currentTime }) => currentTime && [paused, muted, loop])(probe.all('video')[0])"
    )
    assert anna.until(video) == [False, False, False]
    assert anna.run("() => [isSecureContext, probe.all('video')[0].currentSrc.slice(0, 11)]") == [False, "data:video/"]


def test_a_seat_outlasts_sleep_a_lost_answer_a_reload_and_lost_storage(anna, room):
    laptop = room(peppa_deal(MIXED))
    sit(anna, laptop, others=[1])
    assert has_her_hand(anna)
    for hidden in (True, False):
        anna.run("(hidden) => probe.hide(hidden)", hidden)
    assert has_her_hand(anna) and has_her_hand(anna.reload())

    anna.scan(laptop.url, forgetting=True).sees("Vuoi giocare?")
    with laptop as phones:
        phones.seating = True
    anna.find('[data-key="sit 0"]')
    assert anna.keys("button.person:not([data-idle])") == ["sit 0", "sit 2", "sit 3"] and not anna.cards_received()
    anna.touch("sit 0")
    anna.sees("Ciao")
    laptop.done()
    assert has_her_hand(anna)

    lose_one_answer = """() => {
      const send = probe.fetch;
      probe.fetch = async (path, options) => {
        const response = await send(path, options);
        if (path === "act" && probe.sent.length === 2) throw new TypeError("Load failed");
        return response;
      };
    }"""
    anna.run(lose_one_answer)
    anna.touch("2C")
    anna.confirm()
    anna.until("() => probe.received.some((each) => each.includes('stale'))")
    assert laptop.log[1:] == ["0 play 2C"] and anna.run("() => probe.all('.message').length") == 0


def test_an_old_tab_adopts_the_new_tabs_seat_and_two_tabs_poll_gently(anna, second_tab, room):
    first = room(peppa_deal(MIXED))
    sit(anna, first)
    assert has_her_hand(anna)
    anna.run("() => probe.hide(true)")
    first.close()
    laptop = room(peppa_deal(MIXED))  # with a new code
    sit(second_tab, laptop)
    anna.run("() => { probe.received = []; probe.hide(false); }")
    anna.until("() => probe.received.some((each) => each.includes('2C'))")
    assert has_her_hand(second_tab.reload()) and has_her_hand(anna)
    count = "async () => { probe.polls = 0; await new Promise((done) => setTimeout(done, 600)); return probe.polls; }"
    assert anna.run(count) <= 2
