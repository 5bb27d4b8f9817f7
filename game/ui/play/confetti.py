"""Paper confetti for a win."""

import math
import random

import pygame

from game.ui import theme
from game.ui.app import App
from game.ui.geometry import HEIGHT, WIDTH, turned
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas

SECONDS = 4.0
_COLOURS = (theme.GOLD, theme.GOLD, (226, 58, 56), (70, 130, 226), (70, 180, 96), theme.CREAM)


class Confetti:
    """Two bursts from the bottom corners. A scrap's place is a function of time alone."""

    def __init__(self, scraps: int = 130) -> None:
        self.age = 0.0
        self._scraps = [[random.random() for _ in range(4)] for _ in range(scraps)]

    @property
    def over(self) -> bool:
        return self.age >= SECONDS

    def draw(self, canvas: Canvas) -> None:
        thrown = 1 - math.exp(-3.2 * self.age)  # air soon stops the throw
        size = min(1, (SECONDS - self.age) * 2) * 7
        for number, (reach, height, spin, weight) in enumerate([] if self.over else self._scraps):
            x = reach * WIDTH * 0.62 * thrown + math.sin(self.age * 3 + number) * 16
            y = HEIGHT - (260 + height * 760) * thrown + self.age * (110 + weight * 110)
            centre, angle = (WIDTH - x if number % 2 else x, y), spin * 700 * self.age
            flat = math.cos(self.age * (5 + spin * 6)) * size * 0.6
            corners = [(-size, -flat), (size, -flat), (size, flat), (-size, flat)]
            points = [canvas.stage.to_pixel(turned(centre, corner, angle)) for corner in corners]
            pygame.draw.polygon(canvas.surface, _COLOURS[number % len(_COLOURS)], points)


class Celebration(Layer):
    """A layer that opens with a fanfare and confetti, or gently for people who have not `won`."""

    def __init__(self, app: App, *, won: bool = True) -> None:
        super().__init__(app)
        self._confetti = Confetti() if won and not app.settings.reduced_motion else None
        app.audio.play("win" if won else "loss")

    def update(self, seconds: float) -> None:
        if self._confetti and not self._confetti.over:
            self._confetti.age += seconds
            self.app.redraw()

    def draw_over(self, canvas: Canvas) -> None:
        if self._confetti and self is self.app.top and not self.app.away:
            self._confetti.draw(canvas)
