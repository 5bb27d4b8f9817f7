"""A short message that goes away by itself and never blocks a click."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.geometry import Box, Point, around, clearest
from game.ui.paint.canvas import Canvas

_WIDTHS = (800, 400, 240)


class Toast:
    def __init__(self, text: str, seconds: float, *, lasting: bool = False) -> None:
        self.text = text
        self.seconds_left = seconds
        self.lasting = lasting  # outlives a change of screen
        self._boxes: dict[object, Box] = {}

    def draw(self, canvas: Canvas, near: Point, keep_clear: Sequence[Box]) -> None:
        if (screen := (canvas.stage.size, near)) not in self._boxes:
            self._boxes[screen] = self._place(canvas, near, keep_clear)
        box = self._boxes[screen]
        canvas.panel(box, theme.NIGHT, 14)
        canvas.text(self.text, box.inflate(-32, -12), 23, theme.CREAM, "bold", wrap=True)

    def _place(self, canvas: Canvas, near: Point, keep_clear: Sequence[Box]) -> Box:
        length = canvas.text_width(self.text, 23, "bold")
        sizes = [(min(length, width) + 40, 22 + 31 * min(5, int(length * 1.05 // width) + 1)) for width in _WIDTHS]
        if keep_clear:
            return clearest(sizes, near, keep_clear, canvas.cloth_area)
        return around(near, *sizes[0]).clamp(canvas.cloth_area)
