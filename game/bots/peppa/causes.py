"""What the search finds when it sets two moves side by side, and what the advice is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.peppa import Trick

Cause = Literal["peppa", "hearts", "cappotto_against", "cappotto_for", "match", "tricks", "jack", "no_trick"]


class Odds(NamedTuple):
    """What a move leads to, on average, for the seat that makes it."""

    takes_trick: float  # the chance; 0 for a pass
    caught: float  # the penalty points taken later by the cards that this move keeps and the other does not
    figures: Mapping[Cause, float]  # the chance of each thing; for `hearts` and `tricks`, how many it takes


class Example(NamedTuple):
    """The rest of the deal after each move, from the present trick on, in one guess at the hidden hands."""

    better: tuple[Trick, ...]
    worse: tuple[Trick, ...]


@dataclass(frozen=True)
class Duel:
    causes: Mapping[Cause, float]  # the cost of the worse move, part by part, the largest first
    at_once: bool  # whether most of the largest is lost in the present trick
    rival: int  # who would make the cappotto, or else who is best placed in the match
    better: Odds
    worse: Odds
    example: Example | None

    @property
    def cause(self) -> Cause:
        return next(iter(self.causes))
