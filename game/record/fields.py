"""Values as people type them: in quotes or not, in any letter case, with spare spaces."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from game.record.errors import RecordError, quoted
from game.rules.cards import FRENCH, NEAPOLITAN, Card, Cards

Fields = dict[str, Any]

LONGEST_NAME = 1000  # characters; tidying a run of accents takes the square of its length

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,15}(\.0*)?")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_NEAPOLITAN = {str(card): card for card in NEAPOLITAN}
_FRENCH = {code: card for card in FRENCH for code in (str(card).lower(), str(card).lower().replace("t", "10"))}


def read_object(value: Any, name: str) -> Fields:
    """An object with its keys tidied, since ignoring a mistyped "Options" would silently change the game."""
    if not isinstance(value, dict):
        raise RecordError("not_an_object", name=name, found=quoted(value))
    return {key.strip().lower(): item for key, item in value.items()} | {
        key: item for key, item in value.items() if key == key.strip().lower()
    }


def required(fields: Fields, key: str) -> Any:
    if key not in fields:
        raise RecordError("missing", key=key)
    return fields[key]


def read_list(value: Any, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise RecordError("not_a_list", name=name, found=quoted(value))
    return value


def read_number(value: Any, name: str) -> int:
    if isinstance(value, str | int | float) and _WHOLE_NUMBER.fullmatch(text := str(value).strip()):
        return int(text.partition(".")[0])
    raise RecordError("not_a_number", name=name, found=quoted(value))


def read_choice(value: Any, name: str, choices: Sequence[Any]) -> Any:
    if isinstance(choices, range):
        if (number := read_number(value, name)) in choices:
            return number
        raise RecordError("out_of_range", name=name, found=number, least=choices[0], most=choices[-1])
    by_word = {str(choice).lower(): choice for choice in choices}
    if isinstance(value, str | bool) and (word := str(value).strip().lower()) in by_word:
        return by_word[word]
    raise RecordError("not_a_choice", name=name, found=quoted(value), choices=", ".join(by_word))


def check_choice(value: object, name: str, choices: Sequence[Any]) -> None:
    """For a value from a program, which must be just what the reader would make of it."""
    meant = read_choice(value, name, choices)
    if type(value) is not type(meant) or value != meant:
        raise RecordError("not_a_choice", name=name, found=quoted(value), choices=quoted(meant))


def read_name(value: Any) -> str:
    """A name as one line that a font can draw, with each accent in its usual form.

    >>> read_name(" Nonna\\nRosa\\x00")
    'Nonna Rosa'
    """
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise RecordError("not_a_name", found=quoted(value))
    if len(name := str(value).strip()) > LONGEST_NAME:
        raise RecordError("name_too_long", found=len(name), most=LONGEST_NAME)
    # A few letters grow in their usual form.
    return _CONTROLS.sub(" ", unicodedata.normalize("NFC", storable(name)))[:LONGEST_NAME].strip()


def storable(text: str) -> str:
    # JSON can spell half of a surrogate pair, which no file can hold.
    return text.encode(errors="replace").decode()


def read_card(word: str, *, french: bool) -> Card:
    """The deck decides what a word means: "2c" is a coppa in one and a club in the other."""
    card = (_FRENCH if french else _NEAPOLITAN).get(word.lower())
    if card is None:
        raise RecordError("not_a_french_card" if french else "not_a_neapolitan_card", found=quoted(word))
    return card


def read_pile(value: Any, name: str, *, french: bool) -> Cards:
    if not isinstance(value, str):
        raise RecordError("not_a_pile", name=name, found=quoted(value))
    return tuple(read_card(word, french=french) for word in value.split())


def read_piles(fields: Fields, key: str, *, french: bool) -> tuple[Cards, ...]:
    return tuple(read_pile(pile, key, french=french) for pile in read_list(required(fields, key), key))


def read_seat(word: str) -> int:
    if not (word.isascii() and word.isdecimal() and len(word) < 10):
        raise RecordError("not_a_seat", found=quoted(word))
    return int(word)
