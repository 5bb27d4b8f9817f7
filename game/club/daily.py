"""La partita del giorno. The date picks the opponents here, and the deal and the slips in `DailyLuck`."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from game.club.careers import rated
from game.club.cast import table_for
from game.record import AnyRecord, Seat
from game.storage.results import Outcome, Result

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


def days_played(results: Iterable[Result], profile: str) -> dict[str, Outcome]:
    """A player's first finished try of each date, rated. Later ones are practice."""
    played: dict[str, Outcome] = {}
    for result in results:
        for outcome in rated(result) if result.daily else ():
            if outcome.seat.person and outcome.seat.profile == profile:
                played.setdefault(result.daily, outcome)
    return played


def streak(played: Collection[str], today: date) -> int:
    """The days in a row up to today. It stands until today's game has been missed."""
    last = today if today.isoformat() in played else today - timedelta(1)
    days = 0
    while days < last.toordinal() and (last - timedelta(days)).isoformat() in played:
        days += 1
    return days
