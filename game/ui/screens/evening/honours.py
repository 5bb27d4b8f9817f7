"""The roll of honour: every past evening."""

from collections.abc import Iterator
from functools import partial

from game.club.evening import Evening, past_evening, past_evenings
from game.locales import say
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row
from game.ui.screens.evening.podium import MEDALS, Podium, day_in_words, named, steps
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, heading

A_PAGE = 6


class Honours(Layer):
    name = "honours"
    default = "button:evening_0"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ids = past_evenings(app.home)
        self._turn(0)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.honours"), self.back)
        canvas.panel(PAGE)
        lines = column(Box(PAGE.x + 22, PAGE.y + 22, PAGE.w - 44, PAGE.h - 96), A_PAGE, 8)
        for place, (evening, line) in enumerate(zip(self._shown, lines, strict=False)):
            yield Button(f"evening_{place}", line, partial(self._open, evening), face=partial(_paint_evening, evening))
        foot = Box(PAGE.x + 26, PAGE.bottom - 60, PAGE.w - 52, 44)
        canvas.text(say("evening.about_honours"), Box(*foot.topleft, 900, 44), 20, theme.FADED_INK, align="left")
        yield from pager(
            canvas, Box(foot.right - 240, foot.y, 240, 44), self._page, -(-len(self._ids) // A_PAGE), self._turn
        )

    def _turn(self, page: int) -> None:
        shown = (past_evening(self.app.home, evening) for evening in self._ids[page * A_PAGE :][:A_PAGE])
        self._page, self._shown = page, list(filter(None, shown))

    def _open(self, evening: Evening) -> None:
        self.app.open(Podium(self.app, evening, just_ended=False))


def _paint_evening(evening: Evening, canvas: Canvas, box: Box, material: theme.Material) -> None:
    canvas.text(day_in_words(evening.day), Box(box.x + 18, box.y + 6, 260, 40), 27, theme.RED, "title", "left")
    games = say("evening.games", count=len(evening.results))
    canvas.text(games, Box(box.x + 18, box.y + 44, 260, 28), 19, theme.FADED_INK, align="left")
    for tied, cell in zip(steps(evening), row(Box(box.x + 290, box.y, box.w - 302, box.h), 3, 8), strict=False):
        canvas.picture(f"props/medal_{MEDALS[tied[0].place]}", around((cell.x + 22, cell.centery), 46, 46))
        faces = tied[:3]
        for number, standing in reversed(list(enumerate(faces))):
            canvas.portrait(standing.seat.portrait, (cell.x + 76 + 24 * number, cell.centery), 56)
        left = cell.x + 88 + 24 * len(faces)
        words = Box(left, cell.y + 6, cell.right - left, cell.h - 12)
        canvas.text(named([each.seat for each in tied], 3), words, 23, face="bold", align="left", wrap=True)
