"""Games left for later, and files from outside."""

import json

import pygame
import pytest

pytestmark = pytest.mark.usefixtures("flat_cards")


def test_a_new_game_keeps_the_unfinished_one(sitting):
    deals = []
    for game in ("tivitti", "peppa"):
        sitting.click(f"button:{game}", "button:start")
        deals.append(sitting.log[0])
        sitting.key("escape")
    sitting.click("button:continue", "button:game_1")
    assert sitting.log[0] == deals[0]
    sitting.key("escape")
    sitting.click(
        "button:continue", "button:discard_0", "button:cancel", "button:discard_0", "button:discard", "button:back"
    )
    assert len(sitting.app.home.names("games")) == 1


def test_a_bad_file_dropped_on_the_window_names_its_fault(sitting, tmp_path):
    (bad := tmp_path / "bad.json").write_text(json.dumps({"format": 1, "game": "scopa", "log": []}))
    sitting.send((pygame.DROPFILE, {"file": str(bad)}))
    assert '"scopa"' in sitting.app.top._text
