"""How each seat did in a game of Uomo nero."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.record import Record
from game.rules.uomo_nero import State
from game.table.marks import Deed, Marks


class UomoNeroMarks(Marks[State]):
    awards: ClassVar[Mapping[str, str]] = {"matchmaker": "pairs", "unluckiest": "odd_cards"}
    has_winner = False

    def deeds(self, record: Record[State]) -> Iterator[Deed]:
        for length, (before, _, after) in enumerate(record.history(), start=1):
            for seat, (old, new) in enumerate(zip(before.discards, after.discards, strict=True)):
                if pairs := (len(new) - len(old)) // 2:
                    yield Deed(seat, length, length, Counter(pairs=pairs))
        if record.state.loser is not None:
            yield Deed(record.state.loser, 1, len(record.log), Counter(odd_cards=1))
