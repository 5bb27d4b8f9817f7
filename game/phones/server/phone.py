"""What the server's threads and the loop share of one phone: its latest view, and when it was last heard."""

import json
import math
import secrets
import time
from threading import Condition, Lock

from game.record.fields import Fields

LONGEST_POLL = 10.0  # seconds
ASLEEP_AFTER = 15.0
REQUESTS_A_SECOND = 10
BURST = 20


class Allowance:
    """A steady rate of requests, with room for a burst."""

    def __init__(self, scale: int = 1) -> None:
        self._rate, self._burst = REQUESTS_A_SECOND * scale, BURST * scale
        self._left, self._at, self._lock = float(self._burst), time.monotonic(), Lock()

    def spend(self) -> bool:
        with self._lock:
            now = time.monotonic()
            self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
            allowed = self._left >= 1
            self._left -= allowed
            return allowed


class Phone:
    def __init__(self) -> None:
        self.token = secrets.token_hex(16)
        self.heard_at = time.monotonic()
        self.touched_at = self.heard_at  # unlike its polls, which go on by themselves
        # Apart, so that following a fast game never costs a phone its call.
        self.allowances = {"view": Allowance(), "act": Allowance()}
        self.n = 0  # until the loop has published a view
        self.ended = False
        self._view: Fields = {}
        self._body = b""
        self._polls = 0
        self._changed = Condition()

    @property
    def asleep(self) -> bool:
        return time.monotonic() - self.heard_at > ASLEEP_AFTER

    def doze_off(self) -> None:
        """Its page is closing, so there is no need to wait for the silence."""
        self.heard_at = -math.inf

    def publish(self, view: Fields) -> None:
        if view != self._view:
            body = json.dumps({"n": self.n + 1, **view}, separators=(",", ":")).encode()
            with self._changed:
                self.n, self._view, self._body = self.n + 1, view, body
                self._changed.notify_all()

    def end(self) -> None:
        with self._changed:
            self.ended = True
            self._changed.notify_all()

    def poll(self, after: int) -> bytes | None:
        """The view, once it is not number `after`. None if access ended meanwhile.

        A waiting poll holds a thread, so the phone's next poll releases it.
        """
        with self._changed:
            self._polls = this = self._polls + 1
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: self.ended or (self.n > 0 and (self.n != after or self._polls != this)), LONGEST_POLL
            )
            return None if self.ended else self._body
