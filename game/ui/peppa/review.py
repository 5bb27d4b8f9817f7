"""Looking back: at the last trick, and at a whole deal with the coach."""

from collections.abc import Iterator

from game.bots.peppa import _wording
from game.locales import say
from game.record import Record
from game.rules.peppa import Move, State, Trick
from game.table.peppa import PeppaTable
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.peppa._analysis.scene import AnalysisScene
from game.ui.widgets.control import Control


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


class Review(AnalysisScene):
    """The deal that has just ended at this table."""

    def __init__(self, app: App, table: PeppaTable) -> None:
        super().__init__(app, table.record)


def reason_in_words(reason: str, move: Move) -> str:
    return _wording.reason_in_words(reason, move)
