import numpy as np
import pytest

from game.bots.peppa.search import bits
from game.bots.peppa.search.deals import HAND, advantage
from game.bots.peppa.search.encoding import house_of
from game.bots.peppa.search.network import POINTS, trained
from game.rules import peppa
from game.rules.peppa.presets import PRESETS
from training import selfplay
from training.opponents import network_guest, rule_guest
from training.tables import random_table, shuffled


def session(options, guests, make_guest=None, size=12, seats=4):
    rng = np.random.default_rng(1)
    guest = make_guest(options, rng) if make_guest else network_guest(trained("policy"), rng)
    is_guest = np.repeat(np.isin(np.arange(seats), guests)[:, None], size, axis=1)
    deals = shuffled(house_of(options, 0, seats=seats), size, rng)
    return selfplay.Session(deals, trained("policy"), trained("value"), rng, is_guest, guest)


def test_training_meets_every_kind_of_deal():
    rng = np.random.default_rng(1)
    met = {house_of(options, 0, seats=seats) for options, seats in (random_table(rng) for _ in range(4000))}
    for preset in PRESETS:
        for deal_number in range(4):
            assert house_of(peppa.choose_options(preset=preset), deal_number, seats=4) in met
    assert {house.pass_count for house in met} == {1, 2, 3, 4}
    for rule in ("jack_cost", "no_trick_cost", "hearts_anytime"):
        assert {house.seats for house in met if getattr(house, rule)} == set(peppa.TABLE_SIZES)


@pytest.mark.parametrize(("preset", "seats"), [*((preset, 4) for preset in PRESETS), ("tencia", 3), ("hearts", 6)])
def test_rule_based_guests_play_whole_deals_with_their_own_cards(preset, seats):
    played = session(peppa.choose_options(preset=preset), [1, 3], make_guest=rule_guest, size=4, seats=seats)
    played.play()
    assert not bits.count(played.deals.cards[HAND]).any()
    assert (played.deals.points.sum(axis=0) == played.deals.house.total).all()


def test_only_the_learners_decisions_are_kept():
    alone, among_guests = (len(session(peppa.Options(), guests).play().gain) for guests in ([], [1, 2, 3]))
    assert among_guests == pytest.approx(alone / 4, rel=0.2)


def test_with_full_trust_in_the_outcome_the_first_value_target_is_the_result(monkeypatch):
    monkeypatch.setattr(selfplay, "TRUST_OUTCOME", 1.0)
    played = session(peppa.choose_options(preset="torino"), guests=[])
    experience, deals = played.play(), played.deals
    result = deals.by_seat(advantage(deals.cost_so_far())) / (POINTS * deals.house.scale)
    assert experience.still_to_come[: len(deals)] == pytest.approx(result.T, abs=1e-5)
