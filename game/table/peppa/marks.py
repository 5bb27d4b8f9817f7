"""How each seat did in a match of Peppa."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from game.record import Record
from game.rules.peppa import State
from game.table.marks import Marks, Tally, places_by
from game.table.peppa.sheet import finished_deals


class PeppaMarks(Marks[State]):
    awards: ClassVar[Mapping[str, str]] = {"peppa_collector": "peppas", "cappotti": "cappotti"}

    def tally(self, record: Record[State]) -> list[Tally]:
        tallies: list[Tally] = [Counter() for _ in record.seats]
        # Points are compared between matches, so only those where they are penalties count.
        comparable = not record.state.rules.high_wins
        for deal in finished_deals(record):
            tallies[deal.peppa_taker]["peppas"] += 1
            if deal.cappotto is not None:
                tallies[deal.cappotto]["cappotti"] += 1
            if comparable:
                for tally, points in zip(tallies, deal.points, strict=True):
                    tally.update(deals=1, points=points)
        return tallies

    def places(self, record: Record[State]) -> list[int]:
        return places_by([-score if record.state.rules.high_wins else score for score in record.state.scores])
