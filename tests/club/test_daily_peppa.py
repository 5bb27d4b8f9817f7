"""The daily Peppa is the same for everyone, and shares Tivitti's calendar."""

import json
import re
from datetime import date, timedelta
from random import Random

import pytest

from game.bots.peppa import choose, coach
from game.club import daily, solo
from game.club.people import Players
from game.club.reckoner import Reckoner
from game.match import Match
from game.record import Seat, parse_record
from game.rules.peppa import Deal
from game.storage.home import Home
from game.storage.saves import Save
from game.storage.skill import Round
from game.storage.stored import digest
from game.table.thinker import Thinker
from tests.positions import act, play_on
from tests.quick_coach import hurry_the_coach

DAY = date(2026, 12, 25)


def play(record, beat=5.0, level="medium", reopen=False, after_a_deal=lambda record: None):
    match = Match.of(record, rng=Random())
    while not match.over:
        match.tick(beat)
        sight = match.chair(0).look()
        if 0 in sight.waiting_for:
            act(match, choose(sight.view, level, Random(0)))
            match = (
                Match.of(parse_record(match.record.text().encode()))
                if reopen and not len(sight.view.hand) % 6
                else match
            )
        if match.record.log and match.record.state.turn is None:
            after_a_deal(match.record)
            if not match.record.over:
                match.carry_on()
    return match.record


def table(day=DAY):
    return daily.table_on(day, Seat("Anna"), "peppa")


def moves(record):
    """Passes may be made in any order."""
    written = [str(record.notation.write(entry)) for entry in record.log]
    return [each for each in written if " pass " not in each] + sorted(each for each in written if " pass " in each)


def test_it_is_three_deals_with_the_same_play_at_any_pace_and_in_any_version():
    quick, slow = play(table()), play(table(), beat=0.2, reopen=True)
    assert moves(quick) == moves(slow) and digest(str(moves(quick))) == "26f50fcb"
    deals = [
        [entry for entry in record.log if isinstance(entry, Deal)] for record in (quick, play(table(), level="easy"))
    ]
    assert (
        deals[0] == deals[1] and len({deal.hands for deal in deals[0]}) == len({deal.dealer for deal in deals[0]}) == 3
    )
    tomorrow = Match.of(table(DAY + timedelta(1)))
    tomorrow.tick(0)
    assert tomorrow.record.log[0].hands not in [deal.hands for deal in deals[0]]


@pytest.fixture
def anna(tmp_path):
    return Players(Home(tmp_path)).enrol(Seat("Anna"))


def test_either_game_keeps_the_streak_and_practice_does_not(tmp_path, anna):
    home = Home(tmp_path)
    for ago, game, practice in ((2, "peppa", True), (2, "tivitti", True), (1, "tivitti", False), (0, "peppa", False)):
        save = solo.daily_game(home, anna, game, DAY - timedelta(ago), practice=practice)
        play_on(save.record, ago, 3)
        assert save.record.format == (1 if (game, practice) == ("tivitti", False) else 2)
        play_on(save.record, ago)
        save.write()
    diary = daily.Diary(home, anna)
    assert diary.streak(DAY) == 2 and diary.outcome("peppa", DAY) and not diary.outcome("tivitti", DAY)
    assert [json.loads(home.path(f"results/{name}").read_bytes())["format"] for name in home.names("results")] == [1, 2]


def test_each_game_of_the_day_goes_on_by_itself(tmp_path, anna):
    home = Home(tmp_path)
    begun = solo.daily_game(home, anna, "peppa", DAY)
    play_on(begun.record, 0, 3)
    begun.write()
    assert solo.daily_game(home, anna, "peppa", DAY, practice=True).name == begun.name
    assert not solo.daily_game(home, anna, "tivitti", DAY).record.log


def test_the_day_keeps_its_first_pars_and_its_boast_names_no_card(tmp_path, anna, monkeypatch):
    hurry_the_coach(monkeypatch)
    home = Home(tmp_path)
    for par, level in ((6.4, "medium"), (20.0, "easy")):
        monkeypatch.setattr(coach, "par", lambda view, par=par: par)
        monkeypatch.setattr(coach, "weigh", lambda view, move: coach.Loss(0, 0, move))
        reckoner = Reckoner(home, Thinker())
        Save(home, play(daily.table_on(DAY, anna, "peppa"), level=level, after_a_deal=reckoner.count)).write()
        assert bool(daily.Diary(home, anna).boast("peppa", DAY)) == (level == "easy"), "not before the pars are known"
        while reckoner.busy:
            reckoner.work()
    diary = daily.Diary(home, anna)
    rounds, took = diary.rounds(DAY), diary.outcome("peppa", DAY).tally["points"]
    assert [each.par for each in rounds] == [6.4] * 3 and daily.over_par(rounds) == took - 18
    lines = f"Peppa of the day · 25 December 2026\n[🟢🟡🔴]{{3}} {took} points, par 18 \\([-−+]\\d+\\)"
    assert re.fullmatch(lines, diary.boast("peppa", DAY))
    assert [daily.against_par(daily.over_par([Round(took, 5.6)])) for took in (0, 6, 26)] == ["−6", "par", "+20"]
