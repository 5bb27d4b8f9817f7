"""A walk through every screen, for the checks that all of them must pass.

A new door of the menu is opened by itself. A screen that lies deeper needs one more `visit`.
"""

from dataclasses import replace
from datetime import date

from game.club.daily import table_on
from game.club.stops import STOPS
from game.club.tour import table_at
from game.rules.peppa.presets import PRESETS
from game.storage.saves import Save
from game.ui.screens.solo.who import seated
from tests.positions import play_on
from tests.ui.sitting import game_in_progress


def visit_every_screen(sitting):
    def visit(*names):
        sitting.click(*(f"button:{name}" for name in names))
        sitting.app.go()
        sitting.send()

    visit("settings", "tab_playing", "tab_looks", "licences")
    visit("lessons", "lesson_catching")
    visit("lessons", "puzzles", "passing", "back", "match")
    visit("tivitti", "portrait_0", "cancel", "house_rules", "done", *["add_person"] * 16, "start")
    visit("peppa", "house_rules", "target_50", "done", "player_1_human", "start")
    visit("uomo_nero", "start")
    sitting.app.phones_address = "127.0.0.1"
    for game in ("peppa", "tivitti"):  # with room for the steps, and with a crowd
        visit(game, "phones", "help", "phones_off")
    visit("continue")
    visit("evening", "people_7", "evening_tivitti", "start", "change_game", "evening_peppa", "start", "end_evening")
    visit("rules", "next_page", "rules_penance", "game_uomo_nero", "rules_peppa_scura")
    visit(
        "rules",
        "game_peppa",
        *(name for preset in PRESETS for name in (f"rules_{preset}", "next_page", "previous_page")),
    )
    for game, players in (("tivitti", "human " * 10), ("peppa", "human easy " * 2), ("uomo_nero", "human " * 8)):
        sitting.sit(game_in_progress(game, players, 6))
        visit(*["keys", "key_l", "done"] * (game == "tivitti"), "pause")
        record = game_in_progress(game, players, 9999)
        record.seats = tuple(sitting.app.players.enrol(replace(seat, portrait=1)) for seat in record.seats)
        Save(sitting.app.home, record).write()
        sitting.sit(record)
        visit(*["continue"] * (game == "peppa"), "replay")
    visit("tour", *(f"stop_{stop.name}" for stop in STOPS), "player")
    for record in (table_at(STOPS[-1], seated(sitting.app)), table_on(date.today(), seated(sitting.app))):
        Save(sitting.app.home, play_on(record, seed=0)).write()
        sitting.sit(record)
        visit("menu")
    visit("daily", "game_peppa", "earlier")
    Save(sitting.app.home, record := play_on(table_on(date.today(), seated(sitting.app), "peppa"), seed=0)).write()
    sitting.sit(record)
    visit("continue", "menu")
    sitting.click("button:drill", "button:start")
    sitting.send(seconds=60)
    visit()
    visit("replays")
    visit(
        "statistics",
        *["previous_page"] * 3,
        "next_page",
        "next_page",
        "player_17",
        "game_tivitti",
        "game_peppa",
        "rename",
    )
    for door in sitting.probe["items"]:
        if door != "button:quit" and door in sitting.probe["items"]:
            visit(door.removeprefix("button:"))
