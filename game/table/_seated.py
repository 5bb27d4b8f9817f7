"""The one way into a table: who may act, on which question, and what each seat is shown."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property, partial
from typing import Generic, TypeVar

from game.record.record import StateT
from game.rules.errors import IllegalMove, TooLate
from game.rules.seats import check_seat
from game.table._chair import Chair, Hurry, Intent, Sight
from game.table._mouse import Mouse
from game.table.table import Step, Table

ViewT = TypeVar("ViewT")


class SeatedTable(Table[StateT], Generic[StateT, ViewT]):
    """People see the step that is being shown. Computers see the latest, so they can think while cards move."""

    paused = False

    @staticmethod
    @abstractmethod
    def view_of(state: StateT, seat: int | None) -> ViewT:
        """What this seat, or an onlooker, can see of a position."""

    @staticmethod
    @abstractmethod
    def event_of(entry: object, seat: int | None) -> object:
        """An entry without the cards that this seat may not see."""

    @cached_property
    def mouse(self) -> Mouse[ViewT]:
        return Mouse(map(self.chair, self.record.people), partial(self.look, None))

    @property
    def waiting_for(self) -> frozenset[int]:
        return self._waiting_for(self.state)

    def chair(self, seat: int) -> Chair[ViewT]:
        """A person's chair. The computers keep theirs."""
        self._check_person(seat)
        return Chair(seat, self.look, self._act_as)

    def offers(self, seat: int) -> tuple[Intent, ...]:
        return self.look(seat).offers

    def look(self, seat: int | None) -> Sight[ViewT]:
        following = bool(self.steps) and (seat is None or self.is_person(seat))
        step = self.steps[0] if following else Step(self._latest, self.state, len(self.record.log), self.number)
        offers = () if seat is None else self._offers(step.state, seat)
        aids = self._aids(seat) if seat is not None and self.is_person(seat) else ()
        return Sight(
            number=step.number,
            seat=seat,
            view=self.view_of(step.state, seat),
            event=self.event_of(step.shown_as or step.entry, seat),
            offers=tuple(offer for offer in offers if self._is_open(offer, step.number)),
            waiting_for=self._waiting_for(step.state),
            aids=tuple(aid for aid in aids if self._is_open(aid, step.number)),
            queued=self._queued(seat),
            hint=self._hint_for(seat),
            moving=following,
            hold=self._hold_left(),
        )

    def act(self, seat: int, intent: Intent, seen: int | None = None) -> None:
        """A person acts. Without `seen`, they answer the latest position."""
        self._check_person(seat)
        self._act_as(seat, intent, self.number if seen is None else seen)

    def _act_as(self, seat: int, intent: Intent, seen: int) -> None:
        if intent.seat != seat:
            raise IllegalMove("other_seat", seat=intent.seat)
        if not self._is_open(intent, seen):
            raise self._too_late(intent)
        if self.paused:
            raise IllegalMove("paused")
        if not isinstance(intent, Hurry):
            self._take(intent)
        elif intent in self._aids(seat):
            self._hurried = True
        else:
            raise IllegalMove("cannot_hurry")

    def _check_person(self, seat: int) -> None:
        check_seat(seat, len(self.record.seats))
        if not self.is_person(seat):
            raise IllegalMove("computer_seat", seat=seat)

    def _computer(self, seat: int) -> Chair[ViewT]:
        return Chair(seat, self.look, self._act_as)

    def _is_open(self, intent: Intent, seen: int) -> bool:
        return self._asked_at(intent) <= seen <= self.number

    @abstractmethod
    def _offers(self, state: StateT, seat: int) -> Iterable[Intent]: ...

    @abstractmethod
    def _take(self, intent: Intent) -> None:
        """Carry out an intent that came in time from its own seat, or raise `IllegalMove`."""

    def _asked_at(self, intent: Intent) -> int:
        """The step at which the question that this answers was put. Most stay open until the next entry."""
        return self._moved_at

    def _too_late(self, intent: Intent) -> TooLate:
        return TooLate("too_late")

    def _waiting_for(self, state: StateT) -> frozenset[int]:
        return frozenset() if state.turn is None else frozenset({state.turn})

    def _aids(self, seat: int) -> Iterable[Intent]:
        waiting = bool(self.record.log) and not self.record.over and not any(map(self.is_person, self.waiting_for))
        return [Hurry(seat)] if waiting else []

    def _queued(self, seat: int | None) -> Intent | None:
        return None

    def _hint_for(self, seat: int | None) -> object:
        return None

    def _hold_left(self) -> float | None:
        return None
