from functools import lru_cache
from itertools import count
from random import Random

import pytest

from game import locales
from game.table import table
from game.ui.paint import canvas, rasteriser, shapes
from game.ui.paint.rasteriser import RASTERISER
from tests.ui.sitting import Sitting

rasterise_once = lru_cache(maxsize=800)(shapes.rasterise)


@pytest.fixture(autouse=True)
def tidy(monkeypatch):
    # Rasterising whole decks ahead would take most of the time that these tests run.
    monkeypatch.setattr(RASTERISER, "start", lambda: None)
    monkeypatch.setattr(RASTERISER, "_unsaved", {})
    monkeypatch.setattr(rasteriser, "rasterise", lambda svg, size: rasterise_once(svg, size).copy())
    seeds = count()
    monkeypatch.setattr(table, "Random", lambda seed=None: Random(next(seeds) if seed is None else seed))
    yield
    locales.set_language("en")


@pytest.fixture
def flat_cards(tidy, monkeypatch):
    """Blank cards and portraits of the right shape, for tests that show many sizes and look at none."""

    def blank(svg, size):
        opening = svg[: svg.index(">", svg.index("<svg")) + 1]
        return rasterise_once(f'{opening}<rect width="999" height="999" fill="#fff"/></svg>', size).copy()

    monkeypatch.setattr(RASTERISER, "develop", blank)
    yield
    canvas.forget_sizes()


@pytest.fixture
def sitting(tmp_path):
    return Sitting(tmp_path)
