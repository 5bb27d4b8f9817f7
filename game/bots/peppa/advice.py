"""What the coach answers with. This module is light, so the window can import it without NumPy.

In the sentences, "the Peppa" and "penalty" stand for each preset's own cards, and {card} is the card to play.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.rules import peppa
from game.rules.cards import Card
from game.rules.peppa.presets import Preset

Facts = Mapping[str, int | str | Card]


class Reason(StrEnum):
    """What a move does, taken alone. A `Why` sets it beside another."""

    # For a pass. These sentences have no placeholder.
    PASS_PEPPA = auto()  # Pass the Peppa, so that you cannot be forced to play her on your own trick.
    PASS_PEPPA_CATCHERS = auto()  # Pass the cards above the Peppa: they could catch her.
    PASS_VOID = auto()  # This pass empties a suit. Unless you are given more of it, you can discard when it is led.
    PASS_HIGH = auto()  # Pass high cards that could win tricks full of penalties.
    PASS_BEST = auto()  # This pass leaves you the hand with the best prospects.

    # For a play.
    ONLY_CARD = auto()  # {card} is the only card you may play.
    NO_DIFFERENCE = auto()  # Play {card}: whichever you choose, the score will be the same.
    TRY_CAPPOTTO = auto()  # Play {card}: nobody else has taken a penalty, and a cappotto is within reach.
    STOP_CAPPOTTO = auto()  # One player has taken every penalty so far. {card} makes sure there is no cappotto.
    GIVE_PEPPA = auto()  # Play {card} now: someone else will take her.
    SHED_PEPPA_CATCHER = auto()  # Get rid of {card} now: it could catch the Peppa later.
    DISCARD_PENALTY = auto()  # You cannot follow suit, so give {card} and its penalty to someone else.
    MAKE_VOID = auto()  # {card} is your last of its suit: after it, you can discard when that suit is led.
    DUCK = auto()  # {card} stays under the best card, so you will not take this trick.
    TAKE_CLEAN = auto()  # You play last and the trick holds no penalty, so {card} takes it at no cost.
    DRIVE_OUT_PEPPA = auto()  # Lead {card}: it cannot catch the Peppa, and it helps to force her out.
    LOSE_LEAD = auto()  # Lead {card}: someone has to beat it, so you will not take the trick.
    BEST_PLAY = auto()  # Over the ways the hidden cards may lie, {card} has the best prospects.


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


@dataclass(frozen=True)
class Hint:
    move: peppa.Move
    reason: Reason
    why: Why | None = None
    other: peppa.Move | None = None  # the obvious alternative, if the choice matters
    costs: Mapping[peppa.Move, float] = field(default_factory=dict, hash=False)  # in points behind `move`


@dataclass(frozen=True)
class Lapse:
    """A decision that cost points, judged only on what the player could know."""

    view: peppa.View
    move: peppa.Move
    better: peppa.Move
    cost: float  # the points lost against the average opponent, as estimated; always positive
    why: Why | None = None


@dataclass(frozen=True)
class Verdict:
    """The coach's opinion of a move that was made, from what its player could know."""

    move: peppa.Move
    hint: Hint  # the best move, set beside `move` where the two differ
    loss: float  # the cost of `move` less its standard error, in points of the 26-point game
    expected: float  # the player's score for the deal, as it looked after `move`
    grade: Grade
