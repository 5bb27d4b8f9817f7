"""La partita del giorno. The date picks the opponents here, and the deal and the slips in `DailyLuck`."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from game.club.cast import table_for
from game.record import AnyRecord, Seat
from game.storage.results import Outcome, Part

# One from each circle. Their sizes share no factor, so the same three meet again only after 140 days.
_CIRCLES = (
    ("nonna", "nonno", "zio", "fido"),
    ("salvo", "carmela", "ninetta", "peppino", "samuele"),
    ("nico", "amina", "lucia", "alfredo", "mimi", "ernesto", "pulcinella"),
)
_LEVELS = ("easy", "easy", "medium")


def table_on(day: date, person: Seat) -> AnyRecord:
    names = [circle[day.toordinal() % len(circle)] for circle in _CIRCLES]
    record = table_for(person, "tivitti", dict(zip(names, _LEVELS, strict=True)), {"penalty_cards": 3})
    record.daily = day.isoformat()
    return record


def days_played(parts: Iterable[Part]) -> dict[str, Outcome]:
    """One player's finished tries, by date. Only the first of a date has a part; later ones are practice."""
    return {part.daily: part.outcome for part in parts if part.daily}


def streak(tries: Mapping[str, Outcome], today: date) -> int:
    """The days in a row up to today, of games played whole. It stands until today's game has been missed."""
    played = {day for day, outcome in tries.items() if not outcome.interrupted}
    last = today if today.isoformat() in played else today - timedelta(1)
    days = 0
    while days < last.toordinal() and (last - timedelta(days)).isoformat() in played:
        days += 1
    return days
