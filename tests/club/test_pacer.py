"""The time to call follows each person."""

from dataclasses import replace
from random import Random

import pytest

from game.bots import tivitti as bot
from game.club import tour
from game.club.pacer import LONGEST, SHORTEST, Pacer
from game.club.stops import STOPS
from game.match import IllegalMove, Match, pace_for
from game.record import Seat
from game.rules.tivitti import Call
from game.storage.home import Home
from game.storage.settings import Settings, change_settings, load_settings
from tests.positions import Clock, act, position
from tests.solo_players import SHARP, Diary, play_out

RIGHT, WRONG = "7d 9b", "1d 9b"  # stocks whose top card may, and may not, be kept
SLOPPY, BLIND, HAWK = "easy", "hard", "expert"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def predictable(monkeypatch):
    for level, errs, catches in ((SLOPPY, 1, 0), (BLIND, 0, 0), (HAWK, 0, 1)):
        monkeypatch.setitem(bot.ATTENTION, level, bot.Attention(errs, catches, 0, sly=False))


def table(stock, *players):
    record = position(f"{stock} | 4c 4d | 4s 4b", players=players)
    record.seats = tuple(replace(seat, profile=seat.name * seat.person) for seat in record.seats)
    return record


def hold_at(home, record, **settings):
    return Pacer(home, record).fit(pace_for(Settings(**settings)), Settings(**settings)).hold


def call_after(home, record, seconds, *, presses=1, **settings):
    """Seat 2 calls so long after seat 0 has kept its card. Returns the holds that are stored then."""
    match = Match.of(record, rng=Random(0))
    match.pace = Pacer(home, record).fit(pace_for(Settings(**settings)), Settings(**settings))
    clock = Clock(match)
    clock.time_of("0 drawn 0")
    clock.wait(seconds)
    assert not load_settings(home).paces, "nothing changes before a call"
    for _ in range(presses):
        try:
            act(match, Call(2))
        except IllegalMove:
            continue
    return dict(load_settings(home).paces)


@pytest.mark.parametrize(
    ("stock", "watcher", "seconds", "hold"),
    [
        (WRONG, BLIND, 0.4, 1.35),
        (WRONG, BLIND, 1.8, 2.25),
        (WRONG, HAWK, 1.6, 2.0),
        (WRONG, HAWK, 3.0, 2.4),
        (WRONG, HAWK, 9, None),
        (RIGHT, BLIND, 1.8, None),
    ],
    ids=["quick", "late", "with a computer", "after a computer", "long after", "false"],
)
def test_what_one_call_teaches(home, predictable, stock, watcher, seconds, hold):
    holds = call_after(home, table(stock, SLOPPY, watcher, "human"), seconds, presses=3)
    assert holds == ({} if hold is None else {"P2": pytest.approx(hold, abs=0.05)})


@pytest.mark.parametrize("hold", ["slow", "quick", "patient"])
def test_a_fixed_time_stays_fixed(home, predictable, hold):
    record = table(WRONG, SLOPPY, BLIND, "human")
    assert call_after(home, record, 2.8, hold=hold) == {}
    change_settings(home, paces=(("P2", 4.0),))
    assert hold_at(home, record, hold=hold) == pace_for(Settings(hold=hold)).hold


def test_each_person_has_their_own_and_a_party_may_wait_for_its_slowest(home):
    change_settings(home, paces=(("P0", 1.1), ("P1", 4.0)))
    alone = [table(RIGHT, *("human" if seat == one else BLIND for seat in range(3))) for one in range(3)]
    assert [hold_at(home, record) for record in alone] == [1.1, 4.0, 1.5]
    party = table(RIGHT, "human", "human", "human")
    assert (hold_at(home, party), hold_at(home, party, wait_for_slowest=True)) == (1.5, 4.0)


@pytest.mark.parametrize(("stored", "hold"), [(-3.0, SHORTEST), (1e9, LONGEST)])
def test_an_absurd_stored_pace_is_reined_in(home, stored, hold):
    change_settings(home, paces=(("P0", stored),))
    assert hold_at(home, table(RIGHT, "human", BLIND, BLIND)) == hold


@pytest.mark.parametrize("seconds", [0.8, 2, 3.5])
def test_after_four_chances_anyone_catches_most_of_what_they_notice(home, seconds):
    diary = Diary()
    for seed in range(3):
        match = Match.of(tour.table_at(STOPS[0], Seat("Anna", profile="anna")), rng=Random(seed))
        play_out(match, SHARP._replace(reaction=seconds), Random(seed), pacer=Pacer(home, match.record), diary=diary)
    caught = [caught for chance, caught in diary.noticed if chance >= 4]
    assert len(caught) > 10 and sum(caught) >= 0.85 * len(caught)
    assert seconds < dict(load_settings(home).paces)["anna"] < 1.8 * seconds


def test_a_slow_catch_of_a_wrong_draw_is_timed_from_when_the_card_was_put_down(home, predictable):
    record = position("9b 9c | 4c 4d | 4s 4b", "1c | | ", players=(SLOPPY, BLIND, "human"))
    record.seats = tuple(replace(seat, profile=seat.name) for seat in record.seats)
    assert call_after(home, record, 1.2) == {"P2": pytest.approx(1.5, abs=0.03)}
