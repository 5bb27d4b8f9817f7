"""Uomo nero on screen. It is for the smallest children, so nothing in it needs reading."""

from game.rules.uomo_nero import ODD_CARDS, Options
from game.ui.games import Kit

KIT = Kit[Options](
    cover="5c 8b 5d",
    villain_on_cover=True,
    rule_sets={preset: {"preset": preset} for preset in ODD_CARDS},
    levels=("easy",),
    opponents=("easy", "easy"),
    switch="own_pairs",
    end_columns=("pairs",),
    career_rows=("pairs", "odd_cards"),
    chart=("pairs", None),
)
