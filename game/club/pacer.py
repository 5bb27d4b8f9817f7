"""The time to call, learnt for each person. `python -m tests.bench.tivitti_calls` shows how well it fits."""

from collections import Counter
from dataclasses import replace

from game.match import Pace, Timing
from game.match.match import HOLDS
from game.record import AnyRecord, Seat
from game.storage.home import Home
from game.storage.settings import Settings, change_settings, load_settings

SHORTEST, LONGEST = 1.0, 6.0  # seconds
MARGIN = 1.25  # times what a call took
STRETCH = 1.6  # the most that one call lengthens the hold by
EASING = 0.15  # the share of its slack that one quick catch takes away


def learnt(hold: float, timing: Timing) -> float:
    """Up fast and down gently, so the hold settles above nearly all of someone's calls.

    >>> learnt(1.5, Timing(0, 3.5, late=True)), learnt(2.4, Timing(0, 0.8, late=False))
    (2.4, 2.19)
    """
    # A catch counts as the hold at most, since on their own turn people have all day.
    wanted = MARGIN * (max if timing.late else min)(timing.seconds, hold)
    moved = min(wanted, hold * STRETCH) if wanted > hold else hold + (wanted - hold) * EASING
    return round(min(LONGEST, max(SHORTEST, moved)), 2)


class Pacer:
    """Fits one game to the people at its table, and remembers what it learns of them."""

    def __init__(self, home: Home, record: AnyRecord) -> None:
        self._home, self._record = home, record
        self._holds = dict(load_settings(home).paces)
        self._adapting = False
        self.lengthened = False  # in this game
        self.late_calls: Counter[int] = Counter()  # by seat

    def fit(self, pace: Pace, settings: Settings) -> Pace:
        people = [seat for seat in self._record.seats if seat.person]
        self._adapting = settings.hold == "normal" and (len(people) == 1 or settings.wait_for_slowest)
        hold = max(map(self._hold_of, people), default=pace.hold) if self._adapting else pace.hold
        return replace(pace, hold=hold, on_call=self._learn)

    def _hold_of(self, seat: Seat) -> float:
        return min(LONGEST, max(SHORTEST, self._holds.get(_who(seat), HOLDS["normal"])))

    def _learn(self, timing: Timing) -> None:
        seat = self._record.seats[timing.seat]
        self.late_calls[timing.seat] += timing.late
        if self._adapting:
            self.lengthened |= timing.late
            hold = self._holds[_who(seat)] = learnt(self._hold_of(seat), timing)
            if seat.profile:  # read afresh, since another window may have learnt of someone else
                paces = dict(load_settings(self._home).paces) | {seat.profile: hold}
                change_settings(self._home, paces=tuple(paces.items()))


def _who(seat: Seat) -> str:
    return seat.profile or seat.name
