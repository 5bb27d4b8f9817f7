"""One person is one id, and names are compared as they are drawn."""

import pytest

from game.club.company import Company
from game.club.people import Players, identities, name_key
from game.record import Seat
from game.storage.home import Home
from game.storage.players import Player, store_players


@pytest.mark.parametrize(
    "typed", ["zia pia", " Zia  Pia", "Zia Pia 🐱", "Zia\u00a0Pia", "Zia P\u200bia", "Zia 👵🏽 Pia ❤️", "\uff3aia Pia"]
)
def test_a_name_that_is_drawn_alike_is_the_same_player(tmp_path, typed):
    players = Players(Home(tmp_path))
    assert players.enrol(Seat("Zia Pia")).profile == players.enrol(Seat(typed)).profile


def test_names_that_look_different_are():
    assert len({name_key(name) for name in ("Niccolò", "Niccolo", "Anna", "Anna 2", "Anna M.", "运城", "Аня")}) == 7


@pytest.mark.parametrize(("names", "problem"), [(("Marta", "Marta 🐱"), "Marta"), (("Marta", "🐶\u200b"), "name")])
def test_a_table_refuses_a_double_or_a_blank(tmp_path, names, problem):
    company = Company(Players(Home(tmp_path)), "tivitti", list(map(Seat, names)), lambda: None, taking_turns=False)
    assert problem in company.problem()


def test_two_remembered_players_who_are_drawn_alike_stay_two(tmp_path):
    home, names = Home(tmp_path), ("Marta", "Marta 🐱", "🐶")
    store_players(home, [Player(name, name, 1) for name in names])
    assert tuple(Players(home).enrol(Seat(name)).profile for name in names) == names
    assert len(Players(home).all()) == 3


def test_a_typed_name_takes_its_own_id_and_never_the_seats(tmp_path):
    players = Players(Home(tmp_path))
    anna, ciro = players.enrol(Seat("Anna")), players.enrol(Seat("Ciro"))
    company = Company(players, "tivitti", [anna], lambda: None, taking_turns=False)
    profiles = []
    for name in ("Marco", "ciro"):
        company.rename(0, name)
        profiles.append(company.seats[0].profile)
    assert profiles == ["", ciro.profile]


def test_a_computer_is_not_the_person_with_its_name():
    assert len({who for who, _ in identities([Seat("Nonna Rosa"), Seat("Nonna Rosa", "easy")])}) == 2
