"""What can be checked of the page without a browser."""

import json
import re

import pytest

from game.assets import PORTRAITS
from game.locales import LANGUAGES
from game.phones.seats import roster
from game.phones.server import files
from game.rules.uomo_nero import ODD_CARDS
from game.ui.widgets.text_field import LONGEST_NAME

SOURCE = "".join(
    path.read_text(encoding="utf-8")
    for path in sorted(files.PAGE.iterdir())
    if path.stem != "awake" or path.suffix == ".js"
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_that_the_page_names_is_sent_to_it(language):
    words = json.loads(files.readers()[f"words/{language}.json"]())
    keys = set(re.findall(r'"([a-z_]+(?:\.[a-z_]+)+)"', SOURCE))
    keys = {key for key in keys if key.split(".")[0] in files.SECTIONS and not key.endswith(".js")}
    keys |= {f"uomo_nero.{preset}_{ending}" for preset in ODD_CARDS for ending in ("you", "loses")}

    def exists(key):
        entry = words
        for part in key.split("."):
            entry = entry.get(part, {})
        return bool(entry)

    assert len(keys) > 70 and {key for key in keys if not exists(key)} == set()


def test_every_file_that_the_page_names_is_served():
    named = set(re.findall(r'"(?:\./)?([\w/]+\.(?:js|css|svg|ttf))"', SOURCE))
    named |= {f"sprites/icons/{name}.svg" for name in re.findall(r'icon\("(\w+)"\)', SOURCE)}
    assert len(named) > 15 and named <= set(files.readers())


def test_the_page_names_no_outside_address_and_reads_no_text_as_markup():
    assert not re.findall(r"https?:|innerHTML|outerHTML|insertAdjacentHTML|document\.write|cookie\b", SOURCE)


def test_a_phone_offers_the_same_names_and_portraits_as_the_laptop():
    assert roster.LONGEST_NAME == LONGEST_NAME and f"LONGEST_NAME = {LONGEST_NAME};" in SOURCE
    assert f"PORTRAITS = Array.from({{ length: {PORTRAITS} }}" in SOURCE
