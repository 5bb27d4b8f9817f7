"""The two catalogues say the same things."""

import re
from pathlib import Path
from string import Formatter

import pytest

from game import locales
from game.locales import catalogue, say, say_all
from game.locales.phrases import card_name, decimal, listed
from game.rules.cards import card


def sentences(entry, key=""):
    if isinstance(entry, str):
        return {key: entry}
    items = entry.items() if isinstance(entry, dict) else enumerate(entry)
    return {path: text for name, item in items for path, text in sentences(item, f"{key}.{name}".lstrip(".")).items()}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


ENGLISH, ITALIAN = sentences(catalogue("en")), sentences(catalogue("it"))


@pytest.fixture
def italian():
    locales.set_language("it")
    yield
    locales.set_language("en")


def test_both_have_the_same_keys_and_named_placeholders():
    assert {key: placeholders(text) for key, text in ENGLISH.items()} == {
        key: placeholders(text) for key, text in ITALIAN.items()
    }
    assert all(name.isidentifier() for text in ENGLISH.values() for name in placeholders(text))


def test_every_key_spelled_out_in_the_code_exists():
    code = "".join(path.read_text(encoding="utf-8") for path in Path(locales.__file__).parents[1].rglob("*.py"))
    keys = set(re.findall(r'say\(\s*"([a-z_.]+)"', code))
    keys |= {f"illegal.{reason}" for reason in re.findall(r'IllegalMove\(\s*"([a-z_]+)"', code)}
    keys |= {f"record.{reason}" for reason in re.findall(r'RecordError\(\s*"([a-z_]+)"', code)}
    assert len(keys) > 150
    assert {key for key in keys if key not in ENGLISH and f"{key}.other" not in ENGLISH} == set()


def test_italian_grammar(italian):
    assert [say("common.cards", count=count) for count in (0, 1, 2)] == ["0 carte", "1 carta", "2 carte"]
    assert [say("common.turn_of", name=name) for name in ("Anna", "Ciro")] == ["Tocca ad Anna", "Tocca a Ciro"]
    assert [card_name(card(code)) for code in ("1c", "8s", "8H")] == [
        "l’asso di coppe",
        "il fante di spade",
        "l’8 di cuori",
    ]
    assert (listed(["Anna", "Ciro", "Rosa"]), decimal(2.46)) == ("Anna, Ciro e Rosa", "2,5")


def test_a_name_is_never_read_as_a_placeholder(italian):
    assert say("common.turn_of", name="{count} %s \\1") == "Tocca a {count} %s \\1"


def test_every_sentence_is_found_without_the_whole_catalogue(italian):
    lists = {key.rpartition(".")[0] for key in ITALIAN if key.rpartition(".")[2].isdigit()}
    assert all(say_all(key)[0] == ITALIAN[f"{key}.0"] for key in lists if f"{key}.0" in ITALIAN)
    plain = {key: text for key, text in ITALIAN.items() if "{" not in text and not re.search(r"\.\d+(\.|$)", key)}
    assert {key: say(key) for key in plain} == plain
