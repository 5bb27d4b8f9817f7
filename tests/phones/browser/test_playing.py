"""Whole games by touch, against a real laptop."""

import pytest

from game.record import Record, read_record
from game.rules import peppa
from game.rules.cards import codes
from game.storage.settings import Settings
from tests.hands import MIXED
from tests.phones.browser.engines import in_one_engine
from tests.phones.browser.handset import SIDEWAYS, UPRIGHT
from tests.phones.knowledge import known_cards
from tests.positions import document, peppa_deal, play, play_cards, play_on, position, seats, split

both_ways = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])


def sit(phone, laptop, size=UPRIGHT, others=()):
    phone.scan(laptop.url, size).touch("sit 0")
    phone.sees("Ciao, P0!")
    return laptop.seat(*others)


def uomo_nero_deal(hands):
    return read_record(document("uomo_nero", [{"dealer": 0, "hands": split(hands)}]))


@both_ways
def test_tivitti_with_a_mistake_a_catch_and_a_win(anna, room, size):
    laptop = room(position("1d 2d 4s | 3d 9c 9b", "5c |"))
    [ciro] = sit(anna, laptop, size, [1])
    anna.touch("stock")
    anna.find('[data-key="drawn"]')
    anna.touch(1)
    anna.was_told("Lì questa carta non va.")
    anna.touch("centre", "stock")
    anna.was_told("P0 mette l’asso di denari al centro.")
    anna.was_told("P0 pesca il 2 di denari.")
    anna.touch("faceup")
    ciro.until(lambda view: view["waiting_for"] == [1])
    laptop.pass_time(1)
    assert ciro.act("call")[0] == 200
    anna.was_told("P1 ti ha beccato! Quella carta si poteva giocare. Perdi il turno.")
    assert ciro.act("draw")[0] == ciro.act("drawn 1")[0] == 200
    anna.was_told("P1 tiene il 3 di denari.")
    anna.touch("stock")
    anna.find('[data-key="drawn"]')
    anna.touch("centre", "stock")
    anna.was_told("P0 pesca il 4 di spade.")
    anna.touch(1)
    anna.was_told("P0 mette il 4 di spade sugli scarti di P1.")
    anna.touch("faceup", 1)
    anna.sees("Hai vinto!")
    assert laptop.log[-2:] == ["0 faceup 1", "confirm"]
    anna.touch("continue")
    anna.find('[data-key="stock"]')
    assert laptop.games == 2


@both_ways
def test_a_match_of_peppa(anna, room, size):
    options = peppa.choose_options(deals=1)
    laptop = room(play_on(Record("peppa", options, seats("human", *["easy"] * 5)), 1, 1))
    sit(anna, laptop, size)
    known, passed = known_cards("peppa", laptop.state, 0), laptop.state.hands[0][:3]
    anna.touch(*passed)
    anna.confirm()
    anna.was_told("Hai ricevuto")
    assert f"0 pass {codes(passed)}" in laptop.log
    for left in range(8, 0, -1):
        anna.until("(left) => probe.all('header[data-mine]').length && probe.all('.held').length === left", left)
        state, length = laptop.state, len(laptop.log)
        known |= known_cards("peppa", state, 0)
        assert anna.cards_received() <= known
        anna.touch(card := peppa.moves(state)[-1].card)
        assert len(laptop.log) == length, "a touch alone plays nothing"
        anna.confirm()
        anna.until("(card) => !probe.all(`button[data-key='${card}']`).length", str(card))
        assert laptop.log[length] == f"0 play {card}"
    anna.sees("Ultima presa")
    anna.sees(str(laptop.state.scores[0]), "tr[data-own] td:last-child")
    anna.was_told("P0 gioca")


@both_ways
def test_uomo_nero_with_a_bluff(anna, room, size):
    laptop = room(uomo_nero_deal("1d 2d 8b | 1c 2c"))
    [ciro] = sit(anna, laptop, size, [1])
    anna.touch("8b")
    raised = ciro.until(lambda view: view["table"]["raised"] is not None)
    anna.touch("replay")
    moved = ciro.until(lambda view: view["table"]["backs"] != raised["table"]["backs"])
    assert ciro.act(f"pick {raised['table']['raised']}", raised["n"]) == (409, {"refused": "stale"})
    assert ciro.act(f"pick {moved['table']['raised']}")[0] == 200 and laptop.log[-1] == "1 take 8b"
    anna.was_told("Ti hanno preso il fante di bastoni")
    while (state := laptop.state).turn is not None:
        if state.turn == 0:
            anna.sees("Tocca a te")
            safe = [card != "8b" for card in ciro.view()["table"]["fan"].split()].index(True)
            anna.touch(f"pick {safe}")
            anna.confirm()
            anna.until("() => !probe.all('.offered').length")
        else:
            assert ciro.act("pick 0")[0] == 200
    anna.sees("L’Uomo nero resta a P1!")


@in_one_engine
def test_a_hint_and_an_undo(anna, room):
    laptop = room(peppa_deal(MIXED, players=("human", "easy", "easy", "easy")))
    sit(anna, laptop)
    anna.touch("hint")
    anna.confirm()
    anna.find(".shown")
    anna.touch("back")
    assert anna.keys('.held[aria-pressed="true"]') == ["2C"] and laptop.match.record.assisted
    anna.confirm()
    anna.until("() => probe.all('.held').length === 12")
    anna.touch("sheet", "undo")
    anna.was_told("Mossa annullata.")


@pytest.mark.parametrize("card", ["4D", "4C"])
@in_one_engine
def test_a_card_lined_up_is_played_when_the_turn_comes_if_it_may_be(anna, room, card):
    record = peppa_deal(MIXED)
    play_cards(record, "2C 3C AH QS 2D KH")
    laptop = room(record)
    [salvo] = sit(anna, laptop, others=[3])
    anna.touch(card)
    anna.confirm()
    anna.sees("Giocherai")
    assert salvo.act("play 3D")[0] == 200
    anna.was_told("P0 gioca il 4 di quadri. Hai preso tu." if card == "4D" else "Devi rispondere a quadri.")
    assert laptop.log[-1] == ("0 play 4D" if card == "4D" else "3 play 3D")


@in_one_engine
def test_a_child_finds_her_own_pairs(anna, room):
    laptop = room(uomo_nero_deal("1d 1c 5s 5b 2d 8b | 2c"))
    with laptop as phones:
        phones.settings = Settings(own_pairs=True)
    sit(anna, laptop)
    anna.sees("Trova 2 coppie!")
    anna.touch("1d", "2d", "5s", "5b")
    anna.sees("Trova la coppia!")
    anna.touch("1c", "1d")
    anna.sees("Tocca a P1")
    assert sorted(anna.keys(".held")) == ["2d", "8b"]


@in_one_engine
def test_whoever_has_drawn_can_still_call_the_mistake_before(anna, room):
    record = position("5b 6b | 1d 7d")
    play(record, "0 draw, 0 drawn 0, 1 draw, 1 drawn 1")
    laptop = room(record)
    sit(anna, laptop)
    anna.touch("stock")
    anna.find('[data-key="drawn"]')
    anna.touch("call")
    anna.was_told("Avevi ragione, ma troppo tardi!")


def test_a_second_tap_neither_calls_nor_deals(anna, room):
    record = position("5b 6b | 1d", players=["human", "hard"])
    play(record, "0 draw, 0 drawn 0, 1 draw, 1 drawn centre")
    laptop = room(record, patient=True)
    sit(anna, laptop)
    buzzer, onward = anna.find('[data-key="call"]'), anna.find('[data-key="hurry"]')
    anna.touch("hurry")
    anna.sees("Vince P1!")
    again = anna.find('[data-key="continue"]')
    for point in (onward, buzzer, again):
        anna.wait(600)
        anna.tap_at(point)
    assert (anna.run("() => probe.sent"), laptop.games) == (["sit 0", "hurry"], 1)
