"""Suit signs thrown across the table, from one place to some seats."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around

FLIGHT, BETWEEN = 0.6, 0.05  # seconds


class Shower(NamedTuple):
    picture: str
    start: Point
    ends: Sequence[Point]
    each: int  # how many go to each end
    began: float

    @property
    def ends_at(self) -> float:
        return self.began + FLIGHT + BETWEEN * self.each

    def draw(self, canvas: Canvas, clock: float) -> None:
        for end in self.ends:
            way = Vector2(end) - self.start
            for number in range(self.each):
                if 0 < (share := (clock - self.began - BETWEEN * number) / FLIGHT) < 1:
                    swerve = way.rotate(90) * math.sin(number * 2.4) * share * (1 - share) * 0.9
                    x, y = self.start + way * share + swerve
                    side = 30 + 8 * round(3 * math.sin(math.pi * share))  # few sizes, since each is rasterised
                    canvas.halo(around((x, y), side, side), side / 2, 10, (255, 244, 214, 190))
                    canvas.picture(self.picture, around((x, y), side, side))
