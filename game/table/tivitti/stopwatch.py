"""How long people take to call. Only a call reads it, so it tells nothing of a mistake that is still open."""

from dataclasses import dataclass, field

STILL_MEANT = 4.5  # seconds past the hold, for which a call is taken as meant for a mistake that has gone
PROMPT = 0.8  # of the hold


@dataclass
class Chance:
    """A mistake that people could call."""

    offender: int
    rests: list[float] = field(default_factory=list)  # when its card came to rest: twice, after a wrong draw
    answered: set[int] = field(default_factory=set)


class Stopwatch:
    def __init__(self) -> None:
        self._open: Chance | None = None
        self._gone: Chance | None = None  # a computer called it, or play went on

    def start(self, offender: int) -> None:
        self._open = Chance(offender)

    def at_rest(self, now: float) -> None:
        if self._open:
            self._open.rests.append(now)

    def let_go(self) -> None:
        """People can no longer call the latest play."""
        self._open, self._gone = None, self._open or self._gone

    def caught(self, now: float, hold: float) -> float | None:
        """The seconds that a person's catch took, if the mistake was made while this was running.

        Someone who is not prompt with a wrong draw may have noticed only when its card was put down.
        """
        chance, self._open, self._gone = self._open, None, None
        if chance is None:
            return None
        rests = chance.rests or [now]
        return now - (rests[0] if now - rests[0] <= PROMPT * hold else rests[-1])

    def missed(self, seat: int, now: float, hold: float) -> float | None:
        """The seconds that a call took which caught nothing, if it was meant for the mistake that has just gone."""
        chance = self._gone
        if not chance or not chance.rests or seat in (chance.offender, *chance.answered):
            return None
        chance.answered.add(seat)
        seconds = now - chance.rests[-1]
        return seconds if seconds <= hold + STILL_MEANT else None
