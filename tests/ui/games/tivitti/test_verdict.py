"""A verdict shows the table as it was at the mistake, whatever the rest of the play did to it."""

from random import Random

import pytest

from game.club.drill import Drill
from game.record import Seat
from game.rules import tivitti as rules
from game.rules.cards import card
from game.table.tivitti.events import slip_in, slip_undone
from game.ui.games.tivitti.call_keys import keys_at
from game.ui.paint.canvas import Canvas
from game.ui.screens.solo import drill_table
from tests.positions import random_game
from tests.ui.sitting import assert_screen_matches_game, record_of

pytestmark = pytest.mark.usefixtures("flat_cards")

# Ciro's 7 fits Rosa's 6. He draws instead, and covers that 6 with another 7.
DEAL = {"first": 1, "stocks": ["9d 9c", "7d 9b", "2s 9s"], "faceup": ["", "7s", "6c"]}
COVERED = [DEAL, "1 draw", "1 drawn 2"]


def assert_the_arrow_is_true(board):
    assert board.view.faceup[1:] == ((card("7s"),), (card("6c"),)) and board.view.drawn == card("7d")
    assert [sprite.pose() for sprite in board.sprites.all] == board.spots()
    assert board.call_show.explanation.why == "The 7 of swords belonged on Rosa’s pile."


def test_a_call_uncovers_the_pile_and_names_the_card_that_goes_back(sitting):
    sitting.sit(record_of("tivitti", "human human human", COVERED, penalty_cards=1)).click("call:0")
    sitting.wait(1)
    board = sitting.scene.board
    assert_the_arrow_is_true(board)
    assert board.call_show.explanation.cost == (
        "Ciro puts the drawn card, the 7 of coins, back on the stock. It costs the turn and a card."
    )
    sitting.ready()
    assert_screen_matches_game(sitting)


def test_a_late_call_goes_back_to_the_mistake_and_returns(sitting):
    sitting.sit(record_of("tivitti", "human human human", [*COVERED, "1 draw"])).click("call:0")
    sitting.wait(1)
    assert_the_arrow_is_true(sitting.scene.board)
    sitting.ready()
    assert_screen_matches_game(sitting)
    assert len(sitting.log) == 4


def test_a_replay_points_at_an_unseen_mistake_before_the_draw_turned_the_pile_over(sitting):
    deal = DEAL | {"stocks": ["9d 9c", "", "2s 9s"], "faceup": ["", "7s 3b", "6c"]}
    sitting.app.routes.replay(record_of("tivitti", "human human human", [deal, "1 draw", "1 drawn 1"]))
    sitting.send()
    sitting.click("button:unseen")
    board = sitting.scene.board
    sitting.until(lambda: board.call_show.explanation)
    assert (board.view.faceup[1], board.view.drawn) == ((card("7s"), card("3b")), None)
    sitting.click("button:next")
    sitting.ready()
    assert board.view.faceup[1] == (card("3b"),)


@pytest.mark.parametrize("seed", range(6))
def test_in_any_game_the_card_lies_where_the_arrow_starts_and_fits_where_it_ends(seed):
    record = random_game("tivitti", seed, 3, 400, decks=1 + seed % 2, penalty_cards=seed % 4, build="up_or_down")
    faulty = [state for state in record.positions() if state.mistake]
    assert faulty
    for state in faulty:
        seat, mistake, view = slip = slip_in(state)
        assert view.faceup[mistake.lies][0] == mistake.card and rules.fits(view, mistake.card, mistake.belonged)
        called = rules.apply(state, rules.Call((seat + 1) % 3))
        assert slip_undone(rules.view(state), rules.view(called)) == slip


def test_the_drill_lifts_a_wrongly_drawn_card_off_the_pile_that_its_arrow_means(sitting, monkeypatch):
    drill, placed = Drill(Random(1)), []
    while not ((mistake := drill.play.mistake) and mistake.fault == "faceup_first" and drill.phase == "missed"):
        drill.left = 60
        drill.tick(5)
    monkeypatch.setattr(Canvas, "card", lambda canvas, card, centre, width: placed.append(centre))
    canvas = Canvas(sitting.app.window.surface, sitting.app.stage, sitting.app.settings)
    drill_table.paint_table(canvas, drill.play)
    drill_table.paint_play(canvas, drill)
    *lying, (x, y) = placed
    assert all(abs(x - other[0]) >= drill_table.CARD or y != other[1] for other in lying)


@pytest.mark.parametrize("people", range(2, 21))
def test_no_call_key_looks_like_another(people):
    keys = set(keys_at(tuple(Seat(str(number)) for number in range(people)), ()).values())
    assert len(keys) == people and not keys & set("01io")
    assert not any(set(pair) <= keys for pair in ("2z", "5s", "6g", "8b", "uv"))
