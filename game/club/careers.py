"""A player's career, summed from the results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from game.storage.results import Outcome, Part


@dataclass(frozen=True)
class Career:
    everything: tuple[Outcome, ...]  # oldest first, bit parts too
    preset: str = ""  # of the latest game

    @staticmethod
    def of(parts: Iterable[Part], *, assisted: bool = False) -> "Career":
        """Assisted games make a career of their own."""
        own = [part for part in parts if part.outcome.assisted == assisted]
        return Career(tuple(part.outcome for part in own), own[-1].preset if own else "")

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """Of the games that are theirs to have won or lost."""
        return [outcome for outcome in self.everything if not outcome.bit_part]

    @cached_property
    def unbroken(self) -> list[Outcome]:
        """Of those that they played whole, which alone make streaks and personal bests."""
        return [outcome for outcome in self.everything if not outcome.interrupted]

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)

    @property
    def streak(self) -> int:
        return self._streaks()[-1] if self.unbroken and self.unbroken[-1].won else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks(), default=0)

    @cached_property
    def tally(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for outcome in self.everything:
            total.update(outcome.tally)
        return total

    @property
    def best_reaction(self) -> float | None:
        return min((outcome.reaction for outcome in self.everything if outcome.reaction is not None), default=None)

    def best(self, counted: str) -> int:
        """The most in one game."""
        return max((outcome.tally[counted] for outcome in self.unbroken), default=0)

    def _streaks(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(outcome.won for outcome in self.unbroken) if won]
