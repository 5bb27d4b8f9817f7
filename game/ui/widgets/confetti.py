"""Paper confetti for a win."""

import math
import random

import pygame

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import HEIGHT, WIDTH, turned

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
