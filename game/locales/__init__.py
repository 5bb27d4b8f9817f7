"""Everything that the program says, in Italian and English.

A catalogue is a folder with one file for each topic. It holds whole sentences with named placeholders. A sentence
that depends on a number is a table of `one` and `other`, chosen by the `count` fact.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from game.locales.terms import TERMS

LANGUAGES = ("it", "en")

_A_BEFORE_A_NAME = re.compile(r"\ba (?=\{(names?)\})")  # "tocca a Ciro", but "tocca ad Anna"

_current = "en"
_parsed = cache(tomllib.loads)


@cache
def catalogue(language: str) -> dict[str, Any]:
    sections: dict[str, Any] = {}
    for text in _topics(language).values():
        _merge(sections, tomllib.loads(text))
    return sections


@cache
def _topics(language: str) -> dict[str, str]:
    files = sorted((Path(__file__).parent / language).glob("*.toml"))
    return {file.stem: file.read_text(encoding="utf-8") for file in files}


def _merge(sections: dict[str, Any], topic: dict[str, Any]) -> None:
    """Topics share sections such as `buttons`, so that a feature's words can stay together."""
    for key, entry in topic.items():
        if key in sections:
            _merge(sections[key], entry)
        else:
            sections[key] = entry


def set_language(language: str) -> None:
    global _current
    _current = language


def current_language() -> str:
    return _current


def best_language(preferred: Iterable[str]) -> str:
    """The first of the system's locales that we speak.

    >>> best_language(["de_CH", "it_CH.UTF-8"]), best_language(["C"])
    ('it', 'en')
    """
    return next((code[:2].lower() for code in preferred if code[:2].lower() in LANGUAGES), "en")


def say(key: str, /, **facts: object) -> str:
    """The sentence at this dotted key, in the current language."""
    return say_in("", key, **facts)


def say_in(preset: str, key: str, /, **facts: object) -> str:
    """The same, in a preset's own terms. The facts, such as a name, are left as they are."""
    sentence = _look_up(_current, key)
    if isinstance(sentence, dict):
        sentence = sentence["one" if facts["count"] == 1 else "other"]
    for usual, own in TERMS.get((_current, preset), {}).items():
        sentence = sentence.replace(usual, own)
    if _current == "it":
        sentence = _A_BEFORE_A_NAME.sub(
            lambda found: "ad " if str(facts[found[1]])[:1] in ("A", "a") else "a ", sentence
        )
    return str(sentence).format(**facts)


def say_all(key: str) -> list[str]:
    """An entry that is a list, such as the names of the computer players."""
    return list(_look_up(_current, key))


def read_ahead() -> None:
    """Parse one more topic, for a caller with time to spare, so that no later sentence keeps it waiting."""
    next(_parsing(_current), None)


@cache
def _parsing(language: str) -> Iterator[object]:
    return map(_parsed, _topics(language).values())


@cache
def _look_up(language: str, key: str) -> Any:
    """Parsing every topic would take a fifth of the launch, so the likeliest are tried first."""
    parts = key.split(".")
    texts = {topic: text for topic, text in _topics(language).items() if f"[{parts[0]}" in text}
    for topic in sorted(texts, key=lambda topic: (topic != "common", f"\n{parts[-1]} =" not in texts[topic])):
        with suppress(KeyError):
            return reduce(getitem, parts, _parsed(texts[topic]))
    raise KeyError(key)
