"""The simplest dialog."""

from collections.abc import Iterator

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame


class Message(Layer):
    """Says something. With an action it asks first, and Enter takes the safe way out."""

    def __init__(self, app: App, title: str, text: str, action: Action | None = None, way_out: str = "cancel") -> None:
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
