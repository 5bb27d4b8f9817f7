"""The coach through `tivitti inspect`."""

import json

from game import cli
from tests.positions import random_game
from tests.quick_coach import careless_match


def inspect(record, *options, tmp_path, capsys):
    (path := tmp_path / "game.json").write_text(record.text())
    status = cli.main(["inspect", str(path), *options])
    answer = json.loads(capsys.readouterr().out)
    assert status == ("error" in answer)
    return answer


def test_a_review_is_of_the_last_complete_deal(tmp_path, capsys, quick_search):
    def review(record):
        return inspect(record, "--review", tmp_path=tmp_path, capsys=capsys)["review"]

    record = careless_match(2, 3)
    record.rewind(len(record.log) - 1)
    careless, *careful = review(record)
    assert careless["lost"] > max(seat["lost"] for seat in careful) >= 0
    assert len(careful) == 2 and all(0 < seat["par"] < 26 for seat in careful)
    record.rewind(20)
    assert review(record) is review(random_game("tivitti", 1)) is None
