"""The way to a table: from the new-game screen, and after a game, whether the mouse asks or a phone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.catalogue import find_game
from game.club.evening import EveningChanged, is_tonight, load_evening, seat_evening
from game.club.people import Players
from game.record import AnyRecord, Record, Seat
from game.record.notation import rules_of
from game.rules import Options
from game.storage.home import Home
from game.storage.saves import Save, unfinished
from game.storage.tables import store_table


class NextGame(NamedTuple):
    save: Save
    dealer: int | None = None


def start_game(home: Home, game: str, options: Options, seats: Sequence[Seat]) -> Save:
    """The table is remembered, and so are its people."""
    players = Players(home)
    table: AnyRecord = Record(game, options, [players.enrol(replace(seat, name=seat.name.strip())) for seat in seats])
    store_table(home, table)
    return Save(home, table)


def plan_evening(home: Home, game: str, options: Options, company: Sequence[Seat], evening: str) -> None:
    """Begin an evening, or change the one with this id. A newcomer is remembered only once they are dealt in."""
    players = Players(home)
    company = [replace(seat, name=seat.name.strip(), profile="") for seat in company]
    company = [players.enrol(seat) if players.named(seat.name) else seat for seat in company]
    seat_evening(home, Record(game, options, company[: rules_of(game).TABLE_SIZES[-1]], evening), company=company)


def next_game(home: Home, finished: AnyRecord) -> NextGame:
    """The evening's next game, or the same table again."""
    if finished.evening and is_tonight(home, finished.evening):
        return next_tonight(home, finished.evening)
    players, seats = Players(home), finished.seats
    if finished.retry:  # it counted for nobody, but the next one counts
        profiles = {seat.name: seat.profile for seat in Save(home, finished).original_seats()}
        seats = tuple(replace(seat, profile=profiles.get(seat.name, "")) for seat in seats)
    now = players.as_they_are(seats)
    table: AnyRecord = Record(finished.game, finished.options, [now[seat] for seat in seats])
    dealer = find_game(finished.game).marks.first_dealer(finished)
    return NextGame(Save(home, table), (dealer + 1) % len(table.seats))


def next_tonight(home: Home, evening_id: str) -> NextGame:
    """The game under way, or else a new one, by what the folder holds at this moment."""
    evening = load_evening(home)
    if not evening or evening.table.evening != evening_id:
        raise EveningChanged
    if save := under_way(home, evening_id):
        return NextGame(save)
    players, table = Players(home), evening.table
    dealt_in = {seat: seat if seat.profile else players.enrol(seat) for seat in table.seats}
    table = Record(table.game, table.options, [dealt_in[seat] for seat in table.seats], table.evening)
    seat_evening(home, table, company=[dealt_in.get(seat, seat) for seat in evening.company])
    store_table(home, table)
    return NextGame(Save(home, table), evening.next_dealer())


def under_way(home: Home, evening_id: str) -> Save | None:
    tonight = (save for save in unfinished(home) if save.occasion.evening == evening_id)
    return next((save for save in tonight if save.can_continue()), None)
