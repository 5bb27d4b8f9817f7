"""A line of advice on the end screen, with the button that follows it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action

TIP_HEIGHT = 62


@dataclass
class Tip:
    words: str
    action: Action
    done: str = ""  # what it says afterwards, if its button leads nowhere else
    taken: bool = False

    def compose(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        canvas.slab(box, theme.FIELD)
        canvas.icon("check" if self.taken else "hint", (box.x + 24, box.centery), 28, theme.BLUE)
        room = Box(box.x + 46, box.y + 2, box.w - (56 if self.taken else 186), box.h - 4)
        canvas.text(self.done if self.taken else self.words, room, 19, align="left", wrap=True)
        if not self.taken:
            button = self.action._replace(press=self._take, material=theme.ENAMEL)
            yield button.button(Box(box.right - 134, box.y + 6, 128, box.h - 12), 20)

    def _take(self) -> None:
        self.taken = bool(self.done)
        self.action.press()
