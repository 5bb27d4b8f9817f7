"""Our engine beside OpenSpiel's `hearts`, card by card, under every option that the two share."""

from itertools import product
from random import Random

import pytest

from game.rules import peppa
from game.rules.cards import FRENCH
from tests.positions import shuffled

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this system")

DIRECTIONS = {"none": 0, "next": 1, "across": 2, "previous": 3}


def action(card):
    return (card.rank - 2) * 4 + "CDHS".index(card.suit)


def lopsided_pack(rng):
    """Long suits and voids, which a fair shuffle seldom gives, are where the exceptions to the rules lie."""
    by_suit = sorted(FRENCH, key=lambda card: "CDSH".index(card.suit) + rng.gauss(0, 0.3))
    return tuple(by_suit[seat * 13 + place] for place in range(13) for seat in range(4))


@pytest.mark.parametrize(("passing", "points", "queen"), list(product(DIRECTIONS, (True, False), (True, False))))
def test_legal_cards_turns_and_scores_agree(passing, points, queen):
    rng = Random(f"{passing} {points} {queen}")
    options = peppa.choose_options(passing=passing, first_trick_points=points, queen_breaks_hearts=queen)
    game = pyspiel.load_game("hearts", {"no_pts_on_first_trick": not points, "qs_breaks_hearts": queen})
    for number in range(16):
        pack = lopsided_pack(rng) if number % 2 else shuffled(FRENCH, rng)
        ours, theirs = peppa.apply(peppa.start(options), peppa.deal_from(pack, dealer=3)), game.new_initial_state()
        for chance in (DIRECTIONS[passing], *map(action, pack)):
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
        assert list(ours.scores) == [26 - reward for reward in theirs.returns()]
