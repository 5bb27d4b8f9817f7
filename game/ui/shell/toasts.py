"""Short messages that go away by themselves and never block a click."""

from collections.abc import Sequence

from game.locales import say
from game.storage.home import Home
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around, clearest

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


class Toasts:
    """Which one is up: what the program has just said, or else the data folder's next notice."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self.current: Toast | None = None
        self._postponed: Toast | None = None  # a notice that another message interrupted

    def tell(self, text: str) -> None:
        if self.current and self.current.lasting:
            self._postponed = self.current
        self.current = Toast(text, 1.8 + len(text) / 22)

    def hush(self) -> None:
        if self.current and not self.current.lasting:
            self.current = None

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a message came or went."""
        before = self.current
        if self.current:
            self.current.seconds_left -= seconds
            if self.current.seconds_left <= 0:
                self.current = None
        elif self._postponed:
            self.current, self._postponed = self._postponed, None
        elif self._home.notices:
            notice = self._home.notices.pop(0)
            self.current = Toast(say(f"notice.{notice.reason}", path=notice.path, keys=notice.keys), 10, lasting=True)
        return self.current is not before
