"""A game that stopped early, or in which a seat changed hands, counts only for whoever played it."""

import json

import pytest

from game.club.evening import follow_seats, load_evening
from game.club.next_game import next_tonight, plan_evening, start_game
from game.club.people import Players
from game.record import Seat
from game.rules import peppa, tivitti
from game.storage.home import Home
from tests.positions import play_on
from tests.storage.folders import career, load_results

FAMILY = [Seat(name) for name in ("Anna", "Ciro", "Rosa", "Salvo")]
COMPUTER = Seat("Gufo", "easy")


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def retold(home, save, *changes):
    """Play a whole game, and say afterwards that the winner's seat went to these holders at these shares of it."""
    whole = play_on(save.record.undealt(), 3)
    record, (seat,) = save.record, whole.winners
    first = record.seats[seat]
    for length, entry in enumerate(whole.log):
        for share, holder in changes:
            if length == max(1, int(share * len(whole.log))):
                record.hand_over(seat, holder or first)
        record.add(entry)
        if not record.over and record.handovers and record.handovers[-1].after == length:
            follow_seats(home, record)
    save.write()
    return first


def test_a_leaver_gets_neither_the_computers_win_nor_its_mistakes(home):
    save = start_game(home, "tivitti", tivitti.Options(), FAMILY)
    leaver = retold(home, save, (0, COMPUTER))
    (result,), theirs = load_results(home), career(home, leaver.profile, "tivitti")
    assert next(each for each in result.outcomes if each.won).tally["mistakes"] > 0
    assert (theirs.games, theirs.wins, +theirs.tally) == (0, 0, {})
    assert json.loads(home.path(f"results/{save.name}").read_bytes())["format"] == 2


def test_nor_does_someone_who_comes_for_the_last_moves(home):
    late = Players(home).enrol(Seat("Marco"))
    retold(home, start_game(home, "tivitti", tivitti.Options(), FAMILY), (0.9, late))
    assert career(home, late.profile, "tivitti").wins == 0


def test_someone_who_steps_out_keeps_the_win_but_gets_no_star_or_streak(home):
    back = retold(home, start_game(home, "tivitti", tivitti.Options(), FAMILY), (0.5, COMPUTER), (0.6, None))
    theirs = career(home, back.profile, "tivitti")
    assert (theirs.wins, theirs.streak, theirs.tally["stars"]) == (1, 0, 0)
    others = [player for player in Players(home).all() if player.id != back.profile]
    assert all(career(home, player.id, "tivitti").tally["stars"] for player in others)


def test_only_an_interrupted_result_has_format_2(home):
    whole, stopped = (start_game(home, "tivitti", tivitti.Options(stake=2), FAMILY) for _ in range(2))
    play_on(whole.record, 0)
    play_on(stopped.record, 1, 30).stop()
    for save in (whole, stopped):
        save.write()
    formats = [json.loads(home.path(f"results/{save.name}").read_bytes())["format"] for save in (whole, stopped)]
    assert (formats, [result.stopped for result in load_results(home)]) == ([1, 2], [False, True])


def tonight(home, game="tivitti", options=tivitti.Options(), company=FAMILY):  # noqa: B008
    plan_evening(home, game, options, company, "")
    return next_tonight(home, load_evening(home).id).save


def test_a_stand_in_takes_no_place_on_the_podium_and_no_seat_in_the_next_game(home):
    leaver = retold(home, tonight(home), (0, COMPUTER))
    evening = load_evening(home)
    points = {each.seat.name: each.points for each in evening.standings()}
    assert (points[leaver.name], points["Gufo"]) == (1, 0)
    assert {seat.name for seat in evening.table.seats} == {seat.name for seat in FAMILY} - {leaver.name}


def test_unless_the_game_needs_it(home):
    save = tonight(home, "peppa", peppa.choose_options(preset="torino"))
    play_on(save.record, 0, 9).hand_over(1, COMPUTER)
    save.write()
    assert [seat.name for seat in load_evening(home).table.seats] == ["Anna", "Gufo", "Rosa", "Salvo"]


def test_changing_the_players_in_mid_game_fills_the_empty_seats(home):
    save = tonight(home)
    play_on(save.record, 0, 9)
    save.write()

    def seated_after(*names):
        plan_evening(home, "tivitti", tivitti.Options(), list(map(Seat, names)), save.record.evening)
        evening = load_evening(Home(home.folder))
        assert tuple(seat.name for seat in evening.everyone) == names
        return [seat.name if seat.person else "" for seat in evening.under_way.record.seats]

    assert seated_after("Anna", "Marco") == ["Anna", "Marco", "", ""]
    assert seated_after("Anna", "Marco", "Salvo") == ["Anna", "Marco", "", "Salvo"]
