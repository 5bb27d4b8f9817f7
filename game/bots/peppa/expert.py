"""The `expert` level: the policy proposes a few moves, and the search picks among them."""

import random

import numpy as np

from game.bots.peppa import endgame
from game.bots.peppa.bits import Array
from game.bots.peppa.encoding import Position
from game.bots.peppa.instinct import ranked_passes, ranked_plays
from game.bots.peppa.scruples import sound_cards
from game.bots.peppa.search import try_out
from game.rules import peppa

WORK = 22_000
MOST_PLAYS = 4
MOST_PASSES = 6
# A move is tried if the policy scores it within this much of its favourite.
REACH = 5.0
# How much the policy's opinion weighs against a noisy trial, and the error that no number of worlds removes.
TRUST = 0.6
MODEL_ERROR = 0.15


def expert(view: peppa.View, rng: random.Random) -> peppa.Move:
    position = Position(view)
    moves, liking = candidates(position)
    if len(moves) == 1:
        return position.to_move(moves[0])
    trial = try_out(position, moves, WORK, generator(rng))
    lead, error = (each / position.house.scale for each in trial.lead(trial.worth, over=0))
    # The noisier the trial, the more a move must win it by to displace one that the policy prefers.
    verdict = lead + TRUST * (error**2 + MODEL_ERROR**2) * liking
    return position.to_move(moves[verdict.argmax()])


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
    return moves[liking > -REACH], liking[liking > -REACH]
