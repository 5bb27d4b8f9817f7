"""How each seat stands in the match: its chance of winning, and what a result of the deal is worth to it."""

import math
from collections.abc import Sequence

from game.rules import peppa
from game.rules.peppa.presets import SEATS
from game.rules.peppa.scoring import match_winners, new_totals

# In the 26-point game for four: how much faster than the average the worst score grows, and how much of a lead one
# deal can overturn.
BAD_LUCK = 2.5
SWING = 6.0
# What winning the match is worth, in points of the 26-point game, and what a point is still worth beside it.
MATCH_WORTH = 30.0
POINT_WORTH = 0.05


def scale(view: peppa.View) -> float:
    """How many of this game's points weigh as much as one point of the 26-point game."""
    return sum(view.rules.penalties.values()) / 26


def match_is_near(view: peppa.View) -> bool:
    """Whether the match could end with this deal, or, where deals are counted, with the next."""
    by_score = max(view.scores) + sum(view.rules.penalties.values()) >= view.options.target
    return 0 < view.options.last_deal <= view.deal_number + 2 or (by_score and view.rules.ending != "deal_count")


def match_is_at_stake(view: peppa.View) -> bool:
    """Whether to search for the chance of winning. Passes differ too little in that to be told apart by it."""
    return match_is_near(view) and view.phase != "pass"


def chances_after(view: peppa.View, costs: Sequence[int]) -> list[float]:
    """Each seat's chance of winning the match, if this deal ends with these costs, where lower is always better."""
    scores = tuple(-cost if view.rules.high_wins else cost for cost in costs)
    totals = new_totals(view.options, view.scores, scores)
    if winners := match_winners(view.options, totals, view.deal_number + 1):
        return [float(seat in winners) for seat in range(view.seats)]
    return _podium_chances(_form(view, totals), view.rules.winning_places)


def rivalry(view: peppa.View) -> list[float]:
    """What a point given to each seat is worth to this one, far from the end. The opponents' shares add up to 1.

    At level scores they are equal. Later, a point on the leader counts for more than one on a player far behind.
    """
    form = _form(view, view.scores)
    if view.rules.winning_places > 1:
        form = [chance * (1 - chance) + 1e-9 for chance in _podium_chances(form, view.rules.winning_places)]
    others = sum(each for seat, each in enumerate(form) if seat != view.seat)
    return [0.0 if seat == view.seat else each / others for seat, each in enumerate(form)]


def _form(view: peppa.View, totals: Sequence[int]) -> list[float]:
    """Numbers in proportion to each seat's chance of finishing first, with at least one more deal to play."""
    rules, unit = view.rules, scale(view)
    deals_left = max(1, view.options.last_deal - view.deal_number - 1) if view.options.last_deal else math.inf
    if rules.ending != "deal_count":
        growth = (26 * unit + rules.jack_value) / view.seats + BAD_LUCK * unit
        deals_left = min(deals_left, 1 + min(max(0, view.options.target - max(totals)), 10_000) / growth)
    costs = [-total if rules.high_wins else total for total in totals]
    spread, least = SWING * unit * math.sqrt(deals_left * SEATS / view.seats), min(costs)
    return [math.exp(-min(cost - least, 20 * spread) / spread) for cost in costs]


def _podium_chances(form: list[float], places: int) -> list[float]:
    """The winning places are drawn one after another, each in proportion to form."""
    total = sum(form)
    chances = [each / total for each in form]
    for first in range(len(form)) if places > 1 else ():
        rest = _podium_chances([each * (seat != first) for seat, each in enumerate(form)], places - 1)
        chances = [chance + form[first] / total * later for chance, later in zip(chances, rest, strict=True)]
    return chances
