"""Painting ahead. A picture is slow only the first time, so what is about to be shown is first painted out of sight."""

from collections import deque
from collections.abc import Callable, Iterable

from game.ui.paint.canvas import Canvas

Piece = Callable[[Canvas], object]


class Rehearsal:
    """One piece in each frame. Nothing may count on it: a piece that is wanted before its turn is only slower."""

    def __init__(self) -> None:
        self.drawn = False  # whether the last frame was
        self._canvas: Canvas | None = None
        self._urgent: deque[Piece] = deque()
        self._spare: deque[Piece] = deque()
        self._planning = False  # a frame that makes plans has enough to do

    def begin(self, canvas: Canvas) -> None:
        """Afresh, in this canvas's sizes and looks."""
        self._canvas = canvas.out_of_sight()
        self._urgent.clear()
        self._spare.clear()

    def now(self, *pieces: Piece) -> None:
        """Even while things move, and ahead of older pieces."""
        self._urgent.extendleft(reversed(pieces))
        self._planning = True

    def when_still(self, pieces: Iterable[Piece]) -> None:
        self._spare += pieces

    def step(self) -> None:
        pieces = self._urgent or (None if self.drawn else self._spare)
        if pieces and self._canvas and not self._planning:
            pieces.popleft()(self._canvas)
        self.drawn = self._planning = False
