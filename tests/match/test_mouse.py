"""One mouse among several people: the curtain, open hands and lent seats."""

from random import Random

import pytest

from game.match import IllegalMove, Match
from game.record import Record, parse_record
from game.rules import peppa as rules
from game.table.peppa.sheet import finished_deals
from tests.hands import MIXED
from tests.positions import Clock, peppa_deal, play_cards, seats, suggestion

ALONE = ("human", "easy", "medium", "medium")


def sit(record):
    match = Match.of(record, rng=Random(0))
    return match, Clock(match)


def test_one_person_needs_no_curtain():
    match, _ = sit(peppa_deal(MIXED, players=ALONE))
    match.mouse.drop_curtain()
    assert (match.mouse.holder, match.mouse.awaited, match.ready) == (0, None, True)


def test_a_hand_shows_only_after_its_owner_has_taken_the_mouse():
    record = Record("peppa", rules.choose_options(preset="hearts", target=30), seats("human", "easy", "human", "human"))
    (match, clock), lifted = sit(record), 0
    while clock.until(lambda: match.ready or match.over, stride=1) or not record.over:
        turn = match.record.state.turn
        if turn is None:
            match.carry_on()
        elif match.mouse.awaited is not None:
            assert (match.mouse.holder, match.mouse.awaited) == (None, turn)
            match.mouse.lift_curtain()
            lifted += 1
        else:
            assert match.mouse.holder == turn
            match.mouse.act(suggestion(record, "easy"), match.look().number)
            assert match.mouse.holder is None or match.mouse.holder == turn == match.record.state.turn
    dealers = [entry.dealer for entry in record.log if isinstance(entry, rules.Deal)]
    assert dealers == [(dealers[0] + number) % 4 for number in range(len(dealers))]
    assert lifted > 60
    assert (
        tuple(map(sum, zip(*(row.points for row in finished_deals(record)), strict=True))) == match.record.state.scores
    )


def test_a_match_resumed_in_the_middle_of_the_pass_starts_behind_the_curtain():
    match, clock = sit(peppa_deal(MIXED, passing="next"))
    clock.act("0 pass AC KC QC")
    match, _ = sit(parse_record(match.record.text().encode()))
    assert (match.mouse.holder, match.mouse.awaited) == (None, 1)


def test_open_hands_need_no_curtain_and_never_include_a_phone():
    record = peppa_deal(MIXED, players=("human", "human", "human", "easy"))
    play_cards(record, "2C")
    mouse = Match.of(record).mouse
    assert (mouse.awaited, mouse.open_sights()) == (1, [])
    mouse.open_hands = True
    assert (mouse.awaited, mouse.holder) == (None, 1)
    mouse.lent = frozenset({1})
    assert (mouse.holder, [sight.seat for sight in mouse.open_sights()]) == (0, [0, 2])


@pytest.mark.parametrize("players", [("human",) * 4, ALONE])
def test_the_mouse_neither_shows_nor_plays_a_seat_that_it_has_lent(players):
    match, _ = sit(peppa_deal(MIXED, players=players))
    mouse = match.mouse
    mouse.lift_curtain()
    sight = mouse.look()
    mouse.lent = frozenset({0})
    mouse.lift_curtain()
    assert (len(sight.view.hand), mouse.look().view.hand, mouse.awaited) == (13, (), None)
    with pytest.raises(IllegalMove, match="other_seat"):
        mouse.act(sight.offers[0], sight.number)
