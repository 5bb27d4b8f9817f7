"""The NumPy engine must be the same game as game.rules.peppa."""

from dataclasses import replace

import numpy as np

from game.bots.peppa.search import bits, features
from game.bots.peppa.search.choices import TRAITS, choices
from game.bots.peppa.search.deals import Deals, advantage
from game.bots.peppa.search.encoding import EncodedView, faces, house_of, numbers
from game.rules import peppa
from game.rules.cards import FRENCH
from game.rules.peppa.scoring import scores_settled


def mirror(states):
    """The batch engine's copy of freshly dealt states, with seat 0 after the dealer."""
    number, seats = numbers(states[0].options.preset), states[0].seats
    holders = np.full((len(states), 52), -1)
    for row, state in enumerate(states):
        for seat, hand in enumerate(state.hands):
            holders[row, [number[card] for card in hand]] = (seat - state.dealer - 1) % seats
    hands = np.stack([bits.gather(holders == seat) for seat in range(seats)])
    return Deals(house_of(states[0].options, 0, seats=seats), hands)


def in_step(states, rng):
    """Play both engines with the same random moves; yields before each play and at the end."""
    face = faces(states[0].options.preset)
    deals = mirror(states)
    passes = [[[] for _ in state.hands] for state in states]
    while not deals.over:
        passing = deals.passes_left
        if not passing:
            yield deals, states
        picks = [rng.choice(np.flatnonzero(legal).tolist()) for legal in bits.spread(deals.legal())]
        for row, (state, pick) in enumerate(zip(states, picks, strict=True)):
            seat = (int(deals.mover[row]) + state.dealer + 1) % state.seats
            if not passing:
                states[row] = peppa.apply(state, peppa.Play(seat, face[pick]))
                continue
            passes[row][seat].append(face[pick])
            if passing == 1:
                states[row] = peppa.apply(state, peppa.Pass(seat, tuple(passes[row][seat])))
        deals.move(np.array(picks))
    yield deals, states


def assert_same_game(states, rng):
    rules, face = states[0].options.rules, faces(states[0].options.preset)
    for deals, _ in in_step(states, rng):
        if not deals.over:
            assert deals.settled.tolist() == [scores_settled(state.rules, state.tricks) for state in states]
            for state, legal in zip(states, bits.spread(deals.legal()), strict=True):
                assert {face[card] for card in np.flatnonzero(legal)} == {move.card for move in peppa.moves(state)}
    for state, costs in zip(states, deals.by_seat(deals.cost_so_far()).T, strict=True):
        assert tuple(np.roll(-costs if rules.high_wins else costs, state.dealer + 1)) == state.scores


def test_legal_cards_turns_and_scores_match_the_rules(tables, preset, rng):
    for _ in range(8):
        options = tables.any_options(preset, rng)
        assert_same_game([tables.dealt(options, rng) for _ in range(8)], rng)


def test_every_table_and_house_rule_matches_the_rules(tables, seats, rng):
    for _ in range(5):
        options = tables.any_house_rules(seats, rng)
        assert_same_game([tables.dealt(options, rng, seats=seats) for _ in range(5)], rng)


def test_a_cappotto_scores_as_the_house_rules_say(rng):
    options = peppa.Options(passing="none", jack_of_diamonds=True, no_trick_bonus=True, cappotto="self")
    hands = tuple(FRENCH[start : start + 13] for start in range(0, 52, 13))
    states = [peppa.apply(peppa.start(options, 4), peppa.Deal(0, hands))]
    assert_same_game(states, rng)
    assert sorted(states[0].scores) == [-36, 0, 0, 0]


def test_a_cappotto_and_one_suit_hands_match_the_rules(preset, rng):
    options = peppa.choose_options(preset=preset, passing="none", first_trick_points=False)
    deck, size = options.rules.deck, len(options.rules.ranks)
    hands = tuple(deck[start : start + size] for start in range(0, len(deck), size))
    states = [peppa.apply(peppa.start(options, 4), peppa.Deal(dealer, hands)) for dealer in range(4)]
    assert_same_game(states, rng)
    assert all(set(state.scores) == set(options.rules.cappotto) for state in states)


def assert_shown_only_the_view(state, rng):
    """In training and in the search every hand exists; the features must be those of the bare view."""
    for deals, (now,) in in_step([state], rng):
        if not deals.over:
            known = EncodedView(peppa.view(now, now.turn)).known()
            assert np.array_equal(features.seen(deals), features.seen(known))
            assert np.array_equal(choices(deals).traits, choices(known).traits)
            assert choices(deals).traits.max() < TRAITS


def test_the_policy_is_shown_nothing_that_a_view_lacks(tables, preset, rng):
    assert_shown_only_the_view(tables.dealt(tables.any_options(preset, rng), rng), rng)


def test_nor_is_it_at_other_tables(tables, seats, rng):
    options = replace(tables.any_house_rules(seats, rng), jack_of_diamonds=True)
    assert_shown_only_the_view(tables.dealt(options, rng, seats=seats), rng)


def test_cards_play_alike_only_with_no_rival_between_them(tables):
    hands = ("2C 3D 4D 6D 7C 8C 9C TC JC QC KC AC 2S", "3C 4C 5C 6C 5D 2D 7D 8D 9D TD JD QD KD")
    rest = [str(card) for card in FRENCH if str(card) not in " ".join(hands).split()]
    view = tables.written((*hands, " ".join(rest[:13]), " ".join(rest[13:])), "", preset="torino")
    options = choices(EncodedView(view).known())
    traits = {
        str(faces("torino")[card]): tuple(each) for card, each in zip(options.cards[0], options.traits[0], strict=True)
    }
    assert traits["3D"] == traits["4D"] != traits["6D"]
    assert traits["7C"] == traits["AC"] != traits["2C"]


def test_advantage_compares_with_the_average_opponent():
    assert advantage(np.array([0, 26, 26, 26]))[0] == 26
    assert advantage(np.array([13, 4, 4, 4])).tolist() == [-9, 3, 3, 3]
