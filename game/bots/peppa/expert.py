"""The `expert` level: the policy proposes a few moves, and the search picks among them."""

import random

import numpy as np

from game.bots.peppa import endgame
from game.bots.peppa._ranking import ranked_passes, ranked_plays
from game.bots.peppa.bits import Array
from game.bots.peppa.encoding import Position
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.scruples import sound_cards
from game.bots.peppa.search import Search, Trial
from game.rules import peppa

WORK = 24_000
MOST_PLAYS = 5
MOST_PASSES = 10
# A move is tried if the policy scores it within this much of its favourite.
REACH = 7.0
# With so few tricks left, trials are cheap and sharp, and every card is tried.
LAST_TRICKS = 6
# All moves are tried in one world out of so many. The favourite and its best challengers then play in the rest.
HEAT = 4
CHALLENGERS = 2
# How much the policy's opinion weighs against a noisy trial, and the error that no number of worlds removes.
TRUST = 0.3
MODEL_ERROR = 0.5
# A larger error comes of a few worlds with much at stake, which the policy judges no better.
MOST_ERROR = 0.8


def expert(view: peppa.View, rng: random.Random) -> peppa.Move:
    position = Position(view)
    moves, liking = candidates(position)
    if len(moves) == 1 or Knowledge(view).settled:
        return position.to_move(moves[0])
    finalists = min(len(moves), 1 + CHALLENGERS)
    search = Search(position, finalists + (len(moves) - finalists) / HEAT, WORK, generator(rng))

    # With few worlds there is no work to save, and too little to judge by.
    rows = np.arange(len(search.worlds))
    in_heat = (rows % HEAT == 0) | (len(rows) < 100)
    trial = search.try_out(moves, rows[in_heat])
    merit, error = _judge(position, trial, liking)
    hope = merit + 1.5 * error
    kept = np.array([0, *(move for move in 1 + np.argsort(-hope[1:])[:CHALLENGERS] if hope[move] > 0)])
    if len(kept) > 1 and not in_heat.all():
        trial = trial.continued(kept, search.try_out(moves[kept], rows[~in_heat]))
        moves, merit = moves[kept], _judge(position, trial, liking[kept])[0]
    return position.to_move(moves[merit.argmax()])


def _judge(position: Position, trial: Trial, liking: Array) -> tuple[Array, Array]:
    """Each move's merit beside the favourite, and its error. The noisier the trial, the more the policy counts."""
    lead, error = (each / position.house.scale for each in trial.lead(trial.worth))
    return lead + TRUST * (np.minimum(error, MOST_ERROR) ** 2 + MODEL_ERROR**2) * liking, error


def generator(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def candidates(position: Position) -> tuple[Array, Array]:
    """The moves worth trying, the policy's favourite first, and how far behind it the policy puts each."""
    # The policy plays for points, so its opinion counts for less when the match is at stake.
    for_the_match = endgame.is_near(position)
    if position.passing:
        moves, scores = ranked_passes(position, MOST_PASSES)
    else:
        allowed = sound_cards(position.view, choosing_victim=for_the_match)
        moves, scores = (each[:MOST_PLAYS] for each in ranked_plays(position, allowed))
    liking = (scores - scores[0]) / (3 if for_the_match else 1)
    tried = (liking > -REACH) | (position.house.tricks - len(position.view.tricks) <= LAST_TRICKS)
    return moves[tried], np.maximum(liking[tried], -REACH)
