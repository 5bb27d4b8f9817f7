"""A live match of Peppa: the curtain, undo, finishing a deal and the coach."""

from random import Random

import pytest

from game.record import Record, parse_record
from game.rules import peppa as rules
from game.table.peppa.table import PeppaTable, Row, hands_played, score_sheet
from game.table.thinker import Thinker
from tests.hands import EARLY, EARLY_PLAY, MIXED, MIXED_PLAY
from tests.positions import Clock, move, peppa_deal, play_cards, play_on, seats

ALONE = ("human", "easy", "medium", "medium")


class Oracle(Thinker):
    """Has no answer until it is given one."""

    reply = None

    def answer(self):
        if not self.busy or self.reply is None:
            return None
        self.cancel()
        return self.reply


def sit(record, thinker=None):
    table = PeppaTable(record, Random(0), thinker=thinker or Oracle())
    return table, Clock(table)


def act(clock, text):
    clock.table.submit(move(clock.table.record, text))
    clock.until(lambda: clock.table.ready)


def test_one_person_needs_no_curtain():
    table, _ = sit(peppa_deal(MIXED, players=ALONE))
    table.drop_curtain()
    assert (table.holder, table.awaited, table.ready) == (0, None, True)


def test_a_hand_shows_only_after_its_owner_has_taken_the_mouse():
    record = Record("peppa", rules.choose_options(preset="hearts", target=30), seats("human", "easy", "human", "human"))
    (table, clock), lifted = sit(record), 0
    while clock.until(lambda: table.ready, stride=1) or not record.over:
        turn = table.state.turn
        if turn is None:
            table.carry_on()
        elif table.awaited is not None:
            assert (table.holder, table.awaited) == (None, turn)
            table.lift_curtain()
            lifted += 1
        else:
            assert table.holder == turn
            table.submit(table.suggest(table.state, "easy", 0))
            assert table.holder is None or table.holder == turn == table.state.turn
    dealers = [entry.dealer for entry in record.log if isinstance(entry, rules.Deal)]
    assert dealers == [(dealers[0] + number) % 4 for number in range(len(dealers))]
    assert lifted > 60
    assert tuple(map(sum, zip(*(row.points for row in score_sheet(record)), strict=True))) == table.state.scores


def test_a_match_resumed_in_the_middle_of_the_pass_starts_behind_the_curtain():
    table, clock = sit(peppa_deal(MIXED, passing="next"))
    act(clock, "0 pass AC KC QC")
    table, _ = sit(parse_record(table.record.text().encode()))
    assert (table.holder, table.awaited) == (None, 1)


def test_undo_takes_back_the_persons_move_and_the_replies_and_marks_the_match():
    table, clock = sit(peppa_deal(MIXED, players=ALONE, passing="next"))
    dealt = table.state
    assert not table.can_undo
    act(clock, "0 pass AC KC QC")
    passed = table.state
    act(clock, "0 play 2C")
    assert not table.record.assisted
    for earlier in (passed, dealt):
        table.undo()
        clock.wait(1)
        assert table.state == earlier == parse_record(table.record.text().encode()).state
        assert table.shown_length == len(table.record.log)
    assert table.record.assisted and not table.can_undo


def test_undo_while_a_card_is_in_flight_leaves_one_step_to_show():
    table, _ = sit(peppa_deal(MIXED, players=ALONE))
    table.submit(move(table.record, "0 play 2C"))
    table.undo()
    assert [(step.state, step.log_length) for step in table.steps] == [(table.state, 1)]


def test_there_is_no_undo_with_several_people():
    table, clock = sit(peppa_deal(MIXED))
    act(clock, "0 play 2C")
    table.undo()
    assert (table.can_undo, len(table.record.log), table.record.assisted) == (False, 2, False)


@pytest.mark.parametrize("preset", ["tencia", "torino"])
def test_finishing_a_deal_gives_the_scores_of_playing_it_out(preset):
    record = peppa_deal(EARLY, preset=preset)
    table, _ = sit(record)
    play_cards(record, EARLY_PLAY[:-3])
    assert not table.can_finish
    play_cards(record, "QH")
    played_out = play_on(parse_record(record.text().encode()), seed=0, length=53)
    assert table.can_finish
    table.finish_deal()
    assert (table.state.phase, table.state.scores, record.assisted) == ("deal", played_out.state.scores, False)


def test_a_deal_whose_tricks_score_is_played_to_the_end():
    record = peppa_deal(EARLY, preset="scivolosa")
    play_cards(record, EARLY_PLAY)
    assert not sit(record)[0].can_finish


def test_the_score_sheet_and_the_tally():
    record = peppa_deal(MIXED)
    dealt = list(record.state.hands)
    play_cards(record, MIXED_PLAY)
    assert score_sheet(record) == [Row((12, 14, 0, 0), cappotto=None, peppa_taker=1)]
    assert dict(PeppaTable.tally(record)[1]) == {"peppas": 1, "deals": 1, "points": 14}
    assert hands_played(record.state) == dealt


def test_a_hint_marks_the_match_as_assisted_and_arrives_later():
    table, clock = sit(peppa_deal(MIXED, players=ALONE))
    table.ask_hint()
    clock.wait(1)
    assert (table.record.assisted, table.hint, table.idle) == (True, None, False)
    table.thinker.reply = "advice"
    clock.wait(0.1)
    assert (table.hint, table.idle) == ("advice", True)
    act(clock, "0 play 2C")
    assert table.hint is None


def test_a_hint_left_at_an_earlier_table_is_not_taken_for_a_move():
    earlier, _ = sit(peppa_deal(MIXED, players=ALONE))
    earlier.ask_hint()
    earlier.thinker.reply = "advice"
    _, clock = sit(peppa_deal(MIXED, players=ALONE[::-1]), earlier.thinker)
    assert clock.wait(0.5) == ["0 play 2C"]


def test_a_slow_computers_move_is_not_taken_for_advice():
    table, clock = sit(peppa_deal(MIXED, players=("expert", "human", "easy", "easy")))
    assert clock.wait(5) == []
    table.thinker.reply = move(table.record, "0 play 2C")
    table.collect_advice()
    table.ask_review(1)
    assert (clock.wait(0.1), table.hint) == (["0 play 2C"], None)


@pytest.mark.parametrize("target", [100, 1], ids=["between deals", "after the match"])
def test_a_review_arrives_and_is_no_assistance(target):
    record = peppa_deal(MIXED, scores=[0, 0, 0, 1], players=ALONE, target=target)
    play_cards(record, MIXED_PLAY)
    table, clock = sit(record)
    table.thinker.reply = []
    table.ask_review(0)
    clock.wait(0.1)
    assert (table.lapses, table.idle, record.assisted, record.over) == ([], True, False, target == 1)
