"""A player's career, summed from the results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from game.storage.results import Outcome, Result


@dataclass(frozen=True)
class Career:
    outcomes: tuple[Outcome, ...]  # oldest first

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)

    @property
    def streak(self) -> int:
        return self._streaks()[-1] if self.outcomes and self.outcomes[-1].won else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks(), default=0)

    @property
    def tally(self) -> Counter[str]:
        return sum((outcome.tally for outcome in self.outcomes), Counter())

    @property
    def best_reaction(self) -> float | None:
        return min((outcome.reaction for outcome in self.outcomes if outcome.reaction is not None), default=None)

    def _streaks(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(outcome.won for outcome in self.outcomes) if won]


def career(results: Iterable[Result], profile: str, game: str, *, assisted: bool = False) -> Career:
    """Assisted games make a career of their own."""
    outcomes = (outcome for result in results if result.game == game for outcome in result.outcomes)
    return Career(tuple(each for each in outcomes if each.seat.profile == profile and each.assisted == assisted))
