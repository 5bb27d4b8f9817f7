"""The coach through `tivitti inspect`."""

import json

from game import cli
from game.record import Record, Seat
from game.rules import peppa
from game.rules.cards import card, cards
from tests.bots.peppa.test_causes import SHOOTING, SHOT
from tests.positions import random_game


def inspect(record, *options, tmp_path, capsys):
    (path := tmp_path / "game.json").write_text(record.text())
    status = cli.main(["inspect", str(path), *options])
    answer = json.loads(capsys.readouterr().out)
    assert status == ("error" in answer)
    return answer


def test_a_review_is_of_the_last_complete_deal(tmp_path, capsys, quick_search):
    def review(record):
        return inspect(record, "--review", tmp_path=tmp_path, capsys=capsys)["review"]

    record = Record("peppa", peppa.Options(passing="none"), [Seat("Anna")] * 4)
    record.add(deal := peppa.Deal(3, tuple(map(cards, SHOOTING))))
    for code in f"{SHOT} KH 3H 7H 2H".split():  # the last lets the cappotto through
        record.add(peppa.Play(record.state.turn, card(code)))
    while moves := peppa.moves(record.state):
        record.add(moves[0])
    record.add(deal)
    *others, careless = review(record)
    assert careless["lost"] > 5 and all(seat["lost"] >= 0 for seat in others)
    assert len(others) == 3 and all(0 < seat["par"] < 26 for seat in others)
    record.rewind(20)
    assert review(record) is review(random_game("tivitti", 1)) is None


def test_advice_is_set_beside_any_legal_move_and_its_causes_add_up(tmp_path, capsys, quick_search):
    def advise(*options):
        return inspect(record, "--advise", *options, tmp_path=tmp_path, capsys=capsys)

    record = random_game("peppa", 3, length=42, passing="none")
    first = advise()
    assert len(first["moves"]) > 1
    for move in first["moves"]:
        advice = advise("--instead", move)["advice"]
        assert [advice[key] for key in ("move", "other", "costs")] == [
            first["advice"]["move"],
            move,
            first["advice"]["costs"],
        ]
        assert round(sum(advice["causes"].values()), 2) == advice["costs"][move]
    assert "not a move" in advise("--instead", "queen")["error"]
    record.rewind(1)
    assert (advise()["advice"]["other"], advise()["advice"]["causes"]) == (None, {})
    record = random_game("peppa", 3, length=1)
    low, theirs = (f"{seat} pass {' '.join(map(str, record.state.hands[seat][2::-1]))}" for seat in (0, 1))
    advice = advise("--instead", low)["advice"]
    assert sorted(advice["other"].split()) == sorted(low.split())
    assert round(sum(advice["causes"].values()), 2) == advice["costs"][advice["other"]]
    assert "turn" in advise("--instead", theirs)["error"]
