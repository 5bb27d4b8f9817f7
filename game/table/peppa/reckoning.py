"""Luck and skill in one deal: what a seat's cards were worth, and what its choices cost."""

from collections import defaultdict
from typing import NamedTuple

from game.bots.peppa.advice import Grade
from game.bots.peppa.standing import scale
from game.record import Record
from game.rules import peppa as rules
from game.rules.peppa.claim import ground_for_claim
from game.table.peppa.sheet import finished_deals

SUSPECT = 1.0  # a card that lost this much, in points of the 26-point game, is looked at again as a puzzle


class Reckoning(NamedTuple):
    took: int
    par: float
    lost: float
    themes: dict[str, float]  # what was lost to each
    scale: float  # how many of these points make one of the 26-point game


class Findings(NamedTuple):
    reckoning: Reckoning
    mistakes: dict[int, str]  # the theme of each card that is worth a second try, by the log's length once it is down


def reckon(record: Record[rules.State], seat: int, *, with_mistakes: bool = False) -> Findings:
    """Of the last complete deal. It takes a second or two."""
    from game.bots.peppa import coach  # so that only the thinker's process pays for NumPy

    deal, lost, themes, mistakes = finished_deals(record)[-1], 0.0, defaultdict[str, float](float), {}
    steps = list(record.history())[deal.dealt_at : deal.ended_at]
    dealt = rules.view(steps[0][0], seat)
    for length, (before, move, _) in enumerate(steps, deal.dealt_at + 1):
        if any(ground_for_claim(rules.view(before, other)) for other in record.people if other != seat):
            break  # they may have claimed, and then this seat's cards were played for it
        if isinstance(move, rules.Move) and move.seat == seat:
            loss = coach.weigh(view := rules.view(before, seat), move)
            lost += loss.points
            if loss.theme:
                themes[loss.theme] += loss.points
            suspect = with_mistakes and isinstance(move, rules.Play) and loss.points >= SUSPECT * scale(view)
            if suspect and coach.judge(view, move).grade in (Grade.MISTAKE, Grade.BLUNDER):
                mistakes[length] = loss.theme
    lost = max(0.0, lost)  # noise that took away from it has no theme, so it is shared among them
    costs = {theme: round(points * lost / sum(themes.values()), 1) for theme, points in themes.items()}
    par = round(coach.par(dealt), 1)
    return Findings(Reckoning(deal.points[seat], par, round(lost, 1), costs, scale(dealt)), mistakes)
