"""Anything that can be clicked, dragged or reached with the keyboard."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, Protocol

from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, turned


class Drag(Protocol):
    def move(self, point: Point) -> None: ...
    def drop(self, point: Point) -> None: ...
    def cancel(self) -> None: ...


class Attention(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass
class Control:
    """By itself it draws nothing, which suits a card or a pile. Screens make their controls anew on every change,
    so the name is what identifies one, to the focus and in the probe."""

    name: str
    box: Box
    press: Callable[[], object]
    _: KW_ONLY
    enabled: bool = True
    angle: float = 0
    uncovered: Point | None = None  # where to click, if something lies over the middle
    grab: Callable[[Point], Drag | None] | None = None
    eager: bool = False  # acts as the button goes down, where every moment counts
    fanned: bool = False  # partly under its neighbours
    tip: str = ""

    @property
    def point(self) -> Point:
        return self.uncovered or self.box.center

    def contains(self, point: Point) -> bool:
        x, y = self.box.center
        return self.box.collidepoint(turned((x, y), (point[0] - x, point[1] - y), -self.angle))

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        pass
