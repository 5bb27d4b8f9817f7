"""Carrying a card."""

import math
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.rules import StateT
from game.ui.paint.geometry import Box, Point, overlap
from game.ui.play.board import BoardOf
from game.ui.play.sprites import Sprite

T = TypeVar("T")

SNAP = 1 / 3  # of the card over a target
WOBBLE = 22  # an unsteady click can wander this far


class CardDrag:
    """The card always sets off for home when let go. If the drop makes a move, that sends it elsewhere."""

    def __init__(
        self,
        board: BoardOf[StateT],
        sprite: Sprite,
        grip: Point,
        dropped: Callable[[Box, Point], object],
        clicked: Callable[[], object],
    ) -> None:
        self._board, self._sprite, self._grip = board, sprite, grip
        self._dropped, self._clicked = dropped, clicked
        self._start = sprite.held_at = sprite.pose().centre

    def move(self, point: Point) -> None:
        if self._sprite.held_at:
            self._sprite.held_at = self._start[0] + point[0] - self._grip[0], self._start[1] + point[1] - self._grip[1]

    def drop(self, point: Point) -> None:
        # The game may have taken the card out of the hand meanwhile.
        if self._sprite.held_at and self._sprite in self._board.sprites.all:
            box = self._sprite.pose().box(self._board.sprites.french)
            self.cancel()
            self._clicked() if math.dist(point, self._grip) < WOBBLE else self._dropped(box, point)

    def cancel(self) -> None:
        if self._sprite.held_at:
            self._sprite.set_off(self._sprite.spot, self._board.flight, travelling=True)
        self._board.host.redraw()


def target_under(card: Box, pointer: Point, targets: Mapping[T, Box]) -> T | None:
    """The target that the pointer is on, or else the one that enough of the card covers."""
    for target, box in targets.items():
        if box.collidepoint(pointer):
            return target
    shares = {target: overlap(card, box) / min(card.w * card.h, box.w * box.h) for target, box in targets.items()}
    best = max(shares, key=lambda target: shares[target])
    return best if shares[best] >= SNAP else None
