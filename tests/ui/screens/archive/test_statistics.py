"""A player's page of statistics."""

import pytest

from game.record import Seat
from game.storage.saves import Save
from game.ui.widgets.buttons import chosen_material
from tests.storage.folders import load_results
from tests.ui.sitting import finish_game, game_in_progress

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


def test_it_opens_on_what_was_last_played_and_each_tab_on_the_games_that_it_has(sitting):
    for name, game, helped in (("Ciro", "uomo_nero", False), ("Anna", "tivitti", False), ("Anna", "peppa", True)):
        record = game_in_progress(game, "human easy easy easy", 9999, **({"deals": 1} if game == "peppa" else {}))
        record.seats, record.assisted = (sitting.app.players.enrol(Seat(name)), *record.seats[1:]), helped
        Save(sitting.app.home, record).write()

    def chosen():
        return {each.name[7:] for each in sitting.scene.controls if each.material == chosen_material(True)}

    sitting.click("button:statistics")
    assert {"player_1", "game_peppa", "assisted_true"} <= chosen()
    sitting.click("button:game_tivitti")
    assert {"game_tivitti", "assisted_false"} <= chosen()
