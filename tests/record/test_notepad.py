"""However an editor saved it and a person typed it, a record reads as the clean file does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import tivitti
from game.record import RecordError, Seat, parse_record
from game.record.fields import read_name
from tests.positions import document

TIVITTI = """{
  "format": 1,
  "game": "tivitti",
  "options": {"decks": 1, "build": "up_or_down"},
  "seats": [{"name": "Niccolò D’Urso", "player": "human"}, {"name": "Ciro", "player": "medium"}],
  "log": [
    {"first": 0, "stocks": ["4s 7d", "2c 9b"], "faceup": ["", "3d"], "centre": "3s"},
    "0 draw", "0 drawn centre", "1 call"
  ]
}"""
PEPPA = """{"format": 1, "game": "peppa", "options": {"preset": "hearts", "queen_breaks_hearts": true},
  "seats": [{"name": "A", "player": "human"}, {"name": "B", "player": "easy"},
            {"name": "C", "player": "hard"}, {"name": "D", "player": "expert"}],
  "log": [{"dealer": 3, "scores": [5, 0, 21, 0], "hands": [
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC", "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
    "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"]}, "2 pass TH JH QH"]}"""


def tidied(text, encoding="utf-8"):
    return parse_record(text.encode(encoding)).text()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(encoding, newline):
    assert tidied(TIVITTI.replace("\n", newline), encoding) == tidied(TIVITTI)
    assert parse_record(TIVITTI.encode(encoding)).seats[0].name == "Niccolò D’Urso"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_the_shortest_records_with_the_most_accents(encoding):
    for name in ("È", "Totò", "Gesù", "àèéìòù", "Zoë D’Urso", "coding: cp1252 è"):
        text = json.dumps(document("tivitti", []), separators=(",", ":")).replace("P0", name)
        for ending in ("", "\n"):
            assert parse_record((text + ending).encode(encoding)).seats[0].name == name


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (TIVITTI.encode("cp1252").replace(b"Ciro", b"Cir\x81"), "save it as UTF-8"),
        (b"\xef\xbb\xbf" + TIVITTI.encode().replace(b"Ciro", b"Cir\xf2"), "line 1, column 1"),
        (TIVITTI.replace("Ciro", "Cir\ud83d").encode("utf-16", "surrogatepass"), "save it as UTF-8"),
    ],
    ids=["in no code page", "against the mark", "half a pair"],
)
def test_a_record_with_a_stray_byte_is_refused_rather_than_guessed_at(data, words):
    with pytest.raises(RecordError, match=words):
        parse_record(data)


NAMES = [
    "È",
    "Ã¨",
    "Łukasz",
    "Şükrü",
    "Νίκος",
    "Даша",
    "小明",
    "鷈垯開儮披碣",
    "ǘÂ¿",
    "\U0001fafa",
    "さくら",
    "민준",
    "محمد",
    "דוד",
    "आशा",
    "สมชาย",
    "Leo 😀",
    "👨‍👩‍👧",
]


@pytest.mark.parametrize(
    "name", [*NAMES, " ".join(NAMES), "😀" * 1000, "♠" * 1000, "a\ufeffb"], ids=lambda name: name[:8]
)
def test_whatever_name_the_program_wrote_comes_back(name):
    text = tivitti().new_record([Seat(name), Seat(name, "easy")]).text()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert tidied(text, encoding) == text, encoding


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(min_codepoint=0x80), min_size=1, max_size=20).map(read_name))
def test_any_name_at_all_comes_back_from_utf_8(name):
    text = tivitti().new_record([Seat(name), Seat("Ciro")]).text()
    assert tidied(text) == text


@pytest.mark.parametrize("indent", [None, 1, 4, 8, "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_however_it_is_indented(indent, encoding):
    text = json.dumps(json.loads(TIVITTI), ensure_ascii=False, indent=indent).replace("\n", "\r\n")
    for ending in ("", " "):  # an even number of bytes could also be UTF-16
        assert tidied(text + ending, encoding) == tidied(TIVITTI)


def test_big_endian_with_a_mark():
    assert tidied("\ufeff" + TIVITTI, "utf-16-be") == tidied(TIVITTI)


@pytest.mark.parametrize(
    ("clean", "written", "typed"),
    [
        (TIVITTI, '"0 drawn centre"', '"  0   DRAWN\tCentre "'),
        (TIVITTI, '"4s 7d"', '" 4S \u00a0 7D "'),
        (TIVITTI, '["", "3d"]', '["  ", "3D"]'),
        (TIVITTI, '"tivitti"', '" Tivitti "'),
        (TIVITTI, '"up_or_down"', '"UP_OR_DOWN "'),
        (TIVITTI, "Niccolò D", " Niccolo\u0300\\nD"),
        (TIVITTI, "Ciro", "Ciro\\u0000"),
        (TIVITTI, '"medium"', '"Medium"'),
        (TIVITTI, '"options"', '"Options "'),
        (TIVITTI, '"format": 1', '"format": "1"'),
        (TIVITTI, '"decks": 1', '"decks": " 1 "'),
        (TIVITTI, '"decks": 1', '"decks": 1.0'),
        (TIVITTI, '"decks": 1, ', ""),
        (TIVITTI, '"first": 0', '"first": "0"'),
        (TIVITTI, '"first": 0', '" First": 0'),
        (TIVITTI, '"format": 1', '"format": 1, "note": ["unknown keys are skipped"], "opzioni": {"decks": 2}'),
        (TIVITTI, '"format": 1', '"format": 1, "author": null, "evening": 3, "reactions": {"0": "x"}'),
        (TIVITTI, '"name": "Ciro"', '"name": "Ciro", "portrait": "ciro.png", "age": 9'),
        (PEPPA, "TH", "10H"),
        (PEPPA, "TH", "10h"),
        (PEPPA, "QH", "qh"),
        (PEPPA, "2C", "2c"),
        (PEPPA, "true", '"True"'),
        (PEPPA, "[5, 0", '["5", "0"'),
        (PEPPA, '"hearts"', '"HEARTS"'),
    ],
    ids=lambda value: value[:16],
)
def test_typing(clean, written, typed):
    assert written in clean
    assert tidied(clean.replace(written, typed)) == tidied(clean)


def test_every_option_is_written_out():
    assert json.loads(tidied(TIVITTI))["options"] == {
        **{"decks": 1, "penalty_cards": 0, "build": "up_or_down", "false_call": "lose_turn", "stake": 0}
    }
    assert json.loads(tidied(PEPPA))["options"] == {
        **{"preset": "hearts", "passing": "rotate", "pass_count": 3},
        **{"first_trick_points": False, "queen_breaks_hearts": True, "target": 100},
        **{"cappotto": "others", "exact_target": "ends", "hearts_anytime": False},
        **{"jack_of_diamonds": False, "no_trick_bonus": False},
    }


def test_our_extra_keys_survive():
    extras = '"format": 1, "evening": "e", "assisted": "TRUE", "reactions": {"0": "0.75"}'
    seat = '"player": "human", "portrait": "7", "profile": "p", "aid": true'
    record = parse_record(tidied(TIVITTI.replace('"format": 1', extras).replace('"player": "human"', seat)).encode())
    assert (record.evening, record.assisted, record.reactions) == ("e", True, {0: 0.75})
    assert (record.seats[0].portrait, record.seats[0].profile, record.seats[0].aid) == (7, "p", True)
