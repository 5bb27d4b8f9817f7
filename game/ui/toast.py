"""A short message that goes away by itself and never blocks a click."""

from dataclasses import dataclass

from game.ui import theme
from game.ui.geometry import Point, around
from game.ui.paint.canvas import Canvas

_WIDEST = 800


@dataclass
class Toast:
    text: str
    seconds_left: float
    lasting: bool = False  # outlives a change of screen

    def draw(self, canvas: Canvas, centre: Point) -> None:
        width = canvas.text_width(self.text, 23, "bold")
        lines = min(4, int(width * 1.05 // _WIDEST) + 1)
        box = around(centre, min(width, _WIDEST) + 44, 22 + 31 * lines).clamp(canvas.cloth_area)
        canvas.panel(box, theme.NIGHT, 14)
        canvas.text(self.text, box.inflate(-36, -12), 23, theme.CREAM, "bold", wrap=True)
