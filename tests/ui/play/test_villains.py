"""The card that nobody wants wears a villain's face, in the game that fears it and in no other."""

import pytest

from game.rules.cards import card
from game.ui.paint import cards
from game.ui.paint.cards import Looks, Print
from game.ui.paint.pictures import source
from tests.ui.sitting import game_in_progress


@pytest.mark.parametrize(
    ("game", "options", "marked"),
    [
        ("uomo_nero", {}, {"villains/8b"}),
        ("uomo_nero", {"preset": "peppa_scura"}, set()),
        ("peppa", {"preset": "napoletane"}, {"villains/8s"}),
        ("peppa", {}, set()),
        ("tivitti", {}, set()),
    ],
)
def test_a_table_orders_only_its_own_villain(sitting, monkeypatch, game, options, marked):
    orders, read = [], set()
    monkeypatch.setattr(cards.RASTERISER, "order", orders.extend)
    sitting.sit(game_in_progress(game, "human easy easy easy", 1, **options))
    monkeypatch.setattr(cards, "source", lambda name: read.add(name) or source(name))
    for order in orders:
        order.drawing()
    assert len(read) > 30
    assert {name for name in read if name.startswith("villains/")} == marked


def test_a_mark_changes_no_back_and_no_other_card():
    def changed(shown):
        return (
            Print(shown, False, 60, Looks()).drawing() != Print(shown, False, 60, Looks(villain=card("8b"))).drawing()
        )

    assert [changed(shown) for shown in (card("8b"), card("8s"), card("9b"), None)] == [True, False, False, False]
