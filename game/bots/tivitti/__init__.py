"""Tivitti's computer players. The right move is forced, so levels differ only in attention."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from game.bots.tivitti.habits import HABITS, Habit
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

# A player with a habit seldom errs elsewhere, or the habit could not be told from chance.
_IN_THE_HABIT = {"easy": 0.7, "medium": 0.6, "hard": 0.5, "expert": 0.35}
_OUTSIDE_THE_HABIT = 0.25  # of its level's usual chance
_NO_HABITS: Mapping[int, str] = MappingProxyType({})


def choose(view: View, level: str, rng: Random, *, habit: str = "") -> Action:
    """What the seat in turn does next."""
    attention = ATTENTION[level]
    judged = {action: judge(view, action) for action in actions(view)}
    faulty = {action: mistake for action, mistake in judged.items() if mistake}
    subtle = [action for action, mistake in faulty.items() if _hard_to_see(mistake)]
    chance, tempting = attention.errs, list(faulty)
    if tempts := HABITS.get(habit, Habit()).tempts:
        habitual = [action for action, mistake in faulty.items() if tempts(view, mistake)]
        chance, tempting = (_IN_THE_HABIT[level], habitual) if habitual else (chance * _OUTSIDE_THE_HABIT, tempting)
    elif attention.sly:
        chance *= 1 + SLYNESS if subtle else 1 - SLYNESS
        tempting = subtle or tempting
    if tempting and rng.random() < chance:
        return rng.choice(tempting)
    return rng.choice([action for action in judged if action not in faulty])


def right_action(view: View) -> Action:
    """A faultless action for the seat in turn."""
    return next(action for action in actions(view) if judge(view, action) is None)


def catcher(
    view: View, action: Action, watchers: Mapping[int, str], rng: Random, *, habits: Mapping[int, str] = _NO_HABITS
) -> int | None:
    """Which of the watching computers, given by seat and level, catches this action, if it is a mistake.

    There is one roll for the whole table, or a big table would miss nothing.
    """
    if judge(view, action) is None:
        return None
    return _volunteer({seat: _attention(level, habits.get(seat, "")).catches for seat, level in watchers.items()}, rng)


def false_caller(watchers: Mapping[int, str], rng: Random, *, habits: Mapping[int, str] = _NO_HABITS) -> int | None:
    """Which of the watching computers, if any, imagines a mistake in a correct play."""
    chances = {seat: _attention(level, habits.get(seat, "")).cries_wolf for seat, level in watchers.items()}
    return _volunteer(chances, rng)


def _attention(level: str, habit: str) -> Attention:
    usual, (_, catches, cries_wolf) = ATTENTION[level], HABITS.get(habit, Habit())
    return usual._replace(
        catches=usual.catches if catches is None else catches,
        cries_wolf=usual.cries_wolf if cries_wolf is None else cries_wolf,
    )


def _volunteer(chances: dict[int, float], rng: Random) -> int | None:
    highest = max(chances.values(), default=0)
    if rng.random() >= highest:
        return None
    return rng.choice([seat for seat, chance in chances.items() if chance == highest])


def _hard_to_see(mistake: Mistake) -> bool:
    # Everyone watches the centre. A card that is given away, or that fitted some far pile, looks innocent.
    return mistake.fault == "centre_first" or mistake.belonged != CENTRE
