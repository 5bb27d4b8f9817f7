"""The habits of Tivitti's computer players: where each one's attention fails, which a person can learn."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.tivitti import ACE, CENTRE, Mistake, View

_FEW_CARDS = 6


class Habit(NamedTuple):
    """`tempts` picks the mistakes that this player is prone to. The chances of calling replace those of its level."""

    tempts: Callable[[View, Mistake], bool] | None = None
    catches: float | None = None
    cries_wolf: float | None = None


def _cards_left(view: View) -> int:
    assert view.turn is not None
    return view.stock_sizes[view.turn] + len(view.faceup[view.turn])


def _hoards(suit: str) -> Habit:
    return Habit(lambda view, mistake: mistake.card.suit == suit)


HABITS = {
    "forgets_faceup": Habit(lambda view, mistake: mistake.fault == "faceup_first"),
    "forgets_centre": Habit(lambda view, mistake: mistake.belonged == CENTRE),
    "ignores_piles": Habit(lambda view, mistake: mistake.belonged != CENTRE and mistake.fault == "kept_playable"),
    "generous": Habit(lambda view, mistake: mistake.fault == "centre_first"),
    "spares_you": Habit(lambda view, mistake: mistake.belonged == 0),  # alone, the person has the first seat
    "low_cards": Habit(lambda view, mistake: mistake.card.rank <= ACE + 1),
    "figures": Habit(lambda view, mistake: mistake.card.rank >= 8),
    "sevens": Habit(lambda view, mistake: mistake.card.rank == 7),
    "denari": _hoards("d"),
    "coppe": _hoards("c"),
    "spade": _hoards("s"),
    "bastoni": _hoards("b"),
    "slow_start": Habit(lambda view, mistake: sum(top.rank for top in view.centre) < 5),
    "hasty_finish": Habit(lambda view, mistake: _cards_left(view) < _FEW_CARDS),
    "dozes": Habit(catches=0, cries_wolf=0),
    "cries_wolf": Habit(cries_wolf=0.06),
    "hawk": Habit(catches=1, cries_wolf=0),
}
