"""`easy` errs as a beginner does, and `medium` keeps its guards, at every table."""

import random
from dataclasses import replace

import pytest

from game.bots.peppa import choose
from game.rules import peppa
from game.rules.cards import card, cards


def test_easy_never_leads_the_peppa_to_take_her_itself(tables):
    hands = (
        "AC KC 3D 4D 5D 6D 7D 2H 3H 4H 5H 4S QS",
        "2C 3C 4C 5C 8D 9D TD 6H 7H 8H 2S 3S 5S",
        "6C 7C 8C 9C JD QD KD 9H TH JH 6S 7S 8S",
        "TC JC QC 2D AD QH KH AH 9S TS JS KS AS",
    )
    view = tables.written(hands, "2C 6C TC AC")
    led = {choose(view, "easy", random.Random(seed)).card for seed in range(200)}
    assert card("QS") not in led and len(led) > 3


def test_easy_takes_the_peppa_only_when_it_must(tables, seats, rng):
    chances = 0
    for _ in range(25):
        for state, move in tables.play_out(
            tables.dealt(tables.any_house_rules(seats, rng), rng, seats=seats), "easy", rng
        ):

            def takes_her(play, state=state):
                trick = state.trick._replace(cards=(*state.trick.cards, play.card))
                return state.rules.peppa in trick.cards and trick.taker(state.rules) == play.seat

            if len({takes_her(play) for play in peppa.moves(state)}) == 2:
                chances += 1
                assert not takes_her(move)
    assert chances > 10


def test_medium_never_passes_the_guard_of_a_high_spade(tables, seats, rng):
    exposed = 0
    for _ in range(100):
        view = peppa.view(tables.dealt(peppa.Options(pass_count=rng.randint(1, 4)), rng, seats=seats), 0)
        spades = [each for each in view.rules.deck if each.suit == "S"]
        hand = {*rng.sample(spades[-3:], rng.randint(1, 3)), *rng.sample(spades[:-3], rng.randint(1, 4))}
        others = [each for each in view.rules.deck if each.suit != "S"]
        view = replace(view, hand=view.rules.sort([*hand, *rng.sample(others, len(view.hand) - len(hand))]))
        passed = set(choose(view, "medium", rng).cards)
        if set(spades[-3:]) & hand - passed:
            exposed += 1
            assert not passed & set(spades[:-3])
    assert exposed > 10


@pytest.mark.parametrize("jack", [True, False])
def test_medium_takes_the_jack_of_diamonds_only_when_it_pays(tables, jack):
    hands = (
        "2C AC 5D 6D 7D 8D 2S 3S 4S 2H 3H 4H 5H",
        "3C 4C 5C 6C JD 9D TD 5S 6S 7S 6H 7H 8H",
        "7C 8C 9C TC 8S 9S TS JS QS 9H TH JH QH",
        "JC QC KC 2D 3D 4D QD KD AD KS AS KH AH",
    )
    view = tables.written(hands, "2C 3C 7C JC  QC AC 4C 8C  5D JD QH", jack_of_diamonds=jack)
    played = choose(view, "medium", random.Random(0)).card
    assert (played in cards("QD KD AD")) == jack
