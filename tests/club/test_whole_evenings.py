"""Whole evenings by chance: people come, go, swap seats, stop and drop games, and the program is killed."""

from collections import Counter
from random import Random

import pytest

from game.club.evening import choose_resting, end_evening, follow_seats, load_evening, past_evening
from game.club.next_game import next_tonight, plan_evening, settle_game
from game.club.people import Players
from game.club.stand_ins import stand_in
from game.club.standings import STARTING_CHIPS
from game.match import Match
from game.record import Seat
from game.rules import peppa, tivitti, uomo_nero
from game.storage.home import Home
from game.storage.results import identity_of
from tests.positions import play_on
from tests.storage.folders import load_results

NAMES = ("Anna", "Ciro", "Rosa", "Salvo", "Nina", "Luca", "Ada", "Totò")
TABLES = (
    ("tivitti", tivitti.Options(stake=7)),
    ("peppa", peppa.Options(deals=2)),
    ("peppa", peppa.choose_options(preset="torino", deals=1)),
    ("uomo_nero", uomo_nero.Options()),
)


class Host:
    """It keeps its own account of who is in the room, and of who has sat in each finished game."""

    def __init__(self, folder, seed):
        self.folder, self.rng = folder, Random(seed)
        self.here, self.sat, self.finished = set(self.rng.sample(NAMES, self.rng.randint(4, 7))), set(), {}
        plan_evening(self.home, *self.rng.choice(TABLES), list(map(Seat, sorted(self.here))), "")

    @property
    def home(self):
        """As after a kill: nothing is remembered but the files."""
        return Home(self.folder)

    def step(self):
        evening = load_evening(self.home)
        mid_game = [self.play] * 3 + [self.hand_over] * 3 + [self.settle, self.change_players]
        between = [self.play] * 3 + [self.change_players, self.change_game, self.choose_resting]
        self.rng.choice(mid_game if evening.under_way else between)(evening)

    def play(self, evening):
        save = next_tonight(self.home, evening.id).save
        follow_seats(self.home, record := save.record)
        assert {seat.name for seat in record.seats if seat.person} <= self.here, "a seat waits for nobody"
        self.sat |= {seat.name for seat in record.seats if seat.person}
        play_on(record, self.rng.random(), len(record.log) + self.rng.choice((3, 60, 5000)))
        if record.over and self.rng.random() < 0.3:
            self.home.write_text(f"games/{save.name}", record.text())  # killed before the result was written
        else:
            save.write()
        if record.over:
            self.note_end(record)

    def hand_over(self, evening):
        save = evening.under_way
        record, match = save.record, Match.of(save.record, save=save)
        seat, seated = self.rng.randrange(len(record.seats)), {each.name for each in record.seats if each.person}
        name = self.rng.choice([None, None, *sorted(set(NAMES) - seated)])
        if record.seats[seat].person:
            self.here.discard(record.seats[seat].name)
        self.here |= {name} - {None}
        match.hand_over(seat, Players(self.home).enrol(Seat(name)) if name else stand_in(record, seat))
        if self.rng.random() < 0.7:  # or killed first
            follow_seats(self.home, record)

    def settle(self, evening):
        record = evening.under_way.record
        settle_game(self.home, evening.id, count=record.can_stop)
        if record.can_stop:
            self.note_end(record)
        self.sat = set()

    def change_players(self, evening):
        self.here ^= {self.rng.choice(NAMES)}
        self.seat(evening, evening.table.game, evening.table.options)

    def change_game(self, evening):
        self.seat(evening, *self.rng.choice(TABLES))

    def seat(self, evening, game, options):
        computers = [Seat(f"Gufo {number}", "easy") for number in range(4 - len(self.here))]
        plan_evening(self.home, game, options, [*map(Seat, sorted(self.here)), *computers], evening.id)

    def choose_resting(self, evening):
        chosen = self.rng.sample(evening.everyone, len(evening.resting))
        choose_resting(self.home, evening.id, chosen)
        assert {seat.name for seat in load_evening(self.home).resting} == {seat.name for seat in chosen}

    def note_end(self, record):
        held = self.sat | {
            seat.name for seat in (*record.seats, *(each.was for each in record.handovers)) if seat.person
        }
        self.finished[identity_of(record)] = held, {seat.name for seat in record.seats if seat.person}
        self.sat = set()


@pytest.mark.parametrize("seed", range(6))
def test_chips_add_up_each_game_counts_once_for_its_players_and_no_seat_waits_for_nobody(tmp_path, seed):
    host, points = Host(tmp_path, seed), Counter()
    for _ in range(24):
        host.step()
        evening = load_evening(host.home)
        standings = evening.standings()
        people = {each.seat.name: each for each in standings if each.seat.person}
        assert len(people) == sum(each.seat.person for each in standings), "somebody stands twice"
        assert sum(each.wealth for each in standings) == STARTING_CHIPS * len(standings)
        assert {name for name, each in people.items() if each.present} == host.here
        assert [result.identity for result in evening.results] == list(host.finished)
        for name, standing in people.items():
            played = sum(name in sat for sat, _ in host.finished.values())
            assert played == standing.games and standing.points >= max(points[name], standing.games)
            points[name] = standing.points
        for result in evening.results:
            assert {each.seat.name for each in result.outcomes if each.seat.person} == host.finished[result.identity][1]
    assert len(load_results(host.home)) == len(host.finished) > 0
    assert end_evening(host.home, evening.id).standings() == standings
    assert [(each.seat, each.place) for each in past_evening(host.home, evening.id).standings() if each.points] == [
        (each.seat, each.place) for each in standings if each.points
    ]
