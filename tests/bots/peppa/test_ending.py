"""The plain-Python solver and its deals, held to the rules."""

import random
from itertools import islice, permutations
from statistics import fmean

import pytest

from game.bots.peppa.guard.fitting import fitting_hands
from game.bots.peppa.guard.solver import Solver
from game.bots.peppa.standing import scale
from game.rules import peppa
from game.rules.errors import IllegalMove


def leads_with_best_play(state):
    """Each seat's lead over the average of the others, by trying every card under the real rules."""
    if state.turn is None:
        costs = [-score if state.rules.high_wins else score for score in state.scores]
        return [(sum(costs) - state.seats * cost) / (state.seats - 1) for cost in costs]
    results = [leads_with_best_play(peppa.apply(state, move)) for move in peppa.moves(state)]
    most = max(result[state.turn] for result in results)
    return [fmean(each) for each in zip(*(r for r in results if r[state.turn] > most - 1e-9), strict=True)]


def assert_solved_as_the_rules_would(tables, dealt, rng):
    for state, _ in list(tables.play_out(dealt, "random", rng))[-2 * dealt.seats :]:
        view = peppa.view(state, state.turn)
        cards = peppa.legal_cards(view)
        for card, worth in zip(cards, Solver(view, 10**6).worths(state.hands, cards), strict=True):
            exact = leads_with_best_play(peppa.apply(state, peppa.Play(view.seat, card)))
            assert [each * scale(view) for each in worth[:-1]] == pytest.approx(exact)


def test_endings_are_solved_as_the_rules_would_in_every_preset(tables, preset, rng):
    for _ in range(4):
        assert_solved_as_the_rules_would(tables, tables.dealt(tables.any_options(preset, rng), rng), rng)


def test_endings_are_solved_as_the_rules_would_at_every_table(tables, seats, rng):
    for _ in range(4):
        dealt = tables.dealt(tables.any_house_rules(seats, rng), rng, seats=seats)
        assert_solved_as_the_rules_would(tables, dealt, rng)


def could_have_happened(view, hands):
    plays = [peppa.Play(*play) for trick in (*view.tricks, view.trick) for play in trick.plays()]
    whole = tuple((*hand, *(play.card for play in plays if play.seat == seat)) for seat, hand in enumerate(hands))
    state = peppa.apply(peppa.start(view.options, view.seats), peppa.Deal(view.dealer, whole))
    try:
        for play in plays:
            state = peppa.apply(state, play)
    except IllegalMove:
        return False
    return True


def test_the_fitting_deals_are_all_those_that_could_have_happened(tables, rng):
    for _ in range(3):
        history = list(tables.play_out(tables.dealt(peppa.Options(passing="none"), rng), "random", rng))
        view = peppa.view(history[-6][0], history[-6][0].turn)
        others = [seat for seat in range(4) if seat != view.seat]
        hidden = [card for seat in others for card in history[-6][0].hands[seat]]
        every = set()
        for order in map(iter, permutations(hidden)):
            hands = {seat: islice(order, view.hand_sizes[seat]) for seat in others}
            every.add(tuple(view.rules.sort(hands.get(seat, view.hand)) for seat in range(4)))
        found = {tuple(map(view.rules.sort, hands)) for hands in fitting_hands(view, random.Random(1))}
        assert found == {hands for hands in every if could_have_happened(view, hands)}


def test_a_passed_card_is_with_whoever_was_given_it(tables, seats, rng):
    state, _ = list(tables.play_out(tables.dealt(peppa.Options(), rng, seats=seats), "random", rng))[seats]
    view = peppa.view(state, state.turn)
    deals = list(islice(fitting_hands(view, rng), 5))
    assert [set(view.passed) <= set(hands[view.passes_to]) for hands in deals] == [True] * 5
