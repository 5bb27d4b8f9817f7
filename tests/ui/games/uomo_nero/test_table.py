"""Playing Uomo nero with the pointer."""

import pytest

from game.ui.play import sprites
from tests.ui.sitting import Sitting, assert_screen_matches_game, record_of


@pytest.mark.parametrize(("players", "preset"), [("human easy easy", "uomo_nero"), ("human human easy", "peppa_scura")])
def test_a_whole_game_shows_no_card_that_it_should_not(tmp_path, monkeypatch, players, preset):
    record = record_of("uomo_nero", players, [], preset=preset)
    dressed, seen = sprites.dressed, set()

    def checked(wanted, *rest):
        state = record.state
        if len(record.people) == 1:
            seen.update(state.hands[0])
        seen.update(*state.discards, [record.options.odd_card] * record.over)
        assert wanted.card is None or wanted.card in seen
        return dressed(wanted, *rest)

    monkeypatch.setattr(sprites, "dressed", checked)
    table = Sitting(tmp_path, (800, 480), speed="quick").sit(record)
    table.ready()
    while not record.over:
        assert_screen_matches_game(table)
        assert len(table.scene.board.spots()) == len(record.options.deck)
        table.click("fan:0")
        table.ready()
    assert "button:again" in table.probe["items"]
    assert {"pair", "villain"} <= set(table.sounds)


def test_the_person_in_turn_may_look_at_their_own_cards(sitting):
    sitting.sit(record_of("uomo_nero", "human human", [{"dealer": 0, "hands": ["8b 2c", "2d"]}])).click("button:peek")
    assert not sitting.app.top.open
    sitting.click("button:continue")
    assert sitting.app.top.open
    assert [str(card) for card in sitting.scene.mouse.look().view.hand] == ["2d"]


def test_the_holder_pushes_a_card_up_and_shuffles_with_the_mouse(sitting):
    sitting.sit(record_of("uomo_nero", "human easy", [{"dealer": 0, "hands": ["8b 2c 3c", "2d 3d"]}]))
    board = sitting.scene.board
    level = board.spots()[1]
    sitting.click("tempt:1")
    sitting.wait(0.5)
    assert board.spots()[1].card == level.card and board.spots()[1].centre[1] < level.centre[1] - 30
    while board.view.backs == (0, 1, 2):
        sitting.click("button:shuffle")
        sitting.wait(0.6)
    assert [spot.card for spot in board.spots()[:3]] == list(board.view.fan) and len(sitting.log) == 1
