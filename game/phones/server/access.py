"""Who may speak to the laptop, and the queue that carries their acts from the server's threads to the loop."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import Queue
from threading import Lock

from game.phones.server.phone import Phone
from game.record.fields import Fields

MOST_TOKENS = 64
MOST_WAITING_ACTS = 32
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread, in case someone has to type it
_KEY_LENGTH = 10


@dataclass(frozen=True)
class Act:
    phone: Phone
    seen: int
    do: str
    name: str = ""
    portrait: int = 0
    answer: Future[Fields] = field(default_factory=Future)


class Access:
    def __init__(self, wake: Callable[[], object]) -> None:
        self.key = "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))
        self.acts: Queue[Act] = Queue(MOST_WAITING_ACTS)
        self.wake = wake  # the loop
        self._phones: dict[str, Phone] = {}
        self._lock = Lock()

    def fits(self, key: str) -> bool:
        return key.isascii() and secrets.compare_digest(key, self.key)

    def join(self) -> Phone | None:
        """A new token, unless they have run out."""
        with self._lock:
            if len(self._phones) >= MOST_TOKENS:
                return None
            phone = Phone()
            self._phones[phone.token] = phone
        self.wake()
        return phone

    def find(self, token: str) -> Phone | None:
        return self._phones.get(token)

    def phones(self) -> list[Phone]:
        with self._lock:
            return list(self._phones.values())

    def end(self, phone: Phone) -> None:
        with self._lock:
            self._phones.pop(phone.token, None)
        phone.end()
