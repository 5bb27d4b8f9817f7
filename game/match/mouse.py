"""The laptop's one mouse, which holds the chair of everyone who plays there, and the curtain between them."""

from collections.abc import Callable, Iterable
from typing import Generic

from game.rules.errors import IllegalMove
from game.table.chair import Chair, Intent, Sight, ViewT_co


class Mouse(Generic[ViewT_co]):
    """With several people at the table, a hand shows only from when its owner asks until they have moved."""

    def __init__(self, chairs: Iterable[Chair[ViewT_co]], onlooker: Callable[[], Sight[ViewT_co]]) -> None:
        self._chairs = {chair.seat: chair for chair in chairs}
        self._onlooker = onlooker
        self._lifted: int | None = None
        self._lent: frozenset[int] = frozenset()
        self._private: set[int] = set()  # were played elsewhere, and nobody has asked for them by name since
        self.open_hands = False  # its people see each other's cards, so there is no curtain

    @property
    def lent(self) -> frozenset[int]:
        """The seats that are played elsewhere, such as on a phone."""
        return self._lent

    @lent.setter
    def lent(self, seats: frozenset[int]) -> None:
        self._lent = seats
        self._private |= seats

    @property
    def seats(self) -> list[int]:
        return [seat for seat in self._chairs if seat not in self.lent]

    @property
    def alone(self) -> bool:
        """Whether nobody else is there to see the screen."""
        return len(self._chairs) == 1

    @property
    def holder(self) -> int | None:
        """Whose hand may be shown."""
        if self.alone:
            return next(iter(self.seats), None)
        if self.open_hands:
            self._follow_turn()
        else:
            self._drop_if_done()
        return self._lifted

    @property
    def awaited(self) -> int | None:
        """The person who must take the mouse before play goes on."""
        if self.alone:  # and asked on every frame, so spared the look
            return None
        sight = self._onlooker()
        if sight.moving or self.holder is not None:
            return None
        return min(sight.waiting_for.intersection(self.seats), default=None)

    def take_chairs(self, chairs: Iterable[Chair[ViewT_co]]) -> None:
        """After a seat has changed hands. A newcomer has not agreed to show their cards, so nobody's are open."""
        self._chairs = {chair.seat: chair for chair in chairs}
        self._lifted, self.open_hands = None, False

    def lift_curtain(self) -> None:
        if (awaited := self.awaited) is not None:
            self._lifted = awaited
            self._private.discard(awaited)

    def drop_curtain(self) -> None:
        self._lifted = None

    def look(self) -> Sight[ViewT_co]:
        """What the screen may show."""
        holder = self.holder
        return self._onlooker() if holder is None else self._chairs[holder].look()

    def open_sights(self) -> list[Sight[ViewT_co]]:
        """What the screen may show besides. A seat that was lent is not among them until its curtain is lifted."""
        return [self._chairs[seat].look() for seat in self.seats if self.open_hands and seat not in self._private]

    def offers(self) -> list[Intent]:
        """What any of its people may do or ask for. Behind the curtain, use `look`: an offer can name a card."""
        sights = [self._chairs[seat].look() for seat in self.seats]
        return [intent for sight in sights for intent in (*sight.offers, *sight.aids)]

    def queued(self) -> Intent | None:
        due = self._onlooker().waiting_for.intersection(self.seats)
        return next(filter(None, (self._chairs[seat].look().queued for seat in due)), None)

    def act(self, intent: Intent, seen: int) -> None:
        if intent.seat not in self.seats:
            raise IllegalMove("other_seat", seat=intent.seat)
        self._chairs[intent.seat].act(intent, seen)
        if not self.open_hands:
            self._drop_if_done()

    def _follow_turn(self) -> None:
        sight = self._onlooker()
        due = [] if sight.moving else sorted(sight.waiting_for.intersection(self.seats))
        showable = [seat for seat in due or self.seats if seat not in self._private]
        if self._lifted not in showable:
            self._lifted = next(iter(showable), None)

    def _drop_if_done(self) -> None:
        if self._lifted is not None and (self._lifted in self.lent or self._lifted not in self._onlooker().waiting_for):
            self._lifted = None
