"""Everything public in the last release is still there. Without griffe or the stored API, this fails."""

from pathlib import Path

import pytest

from tests.released_api import STORED, breaks, dump, read_api

ROOT = Path(__file__).parents[1]

SAMPLE = {
    "__init__.py": "from game.cards import deal\n__all__ = ['deal']",
    "cards.py": """
from dataclasses import dataclass
SUITS = 4
def deal(pack, seats=2): ...
def _cut(pack): ...
class Pile:
    def top(self): ...
@dataclass
class Hand(Pile):
    size: int
""",
}


def test_nothing_public_in_the_release_is_broken():
    assert breaks(STORED.read_bytes(), ROOT) == []


def breaks_after(folder, old, new):
    def write(change):
        for name, source in SAMPLE.items():
            (folder / "game" / name).write_text(change(source))

    (folder / "game").mkdir()
    write(str)
    stored = dump(read_api(folder))
    write(lambda source: source.replace(old, new))
    return breaks(stored, folder)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("SUITS = 4", ""),
        ("seats=2", "players=2"),
        ("seats=2", "seats"),
        ("pack, seats=2", "pack, *, seats=2"),
        ("def top", "def first"),
        ("Hand(Pile)", "Hand"),
        ("size: int", "size: int\n    owner: int"),
        ("from game.cards import deal\n__all__ = ['deal']", ""),
    ],
)
def test_a_break_is_noticed(tmp_path, old, new):
    assert breaks_after(tmp_path, old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [("SUITS = 4", "SUITS = 5"), ("seats=2", "seats=3"), ("seats=2", "seats=2, *, face=0"), ("_cut", "_split")],
)
def test_retuning_adding_and_private_changes_are_no_break(tmp_path, old, new):
    assert breaks_after(tmp_path, old, new) == []
