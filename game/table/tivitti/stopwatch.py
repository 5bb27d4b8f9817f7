"""How long people take to call. Only a call reads it, so it tells nothing of a mistake that is still open."""

from dataclasses import dataclass, field

STILL_MEANT = 4.5  # seconds past the hold, for which a call is taken as meant for a mistake that has gone


@dataclass
class Chance:
    """A mistake that people could call."""

    offender: int
    seen_at: float | None = None  # when its card came to rest
    answered: set[int] = field(default_factory=set)


class Stopwatch:
    def __init__(self) -> None:
        self._open: Chance | None = None
        self._gone: Chance | None = None  # a computer called it, or play went on

    def start(self, offender: int) -> None:
        self._open = Chance(offender)

    def at_rest(self, now: float) -> None:
        if self._open and self._open.seen_at is None:
            self._open.seen_at = now

    def let_go(self) -> None:
        """People can no longer call the latest play."""
        self._open, self._gone = None, self._open or self._gone

    def caught(self, now: float) -> float | None:
        """The seconds that a person's catch took, if the mistake was made while this was running."""
        chance, self._open, self._gone = self._open, None, None
        if chance is None:
            return None
        return 0 if chance.seen_at is None else now - chance.seen_at

    def missed(self, seat: int, now: float, hold: float) -> float | None:
        """The seconds that a call took which caught nothing, if it was meant for the mistake that has just gone."""
        chance = self._gone
        if not chance or chance.seen_at is None or seat in (chance.offender, *chance.answered):
            return None
        chance.answered.add(seat)
        return now - chance.seen_at if now - chance.seen_at <= hold + STILL_MEANT else None
