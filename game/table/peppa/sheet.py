"""What the finished deals of a match came to. Everyone at the table has seen all of it."""

from typing import NamedTuple

from game.record import Record
from game.rules.peppa import Deal, State
from game.rules.peppa.scoring import ScoreParts, Scores, cappotto_maker, score_parts


class FinishedDeal(NamedTuple):
    parts: tuple[ScoreParts, ...]  # of each seat's score
    before: Scores  # the totals
    after: Scores
    cappotto: int | None
    peppa_taker: int
    dealt_at: int  # lengths of the log
    ended_at: int

    @property
    def points(self) -> Scores:
        return tuple(map(sum, self.parts))


def finished_deals(record: Record[State]) -> list[FinishedDeal]:
    preset, deals, dealt_at = record.state.rules, [], 0
    for length, (before, entry, end) in enumerate(record.history(), start=1):
        if isinstance(entry, Deal):
            dealt_at = length
        elif end.turn is None:
            parts, maker = score_parts(preset, end.tricks), cappotto_maker(preset, end.tricks)
            taker = next(trick.taker(preset) for trick in end.tricks if preset.peppa in trick.cards)
            deals.append(FinishedDeal(parts, before.scores, end.scores, maker, taker, dealt_at, length))
    return deals
