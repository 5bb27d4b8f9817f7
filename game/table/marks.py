"""How each seat did in a game, as end screens, statistics and evenings count it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from game.record import Record, Seat
from game.rules import StateT

Tally = Counter[str]


class Deed(NamedTuple):
    """Something that counts for a seat, done between these lengths of the log, both included."""

    seat: int
    first: int
    last: int
    tally: Tally


class Stint(NamedTuple):
    """All that one holder did at one seat."""

    seat: int
    holder: Seat
    tally: Tally


class Marks(ABC, Generic[StateT]):
    feats: ClassVar[tuple[str, ...]] = ()  # each earns a star, beside the one for finishing
    awards: ClassVar[Mapping[str, str]] = {}  # each goes to an evening's highest count of one tally
    has_winner: ClassVar[bool] = True  # or only a loser, whom the others escape

    @abstractmethod
    def deeds(self, record: Record[StateT]) -> Iterable[Deed]: ...

    def tally(self, record: Record[StateT]) -> list[Tally]:
        """What each seat did, whoever held it."""
        tallies: list[Tally] = [Counter() for _ in record.seats]
        for deed in self.deeds(record):
            tallies[deed.seat].update(deed.tally)
        return tallies

    def stints(self, record: Record[StateT]) -> list[Stint]:
        """One for each seat's present holder, in order, then those who left. A deed that was shared is nobody's."""
        holders = [*enumerate(record.seats), *((each.seat, each.was) for each in record.handovers)]
        stints = {(seat, holder.who): Stint(seat, holder, Counter()) for seat, holder in reversed(holders)}
        for seat, first, last, tally in self.deeds(record):
            if not any(each.seat == seat and first <= each.after < last for each in record.handovers):
                stints[seat, record.seats_at(last)[seat].who].tally.update(tally)
        return [stints[key] for key in dict.fromkeys((seat, holder.who) for seat, holder in holders)]

    def measures(self, record: Record[StateT]) -> list[Tally]:
        """What a result keeps of each seat beside its tally, such as the best that it did."""
        return [Counter() for _ in record.seats]

    def rate(self, seats: Sequence[Seat], tallies: Sequence[Tally]) -> list[Tally]:
        """What follows for each seat from all the tallies of a game. Each of `feats` is 1 if it was achieved."""
        return [Counter() for _ in seats]

    def places(self, record: Record[StateT]) -> list[int]:
        """Each seat's place, from 1. Places may be shared."""
        return places_by([seat not in record.winners for seat in range(len(record.seats))])

    def deals(self, record: Record[StateT]) -> int:
        """How many were played to the end."""
        return 1

    def first_dealer(self, record: Record[StateT]) -> int:
        return int(vars(record.log[0])["dealer"])


def places_by(demerits: Sequence[int] | Sequence[tuple[int, ...]]) -> list[int]:
    """The lowest comes first, and equals share a place.

    >>> places_by([7, 0, 7, 9])
    [2, 1, 2, 4]
    """
    order = sorted(demerits)
    return [order.index(each) + 1 for each in demerits]
