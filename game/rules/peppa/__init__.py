"""Peppa Tencia, the Italian Hearts: one engine, its regional presets, the scoring and the claim."""

from game.rules.peppa.engine import (
    Deal,
    Move,
    Pass,
    Play,
    State,
    View,
    apply,
    breaks_hearts,
    deal_from,
    hearts_broken,
    leaders,
    legal_cards,
    moves,
    objections,
    start,
    view,
)
from game.rules.peppa.presets import CHOICES, TABLE_SIZES, Options, choose_options
from game.rules.peppa.scoring import Trick

__all__ = [
    "CHOICES",
    "TABLE_SIZES",
    "Deal",
    "Move",
    "Options",
    "Pass",
    "Play",
    "State",
    "Trick",
    "View",
    "apply",
    "breaks_hearts",
    "choose_options",
    "deal_from",
    "hearts_broken",
    "leaders",
    "legal_cards",
    "moves",
    "objections",
    "start",
    "view",
]
