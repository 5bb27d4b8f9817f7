"""What the tables of all games share: who may act, on which question, and one step shown before the next."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple

from game.record import Record, Seat
from game.rules import Entry, StateT, ViewT
from game.rules.cards import Cards
from game.rules.errors import IllegalMove, TooLate
from game.rules.seats import check_seat
from game.table.chair import Advice, Chair, Event, Hurry, Intent, Sight
from game.table.thinker import Thinker


class Timing(NamedTuple):
    """How long a person took to call a mistake, from when its card came to rest."""

    seat: int
    seconds: float
    late: bool  # play had gone on, or a computer had called it


@dataclass(frozen=True)
class Pace:
    hold: float = 1.5  # seconds that people get to call a play
    leisure: float = 1.0  # stretches the pauses of computer players
    patient: bool = False  # the hold waits for someone who is the only possible caller
    auto_play: frozenset[int] = frozenset()  # the people whose only legal card is played for them
    on_call: Callable[[Timing], None] = lambda timing: None  # for a hold that adapts


@dataclass(frozen=True)
class Step(Generic[StateT]):
    """Something for the interface to show."""

    event: Event | None  # None for a leap, such as an undo
    state: StateT
    log_length: int
    number: int


class Table(ABC, Generic[StateT, ViewT]):
    """The interface shows each of `steps` and reports `shown`. Until none is left, nothing more happens.

    People see the step that is being shown. Computers see the latest, so they can think while cards move.
    """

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
        self.paused = False
        self.number = 0  # of the latest step
        self._latest: Event | None = record.log[-1] if record.log else None
        self._moved_at = 0  # the latest step that changed the position
        self._tenures = [0] * len(record.seats)  # how often each seat has changed hands here
        self._hurried = False
        self._save = save
        self._since = 0.0
        self._ticking = False
        self._first_dealer = self.rng.randrange(len(record.seats)) if dealer is None else dealer
        self._prepare()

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

    @property
    def just_moved_on(self) -> bool:
        """Whether an act out of turn that came now would be taken as meant for the step before."""
        return False

    @property
    def trouble(self) -> str:
        """The sentence, in the catalogues, for anything that keeps the computers from playing as they should."""
        return ""

    @staticmethod
    @abstractmethod
    def suggest(state: StateT, level: str, seed: int) -> Entry | None:
        """The move that this level makes for the seat in turn, or None."""

    @staticmethod
    @abstractmethod
    def view_of(state: StateT, seat: int | None) -> ViewT:
        """What this seat, or an onlooker, can see of a position."""

    @staticmethod
    @abstractmethod
    def event_of(event: Event, seat: int | None) -> Event:
        """An event without the cards that this seat may not see."""

    @property
    def waiting_for(self) -> frozenset[int]:
        return self._waiting_for(self.state)

    def chair(self, seat: int) -> Chair[ViewT]:
        """A person's chair. Once the seat changes hands, it is only an onlooker's."""
        check_seat(seat, len(self.record.seats))
        if not self.is_person(seat):
            raise IllegalMove("computer_seat", seat=seat)
        tenure = self._tenures[seat]

        def look(seat: int) -> Sight[ViewT]:
            return self.look(seat if self._tenures[seat] == tenure else None)

        def act(seat: int, intent: Intent, seen: int) -> None:
            if self._tenures[seat] != tenure:
                raise IllegalMove("other_seat", seat=seat)
            self._act_as(seat, intent, seen)

        return Chair(seat, look, act)

    def look(self, seat: int | None) -> Sight[ViewT]:
        following = bool(self.steps) and (seat is None or self.is_person(seat))
        step = self.steps[0] if following else Step(self._latest, self.state, len(self.record.log), self.number)
        playing = not self.record.stopped
        offers = self._offers(step.state, seat) if seat is not None and playing else ()
        aids = self._aids(seat) if seat is not None and playing and self.is_person(seat) else ()
        return Sight(
            number=step.number,
            seat=seat,
            view=self.view_of(step.state, seat),
            event=step.event and self.event_of(step.event, seat),
            offers=tuple(offer for offer in offers if self._is_open(offer, step.number)),
            waiting_for=self._waiting_for(step.state) if playing else frozenset(),
            aids=tuple(aid for aid in aids if self._is_open(aid, step.number)),
            queued=self._queued(seat),
            hint=self._hint_for(seat),
            moving=following,
            hold=self._hold_left() if playing else None,
        )

    def tick(self, now: float) -> None:
        self.now = now
        record = self.record
        if (record.tour or record.daily) and len(record.people) > 1 and not (record.assisted or record.over):
            record.assisted = True  # a friend in an opponent's seat, who sees its cards or spares you, is help
            self._save()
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

    def carry_on(self) -> None:
        """Begin the next deal, in a game that waits between deals."""
        raise IllegalMove("not_offered")

    def hand_over(self, seat: int, holder: Seat) -> None:
        self.record.hand_over(seat, holder)
        self._tenures[seat] += 1
        self._forget_plans(seat)
        self.resume()
        self._save()

    def stop(self) -> None:
        self.record.stop()
        self._leap()

    def deal_again(self) -> None:
        """Throw in the latest deal, and have its dealer shuffle again."""
        record = self.record
        if record.over:
            raise IllegalMove("game_over")
        deals = [place for place, entry in enumerate(record.log) if isinstance(record.notation.write(entry), dict)]
        if not deals:
            raise IllegalMove("not_dealt")
        deal = self._redeal(record.log[deals[-1]])
        record.rewind(deals[-1])
        record.assisted |= len(record.people) == 1 and bool(record.log)  # alone, it would be a way out of a bad hand
        record.reactions, record.catch_times = {}, {}
        self.steps.clear()
        self.shown_length = len(record.log)
        self.thinker.cancel()
        self._prepare()
        self._play(deal)

    def resume(self) -> None:
        """After a pause every wait starts again, so that nobody loses their chance."""
        self._since = self.now

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and self.record.seats[seat].person

    def _prepare(self) -> None:
        """Set up what this game's table keeps beside the record."""

    @abstractmethod
    def _deal(self, dealer: int) -> Entry: ...

    def _redeal(self, deal: Entry) -> Entry:
        return self._deal(vars(deal)["dealer"])

    def _forget_plans(self, seat: int) -> None:
        """Drop whatever this seat's last holder had asked for or decided."""

    @abstractmethod
    def _act(self) -> None:
        """Do whatever has fallen due."""

    def _chair(self, seat: int) -> Chair[ViewT]:
        return Chair(seat, self.look, self._act_as)

    def _act_as(self, seat: int, intent: Intent, seen: int) -> None:
        if intent.seat != seat:
            raise IllegalMove("other_seat", seat=intent.seat)
        if not self._is_open(intent, seen):
            raise self._too_late(intent)
        if self.record.stopped:
            raise IllegalMove("game_over")
        if self.paused:
            raise IllegalMove("paused")
        if not isinstance(intent, Hurry):
            self._take(intent)
        elif intent in self._aids(seat):
            self._hurried = True
        else:
            raise IllegalMove("cannot_hurry")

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

    def _hint_for(self, seat: int | None) -> Advice | None:
        return None

    def _hold_left(self) -> float | None:
        return None

    def _has_waited(self, seconds: float) -> bool:
        return self._hurried or self.waited >= seconds

    def _play(self, entry: Entry, shown_as: Event | None = None) -> None:
        self.record.add(entry)
        self._announce(shown_as or entry)

    def _announce(self, event: Event | None) -> None:
        self._save()  # first, so that nothing is shown that a crash could lose
        self._show(event)
        self._moved_at = self.number

    def _leap(self) -> None:
        """Show the position as it now is, in place of any steps that are still to be shown."""
        self.steps.clear()
        self.shown_length = min(self.shown_length, len(self.record.log))
        self._announce(None)

    def _show(self, event: Event | None) -> None:
        self.number += 1
        self._latest, self._hurried = event, False
        self.steps.append(Step(event, self.state, len(self.record.log), self.number))

    def _shuffled(self, cards: Cards) -> Cards:
        return tuple(self.rng.sample(cards, len(cards)))


def chance_for(view: object, seed: int) -> Random:
    """Chance that depends only on the seed and on what a seat knows.

    With the seed alone, a computer given one seed for a whole game would slip on every move or on none.
    """
    return Random(f"{seed} {view!r}")
