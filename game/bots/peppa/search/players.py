"""The two levels that have networks. `hard` chooses at a glance; `expert` tries its moves in a heat, then a final."""

import random

import numpy as np

from game.bots.peppa.guard.blunders import allowed_cards, keeps_its_guards
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.encoding import EncodedView, faces, numbers
from game.bots.peppa.search.ranking import ranked_passes, ranked_plays
from game.bots.peppa.search.trials import Search, Trial
from game.bots.peppa.standing import match_is_at_stake
from game.bots.peppa.thumb import by_rule_of_thumb
from game.rules import peppa

# `hard` follows a rule of thumb unless the policy scores another move this much higher. More makes it weaker.
HABIT = 5.0
WORK = 16_000
# In tricks. With so much work it can afford a longer, noisier look than other searches.
HORIZON = 5
MOST_PLAYS = 8
MOST_PASSES = 10
# A move is tried if the policy scores it within this much of its favourite. The reach is long because the policy's
# costliest mistakes are those of which it is sure.
REACH = 11.0
# With so few tricks left, trials are cheap and sharp, and every card is tried.
LAST_TRICKS = 7
# The heat takes one world in HEAT. Its winner and challengers play in the rest.
HEAT = 4
CHALLENGERS = 2
FEW_WORLDS = 60
# How much the policy's opinion weighs against a noisy trial, and the error that no number of worlds removes.
TRUST = 0.1
MODEL_ERROR = 0.4
# A larger error comes of a few worlds with much at stake, which the policy judges no better.
MOST_ERROR = 0.8


def expert(view: peppa.View, rng: random.Random) -> peppa.Move:
    position = EncodedView(view)
    moves, liking = candidates(position)
    if len(moves) == 1 or Knowledge(view).settled:
        return position.to_move(moves[0])
    finalists = min(len(moves), 1 + CHALLENGERS)
    search = Search(position, finalists + (len(moves) - finalists) / HEAT, WORK, generator(rng), horizon=HORIZON)

    # With few worlds there is no work to save, and too little to judge by.
    rows = np.arange(len(search.worlds))
    in_heat = (rows % HEAT == 0) | (len(rows) < FEW_WORLDS)
    trial = search.try_out(moves, rows[in_heat])
    kept = _contenders(position, trial, liking)[:finalists]
    if len(kept) > 1 and not in_heat.all():
        trial = trial.continued(kept, search.try_out(moves[kept], rows[~in_heat]))
        kept = kept[_contenders(position, trial, liking[kept])]
    return position.to_move(moves[kept[0]])


def hard(view: peppa.View) -> peppa.Move:
    """A club player: it sees which moves are sound, and among those it does what it has always done.

    It plays for the points of this deal, but never throws a match away.
    """
    position = EncodedView(view)
    moves, liking = candidates(position, for_points=True)
    number = numbers(view.options.preset)
    habit = {number[card]: place for place, card in enumerate(by_rule_of_thumb(view))}
    return position.to_move(min(moves[liking > -HABIT], key=lambda cards: sum(habit[card] for card in cards)))


def _contenders(position: EncodedView, trial: Trial, liking: Array) -> Array:
    """The best move, then those that may yet prove better. The noisier the trial, the more the policy counts."""
    worth = trial.worth / position.house.scale
    lead, error = trial.lead(worth)
    merit = lead + TRUST * (np.minimum(error, MOST_ERROR) ** 2 + MODEL_ERROR**2) * (liking - liking[0])
    order = np.argsort(-merit, kind="stable")
    hope = merit[order] - merit[order[0]] + 1.5 * trial.lead(worth[order])[1]
    return order[[0, *(place for place in 1 + np.argsort(-hope[1:], kind="stable") if hope[place] > -0.05)]]


def generator(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def candidates(position: EncodedView, *, for_points: bool = False) -> tuple[Array, Array]:
    """The moves worth trying, the policy's favourite first, and how far behind it the policy puts each."""
    view, for_the_match = position.view, match_is_at_stake(position.view) and not for_points
    if position.passing:
        moves, scores = ranked_passes(position, MOST_PASSES)
        face = faces(view.options.preset)
        sound = np.array([keeps_its_guards(view, tuple(face[card] for card in cards)) for cards in moves.tolist()])
        moves, scores = (each[sound] if sound.any() else each for each in (moves, scores))
    else:
        moves, scores = (each[:MOST_PLAYS] for each in ranked_plays(position, allowed_cards(view, for_the_match)))
    # The policy plays for points, so its opinion counts for less when the match is at stake.
    liking = (scores - scores[0]) / (3 if for_the_match else 1)
    tried = (liking > -REACH) | (len(view.hand) <= LAST_TRICKS)
    return moves[tried], np.maximum(liking[tried], -REACH)
