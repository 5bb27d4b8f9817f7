"""Each preset's points, cappotto and ending."""

import pytest

from game.rules import peppa
from game.rules.cards import cards
from game.rules.peppa.scoring import cappotto_maker, deal_scores, match_winners
from tests import hands
from tests.positions import peppa_deal, play, play_cards, play_on, random_game


@pytest.mark.parametrize(
    ("preset", "scores"),
    [
        ("tencia", [12, 14, 0, 0]),
        ("torino", [9 + 2 + 3 + 4, 13 + 5, 0, 0]),
        ("scivolosa", [120 - sum(range(2, 14)), 10 - 26 - 14, 0, 0]),
    ],
)
def test_the_points_of_a_deal(preset, scores):
    after = play_cards(peppa_deal(hands.MIXED, preset=preset), hands.MIXED_PLAY)
    assert (after["scores"], after["phase"], after["turn"], after["moves"]) == (scores, "deal", None, [])


def test_the_points_of_a_neapolitan_deal():
    game = peppa_deal(hands.NEAPOLITAN_MIXED, preset="napoletane")
    assert play_cards(game, hands.NEAPOLITAN_MIXED_PLAY)["scores"] == [9, 14, 0, 0]


@pytest.mark.parametrize("preset", ["tencia", "hearts"])
def test_the_queen_and_three_hearts_are_16_points_and_no_cappotto(preset):
    game = peppa_deal(hands.EARLY, preset=preset, first_trick_points=True)
    play_cards(game, hands.EARLY_PLAY)
    assert play(play_on(game, 0, length=53))["scores"] == [16, 10, 0, 0]


@pytest.mark.parametrize(
    ("preset", "scores"),
    [
        ("tencia", [0, 26, 26, 26]),
        ("hearts", [0, 26, 26, 26]),
        ("torino", [0, 36, 36, 36]),
        ("scivolosa", [45, -15, -15, -15]),
        ("napoletane", [0, 23, 23, 23]),
    ],
)
def test_cappotto(preset, scores):
    dealt, length = (hands.ONE_NEAPOLITAN_SUIT_EACH, 41) if preset == "napoletane" else (hands.ONE_SUIT_EACH, 53)
    assert play(play_on(peppa_deal(dealt, preset=preset), 0, length))["scores"] == scores


def test_a_cappotto_needs_every_penalty_card_but_not_every_trick():
    preset = peppa.choose_options(preset="scivolosa").rules
    taken = [peppa.Trick(4, 1, cards(trick)) for trick in ("AH 2H 3H 4H", "KH 5H 6H 7H", "QH 8H 9H TH", "AS QS JH 2S")]
    assert deal_scores(preset, [*taken, peppa.Trick(4, 1, cards("2C AC 3C 4C"))]) == (-15, 45, -15, -15)
    assert cappotto_maker(preset, taken[:3]) is None


@pytest.mark.parametrize(
    ("preset", "total"), [("tencia", 26), ("hearts", 26), ("torino", 36), ("scivolosa", 0), ("napoletane", 23)]
)
def test_what_every_other_deal_adds_up_to(preset, total):
    sums = {
        sum(after.scores) - sum(before.scores)
        for before, _, after in random_game("peppa", 2, length=460, preset=preset, target=1000).history()
        if before.phase == "play" and after.turn is None and cappotto_maker(after.options.rules, after.tricks) is None
    }
    assert sums == {total}


@pytest.mark.parametrize(
    ("options", "totals", "winners"),
    [
        ({}, [99, 40, 50, 80], []),
        ({}, [100, 40, 50, 80], [1]),
        ({}, [100, 40, 40, 80], []),
        ({}, [100, 100, 30, 80], [2]),
        ({"target": 50}, [50, 40, 45, 30], [3]),
        ({"target": 1000}, [999, 40, 45, 30], []),
        ({"preset": "torino"}, [100, 40, 50, 80], []),
        ({"preset": "torino"}, [101, 40, 50, 80], [1, 2]),
        ({"preset": "torino"}, [101, 40, 40, 80], [1, 2]),
        ({"preset": "torino"}, [101, 40, 50, 50], [1, 2, 3]),
        ({"preset": "scivolosa", "target": 1}, [300, -100, -100, -100], []),
    ],
)
def test_whether_these_totals_end_the_match(options, totals, winners):
    points = play_cards(peppa_deal(hands.MIXED, **options), hands.MIXED_PLAY)["scores"]
    start = [total - point for total, point in zip(totals, points, strict=True)]
    after = play_cards(peppa_deal(hands.MIXED, scores=start, **options), hands.MIXED_PLAY)
    assert (after["scores"], after["winners"], after["phase"]) == (totals, winners, "over" if winners else "deal")


@pytest.mark.parametrize("preset", ["hearts", "napoletane"])
def test_the_other_presets_end_as_tencia_does(preset):
    options = peppa.choose_options(preset=preset)
    totals = [(99, 1, 2, 3), (100, 1, 2, 3), (100, 1, 1, 3)]
    assert [match_winners(options, scores, 5) for scores in totals] == [(), (1,), ()]


def test_scivolosa_lasts_twelve_deals_and_the_highest_wins():
    game = random_game("peppa", 3, preset="scivolosa", target=1)
    assert sum(isinstance(entry, peppa.Deal) for entry in game.log) == 12
    assert [game.state.scores[seat] for seat in game.state.winners] == [max(game.state.scores)]
    assert match_winners(game.options, (20, -50, 20, 10), 12) == (0, 2)
