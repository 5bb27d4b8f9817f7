"""Reaching every control by keyboard: Tab goes in order, the arrows go by position, Enter presses."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.ui.paint.geometry import Point
from game.ui.widgets.control import Control
from game.ui.widgets.text_field import TextField

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
PRESS_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Focus:
    def __init__(self) -> None:
        self.name: str | None = None
        self.fresh = False  # nothing typed since it arrived
        self._tail = 0
        self._point: Point | None = None

    def move_to(self, control: Control | None) -> None:
        self.name, self._point = (control.name, control.point) if control else (None, None)
        self.fresh, self._tail = True, 0

    @contextmanager
    def editing(self, field: TextField) -> Iterator[TextField]:
        """Fields are made anew on every change, so the focus keeps the caret and lends it to them."""
        field.selected, field.tail = self.fresh, self._tail
        yield field
        self.fresh, self._tail = field.selected, field.tail

    def click(self, control: Control | None, point: Point) -> None:
        """The first click on a field selects its text, and the next places the caret."""
        if isinstance(control, TextField) and control.name == self.name:
            with self.editing(control):
                control.place_caret(point[0])
        else:
            self.move_to(control if isinstance(control, TextField) else None)

    def holder(self, controls: Sequence[Control], default: str) -> Control | None:
        """The focused control. If it has gone, as a played card has, the default or the nearest takes over."""
        usable = {control.name: control for control in controls if control.enabled}
        if found := usable.get(self.name or default) or usable.get(default):
            return found
        if (point := self._point) is None:
            return None
        return min(usable.values(), key=lambda each: math.dist(each.point, point), default=None)

    def key(self, event: pygame.Event, controls: Sequence[Control], default: str, shown: bool) -> bool:
        """Act on a key, and say whether it was one of ours. The first arrow or Tab only shows where the focus is."""
        usable = [control for control in controls if control.enabled]
        if not usable:
            return False
        holder = self.holder(controls, default)
        current, shown = holder or usable[0], shown and holder is not None
        typing = isinstance(current, TextField)
        if event.key == pygame.K_TAB or (typing and event.key in PRESS_KEYS[:2]):
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.move_to(usable[(usable.index(current) + step) % len(usable)] if shown or typing else current)
        elif event.key in _ARROWS:
            self.move_to(_neighbour(current, usable, _ARROWS[event.key]) if shown or typing else current)
        elif event.key in PRESS_KEYS and not typing:
            if shown or current.name == default:
                current.press()
        else:
            return False
        return True


def _neighbour(current: Control, controls: Sequence[Control], heading: tuple[int, int]) -> Control:
    def effort(control: Control) -> float:
        x, y = control.point[0] - current.point[0], control.point[1] - current.point[1]
        ahead, aside = x * heading[0] + y * heading[1], abs(x * heading[1] + y * heading[0])
        half = (control.box.w if heading[1] else control.box.h) / 2
        return ahead + 3 * max(0, aside - half) + aside / 10 if ahead > 20 else math.inf

    nearest = min(controls, key=effort)
    return nearest if effort(nearest) < math.inf else current
