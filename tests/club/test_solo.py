"""What someone who plays alone has begun."""

from datetime import date

from game.club import solo
from game.club.stops import STOPS
from game.record import Seat
from game.storage.home import Home
from game.storage.saves import Save
from tests.positions import play_on, random_game

ANNA, CIRO, DAY = Seat("Anna", profile="anna"), Seat("Ciro", profile="ciro"), date(2026, 12, 25)


def test_a_begun_game_goes_on_behind_any_number_of_newer_ones(tmp_path):
    home = Home(tmp_path)
    begun = [solo.daily_game(home, ANNA, "tivitti", DAY), solo.tour_game(home, ANNA, STOPS[0])]
    for save in begun:
        play_on(save.record, 0, 3)
        save.write()
    for seed in range(25):
        Save(home, random_game("uomo_nero", seed, length=2)).write()
    again = [solo.daily_game(home, ANNA, "tivitti", DAY), solo.tour_game(home, ANNA, STOPS[0])]
    assert [save.name for save in again] == [save.name for save in begun]
    assert not solo.daily_game(home, CIRO, "tivitti", DAY).record.log
