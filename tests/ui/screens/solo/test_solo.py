"""The tour, the daily game and the drill, through the window."""

from datetime import date, timedelta
from random import Random
from unittest.mock import Mock

import pytest

from game.club import tour
from game.club.daily import table_on
from game.club.stops import STOPS
from game.match import Match
from game.storage import history
from game.storage.drills import load_scores
from game.storage.results import load_result, result_of, store_result
from game.storage.saves import Save
from game.ui.paint import text
from game.ui.screens.solo.who import current_player, seated
from tests.positions import play_on
from tests.solo_players import Person, play_out
from tests.storage.folders import load_results
from tests.ui.sitting import Sitting, game_in_progress

pytestmark = pytest.mark.usefixtures("flat_cards")

PERFECT = Person(errs=0, catches=1, reaction=0.6)


@pytest.fixture
def sitting(tmp_path):
    return Sitting(tmp_path, reduced_motion=True)


@pytest.fixture
def written(monkeypatch):
    words, render = [], text.render
    monkeypatch.setattr(text, "render", lambda said, *rest: words.append(said) or render(said, *rest))
    text.render.cache_clear = render.cache_clear
    return words


def finish(sitting, save, person=PERFECT, seed=0):
    """Play the game out unseen, and come back to its end screen."""
    sitting.app.go()
    play_out(Match.of(save.record, rng=Random(seed)), person, Random(seed))
    save.write()
    sitting.app.routes.table(save)
    sitting.send()
    sitting.until(lambda: "button:again" in sitting.probe["items"])


def test_a_table_that_is_passed_with_a_friend_sitting_in_says_so(sitting, written):
    sitting.click("button:tour", "button:start")
    save = sitting.scene.save
    sitting.click("button:pause", "button:seats", "button:person_1", "button:done")
    play_on(save.record, seed=0)
    save.write()
    sitting.app.routes.table(save)
    sitting.until(lambda: "button:again" in sitting.probe["items"])
    assert "Table passed!" in written and "button:tour" in sitting.probe["items"]


def test_the_tour_from_the_first_table_to_the_first_reward(sitting, written):
    sitting.click("button:settings", "button:tab_looks", "button:back_vesuvio")
    assert sitting.app.settings.back == "majolica" and "6 stars" in sitting.toast
    sitting.key("escape")
    sitting.click("button:tour", "button:stop_balcony", "button:start")
    assert sitting.probe["scene"] == "tour"
    sitting.click("button:stop_kitchen")
    for seed, stop in enumerate(STOPS[:2]):
        sitting.click("button:start")
        assert sitting.scene.record.tour == stop.name
        save = sitting.scene.save
        save.record = tour.table_at(stop, save.record.seats[0])  # so that the seed decides the deal
        finish(sitting, save, seed=seed)
        sitting.key("return")
        sitting.send(seconds=1)  # or the next click would be half of a double one
    assert {"Table passed!", "New card back: Vesuvius!", "6 stars of 60"} <= set(written)
    sitting.key("escape")
    sitting.click("button:settings", "button:tab_looks", "button:back_vesuvio", "button:cloth_starry")
    assert (sitting.app.settings.back, sitting.app.settings.cloth) == ("vesuvio", "green")


def test_a_guest_who_gives_a_name_keeps_the_stars_and_a_second_player_starts_afresh(sitting):
    finish(sitting, Save(sitting.app.home, tour.table_at(STOPS[0], seated(sitting.app))))
    sitting.click("button:tour")
    for name, table in (("Nina", "balcony"), ("Leo", "kitchen"), ("nina", "balcony")):
        sitting.click("button:player")
        sitting.type(name)
        sitting.key("return", "return")
        assert (current_player(sitting.app).name, sitting.scene._stop.name) == (name.title(), table)


@pytest.mark.parametrize("clicks", [["button:daily"], ["button:tour", "button:start"]])
def test_a_game_that_was_left_goes_on(sitting, clicks):
    sitting.click(*clicks)
    sitting.until(lambda: sitting.log)
    again = Sitting(sitting.app.home.folder)
    again.click(*clicks)
    assert again.probe["record"] == str(sitting.scene.save.path)


def test_a_second_try_at_the_daily_game_is_practice(sitting, written):
    sitting.click("button:daily")
    assert sitting.scene.record.daily == date.today().isoformat()
    finish(sitting, sitting.scene.save, Person(errs=0, catches=0, reaction=1))
    sitting.click("button:menu")
    sitting.wait(0.1)
    assert {"Day one. There’s another tomorrow!", "Done! Come back tomorrow"} <= set(written)
    sitting.click("button:daily", "button:start")
    finish(sitting, sitting.scene.save)
    assert "That was practice, and is not counted." in written and "New best!" not in written
    assert len(load_results(sitting.app.home)) == 1


def test_the_end_screen_tells_a_personal_best(sitting, written):
    for seed, reaction in enumerate((1.1, 0.5)):
        assert "New best!" not in written
        record = tour.table_at(STOPS[1], seated(sitting.app)).undealt()
        finish(sitting, Save(sitting.app.home, record), PERFECT._replace(reaction=reaction), seed)
    mine, *others = (each.tally for each in load_results(sitting.app.home)[-1].outcomes)
    assert {"New best!", f"{mine['catches']} of {sum(each['mistakes'] for each in others)}", "2.", "3."} <= set(written)


def test_the_drill_by_keys_and_mouse(sitting, monkeypatch):
    arrows = []
    sitting.click("button:drill", "button:start")
    monkeypatch.setattr("game.ui.paint.canvas.Canvas.arrow", lambda *given: arrows.append(given))
    drill = sitting.scene.drill
    for by_key in (True, False, True):
        sitting.ready()
        right = drill.play.mistake is None
        sitting.key("right" if right else "left") if by_key else sitting.click(
            f"button:{'right' if right else 'wrong'}"
        )
    assert (drill.score, arrows) == (3, [])
    while not (drill.phase == "asking" and drill.play.mistake):
        drill.tick(0.1)
        drill.left = 60
    sitting.key("right")
    assert drill.score == 2 and arrows
    sitting.send(seconds=60)
    sitting.key("space")
    assert sitting.scene.drill is drill, "a late answer starts nothing"
    assert load_scores(sitting.app.home, current_player(sitting.app).profile) == [2]


def test_todays_daily_game_cannot_be_discarded_for_a_fresh_try(sitting):
    for day in (date(2020, 1, 1), date.today()):
        save = Save(sitting.app.home, table_on(day, seated(sitting.app)))
        Match.of(save.record).tick(0)
        save.write()
    sitting.app.refresh()
    sitting.send()
    sitting.click("button:continue")
    assert [name for name in sitting.probe["items"] if "discard" in name] == ["button:discard_1"]


def test_years_of_results_are_read_a_few_at_a_time_and_only_once(sitting, monkeypatch):
    home, read = sitting.app.home, []
    record = tour.table_at(STOPS[1], seated(sitting.app)).undealt()
    model = result_of(play_out(Match.of(record, rng=Random(0)), PERFECT, Random(0)))
    (home.folder / "results").mkdir()
    store_result(home, "0", model)
    for number in range(1, 500):
        home.path(f"results/{number}").write_text(
            home.path("results/0").read_text().replace(model.identity, f"{number}")
        )
    monkeypatch.setattr(history, "load_result", lambda home, name: read.append(name) or load_result(home, name))
    history.history_of.cache_clear()
    sitting.click("button:statistics")
    assert len(read) < 500 and not sitting.probe["ready"]
    sitting.ready()
    assert sitting.scene._career(sitting.app.players.all()[0], False).games == 500
    finish(sitting, Save(home, record.undealt()), seed=1)
    assert len(set(read)) == 501 and len(read) < 510


def test_a_table_reads_the_results_before_its_end_screen_needs_them(sitting):
    home = sitting.app.home
    for seed in range(4):
        Save(home, game_in_progress("uomo_nero", "easy easy", 999, seed)).write()
    history.history_of.cache_clear()
    sitting.sit(game_in_progress("tivitti", "human easy", 1))
    sitting.wait(0.2)
    assert history.history_of(home).share_read == 1


def test_a_calendar_left_open_over_midnight_deals_the_new_day(sitting, monkeypatch):
    today = date.today()
    finish(sitting, Save(sitting.app.home, table_on(today, seated(sitting.app))))
    sitting.app.go()
    sitting.send()
    sitting.click("button:daily")
    monkeypatch.setattr("game.ui.screens.solo.daily.date", Mock(today=lambda: today + timedelta(1)))
    sitting.click("button:start")
    assert sitting.scene.record.daily == (today + timedelta(1)).isoformat() and "ractice" not in sitting.toast
