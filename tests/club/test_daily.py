"""The daily game is the same for everyone, and counts once."""

import hashlib
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from game import locales
from game.bots.tivitti import right_action
from game.club import daily
from game.match import Match, Pace
from game.record import Seat, parse_record
from game.rules.tivitti import Action, Call, actions, judge, view
from game.storage.history import History
from game.storage.home import Home
from game.storage.results import Outcome
from game.storage.saves import Save
from game.table.tivitti.marks import new_mistake
from tests.positions import act

DAY = date(2026, 12, 25)


def play(day=DAY, profile="anna", beat=0.5, calls=True, reopen_every=0, **pace):
    """A faultless person, who calls every mistake or none."""
    match = Match.of(daily.table_on(day, Seat("Anna", profile=profile)), rng=Random())
    for _ in range(20_000):
        match.pace = Pace(**pace)
        length = len(match.record.log)
        match.tick(beat)
        state = match.record.state
        if calls and state.mistake and state.mover and state.drawn is None and not match.just_moved_on:
            act(match, Call(0))
        elif match.over:
            return match.record
        elif match.ready:
            act(match, right_action(view(state)))
        if reopen_every and length < len(match.record.log) and len(match.record.log) % reopen_every == 0:
            match = Match.of(parse_record(match.record.text().encode()), rng=Random())
    raise AssertionError("the game does not end")


def written(record):
    return [record.notation.write(entry) for entry in record.log]


@pytest.mark.parametrize("calls", [True, False])
def test_timing_language_and_reopening_change_nothing(calls):
    usual = written(play(calls=calls))
    locales.set_language("it")
    try:
        assert written(play(profile="ciro", calls=calls, beat=0.3, reopen_every=9, hold=2.6, leisure=0.6)) == usual
    finally:
        locales.set_language("en")


def test_every_version_of_python_and_of_the_game_plays_this_day_alike():
    log = written(play())
    assert (log[0]["stocks"][0], hashlib.sha256(repr(log).encode()).hexdigest()[:12]) == (
        "6d 5c 8b 6c 9b 3s 5s 10c 4b 6b",
        "e67be349e446",
    )


def test_people_whose_games_part_ways_meet_the_same_slips():
    def first_temptations(record):
        met = {}
        for before, entry, after in record.history():
            if isinstance(entry, Action) and entry.seat and not (before.drawn and before.mistake):
                for mistake in filter(None, (judge(before, each) for each in actions(before))):
                    where = entry.seat, mistake.card, bool(before.drawn)
                    met.setdefault(where, bool(new_mistake(before, after)))
        return met

    alike = []
    for day in (DAY + timedelta(days) for days in range(4)):
        one, other = (first_temptations(play(day, calls=calls)) for calls in (True, False))
        alike += [(one[key], other[key]) for key in one.keys() & other.keys()]
    assert alike.count((True, True)) > 3 * (alike.count((True, False)) + alike.count((False, True)))


def test_each_day_has_its_own_deal():
    def deal(day):
        match = Match.of(daily.table_on(day, Seat("Anna")))
        match.tick(0)
        return match.record.log[0]

    assert len({deal(DAY + timedelta(days)) for days in range(30)}) == 30


def test_only_a_players_first_try_counts(tmp_path):
    home = Home(tmp_path)
    for record in (play(calls=False), play(), play(profile="ciro")):
        Save(home, record).write()
    (anna,), (ciro,) = (History(home).solo_parts(profile) for profile in ("anna", "ciro"))
    assert daily.days_played([anna])[DAY.isoformat()].tally["catches"] == 0 < ciro.outcome.tally["catches"]


@pytest.mark.parametrize(
    ("days_ago", "expected"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3, 4, 5), 2), ((2, 3), 0), ((-1,), 0)]
)
def test_the_streak_stands_until_a_day_is_missed(days_ago, expected):
    today = date(2027, 1, 1)
    whole = Outcome(Seat("Anna"), False, False, Counter(), None)
    played = {(today - timedelta(days)).isoformat(): whole for days in days_ago}
    assert daily.streak(played, today) == expected
    assert daily.streak(dict.fromkeys(played, whole._replace(interrupted=True)), today) == 0
