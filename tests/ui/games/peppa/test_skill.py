"""Luck and skill on the score sheet and in Statistics, the daily Peppa, and the cards still out."""

import re
from datetime import date, timedelta

import pygame
import pytest

from game.bots import LEVELS
from game.bots.peppa import coach
from game.bots.peppa.advice import Loss
from game.inspection import describe
from game.record import Seat
from game.storage.skill import due_names, load_ledger
from game.storage.yardsticks import load_yardsticks
from game.table.thinker import Thinker
from game.ui.paint import plots, text
from tests.positions import suggestion
from tests.quick_coach import careless_match, hurry_the_coach
from tests.storage.folders import load_results
from tests.ui.sitting import Sitting, game_in_progress

pytestmark = pytest.mark.usefixtures("flat_cards")

SETTINGS = {"reduced_motion": True, "speed": "instant", "lessons_offered": True, "auto_play": True}


@pytest.fixture
def sitting(tmp_path, monkeypatch):
    hurry_the_coach(monkeypatch)
    return Sitting(tmp_path, backroom=Thinker, **SETTINGS)


@pytest.fixture
def written(monkeypatch):
    words, render = [], text.render
    monkeypatch.setattr(text, "render", lambda said, *rest: words.append(said) or render(said, *rest))
    text.render.cache_clear = render.cache_clear
    return words


def before_the_last_card(sitting, *others):
    record = careless_match()
    record.seats = (*map(sitting.app.players.enrol, [record.seats[0], *others]), *record.seats[1 + len(others) :])
    record.rewind(len(record.log) - 1)
    return record


def to_the_sheet(sitting):
    sitting.until(lambda: "button:review" in sitting.probe["items"])
    sitting.until(lambda: not sitting.app.reckoner.busy)
    sitting.send()


def test_the_sheet_says_what_inspect_does_and_statistics_leads_to_puzzles(sitting, written, monkeypatch):
    to_the_sheet(sitting.sit(record := before_the_last_card(sitting)))
    par, lost = describe(record, review=True)["review"][0].values()
    line = (
        f"You took {record.state.scores[0]}. These cards were worth about {round(par)}, and your choices cost {lost}."
    )
    assert line in written
    sitting.click("button:continue")
    sitting.ready()
    written.clear()
    sitting.click("button:sheet")
    assert "Total" in written and not any("worth" in words for words in written)
    sitting.app.go()
    sitting.send()
    marks = []
    monkeypatch.setattr(plots, "line", lambda canvas, points, *_, dotted=False: dotted and marks.append(points[0][1]))
    sitting.click("button:statistics")
    assert len(set(marks)) == 4 and sorted(load_yardsticks(), key=load_yardsticks().get, reverse=True) == list(LEVELS)
    assert f"Your choices lost {lost} points in one deal (± 10.8). Lower is better." in written
    sitting.click("button:puzzles")
    log = sitting.scene.board.record.log
    assert (sitting.probe["scene"], log) == ("puzzle", record.log[: len(log)])


def test_several_people_each_get_a_note_and_coming_back_counts_nothing_twice(sitting, written):
    to_the_sheet(sitting.sit(record := before_the_last_card(sitting, Seat("Bice"))))
    again = Sitting(sitting.app.home.folder, backroom=Thinker)
    written.clear()
    again.click("button:continue")
    to_the_sheet(again)
    pars = {f"Cards worth about {round(each['par'])}" for each in describe(record, review=True)["review"][:2]}
    assert {words for words in written if "worth" in words} == pars
    assert [len(load_ledger(again.app.home, seat.profile).deals) for seat in record.seats[:2]] == [1, 1]


def test_the_next_launch_takes_up_what_quitting_cut_off(sitting, tmp_path, written):
    slow = Sitting(tmp_path, **SETTINGS)
    slow.sit(record := before_the_last_card(slow)).until(lambda: "button:review" in slow.probe["items"])
    assert "The coach is weighing the deal…" in written
    slow.app.shut_down()
    again = Sitting(tmp_path, backroom=Thinker)
    assert due_names(again.app.home)
    again.until(lambda: not due_names(again.app.home))
    assert len(load_ledger(again.app.home, record.seats[0].profile).deals) == 1


def play_the_day(sitting):
    record = sitting.scene.record
    while not record.over:
        sitting.until(lambda: record.state.turn == 0)
        while sum(map(len, record.state.hands)) > 1:
            record.add(suggestion(record))
        sitting.scene.save.write()
        sitting.app.routes.table(sitting.scene.save)  # so that the board shows it
        to_the_sheet(sitting)
        sitting.click("button:continue")
    sitting.until(lambda: "button:again" in sitting.probe["items"] and not sitting.app.reckoner.busy)
    sitting.send()


def test_the_daily_peppa_from_the_menu_to_the_clipboard_and_the_calendar(sitting, written, monkeypatch):
    monkeypatch.setattr(coach, "weigh", lambda view, move: Loss(0, 0, move))
    monkeypatch.setattr(coach, "par", lambda view: 6.5)
    sitting.click("button:daily_peppa")
    sitting.ready()
    sitting.click("button:pause", "button:stop")
    assert [name for name, item in sitting.probe["items"].items() if item["enabled"]] == ["button:cancel"]
    sitting.key("escape", "escape")
    play_the_day(sitting)
    sitting.click("button:copy")
    assert (
        re.search(r"\d+ points?, par \d+", pygame.scrap.get_text()) and "Day one. There’s another tomorrow!" in written
    )
    sitting.click("button:menu")
    sitting.wait(1)
    sitting.click("button:daily_peppa", "button:earlier", "button:day_1", "button:start")
    record = sitting.scene.record
    assert (record.game, record.daily, record.retry) == ("peppa", str(date.today() - timedelta(8)), True)
    play_the_day(sitting)
    assert "That was practice, and is not counted." in written and "button:copy" not in sitting.probe["items"]
    assert len(load_results(sitting.app.home)) == 1
    assert len(load_ledger(sitting.app.home, record.seats[0].profile).deals) == 3
    sitting.click("button:menu")
    sitting.wait(1)
    sitting.click("button:daily")
    assert (sitting.scene.record.game, sitting.scene.record.retry) == ("tivitti", False)


def test_the_cards_still_out_count_as_help_and_hide_with_the_hand(sitting, written):
    record = game_in_progress("peppa", "human human human human", 29)
    sitting.sit(record).ready()
    assert not sitting.probe["items"]["button:unseen"]["enabled"]
    sitting.click("button:continue")
    sitting.ready()
    state = record.state
    out = sorted(
        card for seat, hand in enumerate(state.hands) for card in hand if seat != state.turn and card.suit == "H"
    )
    hearts = ", ".join(str(card)[:-1].replace("T", "10") for card in out)
    sitting.click("button:unseen")
    sitting.send()
    assert not record.assisted and hearts not in written
    sitting.click("button:unseen_anyway")
    sitting.send()
    assert hearts in written and '"assisted": true' in sitting.scene.save.path.read_text()
    sitting.click("button:sheet")
    written.clear()
    sitting.key("escape")
    sitting.wait(0.2)
    assert written and hearts not in written


def test_the_end_screen_leads_to_the_analysis_and_back(sitting):
    sitting.sit(game_in_progress("peppa", "human easy easy easy", 99, deals=1))
    sitting.ready()
    sitting.click("button:continue")
    sitting.until(lambda: "button:again" in sitting.probe["items"])
    sitting.click("button:review")
    assert sitting.probe["scene"] == "analysis"
    sitting.key("escape")
    assert "button:again" in sitting.probe["items"]
