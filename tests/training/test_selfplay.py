"""The parts of training that need only NumPy."""

import numpy as np
import pytest

from game.bots.peppa import bits
from game.bots.peppa.deals import HAND, advantage
from game.bots.peppa.encoding import house_of
from game.bots.peppa.network import POINTS, trained
from game.rules import peppa
from game.rules.peppa_presets import PRESETS
from training import selfplay
from training.opponents import network_guest, rule_guest
from training.tables import random_options, shuffled


def session(options, guests, make_guest=None, size=12):
    rng = np.random.default_rng(1)
    guest = make_guest(options, rng) if make_guest else network_guest(trained("policy"), rng)
    is_guest = np.repeat(np.isin(np.arange(4), guests)[:, None], size, axis=1)
    deals = shuffled(house_of(options, 0), size, rng)
    return selfplay.Session(deals, trained("policy"), trained("value"), rng, is_guest, guest)


def test_training_meets_every_kind_of_deal():
    rng = np.random.default_rng(1)
    met = {house_of(random_options(rng), 0) for _ in range(6000)}
    for preset in PRESETS:
        for deal_number in range(4):
            assert house_of(peppa.choose_options(preset=preset), deal_number) in met
    assert {house.pass_count for house in met} == {1, 2, 3, 4}


@pytest.mark.parametrize("preset", PRESETS)
def test_rule_based_guests_play_whole_deals_with_their_own_cards(preset):
    played = session(peppa.choose_options(preset=preset), guests=[1, 3], make_guest=rule_guest)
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
