"""No name that we chose is cut short, at the tightest tables and with large text."""

from dataclasses import replace
from itertools import cycle

import pytest

from game.locales import say_all
from game.storage.evenings import Plan, store_tonight
from game.ui.paint import text
from tests.ui.sitting import Sitting, game_in_progress

TABLES = [("tivitti", 4, {}), ("tivitti", 9, {"decks": 2}), ("tivitti", 20, {"decks": 4, "stake": 2})]
TABLES += [("peppa", 6, {}), ("uomo_nero", 8, {})]


@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_the_longest_names_are_whole(tmp_path, flat_cards, monkeypatch, game, seats, options):
    sitting, fit, results = Sitting(tmp_path, language="it", large_text=True), text.fit, []
    monkeypatch.setattr(text, "fit", lambda *arguments: results.append(fit(*arguments)) or results[-1])
    text.render.cache_clear()
    longest = sorted(say_all("setup.computers"), key=lambda name: text.width(name, "bold", 30))[-2:]
    for people in (1, seats):
        record = game_in_progress(game, "human " * people + "easy " * (seats - people), 3, **options)
        record.seats = tuple(replace(seat, name=name) for seat, name in zip(record.seats, cycle(longest), strict=False))
        record.evening = "tonight"
        store_tonight(sitting.app.home, Plan(record.undealt(), record.seats, {}))
        sitting.sit(record)
    assert any(longest[-1] in fitted.lines for fitted in results)
    assert [fitted.lines for fitted in results if fitted.cut] == []
