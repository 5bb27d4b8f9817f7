"""The timing of a call, on a fake clock."""

from random import Random

import pytest

from game.bots import tivitti as bot
from game.record import Record, parse_record
from game.rules import tivitti as rules
from game.rules.errors import IllegalMove
from game.table.table import Pace
from game.table.tivitti.marks import unseen_mistakes
from game.table.tivitti.table import TivittiTable
from tests.positions import Clock, move, play, position, seats

RIGHT, WRONG = "7d 9b", "1d 9b"  # stocks whose top card may, and may not, be kept
FRAMES = 2 * Clock.FRAME


@pytest.fixture(autouse=True)
def predictable_computers(monkeypatch):
    for name, errs, catches, cries_wolf in (
        ("easy", 1, 0, 0),
        ("medium", 0, 0, 1),
        ("hard", 0, 0, 0),
        ("expert", 0, 1, 0),
    ):
        monkeypatch.setitem(bot.ATTENTION, name, bot.Attention(errs, catches, cries_wolf, sly=False))


# What each level does under that fixture.
PERSON, SLOPPY, JUMPY, BLIND, SHARP = "human", "easy", "medium", "hard", "expert"


def sit(stock, *players, faceup=None, seed=0):
    stocks = " | ".join([stock, "4c 4d", "4s 4b"][: len(players)])
    table = TivittiTable(position(stocks, faceup, players=players), Random(seed))
    return table, Clock(table)


def act(clock, *moves):
    for text in moves:
        clock.table.submit(move(clock.table.record, text))
        clock.tick()


def test_nothing_happens_until_the_last_move_has_been_shown():
    table = TivittiTable(position("7d 9b | 4c", players=[BLIND, PERSON]), Random(0))
    for second in range(60):
        table.tick(second)
    assert (len(table.record.log), len(table.steps), table.shown_length, table.ready) == (2, 1, 1, False)
    table.shown()
    assert table.shown_length == 2


def test_a_move_is_saved_before_it_is_shown():
    saved = []
    table = TivittiTable(position("7d 9b | 4c"), save=lambda: saved.append((len(table.record.log), len(table.steps))))
    table.submit(rules.Draw(0))
    assert saved == [(2, 0)]


def test_three_quick_clicks_make_one_move():
    table, _ = sit(RIGHT, PERSON, BLIND)
    table.submit(rules.Draw(0))
    for _ in range(2):
        with pytest.raises(IllegalMove):
            table.submit(rules.Draw(0))
    assert table.record.log[1:] == [rules.Draw(0)]


def test_a_computer_shows_its_card_long_enough_to_read_right_or_wrong():
    clocks = [sit(stock, SLOPPY, PERSON)[1] for stock in (RIGHT, WRONG)]
    right, wrong = [clock.time_of("0 drawn 0") - clock.time_of("0 draw") for clock in clocks]
    assert right == wrong >= 0.6


@pytest.mark.parametrize("pace", [Pace(), Pace(leisure=0.3), Pace(hold=0.9), Pace(hold=2.5)])
@pytest.mark.parametrize("stock", [RIGHT, WRONG])
@pytest.mark.parametrize("mover", [SLOPPY, PERSON])
def test_the_hold_is_the_same_for_right_and_wrong_plays(pace, stock, mover):
    table, clock = sit(stock, mover, PERSON)
    table.pace = pace
    if mover == PERSON:
        act(clock, "0 draw", "0 drawn 0")
    played = clock.time_of("0 drawn 0")
    clock.until(lambda: table.ready)
    assert clock.now - played == pytest.approx(pace.hold, abs=FRAMES)
    assert Pace().hold == 1.5


def test_the_hold_begins_when_a_slow_animation_ends():
    table, clock = sit(RIGHT, PERSON, PERSON)
    act(clock, "0 draw")
    table.submit(rules.PlaceDrawn(0, 0))
    clock.now = 5
    clock.wait(1.4)
    assert table.held


def test_a_call_counts_at_once_and_its_reaction_time_is_kept():
    table, clock = sit(WRONG, SLOPPY, PERSON)
    clock.time_of("0 drawn 0")
    clock.wait(0.5)
    assert table.call(1)
    assert (play(table.record)["verdict"], table.record.reactions) == ("kept_playable", {1: 0.5})


@pytest.mark.parametrize(
    ("stock", "caller", "expected"),
    [(RIGHT, None, ["1 draw"]), (RIGHT, 2, ["2 call", "1 draw"]), (RIGHT, 1, ["1 call"]), (WRONG, 2, ["2 call"])],
)
def test_a_move_begun_in_the_hold_waits_for_it_unless_a_call_undoes_it(stock, caller, expected):
    table, clock = sit(stock, PERSON, PERSON, PERSON)
    act(clock, "0 draw", "0 drawn 0", "1 draw")
    assert clock.wait(1.4) == []
    assert caller is None or table.call(caller)
    assert clock.wait(5) == expected


def test_a_person_alone_is_not_held_after_their_own_play():
    table, clock = sit("1d 2d 9b", PERSON, SHARP)
    act(clock, "0 draw", "0 drawn centre", "0 draw", "0 drawn centre")
    assert (len(table.record.log), clock.now, table.ready) == (5, 0, True)


def test_a_computer_calls_after_a_human_reaction_time():
    times = []
    for seed in range(30):
        _, clock = sit(WRONG, PERSON, SHARP, seed=seed)
        act(clock, "0 draw", "0 drawn 0")
        times.append(clock.time_of("1 call"))
    assert 0.8 <= min(times) < 1 < 1.2 < max(times) <= 1.4 + FRAMES


def test_rushing_escapes_nothing():
    table, clock = sit(RIGHT, PERSON, SHARP, faceup="1c | ")
    act(clock, "0 draw")
    assert not table.idle, "the clock must keep running for the call"
    act(clock, "0 drawn 0")
    assert clock.shown == [(0, "0 draw"), (0, "1 call")]
    assert play(table.record)["verdict"] == "faceup_first"


def test_a_computers_false_call_does_not_swallow_the_next_move():
    _, clock = sit(WRONG, PERSON, JUMPY)
    act(clock, "0 draw", "0 drawn centre", "0 draw")
    clock.wait(0.1)
    assert [entry for _, entry in clock.shown] == ["0 draw", "0 drawn centre", "1 call", "0 draw"]


@pytest.mark.parametrize(("stock", "faceup"), [(WRONG, None), (RIGHT, "1c | | ")], ids=["placing", "drawing"])
def test_people_get_the_first_chance(stock, faceup):
    _, clock = sit(stock, SLOPPY, PERSON, SHARP, faceup=faceup)
    assert clock.time_of("2 call") - clock.time_of("0 drawn 0") == pytest.approx(1.5, abs=FRAMES)


def test_a_computer_does_not_call_after_a_person_has():
    table, clock = sit(WRONG, SLOPPY, PERSON, SHARP)
    clock.time_of("0 drawn 0")
    clock.wait(1.4)
    table.call(1)
    assert clock.wait(5) == ["1 call"]


@pytest.mark.parametrize(("delay", "heard"), [(0, False), (0.2, False), (0.3, True)])
def test_a_call_just_after_a_computer_starts_its_next_play_is_ignored(delay, heard):
    table, clock = sit(RIGHT, SLOPPY, BLIND, PERSON)
    clock.time_of("1 draw")
    clock.wait(delay)
    assert table.call(2) == heard
    assert table.state.lost_turns == (0, 0, int(heard))


def test_a_call_just_after_someone_elses_is_ignored():
    table, clock = sit(WRONG, PERSON, PERSON, PERSON)
    act(clock, "0 draw", "0 drawn 0")
    assert table.call(1)
    act(clock, "1 draw")
    clock.wait(0.2)
    assert not table.call(2)
    assert table.state.lost_turns == (0, 0, 0)


@pytest.mark.parametrize(
    ("players", "callers"), [((PERSON, BLIND, BLIND), []), ((PERSON, BLIND, PERSON), [2]), ((PERSON,) * 3, [1, 2])]
)
def test_who_the_big_button_could_be_calling_for(players, callers):
    table, clock = sit(RIGHT, *players)
    assert table.callers == []
    act(clock, "0 draw")
    assert table.callers == callers
    assert not table.call(0)


def test_a_stopped_clock_stops_the_hold_and_resuming_restarts_it():
    table, clock = sit(RIGHT, BLIND, BLIND, PERSON)
    clock.time_of("0 drawn 0")
    clock.wait(1.4)
    for _ in range(500):
        clock.tick()
    table.resume()
    assert (clock.wait(1.4), clock.wait(0.2)) == ([], ["1 draw"])


@pytest.mark.parametrize("other", [PERSON, SHARP])
def test_a_win_is_confirmed_after_the_usual_hold(other):
    table, clock = sit("1d", PERSON, other)
    act(clock, "0 draw", "0 drawn centre")
    assert clock.time_of("confirm") == pytest.approx(1.5, abs=FRAMES)
    assert table.record.over and table.idle


def test_a_resumed_play_gets_its_hold_however_long_the_clock_has_run():
    record = position("1d | 4c")
    play(record, "0 draw, 0 drawn centre")
    assert Clock(TivittiTable(record, Random(0)), now=1000).time_of("confirm") == pytest.approx(1001.5, abs=FRAMES)


def test_quitting_escapes_nothing():
    record = position("1d 9b | 4c", players=[PERSON, SHARP])
    play(record, "0 draw, 0 drawn 0")
    clock = Clock(TivittiTable(parse_record(record.text().encode()), Random(0)))
    assert 0.8 <= clock.time_of("1 call") <= 1.4 + FRAMES


def test_the_tally_and_the_mistakes_that_nobody_saw():
    record = position("1d 9b 9c | 1c 4d")
    play(record, "0 draw, 0 drawn 0, 1 draw, 1 drawn 1, 0 call, 0 draw, 0 drawn 0, 1 draw, 0 call")
    assert list(map(dict, TivittiTable.tally(record))) == [
        {"mistakes": 2, "kept_playable": 1, "faceup_first": 1, "catches": 1, "false_calls": 1},
        {"mistakes": 1, "kept_playable": 1, "caught": 1},
    ]
    assert {at: each.fault for at, each in unseen_mistakes(record).items()} == {3: "kept_playable", 7: "faceup_first"}


@pytest.mark.parametrize(("size", "decks"), [(2, 1), (7, 1), (20, 4)])
def test_computers_alone_deal_and_finish(size, decks, monkeypatch):
    monkeypatch.undo()
    record = Record("tivitti", rules.Options(decks=decks, penalty_cards=3), seats(*["easy"] * size))
    Clock(TivittiTable(record, Random(size), dealer=size - 1)).until(lambda: record.over, stride=2)
    assert (record.log[0].first, TivittiTable.first_dealer(record), len(record.state.winners)) == (0, size - 1, 1)
