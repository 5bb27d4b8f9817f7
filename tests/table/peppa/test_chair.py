"""What Peppa adds to a chair: passing all at once, the next deal, undo and hints."""

from random import Random

import pytest

from game import catalogue
from game.bots import peppa as bots
from game.match import IllegalMove, Match, TooLate
from game.rules.peppa import Pass
from game.table.peppa import AskHint, NextDeal, PassDue, Undo
from tests.hands import MIXED, MIXED_PLAY
from tests.positions import peppa_deal, play_cards

ALONE = ("human", "medium", "medium", "medium")


def sit(record, **keywords):
    return Match(catalogue.peppa(), record, rng=Random(0), **keywords)


def test_passes_are_taken_in_any_order_from_one_sight():
    match = sit(peppa_deal(MIXED, passing="next"))
    sights = {seat: match.chair(seat).look() for seat in range(4)}
    for seat in (2, 0, 3, 1):
        assert match.chair(seat).look().offers == (PassDue(seat, 3),)
        match.chair(seat).act(Pass(seat, sights[seat].view.hand[:3]), sights[seat].number)
        match.tick(0)
    assert match.look().view.phase == "play"


def test_two_people_who_ask_for_the_next_deal_get_one():
    record = peppa_deal(MIXED)
    play_cards(record, MIXED_PLAY)
    match = sit(record)
    seen = match.look().number
    match.chair(3).act(NextDeal(3), seen)
    with pytest.raises(TooLate):
        match.chair(1).act(NextDeal(1), seen)
    with pytest.raises(IllegalMove, match="not_offered"):
        match.chair(1).act(NextDeal(1), seen + 1)
    assert record.state.deal_number == 1


def test_a_pass_chosen_before_an_undo_is_late():
    match = sit(peppa_deal(MIXED, passing="next", players=ALONE))
    chair = match.chair(0)
    first = chair.look()
    chair.act(Pass(0, first.view.hand[:3]), first.number)
    match.run()
    chair.act(Undo(0), chair.look().number)
    match.run()
    with pytest.raises(TooLate):
        chair.act(Pass(0, first.view.hand[:3]), first.number)
    assert chair.look().view == first.view and chair.look().number > first.number


def test_every_computer_thinks_while_the_card_before_is_moving(monkeypatch):
    asked, choose = [], bots.choose
    monkeypatch.setattr(bots, "choose", lambda view, *rest: asked.append(view.seat) or choose(view, *rest))
    match = sit(peppa_deal(MIXED, players=ALONE), on_screen=True)
    sight = match.chair(0).look()
    match.chair(0).act(sight.offers[0], sight.number)
    for _ in range(5):
        match.tick(0)
    assert (asked[:3], len(match.record.log), match.look().moving) == ([1, 2, 3], 2, True)


def test_without_numpy_the_strong_levels_play_as_medium(monkeypatch):
    choose = bots.choose

    def choose_without_numpy(view, level, rng):
        if level == "expert":
            raise ImportError("numpy")
        return choose(view, level, rng)

    monkeypatch.setattr(bots, "choose", choose_without_numpy)
    match = sit(peppa_deal(MIXED, players=["expert"] * 4, target=1))
    match.run()
    assert match.over and match.trouble == "peppa.without_numpy"


def test_a_hint_goes_only_to_the_seat_that_asked():
    match = sit(peppa_deal(MIXED))
    match.chair(0).act(AskHint(0), match.look().number)
    match.run()
    assert str(match.chair(0).look().hint.move.card) == "2C"
    assert (match.chair(1).look().hint, match.look().hint) == (None, None)
