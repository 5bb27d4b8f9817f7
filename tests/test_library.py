"""The names that docs/programmers/library.md promises to keep. Its examples run as doctests."""

import re
from importlib import import_module
from pathlib import Path

import pytest

STAYING = {
    "game.record": "parse_record Seat",
    "game.rules.tivitti": "Draw PlaceDrawn MoveFaceup Call View moves judge",
    "game.rules.peppa": "Pass Play View",
    "game.rules.uomo_nero": "View",
    "game.rules.errors": "IllegalMove TooLate",
    "game.match": "Match Hurry IllegalMove TooLate",
    "game.catalogue": "tivitti peppa uomo_nero",
    "game.table.peppa": "PassDue NextDeal AskHint Undo",
    "game.table.uomo_nero": "Pick",
    "game.bots.peppa": "choose",
    "game.bots.peppa.coach": "hint judge review",
    "game.locales.phrases": "explain",
    "game.storage": "Save Home",
    "game.storage.saves": "Save",
    "game.storage.home": "Home",
}


@pytest.mark.parametrize("module", STAYING)
def test_the_names_are_there(module):
    assert [name for name in STAYING[module].split() if not callable(getattr(import_module(module), name, None))] == []


def test_the_manual_lists_just_these():
    [page] = (Path(__file__).parents[1] / "docs").rglob("library.md")
    rows = re.findall(r"^\| `(game[\w.]*)` \| (.*) \|$", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert {module: " ".join(re.findall(r"`(\w+)`", names)) for module, names in rows} == STAYING
