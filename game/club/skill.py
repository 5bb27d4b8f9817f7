"""How well a person plays Peppa: the points that their choices lose in a deal, and what they lose them to."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.storage.skill import Reckoned

AVERAGED = 40  # deals
# Until a person has played a few deals, their losses are taken to vary as a `medium` player's do.
_USUAL_SPREAD, _ITS_WEIGHT = 5.5, 4
_TRIFLE = 0.1  # points a deal


class Form(NamedTuple):
    lost: float  # in the average deal
    doubt: float  # the true figure lies this near it, roughly 19 times in 20


class Weakness(NamedTuple):
    theme: str
    lost: float  # in the average deal


def form(deals: Sequence[Reckoned]) -> Form:
    """Over the latest of these deals."""
    losses = [deal.lost for deal in deals[-AVERAGED:]]
    mean = fmean(losses)
    squares = sum((loss - mean) ** 2 for loss in losses) + _ITS_WEIGHT * _USUAL_SPREAD**2
    return Form(mean, 1.96 * math.sqrt(squares / (len(losses) - 1 + _ITS_WEIGHT) / len(losses)))


def weakness(deals: Sequence[Reckoned]) -> Weakness | None:
    """The costliest habit of the latest deals."""
    latest, lost = deals[-AVERAGED:], defaultdict[str, float](float)
    for deal in latest:
        for theme, points in deal.themes.items():
            lost[theme] += points / len(latest)
    worst = max(lost, key=lost.__getitem__, default="")
    return Weakness(worst, lost[worst]) if lost[worst] >= _TRIFLE else None
