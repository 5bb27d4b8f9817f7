"""What the readers of the stored files share. A value is checked as it is read, not later on some screen."""

from contextlib import suppress
from typing import Any, TypeVar
from zlib import crc32

from game.record import Record, Seat, read_record
from game.record.fields import LONGEST_NAME, read_choice, read_list, read_number, read_object
from game.record.reading import read_player

T = TypeVar("T")

# What taking apart a JSON value raises when it is not as expected.
BAD_CONTENT = (ValueError, LookupError, TypeError, AttributeError, OverflowError)


def typed(value: Any, kind: type[T]) -> T:
    if kind is int:
        value = read_number(value, "number")
    elif kind is float:
        value = float(value)
    elif kind is bool:
        value = read_choice(value, "flag", (True, False))
    elif kind is dict:
        value = read_object(value, "object")
    if not isinstance(value, kind) or (isinstance(value, float) and not abs(value) < 10**15):
        raise TypeError(f"expected {kind.__name__}")
    return value


def optional(fields: dict[str, Any], key: str, default: T) -> T:
    """A value that costs only itself if it is missing or bad."""
    with suppress(*BAD_CONTENT):
        return typed(fields[key], type(default))
    return default


def stored_record(fields: dict[str, Any]) -> Record[Any]:
    return read_record(fields | {"seats": [with_a_name(seat) for seat in read_list(fields["seats"], "seats")]})


def stored_seat(value: Any) -> Seat:
    return read_player(with_a_name(value))


def with_a_name(value: Any) -> dict[str, Any]:
    """A bad name costs no game, and one that is too long is cut."""
    fields = read_object(value, "seats")
    name = fields.get("name")
    return fields | {"name": str(name)[:LONGEST_NAME] if isinstance(name, str | int | float) else "?"}


def digest(text: str) -> str:
    """A checksum. Names that people type never appear in a path."""
    return f"{crc32(text.encode(errors='replace')):08x}"
