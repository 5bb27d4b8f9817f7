"""The frames that screens and dialogs share, and the simplest dialogs."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.locales import say
from game.ui import theme
from game.ui.geometry import HEIGHT, MIDDLE, Box, around, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control

if TYPE_CHECKING:
    from game.ui.app import App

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


def heading(canvas: Canvas, title: str, back: Callable[[], object]) -> Button:
    """A screen's title, and its way back."""
    box = around((MIDDLE, 58), 860, 66)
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


class Message(Layer):
    """Says something. With an action it asks first, and Enter takes the safe way out."""

    def __init__(
        self, app: "App", title: str, text: str, action: Action | None = None, way_out: str = "cancel"
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._action = title, text, action
        self._way_out = way_out if action else "close"
        self.default = f"button:{self._way_out}"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, self._title, 780, 370)
        canvas.text(self._text, Box(room.x, room.y, room.w, room.h - 72), 24, wrap=True)
        if self._action:
            yield from footer(room, [Action(self._way_out, self.back), self._action._replace(press=self._agree)])
        else:
            yield from footer(room, [Action("close", self.back, theme.BRASS)])

    def _agree(self) -> None:
        self.back()
        if self._action:
            self._action.press()
