"""How each character takes what happens to it: the face that it makes and what it says. No pygame.

An occasion is something that the whole table has seen. Nothing else comes in, so nothing else can show.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeVar

from game.locales import say_all
from game.record import Seat

T = TypeVar("T")
Mood = Literal["calm", "sly", "caught", "delighted", "downcast"]
Occasion = Literal[
    "greeting", "catches", "caught", "mistaken", "innocent", "escapes", "lucky", "unlucky", "wins", "consoles"
]

REMEMBERED = 60  # lines; an evening's worth

_MOODS: Mapping[Occasion, Mood] = {
    "greeting": "delighted",
    "catches": "sly",
    "caught": "caught",
    "mistaken": "downcast",
    "innocent": "delighted",  # called, but in the right
    "escapes": "sly",  # called too late
    "lucky": "delighted",
    "unlucky": "downcast",
    "wins": "delighted",
    "consoles": "calm",
}


class Temper(NamedTuple):
    voice: str = "anyone"  # the stand-ins'
    chattiness: float = 0.15  # the chance of remarking on a small thing
    lucky: Mood = "delighted"
    unlucky: Mood = "downcast"


TEMPERS = {  # by portrait
    3: Temper("nonna", 0.25, lucky="sly"),
    4: Temper("nonno", 0.12, lucky="sly"),
    5: Temper("zia", 0.4, unlucky="caught"),
    6: Temper("zio", 0.3, lucky="sly", unlucky="caught"),
    7: Temper("girl", 0.3),
    8: Temper("boy", 0.3, unlucky="caught"),
    9: Temper("trader", 0.3, lucky="sly"),
    10: Temper("captain"),
    11: Temper("doctor"),
    12: Temper("cook", 0.25, unlucky="caught"),
    13: Temper("detective", 0.1, lucky="sly"),
    14: Temper("programmer"),
    15: Temper("gardener", 0.2),
    16: Temper("gentleman", lucky="sly"),
    17: Temper("baroness", 0.1, lucky="sly"),
    18: Temper("racer", 0.3, unlucky="caught"),
    19: Temper("painter", 0.2),
    20: Temper("professor"),
    21: Temper("cat", lucky="sly"),
    22: Temper("dog", 0.3),
    23: Temper("pulcinella", 0.3, unlucky="caught"),
    24: Temper("owl", lucky="sly"),
}


def mood_of(seat: Seat, occasion: Occasion) -> Mood:
    temper = TEMPERS.get(seat.portrait, Temper())
    return temper.lucky if occasion == "lucky" else temper.unlucky if occasion == "unlucky" else _MOODS[occasion]


class Voices:
    """Chooses lines, and would rather be silent than repeat one or borrow another's."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._said: deque[str] = deque(maxlen=REMEMBERED)

    def pick(self, speakers: Sequence[T]) -> T:
        return self._rng.choice(speakers)

    def line(self, seat: Seat, occasion: Occasion, *, small: bool = False) -> str:
        """What this seat says, if anything. People speak for themselves."""
        temper = TEMPERS.get(seat.portrait, Temper())
        if seat.person or (small and self._rng.random() >= temper.chattiness):
            return ""
        fresh = [each for each in say_all(f"voices.{temper.voice}.{occasion}") if each not in self._said]
        line = self._rng.choice(fresh) if fresh else ""
        self._said.append(line)  # silences count too, so that old lines come free
        return line
