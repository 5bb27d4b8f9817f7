"""One seat's access to a game. The mouse, a computer and a phone hold chairs, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from game.rules import Entry

ViewT_co = TypeVar("ViewT_co", covariant=True)


class Intent(Protocol):
    """Something that a seat wants done: a move of the rules, or a request such as `NextDeal`."""

    @property
    def seat(self) -> int: ...


Event = Entry | Intent
"""What a step shows: an entry of the log, or what a seat did where the log does not say."""


class Advice(Protocol):
    """A coach's answer."""

    @property
    def move(self) -> Intent: ...


@dataclass(frozen=True)
class Hurry:
    """Go on without the usual wait."""

    seat: int


@dataclass(frozen=True)
class Sight(Generic[ViewT_co]):
    """All that ever leaves a table: one step of the game, as one seat may know it."""

    number: int  # of the step. It only rises, also through an undo
    seat: int | None  # None for an onlooker
    view: ViewT_co
    event: Event | None  # what led here, without its hidden cards; None for a leap such as an undo
    offers: tuple[Intent, ...]  # the moves open to this seat, faulty ones included
    waiting_for: frozenset[int]  # the seats whose move is due
    aids: tuple[Intent, ...] = ()  # what else it may ask for, such as a hint
    queued: Intent | None = None  # its move, accepted and waiting for the table
    hint: Advice | None = None
    moving: bool = False  # the step is still being shown
    hold: float | None = field(default=None, compare=False)  # the share of the time to call that is left

    @property
    def actor(self) -> int | None:
        """The seat whose doing the event is."""
        return getattr(self.event, "seat", None)


@dataclass(frozen=True)
class Chair(Generic[ViewT_co]):
    seat: int
    _look: Callable[[int], Sight[ViewT_co]] = field(repr=False)
    _act: Callable[[int, Intent, int], None] = field(repr=False)

    def look(self) -> Sight[ViewT_co]:
        return self._look(self.seat)

    def act(self, intent: Intent, seen: int) -> None:
        """`seen` is the number of the sight that this answers.

        A refusal raises `IllegalMove`, or `TooLate` if that question has closed, and leaves the game as it was.
        """
        self._act(self.seat, intent, seen)
