"""What a seat at Peppa can ask for, besides the passes and plays of the rules."""

from dataclasses import dataclass

from game.rules.peppa import Move


@dataclass(frozen=True)
class PassDue:
    """Offered in place of the passes, which are too many to list. Answer it with a `Pass`."""

    seat: int
    count: int


@dataclass(frozen=True)
class NextDeal:
    seat: int


@dataclass(frozen=True)
class Claim:
    """Play out the rest of a deal whose scores this seat knows to be settled."""

    seat: int


@dataclass(frozen=True)
class Undo:
    seat: int


@dataclass(frozen=True)
class AskHint:
    seat: int


@dataclass(frozen=True)
class WhyNot:
    """Have the hint that is on show set beside this move, which is not made."""

    seat: int
    move: Move
