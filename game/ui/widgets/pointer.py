"""Clicks and drags, from a mouse or a finger."""

import math
from collections.abc import Sequence

from game.ui.paint.geometry import Point
from game.ui.widgets.control import Control, Drag

DRAG_DISTANCE = 9


class Pointer:
    """A press becomes a click if it ends on the control where it began, and a drag if it wanders off with a card."""

    def __init__(self) -> None:
        self.position: Point | None = None
        self.pressed: str | None = None
        self.drag: Drag | None = None
        self._origin: Point = (0, 0)

    def under(self, controls: Sequence[Control]) -> Control | None:
        point = self.position
        return next((control for control in reversed(controls) if point and control.contains(point)), None)

    def down(self, point: Point, controls: Sequence[Control]) -> Control | None:
        self.cancel()
        self.position = self._origin = point
        control = self.under(controls)
        if control and control.enabled:
            self.pressed = control.name
            if control.eager:
                control.press()
        return control

    def move(self, point: Point, controls: Sequence[Control]) -> None:
        self.position = point
        if self.pressed and not self.drag and math.dist(point, self._origin) > DRAG_DISTANCE:
            control = self._pressed_among(controls)
            self.drag = control.grab(self._origin) if control and control.grab else None
        if self.drag:
            self.drag.move(point)

    def up(self, point: Point, controls: Sequence[Control]) -> None:
        self.move(point, controls)
        drag, control = self.drag, self._pressed_among(controls)
        self.drag = self.pressed = None
        if drag:
            drag.drop(point)
        elif control and control.enabled and not control.eager and control.contains(point):
            control.press()

    def cancel(self) -> None:
        drag, self.drag, self.pressed = self.drag, None, None
        if drag:
            drag.cancel()

    def _pressed_among(self, controls: Sequence[Control]) -> Control | None:
        return next((control for control in controls if control.name == self.pressed), None)
