"""The plan of the evening under way, and of each that has ended. What was played is in the results."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.record import HUMAN, AnyRecord, Seat
from game.storage.home import Home
from game.storage.stored import BAD_CONTENT, optional, stored_record, stored_seat, typed

TONIGHT, ENDED = "evening", "evenings"


class Plan(NamedTuple):
    table: AnyRecord  # with no moves; its `evening` is the evening's id
    company: Sequence[Seat]  # everyone, also those for whom the table has no room
    rests: Mapping[int, Sequence[Seat]]  # who sits out each game, counted from 0
    playing: Sequence[Seat] = ()  # the latest game's seats, as the company last took note of them
    games: int = 0  # once it has ended; one that another window finishes later is not among them


def evening_is_on(home: Home) -> bool:
    """Reads no file, so that the menu opens at once."""
    return home.has(TONIGHT)


def load_tonight(home: Home) -> Plan | None:
    plan = home.read(TONIGHT, read_plan)
    return plan if plan and plan.table.evening else None


def store_tonight(home: Home, plan: Plan) -> None:
    home.write(TONIGHT, _document(plan))


def remove_tonight(home: Home) -> None:
    home.remove(TONIGHT)


def load_ended(home: Home, evening: str) -> Plan | None:
    return home.read(_ended(evening), read_plan)


def store_ended(home: Home, plan: Plan) -> None:
    home.write(_ended(plan.table.evening), _document(plan))


def read_plan(stored: dict[str, Any]) -> Plan:
    """A bad seat outside the table costs only itself."""
    table = stored_record(stored)
    company = _seats(stored.get("company"))
    by_game: dict[str, Any] = optional(stored, "rests", {})
    rests = {int(game): _seats(seats) for game, seats in by_game.items() if game.isdecimal()}
    return Plan(
        table,
        company if len(company) > len(table.seats) else table.seats,
        rests,
        _seats(stored.get("playing")),
        optional(stored, "games", 0),
    )


def _seats(value: Any) -> tuple[Seat, ...]:
    """A seat with a profile is a person's, whatever else is wrong with it."""
    seats = []
    for written in value if isinstance(value, list) else ():
        with suppress(*BAD_CONTENT):
            fields = typed(written, dict)
            seats.append(stored_seat(fields | {"player": HUMAN} if fields.get("profile") else fields))
    return tuple(seats)


def _document(plan: Plan) -> dict[str, Any]:
    extras = {
        "company": [seat.written() for seat in plan.company] if len(plan.company) > len(plan.table.seats) else [],
        "rests": {game: [seat.written() for seat in seats] for game, seats in plan.rests.items()},
        "playing": [seat.written() for seat in plan.playing],
        "games": plan.games,
    }
    return dict(json.loads(plan.table.text())) | {key: value for key, value in extras.items() if value}


def _ended(evening: str) -> str:
    """An id comes from a file, so only its plain letters go into a path."""
    return f"{ENDED}/{re.sub('[^0-9A-Za-z-]', '', evening)[:60]}"
