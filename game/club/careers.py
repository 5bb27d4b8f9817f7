"""A player's career, summed from the results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from game.catalogue import find_game
from game.storage.results import Outcome, Result


@dataclass(frozen=True)
class Career:
    outcomes: tuple[Outcome, ...]  # oldest first

    @staticmethod
    def among(results: Iterable[Result], profile: str, game: str, *, assisted: bool) -> "Career":
        """`career`, for results that already have their stars."""
        outcomes = (outcome for result in results if result.game == game for outcome in result.outcomes)
        return Career(tuple(each for each in outcomes if each.seat.profile == profile and each.assisted == assisted))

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
        total: Counter[str] = Counter()
        for outcome in self.outcomes:
            total.update(outcome.tally)
        return total

    @property
    def best_reaction(self) -> float | None:
        return min((outcome.reaction for outcome in self.outcomes if outcome.reaction is not None), default=None)

    def best(self, counted: str) -> int:
        """The most in one game."""
        return max((outcome.tally[counted] for outcome in self.outcomes), default=0)

    def _streaks(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(outcome.won for outcome in self.outcomes) if won]


def career(results: Iterable[Result], profile: str, game: str, *, assisted: bool = False) -> Career:
    """Assisted games make a career of their own."""
    return Career.among(map(with_stars, results), profile, game, assisted=assisted)


def with_stars(result: Result) -> Result:
    return result._replace(outcomes=tuple(rated(result)))


def rated(result: Result) -> list[Outcome]:
    """The outcomes, with each seat's feats and stars in its tally. These are not stored, so old games have them too."""
    marks, outcomes = find_game(result.game).marks, result.outcomes
    ratings = marks.rate([each.seat for each in outcomes], [each.tally for each in outcomes])
    for rating in ratings if marks.feats else ():
        rating["stars"] = 1 + sum(rating[feat] for feat in marks.feats)
    return [
        outcome._replace(tally=Counter({**outcome.tally, **rating}))
        for outcome, rating in zip(outcomes, ratings, strict=True)
    ]
