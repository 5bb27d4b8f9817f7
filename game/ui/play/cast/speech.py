"""Speech bubbles, which never hide a card that can be read."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pygame import Vector2

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around

SIZE, LOUD = 23, 29
CLOSE_UP = 125  # a face so wide speaks up
GAPS = 12, 30, 55, 80, 105  # from the face; any further, and nobody could tell who spoke
_HEADINGS = [Vector2(0, -1).rotate(turn + step) for step in (0, 45, 15, -15, 30, -30) for turn in (0, 180, 90, 270)]


class Bubble(NamedTuple):
    box: Box
    face: Box
    words: str
    size: float

    def draw(self, canvas: Canvas) -> None:
        root = _nearest(self.box.inflate(-30, -30), self.face)
        heading = (self.face.center - root).as_polar()[1]
        x, y = root + Vector2(21, 0).rotate(heading)
        canvas.panel(self.box, theme.flat(theme.WHITE), 20)
        canvas.wedge((x, y), 36, heading, theme.WHITE)
        canvas.text(self.words, self.box.inflate(-24, -6), self.size, theme.INK, "bold", wrap=True)


def bubble_for(canvas: Canvas, words: str, face: Box, keep_clear: Sequence[Box]) -> Bubble | None:
    """None if there is no room near the speaker."""
    for size in (LOUD, SIZE) if face.w > CLOSE_UP else (SIZE,):
        shapes = _shapes(canvas, words, size)
        for gap, shape, heading in product(GAPS, shapes, _HEADINGS):
            box = _beside(face, shape, heading, gap).clamp(canvas.cloth_area)
            if box.collidelist(keep_clear) < 0 and _nearest(box, face).distance_to(face.center) > face.w / 2 + 8:
                return Bubble(box, face, words, size)
    return None


def _shapes(canvas: Canvas, words: str, size: float) -> list[Point]:
    """Boxes for the words on one, two and three lines, in the order to try them: a long strip comes last."""
    length = canvas.text_width(words, size, "bold")
    longest = max(canvas.text_width(word, size, "bold") for word in words.split())
    line = size * (1.53 if canvas.settings.large_text else 1.22)
    widths = enumerate((length, length * 0.6, length * 0.44), start=1)
    shapes = [(width + 38, lines * line + 18) for lines, width in widths if longest <= width]
    return sorted(shapes, key=lambda shape: shape[0] > 12 * line)


def _beside(face: Box, shape: Point, heading: Vector2, gap: float) -> Box:
    """With a side or a corner toward the face."""
    toward_edge = heading / max(abs(heading.x), abs(heading.y))
    x, y = face.center + heading * (face.w / 2 + gap) + toward_edge.elementwise() * Vector2(shape) / 2
    return around((x, y), *shape)


def _nearest(box: Box, face: Box) -> Vector2:
    return Vector2(min(max(face.centerx, box.left), box.right), min(max(face.centery, box.top), box.bottom))
