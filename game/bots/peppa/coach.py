"""Hints before a move, and a review after the deal. Both know only what the player knew."""

import random
from collections.abc import Sequence

import numpy as np

from game.bots.peppa import expert
from game.bots.peppa.advice import Hint, Lapse
from game.bots.peppa.encoding import Position
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.reasons import explain
from game.bots.peppa.search import Search
from game.rules import peppa

# A cappotto is "within reach" if it comes off in this share of the worlds tried.
CAPPOTTO_CHANCE = 0.3
GLANCE = 4_000
SECOND_LOOK = 20_000
SUSPECTS = 5
MOST_LAPSES = 3
# A lapse must cost this much, in points of the 26-point game, and this many standard errors.
LEAST_COST = 0.5
CLEAR = 2.5


def hint(view: peppa.View, rng: random.Random) -> Hint:
    """The expert's move, and why."""
    move = expert.expert(view, rng)
    in_reach = False
    if set(Knowledge(view).scorers) <= {view.seat}:
        position = Position(view)
        search = Search(position, 1, GLANCE, expert.generator(rng), to_the_end=True)
        trial = search.try_out(position.from_move(move)[None])
        in_reach = bool(np.average(trial.cappotto[0], weights=trial.weights) >= CAPPOTTO_CHANCE)
    return Hint(move, explain(view, move, in_reach))


def review(decisions: Sequence[tuple[peppa.View, peppa.Move]], rng: random.Random) -> list[Lapse]:
    """Up to three of one seat's decisions that clearly cost points, the costliest first.

    A glance at every decision finds the suspects. Each is then measured on fresh worlds, because the best of several
    noisy results always looks better than it is.
    """
    generator = expert.generator(rng)
    suspects = [suspect for view, move in decisions if (suspect := _glance(view, move, generator))]
    suspects.sort(key=lambda lapse: -lapse.cost)
    lapses = [lapse for suspect in suspects[:SUSPECTS] if (lapse := _confirm(suspect, generator))]
    return sorted(lapses, key=lambda lapse: -lapse.cost)[:MOST_LAPSES]


def _glance(view: peppa.View, move: peppa.Move, rng: np.random.Generator) -> Lapse | None:
    position = Position(view)
    made = position.from_move(move)
    others = [other for other in expert.candidates(position)[0] if not np.array_equal(other, made)]
    if not others:
        return None
    trial = Search(position, 1 + len(others), GLANCE, rng).try_out(np.array([made, *others]))
    best = int(trial.lead(trial.worth)[0].argmax())
    cost = float(trial.lead(trial.points)[0][best])
    return Lapse(view, move, position.to_move(others[best - 1]), cost) if best and cost > 0 else None


def _confirm(suspect: Lapse, rng: np.random.Generator) -> Lapse | None:
    position = Position(suspect.view)
    moves = np.array([position.from_move(suspect.move), position.from_move(suspect.better)])
    trial = Search(position, len(moves), SECOND_LOOK, rng).try_out(moves)
    cost, error = (float(each[1]) for each in trial.lead(trial.points))
    # Giving up points to win the match is no lapse.
    hurts_the_match = trial.lead(trial.worth)[0][1] > 0
    if hurts_the_match and cost >= max(LEAST_COST * position.house.scale, CLEAR * error):
        return Lapse(suspect.view, suspect.move, suspect.better, cost)
    return None
