"""A one-line field for a name."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui import theme
from game.ui.geometry import Box
from game.ui.paint.canvas import Canvas
from game.ui.widgets.control import Attention, Control

LONGEST_NAME = 24


@dataclass
class TextField(Control):
    text: str
    change: Callable[[str], object]
    selected: bool = False  # the whole text, as when the field has just been entered

    def __post_init__(self) -> None:
        self.name = f"button:{self.name}"

    def type(self, letters: str) -> None:
        self.change((("" if self.selected else self.text) + letters)[:LONGEST_NAME])

    def erase(self) -> None:
        self.change("" if self.selected else self.text[:-1])

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        material = theme.FIELD._replace(edge=theme.BLUE, edge_width=2.5) if attention.focused else theme.FIELD
        canvas.slab(self.box, material, 8)
        room = Box(self.box.x + 10, self.box.y + 3, self.box.w - 38, self.box.h - 6)
        if attention.focused and self.selected and self.text:
            width = min(room.w, canvas.text_width(self.text, 22, "bold"))
            canvas.slab(Box(room.x - 3, room.y + 3, width + 4, room.h - 6), theme.flat((190, 214, 250)), 3)
        written = canvas.text(self.text, room, 22, face="bold", align="left")
        if attention.focused and not (self.selected and self.text):
            canvas.slab(Box(written.right + 1, room.y + 4, 2.5, room.h - 8), theme.flat(theme.INK), 1)
        elif not attention.focused:
            canvas.icon("pencil", (self.box.right - 17, self.box.centery), 16, (190, 164, 116))
