from dataclasses import replace

import pytest

from game.bots.peppa.advice import Grade
from game.record import parse_record
from game.table.peppa.analysis import Analysis
from game.table.thinker import Thinker
from tests.quick_coach import careless_match, hurry_the_coach


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    hurry_the_coach(monkeypatch)


def analysed(record, length=1):
    analysis = Analysis(record, Thinker())
    while analysis.progress(analysis.deal_at(length)) < 1:
        analysis.work_on(length)
    return analysis


def test_only_finished_deals_are_laid_open():
    record = careless_match(deals=3)
    record.rewind(130)
    analysis = Analysis(record, Thinker())
    assert analysis.deals == [range(1, 58), range(58, 115)]
    assert [analysis.deal_at(length)[0] for length in (0, 57, 58, 130)] == [1, 1, 58, 58]


def test_the_move_on_show_is_judged_first_and_then_the_persons():
    analysis = Analysis(careless_match(), Thinker())
    order = [analysis.work_on(3) for _ in range(16)]
    assert order[:2] == [None, 3]
    assert {analysis.seat_at(length) for length in order[2:]} == {0}
    assert analysis.accuracy(analysis.deals[0], 0) is not None and analysis.accuracy(analysis.deals[0], 2) is None


def test_careless_play_is_less_accurate_and_each_lapse_has_a_reason():
    analysis = analysed(careless_match())
    (deal,) = analysis.deals
    careless, *careful = (analysis.accuracy(deal, seat) for seat in range(4))
    assert 0 < careless < min(careful) <= 100
    assert analysis.lapses(deal, 0)
    for length in analysis.lapses(deal, 0):
        judgement = analysis.judgements[length]
        assert judgement.hint.other == judgement.move and judgement.hint.why.reason != "estimate"
    last = analysis.judgements[deal[-1]]
    assert (last.grade, last.expected) == (Grade.FORCED, pytest.approx(analysis.scores(deal)[last.move.seat]))


def test_a_retry_is_the_game_before_the_move_and_counts_for_nobody():
    record = careless_match()
    record.evening = "tonight"
    again = Analysis(record, Thinker()).retry(20)
    assert parse_record(again.text().encode()).state == again.state == list(record.positions())[19]
    assert (again.assisted, again.evening, again.seats[0].profile, len(record.log)) == (True, "", "", 57)


def test_a_retry_among_computers_seats_a_person():
    record = careless_match()
    record.seats = (replace(record.seats[0], player="easy"), *record.seats[1:])
    again = Analysis(record, Thinker()).retry(20)
    assert again.people == [again.state.turn]
