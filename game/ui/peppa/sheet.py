"""The score sheet, with a row for each deal."""

from collections.abc import Callable, Iterator

from game.locales import say
from game.locales.phrases import signed
from game.table.peppa import PeppaTable, Row, score_sheet
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box, around, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.peppa.review import Review
from game.ui.widgets.buttons import pager
from game.ui.widgets.control import Control

ROWS_A_PAGE = 12
_LABELS = 120


class ScoreSheet(Layer):
    """With `onward` it closes a deal; without, it is only being looked at."""

    def __init__(self, app: App, table: PeppaTable, onward: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._table, self._onward = table, onward
        self._rows = score_sheet(table.record)
        self._pages = max(1, -(-len(self._rows) // ROWS_A_PAGE))
        self._page = self._pages - 1
        self.default = "button:continue" if onward else "button:close"
        self.pause_reason = "" if onward else "sheet"

    def update(self, seconds: float) -> None:
        if self._onward and self._table.steps:  # the next deal was asked for elsewhere
            self.app.close(self)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        lines = min(max(len(self._rows), 1), ROWS_A_PAGE)
        height = min(44, 324 / lines)
        room = frame(canvas, say("sheet.title"), 220 + 160 * max(4, self._table.state.seats), 416 + height * lines)
        self._paint_names(canvas, Box(room.x, room.y - 4, room.w, 92))
        first = self._page * ROWS_A_PAGE
        for place, each in enumerate(self._rows[first : first + ROWS_A_PAGE]):
            self._paint_row(canvas, Box(room.x, room.y + 92 + place * height, room.w, height), first + place, each)
        if not self._rows:
            canvas.text(say("sheet.empty"), Box(room.x, room.y + 92, room.w, height), 21, theme.FADED_INK)
        totals = Box(room.x, room.y + 98 + lines * height, room.w, 50)
        self._paint_totals(canvas, totals)
        canvas.text(self._goal(), Box(room.x, totals.bottom + 8, room.w, 50), 20, theme.FADED_INK, wrap=True)
        yield from pager(canvas, Box(room.right - 190, room.y - 52, 190, 36), self._page, self._pages, self._turn)
        if self._onward is None:
            yield from footer(room, [Action("close", self.back, theme.BRASS)])
            return
        label = say("buttons.result" if self._table.record.over else "buttons.next_deal")
        review = Action("review", lambda: self.app.open(Review(self.app, self._table)), icon="eye")
        onward = Action("continue", self._continue, theme.BRASS, "play", label)
        yield from footer(room, [Action("menu", self.app.go, icon="home"), review, onward])

    def back(self) -> None:
        self.app.go() if self._onward else super().back()

    def _columns(self, line: Box) -> list[Box]:
        return row(Box(line.x + _LABELS, line.y, line.w - _LABELS, line.h), self._table.state.seats)

    def _paint_names(self, canvas: Canvas, line: Box) -> None:
        for seat, cell in zip(self._table.record.seats, self._columns(line), strict=True):
            canvas.portrait(seat.portrait, (cell.centerx, cell.y + 30), 58)
            canvas.text(seat.name, Box(cell.x + 4, cell.y + 60, cell.w - 8, 30), 22, face="bold")

    def _paint_row(self, canvas: Canvas, line: Box, number: int, deal: Row) -> None:
        size = min(25, line.h * 0.74)
        if number % 2 == 0:
            canvas.slab(line, theme.INSET, 6)
        label = Box(line.x + 12, line.y, _LABELS, line.h)
        canvas.text(say("sheet.deal", number=number + 1), label, size * 0.85, theme.FADED_INK, align="left")
        latest = self._onward and number == len(self._rows) - 1
        for seat, cell in enumerate(self._columns(line)):
            figure = canvas.text(signed(deal.points[seat]), cell, size, face="black" if latest else "regular")
            mark = around((figure.right + 15, cell.centery), size * 0.85, size * 0.85)
            if seat == deal.cappotto:
                canvas.picture("props/trophy", mark.inflate(4, 4))
            elif seat == deal.peppa_taker:
                canvas.picture("suits/spades" if self._table.state.rules.peppa.french else "suits/spade", mark)

    def _paint_totals(self, canvas: Canvas, line: Box) -> None:
        state = self._table.state
        best = (max if state.rules.high_wins else min)(state.scores)
        canvas.slab(line, theme.ENAMEL, 10)
        canvas.text(say("sheet.total"), Box(line.x + 12, line.y, _LABELS, line.h), 23, theme.CREAM, "bold", "left")
        for score, cell in zip(state.scores, self._columns(line), strict=True):
            figure = canvas.text(signed(score), cell, 31, theme.CREAM, "black")
            if score == best and self._rows:
                canvas.icon("crown", (figure.x - 20, cell.centery), 26, theme.GOLD)

    def _goal(self) -> str:
        state = self._table.state
        preset = state.rules
        if preset.ending == "reach_target" and max(state.scores) >= state.options.target and not state.winners:
            return say("sheet.tied")
        return say(f"sheet.{preset.ending}", target=state.options.target, deals=preset.deal_count)

    def _turn(self, page: int) -> None:
        self._page = page

    def _continue(self) -> None:
        self.app.close(self)
        if self._onward:
            self._onward()
