"""Boxes on the stage, and where the stage lies in the window."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

from pygame import FRect as Box
from pygame import Rect, Vector2

__all__ = [
    "HEIGHT",
    "MIDDLE",
    "WIDTH",
    "Box",
    "Point",
    "Stage",
    "around",
    "clearest",
    "column",
    "grid",
    "overlap",
    "row",
    "turned",
]

Point = tuple[float, float]

WIDTH, HEIGHT = 1366, 768
MIDDLE = WIDTH / 2


class Stage:
    """The 1366×768 stage, scaled to fit the window and centred in it. `bounds` is the whole window."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.unit = max(0.05, min(size[0] / WIDTH, size[1] / HEIGHT))
        self.bounds = around((MIDDLE, HEIGHT / 2), size[0] / self.unit, size[1] / self.unit)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round((point[0] - self.bounds.x) * self.unit), round((point[1] - self.bounds.y) * self.unit)

    def to_rect(self, box: Box) -> Rect:
        return Rect(self.to_pixel(box.topleft), (self.pixels(box.w), self.pixels(box.h)))

    def from_pixel(self, pixel: Point) -> Point:
        return pixel[0] / self.unit + self.bounds.x, pixel[1] / self.unit + self.bounds.y


def around(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def row(box: Box, count: int, gap: float = 0) -> list[Box]:
    """The box cut into equal parts from left to right."""
    width = (box.w - gap * (count - 1)) / max(1, count)
    return [Box(box.x + place * (width + gap), box.y, width, box.h) for place in range(count)]


def column(box: Box, count: int, gap: float = 0) -> list[Box]:
    height = (box.h - gap * (count - 1)) / max(1, count)
    return [Box(box.x, box.y + place * (height + gap), box.w, height) for place in range(count)]


def grid(box: Box, columns: int, rows: int, gap: float = 0) -> list[Box]:
    """Cells in reading order."""
    return [cell for line in column(box, rows, gap) for cell in row(line, columns, gap)]


def overlap(one: Box, other: Box) -> float:
    shared = one.clip(other)
    return shared.w * shared.h


def clearest(sizes: Sequence[Point], near: Point, keep_clear: Sequence[Box], area: Box) -> Box:
    """A box of one of these sizes that hides as little as it can, and then lies as near the point as it can."""
    room = area.inflate(-12, -12)
    weighted = Counter(map(tuple, keep_clear)).most_common()  # a box listed twice costs twice as much to hide
    boxes = [Box(edges) for edges, _ in weighted]
    best, least = Box(), math.inf
    for width, height in sizes:
        for distance, x, y in _offsets():
            if distance > least:  # none further off can do better
                break
            box = Box(near[0] + x - width / 2, near[1] + y - height / 2, width, height).clamp(room)
            cost = math.dist(box.center, near)
            for each in box.collidelistall(boxes):
                if (cost := cost + overlap(box, boxes[each]) * weighted[each][1]) >= least:
                    break
            if cost < least:
                best, least = box, cost
    return best


@cache
def _offsets() -> list[tuple[float, int, int]]:
    """With their lengths, nearest first: close together near the middle, and wide apart beyond."""
    fine = [(x * 15, y * 15) for x in range(-18, 19) for y in range(-14, 15)]
    coarse = [(x * 50, y * 34) for x in range(-13, 14) for y in range(-11, 12)]
    return sorted((math.hypot(x, y), x, y) for x, y in fine + coarse)


def turned(origin: Point, offset: Point, angle: float) -> Point:
    """Where an offset from the origin ends up once turned clockwise by this many degrees."""
    x, y = Vector2(offset).rotate(angle)
    return origin[0] + x, origin[1] + y
