"""Looking back at the last trick."""

from collections.abc import Iterator

from game.locales import say
from game.record import Record
from game.rules.peppa import State, Trick
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, row
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame


class LastTrick(Layer):
    default = "button:close"

    def __init__(self, app: App, record: Record[State], trick: Trick) -> None:
        super().__init__(app)
        self._record, self._trick = record, trick

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("review.last_trick"), max(760, 170 * self._trick.seats), 480)
        taker = self._trick.taker(self._record.state.rules)
        cells = row(Box(*room.topleft, room.w, 276), self._trick.seats, 8)
        for (seat, card), cell in zip(self._trick.plays(), cells, strict=True):
            if seat == taker:
                canvas.slab(cell, theme.flat((*theme.GOLD, 130)), 14)
                canvas.icon("crown", (cell.centerx, cell.bottom - 22), 28, theme.INK)
            canvas.card(card, (cell.centerx, cell.y + 104), 180 / aspect(card.french))
            canvas.text(self._record.seats[seat].name, Box(cell.x + 6, cell.y + 204, cell.w - 12, 34), 23, face="bold")
        yield from footer(room, [Action("close", self.back, theme.BRASS)])

    def click_elsewhere(self) -> None:
        self.back()
