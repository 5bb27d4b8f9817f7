"""What every move open to a seat would lead to. The coach's figures come from here."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.bots.peppa.search import players
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.ranking import alike_cards, ranked_passes
from game.bots.peppa.search.trials import Search
from game.rules import peppa

OWN_PASSES = 5


@dataclass(frozen=True)
class Prospect:
    """Averages over the deals that fit the view. The last four are None unless the deals were played to the end."""

    cost: float  # points lost beside the best move, weighed by what they mean for the match; 0 for the best
    error: float  # the standard error of the cost
    points: float  # this seat's lead over the average opponent, in the whole deal
    score: float  # its own score for the deal, as the sheet would show it
    takes_trick: float  # the chance that the card takes its trick; 0 for a pass
    win: float | None = None  # the chance of winning the match; None also while its end is far off
    cappotto: float | None = None
    cappotto_against: float | None = None
    peppa: float | None = None  # the chance that this seat takes her, or has


@dataclass(frozen=True)
class Appraisal:
    prospects: dict[peppa.Move, Prospect]  # best first
    for_the_match: bool

    @property
    def best(self) -> peppa.Move:
        return next(iter(self.prospects))


def appraise(
    view: peppa.View,
    rng: random.Random,
    work: int = players.WORK,
    *,
    passes: Sequence[peppa.Pass] = (),
    to_the_end: bool = False,
) -> Appraisal:
    """Every legal play, or these `passes` and the policy's best few, each tried in the same worlds."""
    position = EncodedView(view)
    kinds = _passes(position, passes) if position.passing else [cards[:, None] for cards in alike_cards(position)]
    search = Search(position, len(kinds), work, players.generator(rng), to_the_end)
    trial = search.try_out(np.array([moves[0] for moves in kinds]))
    weights = trial.weights / trial.weights.sum()
    order = np.argsort(-(trial.worth @ weights), kind="stable")
    lead, error = trial.lead(trial.worth[order])
    prospects = {}
    for rank, kind in enumerate(order):
        means = {name: float(results[kind] @ weights) for name, results in trial.details.items()}
        prospect = Prospect(abs(float(lead[rank])), float(error[rank]), float(trial.points[kind] @ weights), **means)
        prospects.update({position.to_move(move): prospect for move in kinds[kind]})
    return Appraisal(prospects, search.for_the_match)


def _passes(position: EncodedView, given: Sequence[peppa.Pass]) -> list[Array]:
    passes = [*ranked_passes(position, OWN_PASSES)[0], *map(position.from_move, given)]
    return [np.array([cards]) for cards in dict.fromkeys(tuple(cards.tolist()) for cards in passes)]
