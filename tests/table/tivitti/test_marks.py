"""What is counted of a game of Tivitti."""

from game import catalogue
from game.table.tivitti.marks import unseen_mistakes
from tests.positions import play, position


def test_the_tally_and_the_mistakes_that_nobody_saw():
    record = position("1d 9b 9c | 1c 4d")
    play(record, "0 draw, 0 drawn 0, 1 draw, 1 drawn 1, 0 call, 0 draw, 0 drawn 0, 1 draw, 0 call")
    assert list(map(dict, catalogue.tivitti().marks.tally(record))) == [
        {"mistakes": 2, "kept_playable": 1, "faceup_first": 1, "catches": 1, "false_calls": 1},
        {"mistakes": 1, "kept_playable": 1, "caught": 1},
    ]
    assert {at: each.fault for at, each in unseen_mistakes(record).items()} == {3: "kept_playable", 7: "faceup_first"}
