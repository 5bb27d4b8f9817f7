"""`tivitti inspect`, run as other programs run it."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from tests.positions import document, random_game, shuffled

ROOT = Path(__file__).parents[1]
DEAL = {"first": 0, "stocks": ["4s 7d", "2c 9b"], "faceup": ["", "3d"], "centre": "3s"}
EXAMPLE = document("tivitti", [DEAL, "0 draw", "0 drawn 1", "1 call"])
LINE = json.dumps(EXAMPLE).encode()


def run(*arguments, stdin=b"", flags=()):
    command = [sys.executable, *flags, "-m", "game", "inspect", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT, timeout=120, check=False)


def answers(stdin, *arguments):
    if isinstance(stdin, list):
        stdin = "\n".join(map(json.dumps, stdin)).encode()
    done = run("-", *arguments, stdin=stdin)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_file_is_answered_in_one_line_without_pygame(tmp_path):
    path = tmp_path / "Niccolò 运城.json"
    path.write_bytes(LINE)
    done = run(path, "--suggest", "expert", flags=["-X", "importtime"])
    (line,) = done.stdout.splitlines()
    expected = {"phase": "play", "turn": 1, "moves": ["1 draw"], "winners": [], "drawn": None, "centre": "3s"}
    expected |= {"stocks": ["4s 7d", "2c 9b"], "faceup": ["", "3d"], "verdict": "centre_first", "suggestion": "1 draw"}
    assert json.loads(line).items() >= expected.items()
    assert (done.returncode, path.read_bytes()) == (0, LINE)
    assert b"game.record" in done.stderr and b"pygame" not in done.stderr


@pytest.mark.parametrize("name", ["bad.json", "missing.json"])
def test_a_bad_file_is_an_error_with_status_1(tmp_path, name):
    (tmp_path / "bad.json").write_text("{")
    done = run(tmp_path / name)
    assert (done.returncode, list(json.loads(done.stdout)), done.stderr) == (1, ["error"], b"")


def test_each_line_is_answered_before_the_next_is_sent():
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    command, pipe = [sys.executable, "-m", "game", "inspect", "-"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT, env=environment) as process:
        with ThreadPoolExecutor(1) as reader:
            try:
                for line, key in ((b"", "error"), (LINE, "phase"), (b"{", "error"), (LINE, "phase")):
                    process.stdin.write(line + b"\n")
                    process.stdin.flush()
                    assert key in json.loads(reader.submit(process.stdout.readline).result(timeout=60))
            finally:
                process.stdin.close()
        assert process.wait() == 0


@pytest.mark.parametrize(
    "junk",
    [b"\xff\xfe\x00junk", b"\x00\x01\x02", b"\xff\xfe", b"x\x00", b"[" * 6_000_000],
    ids=["mark", "binary", "only a mark", "nul", "huge"],
)
def test_a_first_line_of_junk_does_not_spoil_the_next(junk):
    assert [answer.get("turn", "error") for answer in answers(junk + b"\n" + LINE + b"\n")] == ["error", 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_lines_as_windows_pipes_them(encoding):
    line = LINE.decode().replace("P0", "Niccolò") + "\r\n"
    assert [answer.get("turn") for answer in answers((line * 2).encode(encoding))] == [1, 1]


def test_nobody_is_in_turn_before_the_deal_or_after_the_end():
    games = ("tivitti", "peppa", "uomo_nero")
    records = [json.loads(random_game(game, 1, length=length).text()) for length in (0, 5000) for game in games]
    found = answers(records, "--suggest", "medium")
    assert [(each["phase"], bool(each["winners"])) for each in found] == [("deal", False)] * 3 + [("over", True)] * 3
    assert [(each["turn"], each["moves"], each["suggestion"]) for each in found] == [(None, [], None)] * 6
    assert (found[0]["stocks"], found[0]["centre"], found[1]["hands"]) == ([""] * 4, "", [""] * 4)


def test_a_pending_win_suggests_confirming_it():
    record = document("tivitti", [{"first": 0, "stocks": ["1d", "2c"]}, "0 draw", "0 drawn centre"])
    assert answers([record], "--suggest", "easy")[0]["suggestion"] == "confirm"


def with_hidden_cards_reshuffled(record, rng):
    """The same game for the seat in turn: the cards that it has never seen lie elsewhere."""
    state, twin = record.state, json.loads(record.text())
    if record.game == "tivitti":
        key, hidden = "stocks", [card for stock in state.stocks for card in stock]
    else:
        # Each seat keeps its suits, so that the plays so far stay legal.
        key, hidden = "hands", [card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand]
        hidden = [card for card in hidden if str(card) not in ("2C", "QS") and card not in state.passes[state.turn - 1]]
        hidden = [card for card in hidden if card not in state.passes[state.turn]]
    swap = {}
    for suit in sorted({card.suit for card in hidden}):
        codes = [str(card) for card in hidden if card.suit == suit]
        swap |= zip(codes, shuffled(codes, rng), strict=True)

    def swapped(text):
        return " ".join(swap.get(word, word) for word in text.split())

    deal, *moves = twin["log"]
    return twin | {"log": [deal | {key: list(map(swapped, deal[key]))}, *map(swapped, moves)]}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_same_seed_and_knowledge_give_the_same_move(level):
    rng = Random(0)
    records = [random_game(game, seed, length=seed) for game in ("tivitti", "peppa") for seed in range(1, 25)]
    plain, twins = (
        [json.loads(each.text()) for each in records],
        [with_hidden_cards_reshuffled(r, rng) for r in records],
    )
    assert all(twin != each for twin, each in zip(twins, plain, strict=True))
    first = answers(plain, "--suggest", level, "--seed", 7)
    second = answers(twins[::-1], "--seed", 7, "--suggest", level)[::-1]
    assert [each["suggestion"] for each in first] == [each["suggestion"] for each in second]
    for each in first:
        assert each["suggestion"] in each["moves"] or each["suggestion"].startswith(f"{each['turn']} pass ")


def test_another_seed_gives_other_slips():
    records = [json.loads(random_game("tivitti", seed, length=seed).text()) for seed in range(20, 80)]
    assert answers(records, "--suggest", "easy", "--seed", 1) != answers(records, "--suggest", "easy", "--seed", 2)


def test_advice_depends_only_on_the_seed_and_the_view():
    record = random_game("peppa", 3, length=14, passing="none")
    seen = json.loads(record.text())
    hands, turn = record.state.hands, record.state.turn
    one, other = (turn + 1) % 4, (turn + 2) % 4
    mine, theirs = next((str(a), str(b)) for a in hands[one] for b in hands[other] if a.suit == b.suit)
    swapped = json.loads(record.text().replace(mine, "XX").replace(theirs, mine).replace("XX", theirs))
    swapped["seats"][one]["name"] = "Rosa"
    passing = json.loads(random_game("peppa", 3, 5, length=1).text())
    lines = [seen, swapped, passing, seen | {"log": []}, EXAMPLE]
    first, second, third, undealt, tivitti = answers(lines, "--advise", "--seed", 4)
    advice = first["advice"]
    assert advice == second["advice"] and first["hands"] != second["hands"]
    assert sorted(advice["costs"]) == sorted(first["moves"]) and len(first["moves"]) > 1
    assert advice["costs"][advice["move"]] == 0 and advice["reason"].isidentifier() and advice["text"]
    assert third["advice"]["move"].startswith("0 pass") and 1 < len(third["advice"]["costs"]) < 10
    assert undealt["advice"] is tivitti["advice"] is None
