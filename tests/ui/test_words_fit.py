"""No sentence of ours is cut short, in either language or text size, and no name can break a screen."""

from dataclasses import replace

import pytest

from game.rules.peppa_presets import PRESETS
from game.storage.saves import Save
from game.ui.paint import text
from tests.ui.sitting import Sitting, game_in_progress, shared_window

pytestmark = pytest.mark.usefixtures("flat_cards")


def tour(sitting):
    """Look at every screen."""

    def visit(*names):
        sitting.click(*(f"button:{name}" for name in names))
        sitting.app.go()
        sitting.send()

    visit("settings", "tab_playing", "tab_looks", "licences")
    visit("lessons", "lesson_catching")
    visit("tivitti", "portrait_0", "cancel", "house_rules", "done", *["add_person"] * 16, "start")
    visit("peppa", "house_rules", "target_50", "done", "player_1_human", "start")
    visit("uomo_nero", "start")
    visit("continue")
    visit("evening", "evening_tivitti", "start", "end_evening")
    visit("rules", "next_page", "rules_penance", "game_uomo_nero", "rules_peppa_scura")
    visit(
        "rules",
        "game_peppa",
        *(name for preset in PRESETS for name in (f"rules_{preset}", "next_page", "previous_page")),
    )
    for game, players in (("tivitti", "human " * 10), ("peppa", "human easy " * 2), ("uomo_nero", "human " * 8)):
        sitting.sit(game_in_progress(game, players, 6))
        visit("pause")
        record = game_in_progress(game, players, 9999)
        record.seats = tuple(sitting.app.players.enrol(replace(seat, portrait=1)) for seat in record.seats)
        Save(sitting.app.home, record).write()
        sitting.sit(record)
        visit(*["continue"] * (game == "peppa"), "replay")
    visit("replays")
    visit("statistics", "next_page", "next_page", "player_17", "game_tivitti", "game_peppa", "rename")


@pytest.mark.parametrize(("language", "large_text"), [("it", False), ("it", True), ("en", True)])
def test_nothing_is_cut_short(tmp_path, monkeypatch, language, large_text):
    fit, results = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *arguments: results.append(fit(*arguments)) or results[-1])
    text.render.cache_clear()
    tour(Sitting(tmp_path, language=language, large_text=large_text))
    assert len(results) > 300
    assert [fitted.lines for fitted in results if fitted.cut] == []
    assert [fitted.lines for fitted in results if fitted.size < 12] == []


@pytest.mark.parametrize("name", ["A" * 500, "a b " * 200, "😀运城", "\x00\n\t", "", "\u200b", "{0} %s <b>"])
@pytest.mark.parametrize("wrap", [False, True])
def test_any_name_stays_inside_its_box(name, wrap):
    shared_window()
    assert text.render(name, "bold", 22, (0, 0, 0), (120, 60), "centre", wrap).width <= 120
