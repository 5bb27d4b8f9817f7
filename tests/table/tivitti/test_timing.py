"""The timing of a call, on a fake clock."""

from random import Random

import pytest

from game import catalogue
from game.bots import tivitti as bot
from game.match import IllegalMove, Match, Pace
from game.record import Record, load_record, parse_record
from game.rules import tivitti as rules
from game.storage.home import Home
from game.storage.saves import Save
from tests.positions import Clock, act, play, position, seats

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
    match = Match.of(position(stocks, faceup, players=players), rng=Random(seed))
    return match, Clock(match)


def call(match, seat):
    """Whether the table heard it."""
    try:
        act(match, rules.Call(seat))
    except IllegalMove:
        return False
    return True


def able_to_call(match):
    return [seat for seat in match.record.people if rules.Call(seat) in match.chair(seat).look().offers]


def test_nothing_happens_until_the_last_move_has_been_shown():
    record = position("7d 9b | 4c", players=[BLIND, PERSON])
    match = Match(catalogue.tivitti(), record, rng=Random(0), on_screen=True)
    for _ in range(60):
        match.tick(1)
    assert (len(record.log), match.look().moving, match.shown_length, match.ready) == (2, True, 1, False)
    match.shown()
    assert (match.shown_length, match.look().moving) == (2, False)


def test_a_move_is_saved_before_it_is_shown(tmp_path, monkeypatch):
    save, shown_while_saving = Save(Home(tmp_path), position("7d 9b | 4c")), []
    write = save.write
    monkeypatch.setattr(save, "write", lambda: shown_while_saving.append(match.look().moving) or write())
    match = Match.of(save.record, save=save)
    act(match, "0 draw")
    assert (shown_while_saving, match.look().moving) == ([False], True)
    assert load_record(save.path).log[1:] == [rules.Draw(0)]


def test_three_quick_clicks_make_one_move():
    match, _ = sit(RIGHT, PERSON, BLIND)
    act(match, rules.Draw(0))
    for _ in range(2):
        with pytest.raises(IllegalMove):
            act(match, rules.Draw(0))
    assert match.record.log[1:] == [rules.Draw(0)]


def test_a_computer_shows_its_card_long_enough_to_read_right_or_wrong():
    clocks = [sit(stock, SLOPPY, PERSON)[1] for stock in (RIGHT, WRONG)]
    right, wrong = [clock.time_of("0 drawn 0") - clock.time_of("0 draw") for clock in clocks]
    assert right == wrong >= 0.6


@pytest.mark.parametrize("pace", [Pace(), Pace(leisure=0.3), Pace(hold=0.9), Pace(hold=2.5)])
@pytest.mark.parametrize("stock", [RIGHT, WRONG])
@pytest.mark.parametrize("mover", [SLOPPY, PERSON])
def test_the_hold_is_the_same_for_right_and_wrong_plays(pace, stock, mover):
    match, clock = sit(stock, mover, PERSON)
    match.pace = pace
    if mover == PERSON:
        clock.act("0 draw", "0 drawn 0")
    played = clock.time_of("0 drawn 0")
    clock.until(lambda: match.ready)
    assert clock.now - played == pytest.approx(pace.hold, abs=FRAMES)
    assert Pace().hold == 1.5


def test_the_hold_begins_when_a_slow_animation_ends():
    match, clock = sit(RIGHT, PERSON, PERSON)
    clock.act("0 draw")
    act(match, rules.PlaceDrawn(0, 0))
    clock.tick(5)
    clock.wait(1.4)
    assert match.look().hold > 0 and not match.ready


def test_a_call_counts_at_once_and_its_reaction_time_is_kept():
    match, clock = sit(WRONG, SLOPPY, PERSON)
    clock.time_of("0 drawn 0")
    clock.wait(0.5)
    assert call(match, 1)
    assert (play(match.record)["verdict"], match.record.reactions) == ("kept_playable", {1: 0.5})


@pytest.mark.parametrize(
    ("stock", "caller", "expected"),
    [(RIGHT, None, ["1 draw"]), (RIGHT, 2, ["2 call", "1 draw"]), (RIGHT, 1, ["1 call"]), (WRONG, 2, ["2 call"])],
)
def test_a_move_begun_in_the_hold_waits_for_it_unless_a_call_undoes_it(stock, caller, expected):
    match, clock = sit(stock, PERSON, PERSON, PERSON)
    clock.act("0 draw", "0 drawn 0", "1 draw")
    assert clock.wait(1.4) == []
    assert caller is None or call(match, caller)
    assert clock.wait(5) == expected


def test_a_person_alone_is_not_held_after_their_own_play():
    match, clock = sit("1d 2d 9b", PERSON, SHARP)
    clock.act("0 draw", "0 drawn centre", "0 draw", "0 drawn centre")
    assert (len(match.record.log), clock.now, match.ready) == (5, 0, True)


def test_a_computer_calls_after_a_human_reaction_time():
    times = []
    for seed in range(30):
        _, clock = sit(WRONG, PERSON, SHARP, seed=seed)
        clock.act("0 draw", "0 drawn 0")
        times.append(clock.time_of("1 call"))
    assert 0.8 <= min(times) < 1 < 1.2 < max(times) <= 1.4 + FRAMES


def test_rushing_escapes_nothing():
    match, clock = sit(RIGHT, PERSON, SHARP, faceup="1c | ")
    clock.act("0 draw")
    assert not match.idle, "the clock must keep running for the call"
    clock.act("0 drawn 0")
    assert clock.shown == [(0, "0 draw"), (0, "1 call")]
    assert play(match.record)["verdict"] == "faceup_first"


def test_a_computers_false_call_does_not_swallow_the_next_move():
    _, clock = sit(WRONG, PERSON, JUMPY)
    clock.act("0 draw", "0 drawn centre", "0 draw")
    clock.wait(0.1)
    assert [entry for _, entry in clock.shown] == ["0 draw", "0 drawn centre", "1 call", "0 draw"]


@pytest.mark.parametrize(("stock", "faceup"), [(WRONG, None), (RIGHT, "1c | | ")], ids=["placing", "drawing"])
def test_people_get_the_first_chance(stock, faceup):
    _, clock = sit(stock, SLOPPY, PERSON, SHARP, faceup=faceup)
    assert clock.time_of("2 call") - clock.time_of("0 drawn 0") == pytest.approx(1.5, abs=FRAMES)


def test_a_computer_does_not_call_after_a_person_has():
    match, clock = sit(WRONG, SLOPPY, PERSON, SHARP)
    clock.time_of("0 drawn 0")
    clock.wait(1.4)
    call(match, 1)
    assert clock.wait(5) == ["1 call"]


@pytest.mark.parametrize(("delay", "heard"), [(0, False), (0.2, False), (0.3, True)])
def test_a_call_just_after_a_computer_starts_its_next_play_is_ignored(delay, heard):
    match, clock = sit(RIGHT, SLOPPY, BLIND, PERSON)
    clock.time_of("1 draw")
    clock.wait(delay)
    assert call(match, 2) == heard
    assert match.record.state.lost_turns == (0, 0, int(heard))


def test_a_call_just_after_someone_elses_is_ignored():
    match, clock = sit(WRONG, PERSON, PERSON, PERSON)
    clock.act("0 draw", "0 drawn 0")
    assert call(match, 1)
    clock.act("1 draw")
    clock.wait(0.2)
    assert not call(match, 2)
    assert match.record.state.lost_turns == (0, 0, 0)


@pytest.mark.parametrize(
    ("players", "callers"), [((PERSON, BLIND, BLIND), []), ((PERSON, BLIND, PERSON), [2]), ((PERSON,) * 3, [1, 2])]
)
def test_who_the_big_button_could_be_calling_for(players, callers):
    match, clock = sit(RIGHT, *players)
    assert able_to_call(match) == []
    clock.act("0 draw")
    assert able_to_call(match) == callers
    assert not call(match, 0)


def test_a_stopped_clock_stops_the_hold_and_resuming_restarts_it():
    match, clock = sit(RIGHT, BLIND, BLIND, PERSON)
    clock.time_of("0 drawn 0")
    clock.wait(1.4)
    match.pause("menu")
    assert clock.wait(5) == []
    match.resume("menu")
    assert (clock.wait(1.4), clock.wait(0.2)) == ([], ["1 draw"])


@pytest.mark.parametrize("other", [PERSON, SHARP])
def test_a_win_is_confirmed_after_the_usual_hold(other):
    match, clock = sit("1d", PERSON, other)
    clock.act("0 draw", "0 drawn centre")
    assert clock.time_of("confirm") == pytest.approx(1.5, abs=FRAMES)
    assert match.over


def test_a_resumed_play_gets_its_hold_however_long_the_clock_has_run():
    record = position("1d | 4c")
    play(record, "0 draw, 0 drawn centre")
    assert Clock(Match.of(record, rng=Random(0)), now=1000).time_of("confirm") == pytest.approx(1001.5, abs=FRAMES)


def test_quitting_escapes_nothing():
    record = position("1d 9b | 4c", players=[PERSON, SHARP])
    play(record, "0 draw, 0 drawn 0")
    clock = Clock(Match.of(parse_record(record.text().encode()), rng=Random(0)))
    assert 0.8 <= clock.time_of("1 call") <= 1.4 + FRAMES


@pytest.mark.parametrize(("size", "decks"), [(2, 1), (7, 1), (20, 4)])
def test_computers_alone_deal_and_finish(size, decks, monkeypatch):
    monkeypatch.undo()
    record = Record("tivitti", rules.Options(decks=decks, penalty_cards=3), seats(*["easy"] * size))
    Clock(Match(catalogue.tivitti(), record, rng=Random(size), dealer=size - 1)).until(lambda: record.over, stride=2)
    assert (record.log[0].first, catalogue.tivitti().marks.first_dealer(record), len(record.state.winners)) == (
        0,
        size - 1,
        1,
    )
