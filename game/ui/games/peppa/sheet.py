"""The score sheet, with a row for each deal: what it scored, from what, and the totals so far."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.locales import say, say_in
from game.locales.phrases import signed
from game.record import Seat
from game.rules.peppa import View
from game.rules.peppa.scoring import ScoreParts
from game.table.peppa.sheet import FinishedDeal
from game.ui.games.peppa.luck import Luck
from game.ui.games.peppa.manual import goal_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, row
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame

ROWS_A_PAGE = 6
_LABELS = 104
_ROW = 46
_CELL = theme.flat((150, 110, 40, 36))
_SIGNS = {
    "hearts": "suits/hearts",
    "peppa": "suits/spades",
    "tricks": "icons/cards",
    "jack": "suits/diamonds",
    "no_trick": "icons/close",
    "cappotto": "props/trophy",
}
_NEAPOLITAN_SIGNS = _SIGNS | {"hearts": "suits/coppe", "peppa": "suits/spade"}


class DealOver(NamedTuple):
    """What a sheet that closes a deal leads to."""

    go_on: Callable[[], None]
    actions: Sequence[Action]  # besides the menu and going on
    moved_on: Callable[[], bool]
    luck: Luck


class ScoreSheet(Layer):
    """With `onward` it closes a deal; without, it is only being looked at."""

    def __init__(
        self, app: App, seats: Sequence[Seat], view: View, deals: Sequence[FinishedDeal], onward: DealOver | None = None
    ) -> None:
        super().__init__(app)
        self._seats, self._view, self._rows, self._onward = seats, view, deals, onward
        self._pages = max(1, -(-len(self._rows) // ROWS_A_PAGE))
        self._page = self._pages - 1
        self.default = "button:continue" if onward else "button:close"
        self.pause_reason = "" if onward else "sheet"

    def tick(self, seconds: float) -> None:
        if self._onward and self._onward.luck.has_news():
            self.refresh()

    def update(self, seconds: float) -> None:
        if self._onward and self._onward.moved_on():
            self.app.close(self)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        buttons = len(self._onward.actions) if self._onward else 0
        lines = min(max(len(self._rows), 1), ROWS_A_PAGE)
        luck = self._onward.luck.height if self._onward else 0
        width = max(980 if luck else 900, 174 + 192 * self._view.seats, 500 + 240 * buttons)
        room = frame(canvas, say("sheet.title"), width, 420 + _ROW * lines + luck)
        self._paint_names(canvas, Box(room.x, room.y - 4, room.w, 92))
        first = max(0, len(self._rows) - (self._pages - self._page) * ROWS_A_PAGE)  # the latest page is full
        for place in range(len(self._rows[first : first + ROWS_A_PAGE])):
            self._paint_row(canvas, Box(room.x, room.y + 92 + place * _ROW, room.w, _ROW), first + place)
        if not self._rows:
            canvas.text(say("sheet.empty"), Box(room.x, room.y + 92, room.w, _ROW), 21, theme.FADED_INK)
        totals = Box(room.x, room.y + 98 + lines * _ROW, room.w, 50)
        self._paint_totals(canvas, totals)
        under = Box(room.x, totals.bottom + 2, room.w, luck)
        if self._onward:
            self._onward.luck.paint(canvas, under, self._columns(under))
        self._paint_key(canvas, Box(room.x, under.bottom + 4, room.w, 28))
        canvas.text(self._goal(), Box(room.x, under.bottom + 34, room.w, 34), 20, theme.FADED_INK)
        yield from pager(canvas, Box(room.right - 190, room.y - 52, 190, 36), self._page, self._pages, self._turn)
        if self._onward is None:
            yield from footer(room, [Action("close", self.back, theme.BRASS)])
            return
        label = say("buttons.result" if self._view.phase == "over" else "buttons.next_deal")
        onward = Action("continue", self._continue, theme.BRASS, "play", label)
        yield from footer(room, [Action("menu", self.app.go, icon="home"), *self._onward.actions, onward])

    def back(self) -> None:
        self.app.go() if self._onward else super().back()

    def _columns(self, line: Box) -> list[Box]:
        return row(Box(line.x + _LABELS, line.y, line.w - _LABELS, line.h), self._view.seats, 12)

    def _paint_names(self, canvas: Canvas, line: Box) -> None:
        for seat, cell in zip(self._seats, self._columns(line), strict=True):
            canvas.portrait(seat.portrait, (cell.centerx, cell.y + 30), 58)
            canvas.text(seat.name, Box(cell.x + 4, cell.y + 60, cell.w - 8, 30), 22, face="bold")

    def _paint_row(self, canvas: Canvas, line: Box, number: int) -> None:
        deal = self._rows[number]
        label = Box(line.x + 12, line.y, _LABELS - 12, line.h)
        canvas.text(say("sheet.deal", number=number + 1), label, 20, theme.FADED_INK, align="left")
        for seat, (cell, parts) in enumerate(zip(self._columns(line), deal.parts, strict=True)):
            canvas.slab(cell.inflate(0, -2), _CELL, 8)
            total, points = deal.after[seat], sum(parts)
            canvas.text(signed(total), Box(cell.right - 60, cell.y, 50, cell.h), 25, face="bold", align="right")
            scored = signed(points) if points <= 0 else f"+{points}"
            if total != deal.before[seat] + points:
                scored = say("sheet.halved", points=scored)
            left = Box(cell.x + 9, cell.y + (1 if any(parts) else 11), cell.w - 68, 24)
            canvas.text(scored, left, 20, theme.INK if points else theme.FADED_INK, "bold", "left")
            made_of = [(name, signed(part)) for name, part in parts._asdict().items() if part]
            self._paint_parts(canvas, left.move(0, 21), made_of, 16)

    def _paint_key(self, canvas: Canvas, line: Box) -> None:
        """What the signs on the sheet mean."""
        every = [parts for deal in self._rows for parts in deal.parts]
        used = [name for name in ScoreParts._fields if any(getattr(parts, name) for parts in every)]
        french, preset = self._view.rules.peppa.french, self._view.options.preset
        key = [(name, say_in(preset, f"sheet.part.{name if french or name != 'hearts' else 'coppe'}")) for name in used]
        width = sum(canvas.text_width(words, 18) + 36 for _, words in key)
        self._paint_parts(canvas, around(line.center, min(line.w, width), line.h), key, 18, gap=14)

    def _paint_parts(self, canvas: Canvas, line: Box, parts: list[tuple[str, str]], size: int, gap: int = 3) -> None:
        signs = _SIGNS if self._view.rules.peppa.french else _NEAPOLITAN_SIGNS
        widths = [size + 2 + canvas.text_width(words, size) + gap for _, words in parts]
        x, squeeze = line.x, min(1, line.w / max(1, sum(widths)))
        for (name, words), width in zip(parts, widths, strict=True):
            side, ink = size * squeeze, theme.INK if signs[name].startswith("icons") else None
            canvas.picture(signs[name], around((x + side / 2, line.centery), side, side), ink)
            room = Box(x + side + 2, line.y, width * squeeze - side - 2, line.h)
            canvas.text(words, room, size, theme.FADED_INK, align="left")
            x += width * squeeze

    def _paint_totals(self, canvas: Canvas, line: Box) -> None:
        view = self._view
        best = (max if view.rules.high_wins else min)(view.scores)
        canvas.slab(line, theme.ENAMEL, 10)
        canvas.text(say("sheet.total"), Box(line.x + 12, line.y, _LABELS, line.h), 23, theme.CREAM, "bold", "left")
        for score, cell in zip(view.scores, self._columns(line), strict=True):
            figure = canvas.text(signed(score), cell, 31, theme.CREAM, "black")
            if score == best and self._rows:
                canvas.icon("crown", (figure.x - 20, cell.centery), 26, theme.GOLD)

    def _goal(self) -> str:
        view = self._view
        preset = view.rules
        if preset.ending == "reach_target" and max(view.scores) >= view.options.target and view.phase != "over":
            return say("sheet.tied")
        return goal_of(view.options)

    def _turn(self, page: int) -> None:
        self._page = page

    def _continue(self) -> None:
        self.app.close(self)
        if self._onward:
            self._onward.go_on()
