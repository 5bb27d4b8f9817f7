"""Tables of three, five and six, and the house rules."""

import pickle
from itertools import product

import pytest

from game.rules import peppa
from game.rules.cards import FRENCH, codes
from game.rules.errors import IllegalMove
from game.rules.peppa.presets import HOUSE_RULES, PASSING, PRESETS, choices_for, fit_options
from game.rules.peppa.scoring import ScoreParts, score_parts, scores_settled
from tests import hands
from tests.positions import peppa_deal, play, play_cards, play_on, random_game


@pytest.mark.parametrize(
    ("seats", "left_out", "each", "opens"), [(3, "2D", 17, "2C"), (5, "2C 2D", 10, "3C"), (6, "2C 3C 2D 3D", 8, "4C")]
)
def test_the_deck_and_the_first_lead(seats, left_out, each, opens):
    state = random_game("peppa", 1, seats, length=1, passing="none").state
    assert codes(card for card in FRENCH if all(card not in hand for hand in state.hands)) == left_out
    assert [len(hand) for hand in state.hands] == [each] * seats
    assert [str(move.card) for move in peppa.moves(state)] == [opens]


def test_a_card_left_out_cannot_be_dealt():
    with pytest.raises(IllegalMove, match="card_not_in_deck"):
        peppa.apply(peppa.start(peppa.Options(), 3), peppa.deal_from(FRENCH[:51], 0, seats=3))


@pytest.mark.parametrize(
    ("seats", "passing", "away"),
    [
        (3, "rotate", [1, 2, 0, 1]),
        (5, "rotate", [1, 4, 0, 1]),
        (5, "rotate_roma", [4, 1, 0, 4]),
        (6, "rotate", [1, 5, 3, 0]),
    ],
)
def test_where_the_cards_go_deal_by_deal(seats, passing, away):
    history = random_game("peppa", 1, seats, length=200, passing=passing, target=1000).history()
    opened = [after for before, _, after in history if before.phase != "play" and after.phase == "play"]
    assert [peppa.view(state, 0).passes_to for state in opened] == away
    for state, step in zip(opened, away, strict=True):
        assert set(state.passes[0]) <= set(state.hands[step])
        assert peppa.view(state, step).received == state.passes[0]


@pytest.mark.parametrize("seats", [3, 5, 6])
def test_a_trick_goes_round_the_whole_table(seats):
    record = random_game("peppa", 4, seats, target=1)
    state = pickle.loads(pickle.dumps(record.state))
    plays = [(entry.seat, entry.card) for entry in record.log if isinstance(entry, peppa.Play)]
    assert [play for trick in state.tricks for play in trick.plays()] == plays[-len(state.rules.deck) :]
    assert [trick.taker(state.rules) for trick in state.tricks[:-1]] == [trick.leader for trick in state.tricks[1:]]


def test_a_score_is_the_sum_of_its_parts():
    record = peppa_deal(hands.MIXED, jack_of_diamonds=True, no_trick_bonus=True)
    assert play_cards(record, hands.MIXED_PLAY)["scores"] == [2, 14, -5, -5]
    no_trick = ScoreParts(no_trick=-5)
    parts = (ScoreParts(hearts=12, jack=-10), ScoreParts(hearts=1, peppa=13), no_trick, no_trick)
    assert score_parts(record.state.rules, record.state.tricks) == parts


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({"cappotto": "self"}, [-26, 0, 0, 0]),
        ({"no_trick_bonus": True}, [0, 26, 26, 26]),
        ({"jack_of_diamonds": True}, [-10, 26, 26, 26]),
        ({"jack_of_diamonds": True, "cappotto": "self", "no_trick_bonus": True}, [-36, 0, 0, 0]),
    ],
)
def test_a_cappotto_under_house_rules(options, scores):
    assert play(play_on(peppa_deal(hands.ONE_SUIT_EACH, **options), 0, 53))["scores"] == scores


def test_the_jack_may_fall_on_a_first_trick_that_bars_penalties():
    record = peppa_deal(hands.ONE_SUIT_EACH, jack_of_diamonds=True, first_trick_points=False)
    assert "1 play JD" in play_cards(record, "2C")["moves"]


@pytest.mark.parametrize(
    ("exact_target", "target", "before", "after", "winners"),
    [
        ("ends", 100, [88, 40, 60, 70], [100, 54, 60, 70], [1]),
        ("halves", 100, [88, 40, 60, 70], [50, 54, 60, 70], []),
        ("halves", 100, [89, 40, 60, 70], [101, 54, 60, 70], [1]),
        ("halves", 75, [63, 70, 60, 70], [37, 84, 60, 70], [0]),
    ],
)
def test_landing_on_the_target(exact_target, target, before, after, winners):
    record = peppa_deal(hands.MIXED, scores=before, exact_target=exact_target, target=target)
    ended = play_cards(record, hands.MIXED_PLAY)
    assert (ended["scores"], ended["winners"]) == (after, winners)


@pytest.mark.parametrize(("rule", "settled"), [("hearts_anytime", 1), ("jack_of_diamonds", 0), ("no_trick_bonus", 0)])
def test_a_bonus_keeps_the_scores_open_after_the_last_penalty(rule, settled):
    record = peppa_deal(hands.EARLY, **{rule: True})
    play_cards(record, hands.EARLY_PLAY)
    assert scores_settled(record.state.rules, record.state.tricks) == settled


def test_exactly_the_offered_choices_are_accepted():
    changes = [{"passing": way} for way in PASSING] + [{name: peppa.CHOICES[name][1]} for name in HOUSE_RULES]
    for preset, seats, change in product(PRESETS, peppa.TABLE_SIZES, changes):
        options, offered = peppa.choose_options(preset=preset, **change), choices_for(preset, seats)
        if all(value in offered[name] for name, value in vars(options).items() if value is not None):
            assert peppa.start(options, seats).options == fit_options(options, seats)
        else:
            with pytest.raises(IllegalMove):
                peppa.start(options, seats)
            assert peppa.start(fit_options(options, seats), seats).seats == seats
