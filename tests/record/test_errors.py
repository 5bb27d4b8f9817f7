"""Anything wrong gets one sentence with the cause, and its place in the log. So do the size limits."""

import json

import pytest

from game.record import RecordError, load_record, parse_record
from tests.hands import ONE_SUIT_EACH
from tests.positions import document, split

DEAL = {"first": 0, "stocks": ["4s 7d", "2c 9b"], "faceup": ["", "3d"]}
HANDS = {"dealer": 3, "hands": split(ONE_SUIT_EACH)}


def tivitti(*log, **options):
    return document("tivitti", log, **options)


def peppa(*log, **options):
    return document("peppa", log, ["human"] * 4, **options)


def complaint(value):
    with pytest.raises(RecordError) as refused:
        parse_record(value if isinstance(value, bytes) else json.dumps(value).encode())
    sentence = str(refused.value)
    assert sentence[0].isupper() and sentence.endswith(".") and ". " not in sentence and "\n" not in sentence
    assert len(sentence) < 250
    return sentence


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (b"", "empty"),
        (b'{"format": 1, "game": "tiv', "ends too soon"),
        (b'{\n"format": 1,,}', "line 2"),
        (b'{"log": [\n"0 draw",\n\n]}', 'line 2, column 9, near ",'),
        (tivitti() | {"log": None}, "not null"),
        (b'{"game": "peppa", "game": "tivitti"}', "twice"),
        (b'{"format": ' + b"9" * 5000 + b"}", "digits"),
        ([1], "object"),
        ({}, '"format"'),
        (tivitti() | {"format": 3}, "newer version"),
        (tivitti() | {"format": 0}, "format 0"),
        (tivitti() | {"game": "scopa"}, "scopa"),
        (tivitti() | {"log": "0 draw"}, '"log"'),
        (tivitti() | {"seats": ["Anna", "Ciro"]}, "Anna"),
        (tivitti(players=["human", "wizard"]), "wizard"),
        (tivitti(players=["human"]), "2 to 20"),
        (tivitti(players=["human"] * 11), "deck"),
        (tivitti(jokers=2), "jokers"),
        (tivitti(target=50), "target"),
        (tivitti(decks=5), "1 to 4"),
        (tivitti(decks=True), "decks"),
        (tivitti(decks=1.5), "1.5"),
        (tivitti(penalty_cards=4), "0 to 3"),
        (tivitti(stake=-1), "stake"),
        (tivitti(build="down"), "up_or_down"),
        (peppa(pass_count=0), "1 to 4"),
        (peppa(target=1001), "1 to 1000"),
        (peppa(first_trick_points="maybe"), "maybe"),
        (document("peppa", []), "3 to 6 seats"),
        (document("peppa", [], ["human"] * 5, preset="torino"), '"torino" is for 4 seats only, not 5'),
        (document("peppa", [], ["human"] * 3, passing="across"), "nobody sits opposite"),
        (peppa(preset="scivolosa", cappotto="self"), 'does not take the house rule "cappotto"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(value, words):
    assert words in complaint(value)


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (tivitti("0 draw"), "dealt"),
        (tivitti(DEAL | {"stocks": ["11s", "2c"]}), "11s"),
        (tivitti(DEAL | {"stocks": ["4s", "4s"]}), "4s"),
        (tivitti(DEAL | {"centre": "5s"}), "4s"),
        (tivitti(DEAL | {"stocks": ["4s"]}), "stocks"),
        (tivitti(DEAL | {"stocks": ["", "4s"]}), "no cards"),
        (tivitti(DEAL | {"first": 2}), "seat 2"),
        (tivitti(DEAL, DEAL), "already dealt"),
        (tivitti(DEAL, 7), "entry must be"),
        (tivitti(DEAL, "0 drow"), "0 drow"),
        (tivitti(DEAL, "x" * 9000), "not a move"),
        (tivitti(DEAL, "-1 draw"), "seat"),
        (tivitti(DEAL, "1 draw"), "turn"),
        (tivitti(DEAL, "0 draw", "0 drawn centre"), "does not fit"),
        (tivitti(DEAL, "0 draw", "0 drawn 1", "0 draw", "0 drawn 1"), "7 does not go on 4"),
        (peppa(HANDS | {"hands": ["2C", "2D", "2H", "2S"]}), "13"),
        (peppa(HANDS | {"scores": [1, 2]}), "scores"),
        (peppa(HANDS, preset="napoletane"), "Neapolitan"),
        (peppa(HANDS, "0 pass 2C 3C"), "3 different"),
        (peppa(HANDS, "0 play 3C", passing="none"), "2C opens"),
        (peppa(HANDS, "0 play 2C", "1 play QS", passing="none"), "does not hold QS"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_entry_is_named_with_its_place(value, words):
    assert words in complaint(value)
    assert f"entry {len(value['log'])} " in complaint(value)


@pytest.mark.parametrize(
    ("value", "key"),
    [
        (tivitti(DEAL | {"center": "3s"}), "center"),
        (tivitti(DEAL | {"face_up": ["", "3d"]}), "face_up"),
        (peppa(HANDS | {"score": [0, 0, 0, 9]}), "score"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unknown_key_in_a_deal_is_named(value, key):
    assert f'"{key}"' in complaint(value).partition("):")[2]


@pytest.mark.parametrize("key", ["option", "opzioni", "optons"])
def test_a_near_miss_of_options_is_named(key):
    value = tivitti(DEAL, decks=2)
    value[key] = value.pop("options")
    assert f'"{key}"' in complaint(value) and '"options"' in complaint(value)


@pytest.mark.parametrize("key", ["note", "author", "opponents", "origin", "opening", "positions", "location"])
def test_other_unknown_keys_are_skipped_also_where_there_are_no_options(key):
    value = tivitti(DEAL)
    value[key] = value.pop("options")
    assert len(parse_record(json.dumps(value).encode()).log) == 1


def test_only_the_first_deal_gives_scores():
    tricks = [f"{seat} play {rank}{suit}" for rank in "23456789TJQKA" for seat, suit in enumerate("CDHS")]
    sentence = complaint(peppa(HANDS, *tricks, HANDS | {"scores": [0] * 4}, passing="none"))
    assert "entry 54" in sentence and "first deal" in sentence


def test_a_missing_file_and_a_folder(tmp_path):
    for path in (tmp_path / "gone.json", tmp_path):
        with pytest.raises(RecordError, match=path.name):
            load_record(path)


def test_the_limit_on_size(tmp_path):
    path, clean = tmp_path / "big.json", json.dumps(tivitti())
    path.write_text(clean.ljust(5 * 2**20))
    assert load_record(path).log == []
    path.write_text(clean.ljust(5 * 2**20 + 1))
    with pytest.raises(RecordError, match="5 MB"):
        load_record(path)


def test_the_limit_on_entries_comes_before_any_is_read():
    assert "entry 1 " in complaint(tivitti(*["?"] * 100_000))
    assert "100,000" in complaint(tivitti(*["?"] * 100_001))


def test_the_limit_on_nesting():
    def nested(levels):
        return (json.dumps(tivitti())[:-1] + ', "x": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}").encode()

    assert parse_record(nested(20)).log == []
    for levels in (21, 500, 200_000):
        assert "20 levels" in complaint(nested(levels))


@pytest.mark.parametrize(
    ("seat", "sentence"),
    [
        ({"player": "easy"}, 'Seat 1: the key "name" is missing.'),
        ({"name": "Ciro"}, 'Seat 1: the key "player" is missing.'),
        (
            {"name": "\u0301\u0323" * 40_000, "player": "easy"},
            "Seat 1: the name is too long: it has 80000 characters, and the limit is 1000.",
        ),
    ],
    ids=["no name", "no player", "accents"],
)
def test_a_bad_seat_is_named(seat, sentence):
    seats = [{"name": "Anna", "player": "human"}, seat]
    with pytest.raises(RecordError) as refused:
        parse_record(json.dumps({"format": 1, "game": "tivitti", "seats": seats, "log": []}).encode())
    assert str(refused.value) == sentence
