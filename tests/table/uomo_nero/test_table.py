"""A live game of Uomo nero."""

from collections import Counter
from random import Random

from game.record import Record, read_record
from game.rules import uomo_nero as rules
from game.table.uomo_nero.table import UomoNeroTable
from tests.positions import Clock, document, seats


def sit(seed):
    deal = {"dealer": 1, "hands": ["1d 2d 3d", "1c 2c 3c 8b"]}
    return UomoNeroTable(read_record(document("uomo_nero", [deal])), Random(seed))


def test_a_place_in_the_fan_tells_nothing():
    taken = Counter()
    for table in map(sit, range(400)):
        table.pick(3)
        taken[table.record.log[-1].card] += 1
    assert len(taken) == 4 and min(taken.values()) > 70


def test_three_quick_clicks_take_one_card():
    table = sit(0)
    for _ in range(3):
        table.pick(0)
    assert len(table.record.log) == 2


def test_computers_play_to_one_loser():
    record = Record("uomo_nero", rules.Options(), seats("easy", "medium", "hard", "expert"))
    Clock(UomoNeroTable(record, Random(0))).until(lambda: record.over, stride=1)
    tallies = UomoNeroTable.tally(record)
    assert sum(tallies, Counter()) == {"pairs": 18, "odd_cards": 1}
    assert tallies[record.state.loser]["odd_cards"] == 1


def test_suggestions_with_one_seed_bring_a_game_to_its_end():
    for seed in range(40):
        record = Record("uomo_nero", rules.Options(), seats(*["easy"] * 5))
        table = UomoNeroTable(record, Random(seed))
        table.tick(0)
        while not record.over and len(record.log) < 300:
            record.add(table.suggest(record.state, "easy", 1))
        assert record.over
