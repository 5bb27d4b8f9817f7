from itertools import count
from random import Random

import pytest

from game import locales
from game.table import table
from game.ui.paint.press import PRESS
from tests.ui.sitting import Sitting


@pytest.fixture(autouse=True)
def tidy(monkeypatch):
    # Rasterising whole decks ahead would take most of the time that these tests run.
    monkeypatch.setattr(PRESS, "start", lambda: None)
    monkeypatch.setattr(PRESS, "_unsaved", {})
    seeds = count()
    monkeypatch.setattr(table, "Random", lambda seed=None: Random(next(seeds) if seed is None else seed))
    yield
    locales.set_language("en")


@pytest.fixture
def sitting(tmp_path):
    return Sitting(tmp_path)
