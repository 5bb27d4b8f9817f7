"""Painting ahead. A picture is slow only the first time, so what is about to be shown is first painted out of sight."""

from collections import deque
from collections.abc import Callable

from game.ui.paint.canvas import Canvas

Piece = Callable[[Canvas], object]


class Rehearsal:
    """One piece in each frame. Nothing may count on it: a piece that is wanted before its turn is only slower."""

    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._pieces: deque[Piece] = deque()
        self._breathe = False  # a frame that makes plans has enough to do

    def begin(self, canvas: Canvas) -> None:
        """Afresh, in this canvas's sizes and looks."""
        self._canvas = canvas.out_of_sight()
        self._pieces.clear()

    def add(self, *pieces: Piece) -> None:
        """Ahead of those that are waiting, since the latest plans are the most pressing."""
        self._pieces.extendleft(reversed(pieces))
        self._breathe = True

    def step(self) -> None:
        if self._breathe:
            self._breathe = False
        elif self._canvas and self._pieces:
            self._pieces.popleft()(self._canvas)
