"""Players and their careers."""

from dataclasses import replace

import pytest

from game.club.people import Players
from game.record import Record, Seat
from game.rules import tivitti
from game.rules.cards import NEAPOLITAN, cards
from game.storage.home import Home
from game.storage.saves import Save
from tests.positions import play
from tests.storage.folders import career, load_results


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def finish(home, seat, won, assisted=False, reaction=None):
    """A game in which the loser is caught keeping an ace."""
    record = Record("tivitti", tivitti.Options(), [seat, Seat("Ciro", "easy")])
    winner, loser = (0, 1) if won else (1, 0)
    unique = NEAPOLITAN[20 + len(home.names("results"))]
    stocks = {winner: cards("1d"), loser: (*cards("1c"), unique)}
    record.add(tivitti.Deal(loser, (stocks[0], stocks[1])))
    play(record, f"{loser} draw, {loser} drawn {loser}, {winner} call, {winner} draw, {winner} drawn centre, confirm")
    record.assisted, record.reactions = assisted, {0: reaction} if reaction else {}
    Save(home, record).write()


@pytest.mark.parametrize(("games", "streak", "best"), [("", 0, 0), ("LL", 0, 0), ("WWWLWW", 2, 3), ("LWWL", 0, 2)])
def test_wins_and_streaks(home, games, streak, best):
    anna = Players(home).enrol(Seat("Anna"))
    for letter in games:
        finish(home, anna, letter == "W")
    found = career(home, anna.profile, "tivitti")
    assert (found.games, found.wins, found.streak, found.best_streak) == (len(games), games.count("W"), streak, best)
    assert (found.tally["catches"], found.tally["kept_playable"]) == (games.count("W"), games.count("L"))
    assert career(home, anna.profile, "peppa").games == 0


def test_assisted_games_are_counted_apart(home):
    anna = Players(home).enrol(Seat("Anna"))
    finish(home, anna, True, reaction=0.9)
    finish(home, anna, False, assisted=True)
    finish(home, replace(anna, aid=True), True, reaction=0.1)
    finish(home, anna, True, reaction=0.6)
    plain, helped = (career(home, anna.profile, "tivitti", assisted=flag) for flag in (False, True))
    assert (plain.games, plain.streak, plain.best_reaction, helped.games) == (2, 2, 0.6, 2)
    assert not load_results(home)[2].outcomes[1].assisted, "one seat's aid is nobody else's"


def test_renaming_keeps_the_history(home):
    players = Players(home)
    anna = players.enrol(Seat("Anna", portrait=4))
    finish(home, anna, True)
    players.store(players.named("ANNA")._replace(name="Nonna"))
    nonna = players.enrol(Seat("Nonna"))
    finish(home, nonna, True)
    assert players.refresh(anna) == nonna == replace(anna, name="Nonna")
    assert career(home, nonna.profile, "tivitti").streak == 2


def test_a_deleted_players_name_starts_afresh(home):
    players = Players(home)
    finish(home, players.enrol(Seat("Anna")), True)
    players.delete(players.named("Anna"))
    assert career(home, players.enrol(Seat("Anna")).profile, "tivitti").games == 0


def test_computers_are_not_enrolled(home):
    assert (Players(home).enrol(Seat("Ciro", "easy", profile="old")).profile, Players(home).all()) == ("", [])


def test_a_name_typed_another_way_is_the_same_player(home):
    typings = ("Niccolò", "NICCOLÒ", " Niccolo\u0300 ")
    assert len({Players(home).enrol(Seat(name)).profile for name in typings}) == 1
