"""Every size of table fits a small laptop."""

import math
from itertools import combinations

import pytest

from game.ui.games.tivitti.layout import TOOL, lay_out
from game.ui.paint.cloth import EDGE
from game.ui.paint.geometry import Box, Stage, overlap
from game.ui.shell.window import opening_size

TABLES = [(seats, decks) for seats in range(2, 21) for decks in range(1, 5) if decks > 1 or seats <= 10]


def layout_in(size, seats, decks, home_seat=0):
    stage = Stage(size)
    area = stage.bounds.inflate(-2 * EDGE, -2 * EDGE)
    return stage, area, lay_out(area, seats, decks, home_seat, pot=True)


@pytest.mark.parametrize("size", [(1366, 768), opening_size((1366, 768)), (1024, 768), (3200, 1800)])
def test_nothing_overlaps_or_is_cut_off(size):
    for seats, decks in TABLES:
        _, area, layout = layout_in(size, seats, decks)
        tools = [Box(area.x, area.y, TOOL, TOOL), Box(area.right - TOOL, area.y, TOOL, TOOL)]
        boxes = [box for place in layout.places for box in place]
        boxes += [layout.centre, layout.drawn, layout.pot, layout.banner, layout.call, *tools]
        assert all(area.inflate(1, 1).contains(box) for box in boxes), (seats, decks)
        assert not any(overlap(one, other) for one, other in combinations(boxes, 2)), (seats, decks)


@pytest.mark.parametrize(("seats", "decks"), TABLES)
def test_cards_are_large_enough(seats, decks):
    stage, _, layout = layout_in((1366, 768), seats, decks)
    assert stage.pixels(layout.card_width) >= (80 if seats <= 4 else 56 if seats <= 10 else 40)


def test_a_dense_screen_gets_large_cards_with_no_setting_touched():
    stage, _, layout = layout_in(opening_size((3200, 1800)), 4, 1)
    assert stage.pixels(layout.card_width) >= 200


@pytest.mark.parametrize("seats", range(3, 21))
def test_play_runs_anticlockwise_from_the_person_at_the_bottom(seats):
    _, area, layout = layout_in((1366, 768), seats, 2, home_seat=2)
    bearings = [
        math.atan2(area.centery - place.whole.centery, place.whole.centerx - area.centerx) for place in layout.places
    ]
    assert sum((bearings[seat] - bearings[seat - 1]) % math.tau for seat in range(seats)) == pytest.approx(math.tau)
    assert layout.places[2].plate.y == max(place.plate.y for place in layout.places)
    assert all(place.faceup.right < place.stock.x for place in layout.places)
