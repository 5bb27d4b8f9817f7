"""The evening under way: its table, as a record with no moves, and its company if that is more than the game seats."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.record import AnyRecord, Seat
from game.storage.home import Home
from game.storage.stored import BAD_CONTENT, stored_record, stored_seat

TONIGHT = "evening"


class Tonight(NamedTuple):
    table: AnyRecord  # its `evening` is the evening's id
    company: Sequence[Seat] = ()


def evening_is_on(home: Home) -> bool:
    """Reads no file, so that the menu opens at once."""
    return home.has(TONIGHT)


def load_tonight(home: Home) -> Tonight | None:
    tonight = home.read(TONIGHT, read_tonight)
    return tonight if tonight and tonight.table.evening else None


def store_tonight(home: Home, tonight: Tonight) -> None:
    table, company = tonight
    extra = {"company": [vars(seat) for seat in company]} if len(company) > len(table.seats) else {}
    home.write(TONIGHT, json.loads(table.text()) | extra)


def remove_tonight(home: Home) -> None:
    home.remove(TONIGHT)


def read_tonight(stored: dict[str, Any]) -> Tonight:
    """A bad company costs only those who were sitting out."""
    table = stored_record(stored)
    company: tuple[Seat, ...] = ()
    with suppress(*BAD_CONTENT):
        company = tuple(map(stored_seat, stored["company"]))
    return Tonight(table, company if len(company) > len(table.seats) else ())
