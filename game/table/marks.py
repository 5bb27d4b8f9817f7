"""How each seat did in a game, as end screens, statistics and evenings count it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic

from game.record import Record, Seat
from game.rules import StateT

Tally = Counter[str]


class Marks(ABC, Generic[StateT]):
    feats: ClassVar[tuple[str, ...]] = ()  # each earns a star, beside the one for finishing
    awards: ClassVar[Mapping[str, str]] = {}  # each goes to an evening's highest count of one tally

    @abstractmethod
    def tally(self, record: Record[StateT]) -> list[Tally]:
        """What each seat did."""

    def measures(self, record: Record[StateT]) -> list[Tally]:
        """What a result keeps of each seat beside its tally, such as the best that it did."""
        return [Counter() for _ in record.seats]

    def rate(self, seats: Sequence[Seat], tallies: Sequence[Tally]) -> list[Tally]:
        """What follows for each seat from all the tallies of a game. Each of `feats` is 1 if it was achieved."""
        return [Counter() for _ in seats]

    def places(self, record: Record[StateT]) -> list[int]:
        """Each seat's place, from 1. Places may be shared."""
        return places_by([seat not in record.state.winners for seat in range(len(record.seats))])

    def first_dealer(self, record: Record[StateT]) -> int:
        return int(vars(record.log[0])["dealer"])


def places_by(demerits: Sequence[int] | Sequence[tuple[int, ...]]) -> list[int]:
    """The lowest comes first, and equals share a place.

    >>> places_by([7, 0, 7, 9])
    [2, 1, 2, 4]
    """
    order = sorted(demerits)
    return [order.index(each) + 1 for each in demerits]
