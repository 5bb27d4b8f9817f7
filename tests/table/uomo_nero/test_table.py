"""A live game of Uomo nero."""

from collections import Counter
from random import Random

import pytest

from game import catalogue
from game.match import IllegalMove, Match, TooLate
from game.record import Record, read_record
from game.rules import uomo_nero as rules
from game.table.uomo_nero import Pick, Rearrange, Tempt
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


def test_the_picker_sees_the_backs_move_and_only_their_holder_which_is_which():
    match = sit(0)
    before = match.chair(1).look().view.fan
    act(match, Tempt(1, 0))
    act(match, Rearrange(1, (3, 2, 1, 0)))
    match.tick(0)
    picker, holder = match.chair(0).look().view, match.chair(1).look().view
    assert (picker.backs, picker.raised, picker.fan, match.look().view.fan) == ((3, 2, 1, 0), 3, (), ())
    assert holder.fan == before[::-1] and len(match.record.log) == 1
    act(match, Pick(0, 3))
    assert match.record.log[-1].card == before[0]


def test_a_pick_outlasts_a_card_pushed_up_and_is_foiled_by_a_new_order_only_once():
    match = sit(0)
    seen = match.look().number
    act(match, Rearrange(1, (1, 0, 2, 3)))
    with pytest.raises(TooLate):
        act(match, Pick(0, 0), seen)
    seen = match.look().number
    with pytest.raises(IllegalMove, match="not_offered"):
        act(match, Rearrange(1, (1, 0, 2, 3)))
    act(match, Tempt(1, 2))
    act(match, Pick(0, 0), seen)
    assert len(match.record.log) == 2


@pytest.mark.parametrize("bluff", [Tempt(0, 0), Tempt(1, 4), Rearrange(1, (0, 0, 1, 2)), Rearrange(1, (1, 0))])
def test_only_the_holder_bluffs_and_only_with_the_cards_there_are(bluff):
    with pytest.raises(IllegalMove):
        act(sit(0), bluff)


def test_a_computer_picks_however_long_a_person_goes_on_tempting():
    deal = {"dealer": 1, "hands": ["1d 2d 3d", "1c 2c 3c 8b"]}
    match = Match.of(read_record(document("uomo_nero", [deal], ["easy", "human"])), rng=Random(0))
    for second in range(10):
        if len(match.record.log) == 1 and Tempt(1) in match.chair(1).look().aids:
            act(match, Tempt(1, second % 2))
        match.tick(1)
    assert len(match.record.log) == 2


def test_a_computers_bluff_tells_nothing():
    deal, raised = {"dealer": 1, "hands": ["1d", "1c 8b"]}, Counter()
    for seed in range(300):
        record = read_record(document("uomo_nero", [deal], ["human", "easy"]))
        match = Match.of(record, rng=Random(seed))
        if (place := match.chair(0).look().view.raised) is not None:
            act(match, Pick(0, place))
            raised[str(record.log[1].card) == "8b"] += 1
    assert 110 < raised.total() < 190 and 0.38 < raised[True] / raised.total() < 0.62  # of two cards
