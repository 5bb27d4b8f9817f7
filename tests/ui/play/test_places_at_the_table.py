"""A scene that names a place is laid on it, and the place's things keep out of the way."""

import pytest

from game.ui.paint import place_parts
from game.ui.paint.places import PLACES
from tests.ui.sitting import game_in_progress

TABLES = [("tivitti", 2, {}), ("tivitti", 7, {"decks": 2}), ("tivitti", 20, {"decks": 4})]
TABLES += [("peppa", 4, {}), ("uomo_nero", 5, {})]


def sit_at(sitting, place, game="tivitti", seats=4, **options):
    sitting.sit(game_in_progress(game, "human" + " easy" * (seats - 1), 6, **options))
    sitting.scene.place = place
    sitting.app.refresh()
    sitting.send()
    return sitting.scene.board


@pytest.mark.parametrize("size", [(1366, 768), (2000, 800)])
@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_things_lie_under_no_card_or_button(sitting, flat_cards, size, game, seats, options):
    sitting.resize(size)
    for place in ("kitchen", "volcano"):
        board = sit_at(sitting, place, game, seats, **options)
        taken = [spot.box(board.french) for spot in board.spots()] + [each.box for each in sitting.app.top.controls]
        assert board._things or seats == 20
        assert all(name in PLACES[place].things and box.collidelist(taken) < 0 for name, box in board._things)


def test_a_place_is_put_together_once_and_gives_way_to_the_cloth(sitting, flat_cards):
    place_parts.table_top.cache_clear()
    board = sit_at(sitting, "beach")
    sitting.wait(1, sitting.app.refresh)
    assert place_parts.table_top.cache_info().misses == 1
    sitting.scene.place = ""
    sitting.app.refresh()
    sitting.send()
    assert "espresso" in dict(board._things)


@pytest.mark.parametrize("size", [(1, 1), (40, 300), (333, 17)])
def test_a_tiny_window_breaks_no_place(sitting, size):
    for name in PLACES:
        assert place_parts.assemble(name, size, 0.05).size == size
