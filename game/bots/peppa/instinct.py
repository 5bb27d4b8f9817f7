"""The `hard` level: one short search. It plays for points, but never throws a match away."""

import numpy as np

from game.bots.peppa._ranking import BEAM as BEAM
from game.bots.peppa._ranking import ranked_passes as ranked_passes
from game.bots.peppa._ranking import ranked_plays as ranked_plays
from game.bots.peppa.expert import at_a_glance
from game.rules import peppa

WORK = 3_000


def hard(view: peppa.View) -> peppa.Move:
    return at_a_glance(view, WORK, np.random.default_rng(len(view.tricks)))
