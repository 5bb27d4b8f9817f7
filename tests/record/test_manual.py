"""The examples in docs/programmers/record.md, and the options in docs/players/rules.md, are true."""

import json
import re
from pathlib import Path

import pytest

from game.record import GAMES, RecordError, parse_record
from game.record.notation import rules_of
from tests.positions import play

DOCS = Path(__file__).parents[2] / "docs"
BLOCKS = re.findall(r"```json\n(.*?)```", (DOCS / "programmers/record.md").read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(("record", "shown"), list(zip(BLOCKS[::2], BLOCKS[1::2], strict=True)), ids=lambda _: "")
def test_each_example_is_followed_by_its_answer(record, shown):
    try:
        answer = play(parse_record(record.encode()))
    except RecordError as error:
        answer = {"error": str(error)}
    assert answer == json.loads(shown)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_an_example_and_every_option_is_described(game):
    assert any(f'"game": "{game}"' in block for block in BLOCKS)
    page = (DOCS / "players/rules.md").read_text(encoding="utf-8")
    for option, values in rules_of(game).CHOICES.items():
        words = [option, *(values if isinstance(values[0], str) else ())]
        assert [word for word in words if f"`{word}`" not in page] == []
