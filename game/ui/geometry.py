"""Boxes on the stage, and where the stage lies in the window."""

from pygame import FRect as Box
from pygame import Rect, Vector2

__all__ = ["HEIGHT", "MIDDLE", "WIDTH", "Box", "Point", "Stage", "around", "column", "grid", "overlap", "row"]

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


def turned(origin: Point, offset: Point, angle: float) -> Point:
    """Where an offset from the origin ends up once turned clockwise by this many degrees."""
    x, y = Vector2(offset).rotate(angle)
    return origin[0] + x, origin[1] + y
