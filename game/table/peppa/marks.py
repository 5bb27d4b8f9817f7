"""How each seat did in a match of Peppa."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.record import Record
from game.rules.peppa import State
from game.table.marks import Deed, Marks, places_by
from game.table.peppa.sheet import finished_deals


class PeppaMarks(Marks[State]):
    awards: ClassVar[Mapping[str, str]] = {"peppa_collector": "peppas", "cappotti": "cappotti"}

    def deeds(self, record: Record[State]) -> Iterator[Deed]:
        for deal in finished_deals(record):
            played = deal.dealt_at + 1, deal.ended_at
            yield Deed(deal.peppa_taker, *played, Counter(peppas=1))
            if deal.cappotto is not None:
                yield Deed(deal.cappotto, *played, Counter(cappotti=1))
            # Points are compared between matches, so only those where they are penalties count.
            for seat, points in enumerate(() if record.state.rules.high_wins else deal.points):
                yield Deed(seat, *played, Counter(deals=1, points=points))

    def deals(self, record: Record[State]) -> int:
        return len(list(finished_deals(record)))

    def places(self, record: Record[State]) -> list[int]:
        return places_by([-score if record.state.rules.high_wins else score for score in record.state.scores])
