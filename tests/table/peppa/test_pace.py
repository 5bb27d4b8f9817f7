"""What spares a Peppa player the wait: claims and forced cards."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.match import IllegalMove, Match, Pace
from game.rules import peppa as rules
from game.rules.peppa.claim import ground_for_claim
from game.table.peppa import Claim, Undo
from tests.hands import MIXED
from tests.positions import Clock, act, peppa_deal, play_cards, shuffled

ALONE = ("human", "medium", "medium", "medium")
ONLY_CLUBS_LEFT = "2C 3C AH QS | 2D KH 3D 4D"  # seat 0 leads, and nobody else has one


def match_after(cards, players=ALONE, **options):
    record = peppa_deal(MIXED, players=players, **options)
    play_cards(record, cards)
    return Match.of(record, rng=Random(0))


def test_only_the_seat_that_must_take_the_rest_may_claim():
    match = match_after(ONLY_CLUBS_LEFT, players=("human",) * 4)
    assert [seat for seat in range(4) if Claim(seat) in match.chair(seat).look().aids] == [0]
    assert ground_for_claim(match.look().view) is None
    with pytest.raises(IllegalMove):
        act(match, Claim(1))
    act(match, Claim(0))
    assert (match.record.state.scores, match.record.assisted) == ((12, 14, 0, 0), False)


def redealt(state, seat, rng):
    """The cards that this seat cannot see, shared out anew."""
    unseen = list(shuffled([card for other, hand in enumerate(state.hands) if other != seat for card in hand], rng))
    hands = [hand if other == seat else tuple(unseen.pop() for _ in hand) for other, hand in enumerate(state.hands)]
    return replace(state, hands=tuple(hands))


def played_out(state, rng):
    while plays := rules.moves(state):
        state = rules.apply(state, rng.choice(plays))
    return state.scores


def test_a_claim_holds_however_the_unseen_cards_lie_and_are_played():
    rng, grounds = Random(1), Counter()
    tables = [(seats, {"no_trick_bonus": True, "jack_of_diamonds": seats % 2 == 1}) for seats in (3, 4, 5, 6)]
    for seats, options in [*tables, (4, {"preset": "scivolosa"}), (4, {"no_trick_bonus": True})] * 25:
        state = rules.start(rules.choose_options(passing="none", **options), seats)
        state = rules.apply(state, rules.deal_from(shuffled(state.rules.deck, rng), 0, seats=seats))
        while plays := rules.moves(state):
            for seat in range(seats):
                if len(state.hands[seat]) < 4 and (ground := ground_for_claim(rules.view(state, seat))):
                    grounds[ground] += 1
                    assert played_out(redealt(state, seat, rng), rng) == played_out(state, rng)
            state = rules.apply(state, rng.choice(plays))
    assert len(grounds) == 3


def test_a_forced_card_is_played_only_for_those_who_asked():
    match = match_after("")
    clock = Clock(match)
    assert clock.wait(1) == []
    match.pace = Pace(auto_play=frozenset({0}))
    assert clock.wait(6)[0] == "0 play 2C"
    assert match.ready and len(rules.moves(match.record.state)) > 1


def test_undo_goes_back_past_a_forced_card():
    match = match_after("", passing="next")
    match.pace, clock = Pace(auto_play=frozenset({0})), Clock(match)
    act(match, "0 pass AC KC QC")
    assert "0 play 2C" in clock.wait(2)
    act(match, Undo(0))
    clock.wait(1)
    assert len(match.record.log) == 1
