"""A child finds their own pairs in Uomo nero."""

import pytest

from tests.ui.sitting import Sitting, assert_screen_matches_game, record_of

pytestmark = pytest.mark.usefixtures("flat_cards")


def on_show(sitting):
    """By rank."""
    cards = {}
    for name in sitting.probe["items"]:
        if name.startswith("pair:"):
            cards.setdefault(name[5:-1], []).append(name)
    return cards


def play(sitting):
    """To the end, always taking the first card. Returns how many pairs were tapped."""
    scene, tapped = sitting.scene, 0
    while sitting.app.top is scene:
        sitting.until(lambda: sitting.app.top is not scene or sitting.probe["ready"])
        if pairs := [names[:2] for names in on_show(sitting).values() if len(names) > 1]:
            sitting.click(*pairs[0])
            tapped += 1
        elif "fan:0" in sitting.probe["items"]:
            assert_screen_matches_game(sitting)
            sitting.click("fan:0")
    return tapped


@pytest.mark.parametrize("players", ["human easy", "human easy human"])
def test_people_tap_every_pair_of_their_own_and_no_other(tmp_path, players):
    sitting = Sitting(tmp_path, (500, 300), own_pairs=True, reduced_motion=True, speed="instant")
    record = record_of("uomo_nero", players, [])
    assert play(sitting.sit(record)) == sum(len(record.state.discards[seat]) // 2 for seat in record.people) > 0
    assert record.over


def test_the_table_waits_and_a_wrong_tap_costs_nothing(sitting):
    sitting.click("button:uomo_nero", "button:own_pairs_true", "button:start")
    sitting.ready()
    cards = on_show(sitting)
    sitting.click(*(names[0] for names in list(cards.values())[:2]))
    sitting.send(seconds=60)
    assert (on_show(sitting), len(sitting.log), sitting.sounds[-1]) == (cards, 1, "wrong")
    assert sitting.scene.idle
    sitting.click("button:find_for_me")
    sitting.ready()
    assert_screen_matches_game(sitting)


def test_with_several_people_a_search_shows_only_the_pairs(tmp_path):
    record = record_of("uomo_nero", "human human", [])
    sitting = Sitting(tmp_path, own_pairs=True, reduced_motion=True).sit(record)
    sitting.ready()
    assert {sprite.spot.card for sprite in sitting.scene.board.sprites.all} == {None, *record.state.discards[0]}


def test_a_click_hurries_a_computer(sitting):
    sitting.sit(record := record_of("uomo_nero", "easy human easy", []))
    sitting.until(lambda: sitting.probe["log_length"] == 1)
    sitting.click("button:hurry")
    assert len(record.log) == 2
