"""What the table learns of a person, what they learn of their opponents, and what the end of a game teaches."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game.bots import tivitti as bot
from game.club.acquaintance import Acquaintance
from game.club.drill import plays_about
from game.rules.tivitti import FAULTS
from game.storage.drills import load_scores
from game.storage.saves import Save
from game.storage.settings import load_settings
from game.ui.paint.canvas import Canvas
from game.ui.screens.solo.who import seated
from tests.ui.sitting import record_of

pytestmark = pytest.mark.usefixtures("flat_cards")

# Ciro keeps drawing the ace of cups, and then has one card left that lets him win.
DEAL = {"first": 1, "stocks": ["9d 7d 5d 3d 9s", "1c", "9c 7c 5c 3c 9b"]}
KEEPS = ["1 draw", "1 drawn 1"]
ROUND = ["2 draw", "2 drawn 2", "0 draw", "0 drawn 0"]


def alone(sitting, log, habit="", deal=DEAL):
    record = record_of("tivitti", "human hard expert", [deal, *log])
    _, ciro, rosa = record.seats
    record.seats = seated(sitting.app), replace(ciro, portrait=6, habit=habit), replace(rosa, portrait=3)
    return record


@pytest.fixture
def words(monkeypatch):
    """All that has been written on the screen."""
    written, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, what, *rest, **more: written.append(what) or text(self, what, *rest, **more)
    )
    return written


def test_a_press_during_a_computers_call_lengthens_the_hold_for_good(sitting, monkeypatch):
    monkeypatch.setitem(bot.ATTENTION, "hard", bot.Attention(1, 0, 0, sly=False))
    monkeypatch.setitem(bot.ATTENTION, "expert", bot.Attention(0, 1, 0, sly=False))
    sitting.sit(alone(sitting, [])).until(lambda: sitting.log[-1] == "2 call")
    sitting.wait(1.4)
    assert sitting.scene.match.pace.hold == 1.5
    sitting.key("space")
    sitting.wait(0.1)
    assert sitting.scene.board.call_show.explanation, "the verdict is not skipped"
    sitting.until(lambda: sitting.toast == "Am I going too fast? I’ll wait longer for you from now on.", 3)
    assert load_settings(sitting.app.home).paces == ((seated(sitting.app).profile, 2.4),)
    assert sitting.sit(alone(sitting, [])).scene.match.pace.hold == 2.4


@pytest.mark.parametrize("habit", ["coppe", "spade"])
def test_only_a_catch_that_fits_the_habit_is_a_clue(sitting, words, habit):
    sitting.sit(alone(sitting, KEEPS, habit)).key("space")
    sitting.until(lambda: sitting.probe["log_length"] == 4)
    sitting.wait(0.1)
    assert sitting.toast == ("A clue about Ciro: click the portrait." if habit == "coppe" else None)
    sitting.click("face:1")
    assert {"coppe": "Has • ••••• ••• •••••", "spade": "••••• ••••• •• • •••••"}[habit] in words


def test_clues_last_from_game_to_game_and_an_uncalled_mistake_is_none(sitting):
    record = alone(sitting, [*KEEPS, "0 call", *ROUND] * 3 + ["1 draw", "1 drawn centre", "confirm"], "coppe")
    home, (you, ciro, _) = sitting.app.home, record.seats
    assert Acquaintance.of(home, you).during(alone(sitting, KEEPS, "coppe"), 0).clues(ciro) == 0
    Save(home, record).write()
    assert Acquaintance.of(home, you).habit_in_words(ciro) == "Has a weakness for coppe"
    assert Acquaintance.of(home, replace(you, profile="other")).clues(ciro) == 0


def test_the_end_names_the_mistake_that_was_missed_and_offers_its_drill(sitting, words):
    sitting.sit(alone(sitting, [*KEEPS, *ROUND, "1 faceup centre", "confirm"])).ready()
    assert "A mistake that you missed: keeping a card that can go." in words and "Cards left" in words
    sitting.click("button:practise", "button:start")
    assert sitting.scene.drill.fault == "kept_playable"
    sitting.send(seconds=60)
    assert sitting.scene.drill.phase == "over" and load_scores(sitting.app.home, seated(sitting.app).profile) == []


def test_three_mistakes_of_ones_own_bring_the_offer_of_the_bulb(sitting):
    deal = {"first": 0, "stocks": ["1d", "9c 7c 5c 1s", "9b 7b 5b 3b"]}
    slips = ["0 draw", "0 drawn 0", "2 call", "1 draw", "1 drawn 1", "2 draw", "2 drawn 2"] * 3
    sitting.sit(alone(sitting, [*slips, "0 draw", "0 drawn centre", "confirm"], deal=deal)).ready()
    sitting.click("button:bulb")
    assert [seat.aid for seat in sitting.scene.record.seats] == [True, False, False]


def test_three_late_calls_bring_the_offer_to_wait(sitting, monkeypatch):
    monkeypatch.setitem(bot.ATTENTION, "hard", bot.Attention(1, 0, 0, sly=False))
    monkeypatch.setitem(bot.ATTENTION, "expert", bot.Attention(0, 1, 0, sly=False))
    sitting.app.change(hold="quick", speed="instant")
    record = sitting.sit(alone(sitting, [])).scene.record
    for late in (1, 2, 3):
        sitting.until(lambda: sitting.log.count("2 call") == late)  # noqa: B023
        sitting.key("space")
        monkeypatch.setitem(bot.ATTENTION, "hard", bot.Attention(late < 3, 0, 0, sly=False))
        for click in ("stock:0", "faceup:0"):
            sitting.ready()
            sitting.click(click)
    sitting.until(lambda: record.over and "button:wait_for_me" in sitting.probe["items"])
    sitting.click("button:wait_for_me")
    assert sitting.app.settings.hold == "patient" and "button:wait_for_me" not in sitting.probe["items"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_drill_on_one_kind_has_only_that_kind_and_about_as_many_right_plays(fault):
    kinds = [play.mistake and play.mistake.fault for play in islice(plays_about(fault, Random(1)), 20)]
    assert set(kinds) == {None, fault} and 5 <= kinds.count(None) <= 15


def test_at_a_party_the_figure_is_the_one_that_the_star_is_given_for(sitting, words):
    calls = [*KEEPS, "2 call", *ROUND] * 2 + [*KEEPS, "0 call", *ROUND]
    sitting.sit(
        record_of("tivitti", "human human human", [DEAL, *calls, "1 draw", "1 drawn centre", "confirm"])
    ).ready()
    assert {"1 of 1", "2 of 2"} <= set(words) and "1 of 3" not in words
