"""A player's page of statistics."""

import pytest

from game.storage.history import load_results
from tests.ui.sitting import finish_game

pytestmark = pytest.mark.usefixtures("flat_cards")


def test_renaming_keeps_the_history_and_deleting_asks_first(sitting):
    sitting.click("button:uomo_nero", "button:start")
    finish_game(sitting)
    sitting.click("button:menu", "button:statistics", "button:rename")
    sitting.type("Mimì")
    sitting.key("return", "return")
    (player,) = sitting.app.players.all()
    (result,) = load_results(sitting.app.home)
    assert (player.name, result.outcomes[0].seat.profile) == ("Mimì", player.id)
    sitting.click("button:delete")
    sitting.key("return")
    assert sitting.app.players.all() == [player]
    sitting.click("button:delete", "button:delete")
    assert sitting.app.players.all() == []
