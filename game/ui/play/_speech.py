"""Speech bubbles, which only ever lie on bare cloth."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from game.ui import theme
from game.ui.geometry import Box, clearest
from game.ui.paint.canvas import Canvas

SIZE = 23
FURTHEST = 110  # from the face; beyond that nobody could tell who spoke


class Bubble(NamedTuple):
    box: Box
    face: Box
    words: str

    def draw(self, canvas: Canvas) -> None:
        root = _nearest(self.box.inflate(-30, -30), self.face)
        heading = (self.face.center - root).as_polar()[1]
        x, y = root + Vector2(21, 0).rotate(heading)
        canvas.panel(self.box, theme.flat(theme.WHITE), 20)
        canvas.wedge((x, y), 36, heading, theme.WHITE)
        canvas.text(self.words, self.box.inflate(-24, -6), SIZE, theme.INK, "bold", wrap=True)


def bubble_for(canvas: Canvas, words: str, face: Box, keep_clear: Sequence[Box]) -> Bubble | None:
    """None if there is no room near the speaker."""
    length = canvas.text_width(words, SIZE, "bold")
    line = 34 if canvas.settings.large_text else 28
    sizes = [(length + 36, line + 18)] if length < 300 else []
    if length > 170:
        sizes.append((length * 0.6 + 40, 2 * line + 16))
    box = clearest(sizes, face.center, [face.inflate(16, 16), *keep_clear], canvas.cloth_area)
    gap = _nearest(box, face).distance_to(face.center) - face.w / 2
    return Bubble(box, face, words) if gap < FURTHEST and box.collidelist(keep_clear) < 0 else None


def _nearest(box: Box, face: Box) -> Vector2:
    return Vector2(min(max(face.centerx, box.left), box.right), min(max(face.centery, box.top), box.bottom))
