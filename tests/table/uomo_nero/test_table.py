"""A live game of Uomo nero."""

from collections import Counter
from random import Random

import pytest

from game import catalogue
from game.match import Match, TooLate
from game.record import Record, read_record
from game.rules import uomo_nero as rules
from game.table.uomo_nero import Pick
from tests.positions import act, document, seats, suggestion


def sit(seed):
    deal = {"dealer": 1, "hands": ["1d 2d 3d", "1c 2c 3c 8b"]}
    return Match.of(read_record(document("uomo_nero", [deal])), rng=Random(seed))


def test_a_place_in_the_fan_tells_nothing():
    taken = Counter()
    for match in map(sit, range(400)):
        act(match, Pick(0, 3))
        taken[match.record.log[-1].card] += 1
    assert len(taken) == 4 and min(taken.values()) > 70


def test_three_quick_clicks_take_one_card():
    match = sit(0)
    seen = match.look().number
    act(match, Pick(0, 0), seen)
    for _ in range(2):
        with pytest.raises(TooLate):
            act(match, Pick(0, 0), seen)
    assert len(match.record.log) == 2


def test_computers_play_to_one_loser():
    record = Record("uomo_nero", rules.Options(), seats("easy", "medium", "hard", "expert"))
    Match.of(record, rng=Random(0)).run()
    tallies = catalogue.uomo_nero().marks.tally(record)
    assert sum(tallies, Counter()) == {"pairs": 18, "odd_cards": 1}
    assert tallies[record.state.loser]["odd_cards"] == 1


def test_suggestions_with_one_seed_bring_a_game_to_its_end():
    for seed in range(40):
        record = Record("uomo_nero", rules.Options(), seats(*["easy"] * 5))
        Match.of(record, rng=Random(seed)).tick(0)
        while not record.over and len(record.log) < 300:
            record.add(suggestion(record, "easy", 1))
        assert record.over
