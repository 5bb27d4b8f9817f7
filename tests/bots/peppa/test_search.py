from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from game.bots.peppa import choose
from game.bots.peppa.search import bits, worlds
from game.bots.peppa.search.deals import HAND, PASSED, PLAYED
from game.bots.peppa.search.encoding import EncodedView, faces
from game.bots.peppa.search.network import favourite, trained
from game.bots.peppa.search.trials import Search, make_moves, winning_chances
from game.bots.peppa.standing import match_is_near
from game.rules import peppa
from game.rules.cards import card, cards


def test_sharing_out_is_exact():
    weights = np.array([[1.0, 0.0, 2.0, 1.0], [3.0, 1.0, 1.0, 0.0], [1.0, 1.0, 0.5, 2.0]])
    exact = {hands: weights[hands, range(4)].prod() for hands in set(permutations((0, 1, 2, 2)))}
    drawn = Counter(map(tuple, worlds.share_out(weights, [1, 1, 2], 20_000, np.random.default_rng(1)).T.tolist()))
    assert set(drawn) == {hands for hands, weight in exact.items() if weight}
    for hands, times in drawn.items():
        assert times / 20_000 == pytest.approx(exact[hands] / sum(exact.values()), abs=0.012)


def assert_could_have_happened(view, size, seed):
    """Replay the view's tricks under the real rules, from each made-up set of hands."""
    position = EncodedView(view)
    face, rules = faces(view.options.preset), view.rules
    for holder in worlds.likely_holders(position, size, np.random.default_rng(seed)):
        hands = tuple(
            rules.sort(face[each] for each in np.flatnonzero(holder == (seat - position.first) % view.seats))
            for seat in range(view.seats)
        )
        assert {len(hand) for hand in hands} == {rules.hand_size}
        assert set(view.passed) <= set(hands[view.passes_to])
        state = replace(peppa.start(view.options, view.seats), phase="play", deal_number=0, hands=hands)
        state = replace(state, trick=peppa.Trick(view.seats, position.first))
        for trick in (*view.tricks, view.trick):
            for seat, each in trick.plays():
                state = peppa.apply(state, peppa.Play(seat, each))
        assert state.hands[view.seat] == view.hand


def test_worlds_agree_with_everything_seen(tables, preset, rng, quick_search):
    for seed in range(3):
        history = list(tables.play_out(tables.dealt(tables.any_options(preset, rng), rng), "random", rng))
        for state, _ in history[4::7]:
            assert_could_have_happened(peppa.view(state, state.turn), 4, seed)


def test_worlds_agree_with_everything_seen_at_any_table(tables, seats, rng, quick_search):
    dealt = tables.dealt(tables.any_house_rules(seats, rng), rng, seats=seats)
    for state, _ in list(tables.play_out(dealt, "random", rng))[seats::7]:
        assert_could_have_happened(peppa.view(state, state.turn), 4, seed=1)


def test_worlds_allow_for_a_hand_of_nothing_but_penalties(tables):
    hands = (
        "2C 3C 4C 5C 2D 3D 4D 5D 2S 3S 4S 5S 2H",
        "QS 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
        "6C 7C 8C 9C 6D 7D 8D 9D 6S 7S 8S 9S TS",
        "TC JC QC KC AC TD JD QD KD AD JS KS AS",
    )
    assert_could_have_happened(tables.written(hands, "2C AH", preset="hearts"), 20, seed=1)


def test_whoever_kept_the_peppa_from_the_ace_is_not_thought_to_hold_her(tables):
    hands = (
        "2C 3C 4C AC AS 2S 2D 3D 4D 2H 3H 4H 5H",
        "5C 6C 7C 3S 4S 5S 5D 6D 7D 6H 7H 8H 9H",
        "8C 9C TC 6S 7S 8S KS 8D 9D TD TH JH QH",
        "JC QC KC QS 9S TS JS JD QD KD AD KH AH",
    )
    position = EncodedView(tables.written(hands, "2C 7C TC KC  QC AC 6C 9C  AS 5S"))
    deals, weights = worlds.in_play(position, 300, 300, np.random.default_rng(1))
    holds = [bits.spread(hand)[:, position.house.queen] @ weights for hand in deals.cards[HAND]]
    assert holds[1] < 0.15
    assert sum(holds) == pytest.approx(1)


def test_every_move_that_is_tried_goes_on_as_a_lawful_deal(tables, seats, rng, quick_search):
    options = replace(tables.any_house_rules(seats, rng), passing="next")
    history = list(tables.play_out(tables.dealt(options, rng, seats=seats), "random", rng))
    for state, move in history[: seats + 2 : 2]:
        position = EncodedView(peppa.view(state, state.turn))
        deals, made = Search(position, 1, 100, np.random.default_rng(1)).worlds, position.from_move(move)
        make_moves(deals, np.tile(made, (len(deals), 1)))
        mine = deals.cards[PASSED if position.passing else PLAYED].swapaxes(0, 1)[:, deals.seats == position.seat]
        assert bits.spread(mine)[:, made].all()
        while not deals.over:
            played = favourite(trained("policy"), deals)
            assert bits.spread(deals.legal())[np.arange(len(deals)), played].all()
            deals.move(played)
        assert (bits.count(deals.cards[PLAYED]).sum(axis=1) == position.house.tricks).all()


def test_a_pass_is_judged_by_all_of_its_cards(tables, rng):
    view = peppa.view(tables.dealt(peppa.choose_options(preset="hearts"), rng), 0)
    position = EncodedView(replace(view, hand=cards("2C 4C 6C 9C 3D 5D 7D 2H 3H 5H 8H KS QS")))
    passes = [position.encode(cards(codes)) for codes in ("9C QS KS", "9C 2H 3H")]
    trial = Search(position, 2, 4000, np.random.default_rng(1)).try_out(np.array(passes))
    rid_of_her, stuck_with_her = trial.points.mean(axis=1)
    assert rid_of_her > stuck_with_her + 5


def chances(tables, rng, scores, results, deal_number=0, **options):
    """Seat 0's chance of winning the match after each result."""
    view = peppa.view(tables.dealt(peppa.choose_options(**options), rng, scores), 0)
    position = EncodedView(replace(view, dealer=3, deal_number=deal_number))
    assert match_is_near(position.view)
    return winning_chances(position, np.array(results).T).tolist()


def test_ending_the_match_is_good_only_for_the_leader(tables, rng):
    results = [(0, 26, 0, 0), (0, 0, 26, 0), (0, 0, 13, 13)]
    lost, leading, open_match = chances(tables, rng, (50, 90, 45, 60), results)
    assert lost == 0
    assert 0.5 < open_match < 1
    assert 0.5 < leading < 1


def test_a_total_that_is_halved_does_not_end_the_match(tables, rng):
    halved, lost = chances(tables, rng, (50, 87, 45, 60), [(0, 13, 0, 13), (0, 14, 0, 12)], exact_target="halves")
    assert lost == 0 < halved


def test_second_place_wins_in_torino(tables, rng):
    assert chances(tables, rng, (50, 90, 45, 60), [(0, 36, 0, 0), (20, 16, 0, 0)], preset="torino") == [1, 0]


def test_the_highest_score_wins_the_last_deal_of_scivolosa(tables, rng):
    costs = [(-20, 20, 0, 0), (20, -20, 0, 0)]
    assert chances(tables, rng, (0, 10, 0, -10), costs, deal_number=11, preset="scivolosa") == [1, 0]


def test_the_expert_keeps_the_peppa_from_a_player_whose_fall_would_lose_it_the_match(tables, rng):
    hands = (
        "2C 3C 4C KC 5C 6C 5D 8D KD 7S KS 6H KH",
        "7C 8C TC QD 6D 9D 8S 9S AS 7H 9H JH AH",
        "9C AC JC QC TD 7D JD AD TS JS 8H TH QH",
        "QS 2S 3S 4S 5S 6S 2H 3H 4H 5H 2D 3D 4D",
    )
    # With the Peppa, seat 2 would pass 100 and end the match. That suits seat 3 only while it is ahead.
    behind, ahead = (tables.written(hands, "2C 7C AC", scores) for scores in [(30, 60, 88, 40), (60, 60, 88, 55)])
    assert choose(behind, "expert", rng).card != card("QS")
    assert choose(ahead, "expert", rng).card == card("QS")
