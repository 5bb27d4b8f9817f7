"""The slow work at a Peppa table: the computers' moves and the coach's advice, one question at a time."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from random import Random
from typing import TYPE_CHECKING, TypeVar, cast

from game.bots import peppa as bot
from game.bots.peppa.guard.blunders import is_last_stand
from game.rules.peppa import Move, State, View, apply
from game.table.thinker import Thinker

if TYPE_CHECKING:
    from game.bots.peppa.advice import Hint

T = TypeVar("T")

SLOW_LEVELS = ("hard", "expert")  # they load a network, which would stall the window


class Thoughts:
    def __init__(self, thinker: Thinker, rng: Random) -> None:
        self._thinker, self._rng = thinker, rng
        self._hear: Callable[[], None] | None = None  # takes the answer to the question that is out
        self._advising = False
        self.planned: deque[Move] = deque()  # the computers' next moves, in order
        self._foreseen: tuple[State, list[Move], State] | None = None  # a position, a plan, and where that leads
        self.hint: Hint | None = None
        self.without_numpy = False  # so the strong levels play as `medium`

    @property
    def advising(self) -> bool:
        return self._advising and self._thinker.busy

    def warm_up(self) -> None:
        self._thinker.warm_up(_load_coach)

    def after_plan(self, state: State) -> State:
        """The position once the planned moves are made. It is kept, since every frame asks."""
        plan = list(self.planned)
        if not self._foreseen or self._foreseen[:2] != (state, plan):
            self._foreseen = state, plan, reduce(apply, plan, state)
        return self._foreseen[2]

    def decide(self, level: str, view: View) -> None:
        """Start on this computer's move, unless another question is out. It arrives in `planned`."""
        if self._thinker.busy and not self._advising:
            return
        if level in SLOW_LEVELS and self.without_numpy:
            level = "medium"
        if level not in SLOW_LEVELS and not (level == "medium" and is_last_stand(view)):
            self.planned.append(bot.choose(view, level, Random(self._seed())))
        elif not self._thinker.busy:
            self._ask(partial(bot.choose, view, level, Random(self._seed())), self.planned.append, advising=False)

    def ask_hint(self, view: View) -> None:
        self._ask(partial(_hint, view, self._seed()), partial(setattr, self, "hint"), advising=True)

    def ask_why_not(self, view: View, hint: "Hint", move: Move) -> None:
        self._ask(partial(compare, view, hint, move), partial(setattr, self, "hint"), advising=True)

    def collect(self) -> None:
        if not self._thinker.busy:
            self._hear = None
        elif self._hear:
            try:
                self._hear()
            except ImportError:
                self.without_numpy = True
                self._thinker.cancel()

    def forget_advice(self) -> None:
        if self.advising:
            self._thinker.cancel()
        self.hint = None

    def forget(self) -> None:
        self._thinker.cancel()
        self.planned.clear()
        self.forget_advice()

    def _ask(self, question: Callable[[], T], hear: Callable[[T], object], *, advising: bool) -> None:
        def listen() -> None:
            if (answer := self._thinker.answer()) is not None:
                self._hear = None
                hear(cast(T, answer))

        self._thinker.ask(question)
        self._hear, self._advising = listen, advising

    def _seed(self) -> int:
        return self._rng.getrandbits(32)


# The coach is imported inside these, so that only the thinker's process pays for NumPy.


def _load_coach() -> None:
    with suppress(ImportError):  # the first question will say so
        import game.bots.peppa.coach  # noqa: F401


def _hint(view: View, seed: int) -> "Hint":
    from game.bots.peppa import coach

    return coach.hint(view, Random(seed))


def compare(view: View, hint: "Hint", move: Move) -> "Hint":
    from game.bots.peppa import coach

    return coach.compare(view, hint, move)
