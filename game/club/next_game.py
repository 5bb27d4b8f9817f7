"""The way to a table: from the new-game screen, and after a game, whether the mouse asks or a phone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.catalogue import find_game
from game.club.evening import Evening, EveningChanged, is_tonight, reload_evening, store_evening
from game.club.people import Players, identity
from game.club.stand_ins import stand_in
from game.club.turns import table_size
from game.match import Match
from game.record import AnyRecord, Record, Seat
from game.rules import Options
from game.storage.home import Home, new_name
from game.storage.saves import Save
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
    if not is_tonight(home, evening):
        raise EveningChanged
    players = Players(home)
    company = [replace(seat, name=seat.name.strip(), profile="") for seat in company]
    company = [players.enrol(seat) if players.named(seat.name) else seat for seat in company]
    if evening:
        tonight = reload_evening(home, evening)
    else:
        tonight = Evening(Record(game, options, company[: table_size(game, options, len(company))], new_name()), [])
    if tonight.under_way:
        company = _fill_empty_chairs(players, tonight.under_way, tonight.everyone, company)
    store_evening(home, tonight.reseated(game, options, company))


def _fill_empty_chairs(players: Players, save: Save, before: Sequence[Seat], company: list[Seat]) -> list[Seat]:
    """In the game under way, a leaver's or a stand-in's seat goes to a newcomer, and failing that to a computer."""
    record, match = save.record, Match.of(save.record, save=save)
    seated = [players.refresh(seat) for seat in record.seats]
    newcomers = [seat for seat in company if seat.person and identity(seat) not in map(identity, [*before, *seated])]
    empty = [number for number, seat in enumerate(seated) if identity(seat) not in map(identity, company)]
    own_seats = {identity(players.refresh(each.was)): each.seat for each in record.handovers}
    for person in sorted(newcomers, key=lambda person: own_seats.get(identity(person)) not in empty)[: len(empty)]:
        own = own_seats.get(identity(person))
        number = min(empty, key=lambda number: (number != own, not seated[number].person))
        empty.remove(number)
        company[company.index(person)] = person = players.enrol(person)
        match.hand_over(number, person)
    for number in empty:
        if seated[number].person:
            match.hand_over(number, stand_in(record, number))
    return company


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
    evening = reload_evening(home, evening_id)
    if evening.under_way:
        return NextGame(evening.under_way)
    players, table = Players(home), evening.table
    dealt_in = {seat: seat if seat.profile else players.enrol(seat) for seat in table.seats}
    save = Save(home, Record(table.game, table.options, [dealt_in[seat] for seat in table.seats], evening.id))
    company = [dealt_in.get(seat, seat) for seat in evening.everyone]
    rests = {**evening.rests, len(evening.results): evening.resting}
    store_evening(home, Evening(save.record, evening.results, company, rests, save))
    store_table(home, save.record)
    return NextGame(save, evening.next_dealer())


def settle_game(home: Home, evening_id: str, *, count: bool) -> None:
    """Stop and count the evening's game under way, or drop it."""
    evening = reload_evening(home, evening_id)
    if save := evening.under_way:
        store_evening(home, evening)  # its handovers outlast it
        Match.of(save.record, save=save).stop() if count else save.discard()
