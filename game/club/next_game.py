"""What comes after a game, whether the mouse asks for it or a phone."""

from collections.abc import Callable
from typing import NamedTuple

from game.catalogue import find_game
from game.club.evening import Evening, load_evening, seat_evening
from game.club.people import Players
from game.record import AnyRecord, Record, Seat
from game.storage.home import Home
from game.storage.saves import Save, unfinished


class NextGame(NamedTuple):
    save: Save
    dealer: int | None = None


def next_game(home: Home, finished: AnyRecord) -> NextGame:
    """The evening's next game, or the same table again."""
    evening = load_evening(home) if finished.evening else None
    if evening and evening.table.evening == finished.evening:
        return next_tonight(home, evening)
    table = finished.undealt()
    table.evening = ""
    dealer = find_game(finished.game).marks.first_dealer(finished)
    return NextGame(Save(home, table), (dealer + 1) % len(table.seats))


def next_tonight(home: Home, evening: Evening) -> NextGame:
    """The game under way, or else a new one. A newcomer is remembered from when they are dealt in."""
    if save := under_way(home, evening):
        return NextGame(save)
    players = Players(home)
    evening = reseated(evening, players.refresh)
    seated = evening.table.seats
    evening = reseated(evening, lambda seat: players.enrol(seat) if seat in seated and not seat.profile else seat)
    seat_evening(home, evening.table, company=evening.company)
    home.write_text(f"tables/{evening.table.game}", evening.table.text())
    return NextGame(Save(home, evening.table.undealt()), evening.next_dealer())


def under_way(home: Home, evening: Evening) -> Save | None:
    tonight = (save for save in unfinished(home) if save.evening == evening.table.evening)
    return next((save for save in tonight if save.can_continue()), None)


def reseated(evening: Evening, change: Callable[[Seat], Seat]) -> Evening:
    table = evening.table
    table = Record(table.game, table.options, [change(seat) for seat in table.seats], table.evening)
    return Evening(table, evening.results, tuple(map(change, evening.company)))
