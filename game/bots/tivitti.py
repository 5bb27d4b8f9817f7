"""Tivitti's computer players. The right move is forced, so levels differ only in attention."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from game.rules.tivitti import CENTRE, Action, Mistake, View, actions, judge


class Attention(NamedTuple):
    errs: float  # where a mistake is possible
    catches: float  # of the mistakes of others
    cries_wolf: float  # of correct plays
    sly: bool  # favours mistakes that are hard to see


ATTENTION = {
    "easy": Attention(errs=0.25, catches=0.40, cries_wolf=0.02, sly=False),
    "medium": Attention(errs=0.15, catches=0.65, cries_wolf=0.007, sly=False),
    "hard": Attention(errs=0.10, catches=0.85, cries_wolf=0, sly=True),
    "expert": Attention(errs=0.06, catches=0.97, cries_wolf=0, sly=True),
}

# A sly player makes this much more of its mistakes where they are hard to see, and as much less elsewhere.
SLYNESS = 0.2


def choose(view: View, level: str, rng: Random) -> Action:
    """What the seat in turn does next."""
    attention = ATTENTION[level]
    judged = {action: judge(view, action) for action in actions(view)}
    faulty = {action: mistake for action, mistake in judged.items() if mistake}
    subtle = [action for action, mistake in faulty.items() if _hard_to_see(mistake)]
    chance, tempting = attention.errs, list(faulty)
    if attention.sly:
        chance *= 1 + SLYNESS if subtle else 1 - SLYNESS
        tempting = subtle or tempting
    if tempting and rng.random() < chance:
        return rng.choice(tempting)
    return rng.choice([action for action in judged if action not in faulty])


def right_action(view: View) -> Action:
    """A faultless action for the seat in turn."""
    return next(action for action in actions(view) if judge(view, action) is None)


def catcher(view: View, action: Action, watchers: Mapping[int, str], rng: Random) -> int | None:
    """Which of the watching computers, given by seat and level, catches this action, if it is a mistake.

    There is one roll for the whole table, or a big table would miss nothing.
    """
    if judge(view, action) is None:
        return None
    return _volunteer({seat: ATTENTION[level].catches for seat, level in watchers.items()}, rng)


def false_caller(watchers: Mapping[int, str], rng: Random) -> int | None:
    """Which of the watching computers, if any, imagines a mistake in a correct play."""
    return _volunteer({seat: ATTENTION[level].cries_wolf for seat, level in watchers.items()}, rng)


def _volunteer(chances: dict[int, float], rng: Random) -> int | None:
    highest = max(chances.values(), default=0)
    if rng.random() >= highest:
        return None
    return rng.choice([seat for seat, chance in chances.items() if chance == highest])


def _hard_to_see(mistake: Mistake) -> bool:
    # Everyone watches the centre. A card that is given away, or that fitted some far pile, looks innocent.
    return mistake.fault == "centre_first" or mistake.belonged != CENTRE
