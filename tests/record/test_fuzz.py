"""Mangled records are read or refused with a `RecordError`, and never crash."""

import json
from collections import Counter
from random import Random

import pytest

from game.inspection import describe
from game.record import GAMES, RecordError, parse_record
from tests.positions import random_game

ODD_VALUES = [None, True, -1, 0, 3, 99, 10**30, 0.5, float("nan"), float("inf"), [], [[]], {}, {"": 0}, ["", ""]]
ODD_VALUES += ["", " ", "\ud800", "\0", "{x}", "²", "٣ draw", "1 call", "confirm", "0 pass", "1d", "QS", "centre"]


def mangle_values(text, rng):
    value = json.loads(text)
    for _ in range(rng.randint(1, 2)):
        holder = value
        key = rng.choice(list(holder))
        while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85:
            holder = holder[key]
            key = rng.choice(list(holder)) if isinstance(holder, dict) else rng.choice([0, rng.randrange(len(holder))])
        if rng.random() < 0.2:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(rng.choice(ODD_VALUES)))
    return json.dumps(value).encode()


def mangle_bytes(text, rng):
    data = bytearray(text.encode(rng.choice(["utf-8", "utf-8", "utf-8", "utf-16", "utf-32"])))
    for _ in range(rng.randint(1, 3)):
        place, source = rng.randrange(len(data)), rng.randrange(len(data))
        pieces = [b"", rng.randbytes(1), b"%d" % rng.randrange(10), data[source : source + rng.randrange(20)]]
        data[place : place + rng.randrange(3)] = rng.choice(pieces)
    return bytes(data)


def fate(data):
    try:
        record = parse_record(data)
    except RecordError as error:
        assert len(str(error).encode().splitlines()) == 1
        return "refused"
    assert parse_record(record.text().encode()).state == record.state
    assert json.loads(json.dumps(describe(record, "easy")))["phase"] == record.state.phase
    return "read"


@pytest.mark.parametrize("mangle", [mangle_values, mangle_bytes])
@pytest.mark.parametrize("game", GAMES)
def test_mangled_records(game, mangle):
    rng = Random(game)
    samples = [random_game(game, length, length=length).text() for length in (0, 1, 3, 12)]
    fates = Counter(fate(mangle(rng.choice(samples), rng)) for _ in range(1000))
    assert min(fates["read"], fates["refused"]) > 10
