"""How each seat did in a game of Uomo nero."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from game.record import Record
from game.rules.uomo_nero import State
from game.table.marks import Marks, Tally


class UomoNeroMarks(Marks[State]):
    awards: ClassVar[Mapping[str, str]] = {"matchmaker": "pairs", "unluckiest": "odd_cards"}

    def tally(self, record: Record[State]) -> list[Tally]:
        state = record.state
        return [
            Counter(pairs=len(discards) // 2, odd_cards=int(seat == state.loser))
            for seat, discards in enumerate(state.discards)
        ]
