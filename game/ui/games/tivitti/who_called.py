"""With several people at one laptop, the big button does not say who pressed it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.locales import say
from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line


class WhoCalled(Layer):
    """Play stops while the table says who pressed the big button."""

    pause_reason = "call"

    def __init__(
        self, app: App, callers: Mapping[int, Seat], keys: Mapping[int, str], call: Callable[[int], None]
    ) -> None:
        super().__init__(app)
        self._callers, self._keys, self._call = callers, keys, call

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        columns = 2 if len(self._callers) <= 8 else 4
        rows = -(-len(self._callers) // columns)
        room = frame(canvas, say("tivitti.who_called"), 300 * columns + 64, 206 + 80 * rows)
        for seat, cell in zip(
            self._callers, grid(Box(*room.topleft, room.w, 80 * rows - 10), columns, rows, 10), strict=False
        ):
            yield Button(f"caller_{seat}", cell, partial(self._choose, seat), face=partial(self._paint, seat))
        yield from footer(room, [Action("cancel", self.back, label=say("tivitti.nobody"))])

    def shortcut(self, key: int) -> bool:
        owner = next((seat for seat, letter in self._keys.items() if key == ord(letter)), None)
        if owner is not None and owner in self._callers:
            self._choose(owner)
        return owner is not None

    def _paint(self, seat: int, canvas: Canvas, box: Box, material: theme.Material) -> None:
        seat_line(canvas, box.inflate(-20, -8), self._callers[seat])

    def _choose(self, seat: int) -> None:
        self.back()
        self._call(seat)
