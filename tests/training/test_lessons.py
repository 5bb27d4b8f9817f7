import numpy as np
import pytest

from game.bots.peppa.search import bits
from game.bots.peppa.search.deals import HAND, Deals
from game.bots.peppa.search.encoding import house_of, numbers
from game.bots.peppa.search.network import POINTS, favourite, trained
from game.rules import peppa
from game.rules.cards import card, cards
from training import lessons
from training.model import Frozen, Model, Optimiser
from training.tables import shuffled

HOUSE = house_of(peppa.Options(passing="none"), 0, seats=4)


def test_a_lesson_tells_the_card_that_stops_a_cappotto_from_one_that_lets_it_through():
    number = numbers("tencia")
    hands = (
        "2C AC KC QC JC TC 9C 8C 7C 6C AD AS KH",
        "3C 2D 3D 4D 5D 2S 3S 4S QS 3H 4H 5H 6H",
        "4C 6D 7D 8D 9D 5S 6S 7S 8S 7H 8H 9H TH",
        "5C TD JD QD KD 9S TS JS KS 2H JH QH AH",
    )
    held = [np.isin(np.arange(52), [number[each] for each in cards(hand)]) for hand in hands]
    deals = Deals(HOUSE, np.stack([bits.gather(each) for each in held]))
    for each in cards("2C 3C 4C 5C  9S AS QS 5S  AC 6H TH QH  KC 5H 9H JH  QC 4H 8H KS  AD 2D 6D TD  KH 3H 7H"):
        deals.move(np.array([number[each]]))
    tried = np.array([[number[card("2H")], number[card("AH")]]])
    lets_through, stops = POINTS * lessons.try_every_card(deals, tried, trained("policy"), trained("value"))[0]
    assert lets_through == pytest.approx(-26 / 3, abs=1)
    assert stops > -1


def test_the_shares_of_a_verdict_add_up_to_one(monkeypatch):
    monkeypatch.setattr(lessons, "outlook", lambda value, deals: np.full((4, len(deals)), POINTS))
    deals = shuffled(house_of(peppa.Options(), 0, seats=4), 4, np.random.default_rng(1))
    noted = lessons.gather([deals], trained("policy"), None, np.random.default_rng(1))
    assert len(noted.seen) > 20
    assert noted.worth[noted.cards >= 0] == pytest.approx(1, abs=1e-5)


def test_hidden_cards_never_pick_the_positions():
    deals, picked = shuffled(HOUSE, 60, np.random.default_rng(1)), []
    while deals.trick < 6:
        blind = deals.take(np.arange(len(deals)))
        blind.cards[HAND, np.arange(4) != deals.place] = 0
        picked.append(lessons.cappotto_at_stake(deals))
        assert np.array_equal(picked[-1], lessons.cappotto_at_stake(blind))
        deals.move(favourite(trained("policy"), deals))
    assert 0.05 < np.mean(picked) < 0.4


def test_a_policy_that_is_sure_of_the_wrong_card_learns_the_right_one():
    rng, model = np.random.default_rng(1), Model((2, 16, 3))
    model.biases[-1][0] = 12
    seen, options = np.array([[4, 0]], np.uint8), np.array([[0, 1, -1]])
    lesson = lessons.Lessons(seen, options, options[..., None], np.array([[0.0, 1.0, np.nan]]))
    optimiser = Optimiser(model)
    for _ in range(75):
        lessons.teach(optimiser, lesson, 0.05, rng)
    wrong, right, _ = Frozen(model)(seen)[0]
    assert right > wrong
