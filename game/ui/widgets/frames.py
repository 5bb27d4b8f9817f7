"""The frames that screens and dialogs share."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.locales import say
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import HEIGHT, MIDDLE, Box, around, row
from game.ui.widgets.buttons import Button

PAGE = Box(40, 104, 1286, 630)  # under a screen's heading


class Action(NamedTuple):
    """A button at the foot of a dialog. Its label is `buttons.NAME` in the catalogues."""

    name: str
    press: Callable[[], object]
    material: theme.Material = theme.IVORY
    icon: str = ""
    label: str = ""

    def button(self, box: Box, size: float = 23) -> Button:
        label = self.label or say(f"buttons.{self.name}")
        return Button(self.name, box, self.press, label, self.material, self.icon, size)


def heading(canvas: Canvas, title: str, back: Callable[[], object], until: float = MIDDLE + 430) -> Button:
    """A screen's title, which ends left of `until`, and its way back."""
    box = around((MIDDLE, 58), 2 * (until - MIDDLE), 66)
    canvas.text(title, box.move(0, 3), 46, (0, 0, 0, 120), "title")
    canvas.text(title, box, 46, theme.CREAM, "title")
    return Action("back", back, theme.SMOKE, "back").button(Box(40, 32, 170, 52), 22)


def frame(canvas: Canvas, title: str, width: float, height: float) -> Box:
    """A dialog's panel with its title. Returns the room under the title."""
    box = around((MIDDLE, HEIGHT / 2), width, height)
    canvas.panel(box)
    canvas.tiles(Box(box.x + 20, box.y + 14, width - 40, 20))
    canvas.text(title, Box(box.x + 30, box.y + 42, width - 60, 54), 36, theme.RED, "title")
    return Box(box.x + 32, box.y + 104, width - 64, height - 128)


def footer(room: Box, actions: Sequence[Action]) -> Iterator[Button]:
    """Buttons along the bottom of the room, in its last 56 units."""
    strip = around((room.centerx, room.bottom - 28), min(room.w, 270 * len(actions)), 56)
    for action, cell in zip(actions, row(strip, len(actions), 14), strict=True):
        yield action.button(cell)
