"""Nobody is punished for being right and slow."""

from pathlib import Path
from random import Random

import pytest

from game import catalogue
from game.bots import tivitti as bot
from game.match import Hurry, IllegalMove, Match, Pace, TooLate
from game.record import load_record
from game.rules.tivitti import Call, Draw
from game.table.tivitti.events import LateCall
from tests.positions import move, play, position

LATE_CALL = Path(__file__).parents[2] / "fixtures/positions/late-call.json"
RIGHT, WRONG = "7d 9b", "1d 9b"  # stocks whose top card may, and may not, be kept


@pytest.fixture(autouse=True)
def faultless_and_blind(monkeypatch):
    monkeypatch.setitem(bot.ATTENTION, "expert", bot.Attention(0, 0, 0, sly=False))


def sit(record):
    match = Match(catalogue.tivitti(), record, rng=Random(0))
    match.tick(0)
    return match


def wait(match, seconds):
    for _ in range(round(seconds * 100)):
        match.tick(0.01)


def wait_for(match, entry):
    while match.record.log[-1] != entry:
        match.tick(0.01)


def act(match, text, seen=None):
    intent = move(match.record, text)
    match.chair(intent.seat).act(intent, match.look().number if seen is None else seen)
    match.tick(0)


def late(match, text, seen=None):
    before = match.record.text()
    with pytest.raises(TooLate) as refused:
        act(match, text, seen)
    assert match.record.text() == before and not any(match.record.state.lost_turns)
    return refused.value.reason


@pytest.mark.parametrize("delay", [0, 0.2, 0.3, 0.7, 1.5])
def test_a_call_during_the_next_play_is_too_late_and_shows_the_mistake(delay):
    match = sit(load_record(LATE_CALL))
    mistake = match.record.state.mistake
    wait_for(match, Draw(1))
    wait(match, delay)
    assert late(match, "0 call") == "right_but_late"
    event = match.look().event
    assert isinstance(event, LateCall) and (event.seat, event.slip.seat, event.slip.mistake) == (0, 1, mistake)


def test_it_is_still_only_late_after_the_game_was_closed_and_opened():
    record = load_record(LATE_CALL)
    play(record, "1 draw, 1 drawn 1")
    assert late(sit(record), "0 call") == "right_but_late"


def test_a_second_late_caller_pays_nothing_and_does_not_show_it_again():
    record = position(f"{WRONG} | 5c 4d | 4s 4b")
    play(record, "0 draw, 0 drawn 0, 1 draw")
    match = sit(record)
    late(match, "2 call")
    shown = match.look().number
    late(match, "2 call")
    assert match.look().number == shown


def test_two_plays_on_a_call_is_false_again():
    record = position(f"{WRONG} | 5c 9d | 8s 4b")
    play(record, "0 draw, 0 drawn 0, 1 draw, 1 drawn 1, 2 draw")
    match = sit(record)
    act(match, "1 call")
    assert play(record)["verdict"] == "false_call"


def test_a_fresh_mistake_is_called_even_after_one_that_was_missed():
    record = position(f"{WRONG} | 1c 4d | 4s 4b")
    play(record, "0 draw, 0 drawn 0, 1 draw, 1 drawn 1")
    act(sit(record), "2 call")
    assert record.state.verdict.accused == 1 and record.state.verdict.mistake


@pytest.mark.parametrize(("faceup", "reason"), [(" | 2c | ", "right_but_late"), (" | 7c | ", "too_late")])
def test_a_call_just_after_a_remembered_move_was_meant_for_the_play_before(faceup, reason):
    match = sit(position("3s 9b 9c | 4c 4d | 4s 4b", faceup, centre="2s"))
    act(match, "0 draw")
    act(match, "0 drawn 1" if reason == "right_but_late" else "0 drawn centre")
    act(match, "0 draw")
    wait(match, 1.55)
    assert match.record.log[-1] == Draw(0)
    assert late(match, "2 call") == reason


def test_a_call_that_saw_the_draw_counts_after_the_card_is_placed():
    match = sit(position(f"{RIGHT} | 4c 4d | 4s 4b", "1c | | "))
    act(match, "0 draw")
    seen = match.look().number
    act(match, "0 drawn 0")
    act(match, "2 call", seen)
    assert play(match.record)["verdict"] == "faceup_first"
    assert late(match, "1 call", seen) == "too_late"


@pytest.mark.parametrize("stock", [RIGHT, WRONG])
def test_the_only_caller_may_end_the_hold_or_have_it_wait(stock):
    record = position(f"{stock} | 5c 9d | 4s 4b", players=["expert", "expert", "human"])
    play(record, "0 draw, 0 drawn 0")
    match = sit(record)
    match.pace = Pace(patient=True)
    match.tick(600)
    sight = match.chair(2).look()
    assert (len(record.log), sight.hold, sight.offers, match.idle) == (3, 1, (Call(2),), True)
    match.chair(2).act(Hurry(2), sight.number)
    match.tick(0)
    assert record.log[-1] == Draw(1)


def test_nobody_may_end_a_hold_that_is_also_anothers():
    record = position(f"{WRONG} | 5c 9d | 4s 4b")
    play(record, "0 draw, 0 drawn 0")
    match = sit(record)
    for seat in range(3):
        with pytest.raises(IllegalMove, match="cannot_hurry"):
            match.chair(seat).act(Hurry(seat), match.look().number)
