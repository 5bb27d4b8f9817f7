"""Our engine beside OpenSpiel's `hearts`, card by card, under every option that the two share."""

from itertools import product
from random import Random

import pytest

from game.rules import peppa
from game.rules.cards import FRENCH
from game.rules.peppa.scoring import score_parts
from tests.positions import shuffled

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this system")

DIRECTIONS = {"none": 0, "next": 1, "across": 2, "previous": 3}


def action(card):
    return (card.rank - 2) * 4 + "CDHS".index(card.suit)


def lopsided_pack(rng):
    """Long suits and voids, which a fair shuffle seldom gives, are where the exceptions to the rules lie."""
    by_suit = sorted(FRENCH, key=lambda card: "CDSH".index(card.suit) + rng.gauss(0, 0.3))
    return tuple(by_suit[seat * 13 + place] for place in range(13) for seat in range(4))


def deals_side_by_side(rng, count, **chosen):
    """Each finished deal with OpenSpiel's returns, once both have agreed on every turn and every legal card."""
    options = peppa.choose_options(**chosen)
    game = pyspiel.load_game(
        "hearts",
        {
            "no_pts_on_first_trick": not options.first_trick_points,
            "qs_breaks_hearts": options.queen_breaks_hearts,
            "jd_bonus": options.jack_of_diamonds,
            "avoid_all_tricks_bonus": options.no_trick_bonus,
            "must_break_hearts": not options.hearts_anytime,
        },
    )
    for number in range(count):
        pack = lopsided_pack(rng) if number % 2 else shuffled(FRENCH, rng)
        ours, theirs = peppa.apply(peppa.start(options, 4), peppa.deal_from(pack, 3, seats=4)), game.new_initial_state()
        for chance in (DIRECTIONS[options.passing], *map(action, pack)):
            theirs.apply_action(chance)
        while ours.turn is not None:
            assert ours.turn == theirs.current_player()
            if ours.phase == "pass":
                move = peppa.Pass(ours.turn, tuple(rng.sample(ours.hands[ours.turn], 3)))
            else:
                assert sorted(action(each.card) for each in peppa.moves(ours)) == theirs.legal_actions()
                move = rng.choice(peppa.moves(ours))
            for card in move.cards if ours.phase == "pass" else [move.card]:
                theirs.apply_action(action(card))
            ours = peppa.apply(ours, move)
        assert theirs.is_terminal()
        yield ours, theirs.returns()


@pytest.mark.parametrize(("passing", "points", "queen"), list(product(DIRECTIONS, (True, False), (True, False))))
def test_legal_cards_turns_and_scores_agree(passing, points, queen):
    rng = Random(f"{passing} {points} {queen}")
    options = {"passing": passing, "first_trick_points": points, "queen_breaks_hearts": queen}
    for ours, returns in deals_side_by_side(rng, 16, **options):
        assert list(ours.scores) == [26 - reward for reward in returns]


@pytest.mark.parametrize(("jack", "no_trick", "anytime"), list(product((True, False), repeat=3))[:-1])
def test_the_house_rules_agree(jack, no_trick, anytime):
    options = {"jack_of_diamonds": jack, "no_trick_bonus": no_trick, "hearts_anytime": anytime}
    parts = []
    for ours, returns in deals_side_by_side(Random(str(options)), 30, preset="hearts", passing="none", **options):
        assert list(ours.scores) == [26 - reward for reward in returns]
        parts += score_parts(ours.rules, ours.tricks)
    assert any(each.cappotto for each in parts), "a cappotto must be among the deals compared"
    assert (any(each.jack for each in parts), any(each.no_trick for each in parts)) == (jack, no_trick)
