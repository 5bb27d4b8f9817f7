"""The places of the tour, their hosts, and the cut for the first dealer."""

from random import Random

import pytest

from game import locales
from game.club import tour
from game.club.stops import BY_NAME, STOPS
from game.match import Match
from game.rules.cards import NEAPOLITAN
from game.storage.saves import Save
from game.ui.paint.places import PLACES
from game.ui.play.cast.cut import cut_cards
from game.ui.play.cast.speech import Bubble
from game.ui.screens.solo.who import seated
from tests.solo_players import SHARP, play_out
from tests.ui.sitting import Sitting, record_of

pytestmark = pytest.mark.usefixtures("flat_cards")


def pass_the_kitchen(sitting):
    record = tour.table_at(STOPS[0], seated(sitting.app))
    save = Save(sitting.app.home, play_out(Match.of(record, rng=Random(0)), SHARP, Random(0)))
    save.write()
    return save


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_stop_has_a_place_and_a_host_with_three_lines(language):
    hosts = locales.catalogue(language)["hosts"]
    assert list(hosts) == list(PLACES) == list(BY_NAME) and all(stop.host in stop.opponents for stop in STOPS)
    assert all(list(lines) == ["opens", "passed", "not_passed"] for lines in hosts.values())


@pytest.mark.parametrize("name", ["kitchen", "old_town", "wedding"])
def test_a_stop_is_played_in_its_place_and_opened_by_its_host(tmp_path, monkeypatch, name):
    sitting, said = Sitting(tmp_path, (800, 480), speed="instant", place="beach"), []
    monkeypatch.setattr(Bubble, "draw", lambda bubble, canvas: said.append(bubble.words))
    sitting.app.routes.tour_stop(BY_NAME[name])
    sitting.wait(0.3)
    assert sitting.scene.place == name and PLACES[name].greeting in sitting.sounds
    assert any(locales.say(f"hosts.{name}.opens") in words for words in [*said, sitting.toast])


def test_the_host_has_the_last_word(sitting):
    sitting.app.routes.table(pass_the_kitchen(sitting))
    sitting.wait(0.2)
    assert sitting.app.top._kind_word.words == locales.say("hosts.kitchen.passed")


def test_only_a_place_that_is_won_can_be_chosen_and_a_cloth_takes_it_back(sitting):
    pass_the_kitchen(sitting)
    sitting.click("button:settings", "button:tab_looks", "button:places", "button:place_balcony")
    assert sitting.app.settings.place == "" and "pass it on the Tour" in sitting.toast
    sitting.click("button:place_kitchen", "button:done")
    later = Sitting(sitting.app.home.folder).sit(record_of("uomo_nero", "human easy", []))
    assert later.scene.place == "kitchen"
    later.app.routes.settings()
    later.send()
    later.click("button:tab_looks", "button:cloth_blue", "button:back")
    assert later.scene.place == ""


def test_an_unknown_place_is_the_cloth(tmp_path):
    assert Sitting(tmp_path, place="../moon").sit(record_of("tivitti", "human easy", [])).scene.place == ""


@pytest.mark.parametrize("seats", [2, 10, 20])
def test_the_dealer_alone_cuts_the_lowest_card(seats):
    for dealer in range(seats):
        cards = cut_cards(NEAPOLITAN, seats, dealer, Random(dealer))
        assert len(set(cards)) == seats and [card.rank <= cards[dealer].rank for card in cards].count(True) == 1


@pytest.mark.parametrize("game", ["tivitti", "peppa"])
@pytest.mark.parametrize(
    ("speed", "dealer", "seen"), [("normal", None, True), ("instant", None, False), ("normal", 1, False)]
)
def test_the_cut_is_seen_when_the_dealer_is_drawn_by_lot(tmp_path, game, speed, dealer, seen):
    sitting = Sitting(tmp_path, (800, 480), speed=speed)
    sitting.app.routes.table(Save(sitting.app.home, record_of(game, "human easy easy easy", [])), dealer)
    sitting.wait(0.2)
    cast, deal = sitting.scene.board.cast, sitting.log[0]
    assert bool(cast.cut) == seen
    if seen:
        assert cast.cut.dealer == (deal["dealer"] if game == "peppa" else (deal["first"] - 1) % 4)
        sitting.wait(1.8)
        assert not cast.cut
