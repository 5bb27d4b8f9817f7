"""What the coach answers with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.bots.peppa.causes import Cause, Example
from game.rules import peppa
from game.rules.cards import Card
from game.rules.peppa.presets import Preset

Facts = Mapping[str, float | str | Card]


class Grade(StrEnum):
    FORCED = auto()  # there was no choice, or none that mattered
    BEST = auto()
    GOOD = auto()  # not clearly worse than the best
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def is_lapse(self) -> bool:
        return self in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


def grade_of(cost: float, rules: Preset) -> Grade:
    """What a move would be called that clearly costs this many points. The steps are those of the 26-point game."""
    points = cost * 26 / sum(rules.penalties.values())
    steps = ((5, Grade.BLUNDER), (2, Grade.MISTAKE), (0.5, Grade.INACCURACY))
    return next((grade for least, grade in steps if points > least - 1e-9), Grade.GOOD)


@dataclass(frozen=True)
class Why:
    """What makes `card` better to play, or to pass, than `other`."""

    reason: str  # a stable key; `estimate` where there are only the figures
    card: Card
    other: Card
    facts: Facts = field(default_factory=dict, hash=False)
    cause: Cause | None = None  # the largest; None where the difference is too small to have one
    tactic: str = ""  # the way in which it takes fewer penalties
    threat: int | None = None  # the seat that is on its way to a cappotto


@dataclass(frozen=True)
class Hint:
    move: peppa.Move
    why: Why
    other: peppa.Move | None = None  # the obvious alternative, if the choice matters
    costs: Mapping[peppa.Move, float] = field(default_factory=dict, hash=False)  # in points behind `move`
    causes: Mapping[Cause, float] = field(default_factory=dict, hash=False)  # of the cost of `other`, largest first
    example: Example | None = None  # of how `other` goes wrong
    preset: str = "tencia"  # whose words to use


@dataclass(frozen=True)
class Lapse:
    """A decision that cost points, judged only on what the player could know."""

    view: peppa.View
    move: peppa.Move
    better: peppa.Move
    cost: float  # the points lost against the average opponent, as estimated; always positive
    why: Why


@dataclass(frozen=True)
class Judgement:
    """The coach's opinion of a move that was made, from what its player could know."""

    move: peppa.Move
    hint: Hint  # the best move, set beside `move` where the two differ
    loss: float  # the cost of `move` less its standard error, in points of the 26-point game
    expected: float  # the player's score for the deal, as it looked after `move`
    grade: Grade


@dataclass(frozen=True)
class Loss:
    """What one decision cost, in this game's points. Noise can make it negative, so only a sum is cut off at 0."""

    points: float
    error: float  # standard
    better: peppa.Move  # the move itself, unless it lost something
    theme: str = ""  # `passing`, or the leading `Cause`; empty unless it lost something
