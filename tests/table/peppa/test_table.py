"""A live match of Peppa: undo, finishing a deal and the coach."""

from random import Random

import pytest

from game import catalogue
from game.match import IllegalMove, Match
from game.record import parse_record
from game.table.peppa import AskHint, Claim, Undo
from game.table.peppa.sheet import finished_deals
from game.table.thinker import Thinker
from tests.hands import EARLY, EARLY_PLAY, LAST_STAND, LAST_STAND_PLAY, MIXED, MIXED_PLAY
from tests.positions import Clock, act, move, peppa_deal, play_cards, play_on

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
    match = Match(catalogue.peppa(), record, rng=Random(0), thinker=thinker or Oracle())
    return match, Clock(match)


def take_turn(clock, text):
    clock.act(text)
    clock.until(lambda: clock.match.ready)


def may(match, intent):
    return intent in match.chair(intent.seat).look().aids


def test_undo_takes_back_the_persons_move_and_the_replies_and_marks_the_match():
    match, clock = sit(peppa_deal(MIXED, players=ALONE, passing="next"))
    dealt = match.record.state
    assert not may(match, Undo(0))
    take_turn(clock, "0 pass AC KC QC")
    passed = match.record.state
    take_turn(clock, "0 play 2C")
    assert not match.record.assisted
    for earlier in (passed, dealt):
        act(match, Undo(0))
        clock.wait(1)
        assert match.record.state == earlier == parse_record(match.record.text().encode()).state
        assert match.shown_length == len(match.record.log)
    assert match.record.assisted and not may(match, Undo(0))


def test_undo_while_a_card_is_in_flight_leaves_one_step_to_show():
    match, _ = sit(peppa_deal(MIXED, players=ALONE))
    dealt = match.mouse.look().view
    act(match, "0 play 2C")
    act(match, Undo(0))
    assert (match.mouse.look().view, match.look().moving) == (dealt, True)
    match.shown()
    assert (match.shown_length, match.look().moving) == (1, False)


def test_there_is_no_undo_with_several_people():
    match, clock = sit(peppa_deal(MIXED))
    take_turn(clock, "0 play 2C")
    with pytest.raises(IllegalMove, match="not_offered"):
        act(match, Undo(0))
    assert (may(match, Undo(0)), len(match.record.log), match.record.assisted) == (False, 2, False)


@pytest.mark.parametrize("preset", ["tencia", "torino"])
def test_finishing_a_deal_gives_the_scores_of_playing_it_out(preset):
    record = peppa_deal(EARLY, preset=preset)
    match, _ = sit(record)
    play_cards(record, EARLY_PLAY[:-3])
    assert not may(match, Claim(2))
    play_cards(record, "QH")
    played_out = play_on(parse_record(record.text().encode()), seed=0, length=53)
    assert may(match, Claim(2))
    act(match, Claim(2))
    assert (match.record.state.phase, match.record.state.scores, record.assisted) == (
        "deal",
        played_out.state.scores,
        False,
    )


def test_a_deal_whose_tricks_score_is_played_to_the_end():
    record = peppa_deal(EARLY, preset="scivolosa")
    play_cards(record, EARLY_PLAY)
    assert not may(sit(record)[0], Claim(2))


def test_the_score_sheet_and_the_tally():
    record = peppa_deal(MIXED)
    play_cards(record, MIXED_PLAY)
    (deal,) = finished_deals(record)
    assert (deal.points, deal.cappotto, deal.peppa_taker) == ((12, 14, 0, 0), None, 1)
    assert (deal.before, deal.after) == ((0, 0, 0, 0), (12, 14, 0, 0))
    assert dict(catalogue.peppa().marks.tally(record)[1]) == {"peppas": 1, "deals": 1, "points": 14}


def test_a_hint_marks_the_match_as_assisted_and_arrives_later():
    oracle = Oracle()
    match, clock = sit(peppa_deal(MIXED, players=ALONE), oracle)
    act(match, AskHint(0))
    clock.wait(1)
    assert (match.record.assisted, match.mouse.look().hint, match.idle) == (True, None, False)
    oracle.reply = "advice"
    clock.wait(0.1)
    assert (match.mouse.look().hint, match.idle) == ("advice", True)
    take_turn(clock, "0 play 2C")
    assert match.mouse.look().hint is None


def test_a_hint_left_at_an_earlier_table_is_not_taken_for_a_move():
    oracle = Oracle()
    earlier, _ = sit(peppa_deal(MIXED, players=ALONE), oracle)
    act(earlier, AskHint(0))
    oracle.reply = "advice"
    _, clock = sit(peppa_deal(MIXED, players=ALONE[::-1]), oracle)
    assert clock.wait(0.5) == ["0 play 2C"]


def test_a_slow_computers_move_is_not_taken_for_advice():
    oracle = Oracle()
    match, clock = sit(peppa_deal(MIXED, players=("expert", "human", "easy", "easy")), oracle)
    assert clock.wait(5) == []
    oracle.reply = move(match.record, "0 play 2C")
    assert (clock.wait(0.1), match.mouse.look().hint) == (["0 play 2C"], None)


def test_mediums_long_thought_against_a_cappotto_is_left_to_the_thinker():
    record = peppa_deal("|".join(LAST_STAND), players=("human", "medium", "human", "human"))
    play_cards(record, LAST_STAND_PLAY)
    oracle = Oracle()
    match, _ = sit(record, oracle)
    match.tick(1)
    assert oracle.busy and record.state.turn == 1
    assert str(Thinker.answer(oracle).card) == "AC"
