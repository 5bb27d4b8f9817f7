"""A deal's result with the luck taken out, as backgammon programs do it.

Had a seat made the policy's favourite move every time, it would have gained nothing on the policy. So its result is
the sum of what each other move gained on that favourite, plus luck. A move's gain is its mean over fresh worlds that
fit the mover's view, played on by the policy and then judged by the value network. What is left is where the hidden
cards really lay, and that averages zero as far as the networks are right. `peppa_match` prints it, as the check.
"""

from functools import lru_cache

import numpy as np

from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.players import generator
from game.bots.peppa.search.ranking import alike_cards, ranked_passes, ranked_plays
from game.bots.peppa.search.trials import Search
from game.rules import peppa
from game.table.table import chance_for

WORK = 3_000


def gains(record):
    """What each seat's moves gained on the policy's, in points."""
    total = [0.0] * len(record.seats)
    for before, move, _ in record.history():
        if not isinstance(move, peppa.Deal):
            total[move.seat] += gain(peppa.view(before, move.seat), move)
    return total


@lru_cache(maxsize=200)
def gain(view, move):
    """Its chance comes from the view, so a move made in both halves of a pair cancels exactly."""
    position = EncodedView(view)
    made = position.from_move(move)
    if position.passing:
        favourite = ranked_passes(position, 1)[0][0]
        same = np.array_equal(favourite, made)
    else:
        kind = next(cards for cards in alike_cards(position) if made[0] in cards)
        if len(kind) == len(peppa.legal_cards(view)) or Knowledge(view).settled:
            return 0.0
        favourite = ranked_plays(position, peppa.legal_cards(view))[0][0]
        same = favourite[0] in kind
    if same:
        return 0.0
    search = Search(position, 2, WORK, generator(chance_for(view, seed=-1)), for_points=True)
    trial = search.try_out(np.array([favourite, made]))
    return float(trial.lead(trial.points)[0][1])
