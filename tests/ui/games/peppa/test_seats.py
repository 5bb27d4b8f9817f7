"""Peppa for three to six, and the screen that sets its rules."""

from itertools import combinations

import pygame
import pytest

from game.rules import peppa
from game.rules.cards import card
from game.ui.games.peppa.layout import lay_out
from game.ui.paint import text
from tests.ui.sitting import Sitting, assert_screen_matches_game, game_in_progress

pytestmark = pytest.mark.usefixtures("flat_cards")


def alone_with(opponents):
    return "human" + " medium" * opponents


def enabled(sitting, start):
    items = sitting.probe["items"]
    return [name.removeprefix(start) for name, item in items.items() if name.startswith(start) and item["enabled"]]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("height", [742, 670], ids=["table", "replay"])
def test_no_seat_lies_on_another(seats, height):
    area, hand = pygame.FRect(13, 13, 1340, height), peppa.Options().rules_for(seats).hand_size
    layout = lay_out(area, 0, french=True, clockwise=False, seats=seats, hand_size=hand)
    fans = [layout.hand_room, *(place.fan.box(hand, True).inflate(-12, -12) for place in layout.places[1:])]
    plates = [place.plate.union(face) for place, face in zip(layout.places, layout.faces, strict=True)]
    assert all(area.contains(box) for box in fans + plates)
    for one, other in combinations(range(seats), 2):
        assert fans[one].collidelist([fans[other], plates[other]]) == -1
        assert plates[one].collidelist([fans[other], plates[other]]) == -1


def test_each_of_seventeen_cards_shows_its_corner_and_can_be_chosen(sitting):
    sitting.sit(game_in_progress("peppa", alone_with(2), 1))
    hand = enabled(sitting, "hand:")
    lefts = [sitting.probe["items"][f"hand:{code}"]["rect"][0] for code in hand]
    assert len(hand) == 17 and (lefts[-1] - lefts[0]) / 16 >= 42
    for code in hand[::4]:
        sitting.click(f"hand:{code}")
        assert sitting.scene.board.handling.selected == [card(code)]
        sitting.click(f"hand:{code}")


@pytest.mark.parametrize("seats", [3, 5, 6])
def test_the_last_trick_leads_to_the_sheet_and_a_new_deal(sitting, seats):
    sitting.app.change(speed="quick", reduced_motion=True)
    cards = len(peppa.Options().rules_for(seats).deck)
    record = game_in_progress("peppa", alone_with(seats - 1), 1 + cards)
    sitting.sit(record).ready()
    assert_screen_matches_game(sitting)
    sitting.click(f"hand:{record.state.hands[0][0]}")
    sitting.until(lambda: "button:continue" in sitting.probe["items"])
    sitting.click("button:continue")
    sitting.ready()
    assert len(enabled(sitting, "hand:")) == cards // seats
    assert_screen_matches_game(sitting)


@pytest.mark.parametrize(("preset", "side"), [("tencia", 1), ("hearts", -1)])
def test_hearts_goes_to_the_left_as_on_windows(sitting, preset, side):
    board = sitting.sit(game_in_progress("peppa", alone_with(3), 1, preset=preset)).scene.board
    assert (board.layout.places[board.view.view.passes_to].plate.centerx - board.area.centerx) * side > 0


def test_the_new_game_screen_offers_nothing_that_the_rules_refuse(sitting):
    sitting.click("button:peppa", "button:rules_torino", "button:house_rules")
    assert enabled(sitting, "button:jack_of_diamonds") == enabled(sitting, "button:cappotto") == []
    sitting.click("button:passing_across", "button:done", "button:add_computer")
    assert sitting.scene.options == peppa.Options()
    assert enabled(sitting, "button:rules_") == ["tencia", "hearts"]
    sitting.click("button:house_rules", "button:passing_across", "button:jack_of_diamonds_true", "button:done")
    sitting.click("button:start")
    assert (sitting.scene.record.options, len(sitting.scene.record.seats)) == (peppa.Options(jack_of_diamonds=True), 5)


@pytest.mark.parametrize("language", ["it", "en"])
def test_large_words_fit_at_a_table_of_six_and_on_its_sheet(tmp_path, monkeypatch, language):
    fit, results = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *arguments: results.append(fit(*arguments)) or results[-1])
    text.render.cache_clear()
    house = {"jack_of_diamonds": True, "no_trick_bonus": True, "pass_count": 4, "target": 200}
    sitting = Sitting(tmp_path, language=language, large_text=True, speed="instant")
    sitting.sit(game_in_progress("peppa", alone_with(5), 55 * 8 + 20, **house)).ready()
    sitting.click("button:hint", "button:last_trick", "button:close", "button:sheet", "button:previous_page")
    assert len(results) > 80
    assert [fitted.lines for fitted in results if fitted.cut or fitted.size < 12] == []
