"""What the tables of all games share: one move at a time, each shown before the next."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from game.record import Record, Seat
from game.record.record import StateT
from game.rules.cards import Cards
from game.table.thinker import Thinker


@dataclass(frozen=True)
class Pace:
    hold: float = 1.5  # seconds that people get to call a play
    leisure: float = 1.0  # stretches the pauses of computer players
    patient: bool = False  # the hold waits for someone who is the only possible caller


@dataclass(frozen=True)
class Step(Generic[StateT]):
    """Something for the interface to show."""

    entry: object  # None for a leap, such as an undo
    state: StateT
    log_length: int
    number: int = 0
    shown_as: object = None  # where the table knows more than the entry says


class Table(ABC, Generic[StateT]):
    """The interface shows each of `steps` and reports `shown`. Until none is left, nothing more happens."""

    feats: tuple[str, ...] = ()  # each earns a star, beside the one for finishing

    def __init__(
        self,
        record: Record[StateT],
        rng: Random | None = None,
        dealer: int | None = None,
        save: Callable[[], None] = lambda: None,
        thinker: Thinker | None = None,
    ) -> None:
        self.record = record
        self.rng = rng or Random()
        self.pace = Pace()
        self.thinker = thinker or Thinker()
        self.thinker.cancel()  # a question left by an earlier table would be taken for ours
        self.steps: deque[Step[StateT]] = deque()
        self.shown_length = len(record.log)
        self.now = 0.0
        self.number = 0  # of the latest step
        self._latest = record.log[-1] if record.log else None  # its entry
        self._moved_at = 0  # the latest step that changed the position
        self._hurried = False
        self._save = save
        self._since = 0.0
        self._ticking = False
        self._first_dealer = self.rng.randrange(len(record.seats)) if dealer is None else dealer
        self._sit_down()

    @property
    def state(self) -> StateT:
        return self.record.state

    @property
    def waited(self) -> float:
        """Seconds since the table came to rest."""
        return self.now - self._since

    @property
    @abstractmethod
    def ready(self) -> bool:
        """Whether the table is waiting for a person."""

    @property
    def idle(self) -> bool:
        """Whether nothing can happen until a person acts, so that the clock may sleep."""
        return self.ready

    @staticmethod
    @abstractmethod
    def suggest(state: StateT, level: str, seed: int) -> object:
        """The move that this level makes for the seat in turn, or None."""

    @staticmethod
    @abstractmethod
    def tally(record: Record[StateT]) -> list[Counter[str]]:
        """What each seat did in the game, for end screens and statistics."""

    @staticmethod
    def measures(record: Record[StateT]) -> list[Counter[str]]:
        """What a result keeps of each seat beside its tally, such as the best that it did."""
        return [Counter() for _ in record.seats]

    @staticmethod
    def rate(seats: Sequence[Seat], tallies: Sequence[Counter[str]]) -> list[Counter[str]]:
        """What follows for each seat from all the tallies of a game. Each of `feats` is 1 if it was achieved."""
        return [Counter() for _ in seats]

    @staticmethod
    def places(record: Record[StateT]) -> list[int]:
        """Each seat's place in a finished game, from 1. Places may be shared."""
        return places_by([seat not in record.state.winners for seat in range(len(record.seats))])

    @staticmethod
    def first_dealer(record: Record[StateT]) -> int:
        return int(vars(record.log[0])["dealer"])

    def tick(self, now: float) -> None:
        self.now = now
        if not self._ticking:
            # The clock may have run long before this table sat down, and a resumed play still gets its hold.
            self._ticking, self._since = True, now
        if self.steps or self.record.over:
            return
        if self.record.log:
            self._act()
        else:
            self._play(self._deal(self._first_dealer))

    def shown(self) -> None:
        self.shown_length = self.steps.popleft().log_length
        self._since = self.now

    def resume(self) -> None:
        """After a pause every wait starts again, so that nobody loses their chance."""
        self._since = self.now

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and self.record.seats[seat].person

    @abstractmethod
    def _sit_down(self) -> None:
        """Set up what this game's table keeps beside the record."""

    @abstractmethod
    def _deal(self, dealer: int) -> object: ...

    @abstractmethod
    def _act(self) -> None:
        """Do whatever has fallen due."""

    def _has_waited(self, seconds: float) -> bool:
        return self._hurried or self.waited >= seconds

    def _play(self, entry: object, shown_as: object = None) -> None:
        self.record.add(entry)
        self._announce(entry, shown_as)

    def _announce(self, entry: object, shown_as: object = None) -> None:
        self._save()  # first, so that nothing is shown that a crash could lose
        self._show(entry, shown_as)
        self._moved_at = self.number

    def _show(self, entry: object, shown_as: object) -> None:
        self.number += 1
        self._latest, self._hurried = shown_as or entry, False
        self.steps.append(Step(entry, self.state, len(self.record.log), self.number, shown_as))

    def _shuffled(self, cards: Cards) -> Cards:
        return tuple(self.rng.sample(cards, len(cards)))


def places_by(demerits: Sequence[int] | Sequence[tuple[int, ...]]) -> list[int]:
    """The lowest comes first, and equals share a place.

    >>> places_by([7, 0, 7, 9])
    [2, 1, 2, 4]
    """
    order = sorted(demerits)
    return [order.index(each) + 1 for each in demerits]


def chance_for(view: object, seed: int) -> Random:
    """Chance that depends only on the seed and on what a seat knows.

    With the seed alone, a computer given one seed for a whole game would slip on every move or on none.
    """
    return Random(f"{seed} {view!r}")
