"""What the finished deals of a match came to. Everyone at the table has seen all of it."""

from typing import NamedTuple

from game.record import Record
from game.rules.peppa import Play, State
from game.rules.peppa.scoring import ScoreParts, Scores, cappotto_maker, score_parts


class FinishedDeal(NamedTuple):
    parts: tuple[ScoreParts, ...]  # of each seat's score
    before: Scores  # the totals
    after: Scores
    cappotto: int | None
    peppa_taker: int

    @property
    def points(self) -> Scores:
        return tuple(map(sum, self.parts))


def finished_deals(record: Record[State]) -> list[FinishedDeal]:
    preset = record.state.rules
    return [
        FinishedDeal(
            tuple(score_parts(preset, end.tricks)),
            before.scores,
            end.scores,
            cappotto_maker(preset, end.tricks),
            next(trick.taker(preset) for trick in end.tricks if preset.peppa in trick.cards),
        )
        for before, entry, end in record.history()
        if isinstance(entry, Play) and end.turn is None
    ]
