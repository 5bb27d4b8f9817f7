"""From February 2027 the daily game has enough mistakes in it, whichever right moves the player makes."""

from datetime import date, timedelta
from random import Random

import pytest

from game.club import daily
from game.match import Match
from game.record import Seat, parse_record
from game.rules.tivitti import Action, judge
from game.table.tivitti.marks import unseen_mistakes


def play(day, seed, reopen_at=0):
    match, rng = Match.of(daily.table_on(day, Seat("Anna"))), Random(seed)
    match.run()
    for turn in range(1, 2000):
        if match.over:
            return match.record
        sight = match.chair(0).look()
        right = [move for move in sight.offers if isinstance(move, Action) and not judge(sight.view, move)]
        match.chair(0).act(rng.choice(right), sight.number)
        match.run()
        if turn == reopen_at:
            match = Match.of(parse_record(match.record.text().encode()))
            match.run()
    raise AssertionError("the game does not end")


def mistakes(record):
    return len(unseen_mistakes(record)) + sum(bool(s.verdict and s.verdict.mistake) for s in record.positions())


@pytest.mark.parametrize("days", range(10))
def test_a_faultless_player_who_never_calls_sees_six_mistakes(days):
    assert min(mistakes(play(date(2027, 2, 1) + timedelta(days), seed)) for seed in range(2)) >= 6


def test_closing_the_window_changes_nothing():
    assert play(date(2027, 2, 2), 0, reopen_at=7).log == play(date(2027, 2, 2), 0).log


def test_the_last_days_of_january_keep_their_games():
    assert [mistakes(play(date(2027, 1, day), 0)) for day in range(27, 32)] == [6, 3, 2, 6, 8]
