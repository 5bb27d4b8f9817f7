"""Whose work the program is: a page in plain words and, in an executable, the full notices after it."""

import textwrap
from collections.abc import Iterator

import pygame

from game import __version__
from game.assets import LICENCES
from game.locales import say
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import MIDDLE, Box, around, column, row
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, heading

_LINES = 26  # in each of a page's two columns
_LETTERS = 84


class Licences(Layer):
    name = "licences"
    default = "button:next_page"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        notices = LICENCES.read_text(encoding="utf-8") if LICENCES.exists() else ""
        lines = [part for line in notices.splitlines() for part in textwrap.wrap(line, _LETTERS) or [""]]
        self._pages = [lines[first : first + 2 * _LINES] for first in range(0, len(lines), 2 * _LINES)]
        self._page = 0

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.licences"), self.back)
        canvas.panel(PAGE)
        room = Box(PAGE.x + 32, PAGE.y + 20, PAGE.w - 64, PAGE.h - 94)
        self._paint_notices(canvas, room) if self._page else self._paint_summary(canvas, room.inflate(-160, -20))
        yield from pager(
            canvas, around((MIDDLE, PAGE.bottom - 40), 300, 48), self._page, len(self._pages) + 1, self._turn
        )

    def _paint_summary(self, canvas: Canvas, room: Box) -> None:
        versions = {"version": __version__, "pygame": pygame.version.ver}
        parts = ("ours", "pygame", "others", "in_full" if self._pages else "in_packages")
        for part, box in zip(parts, column(room, len(parts), 8), strict=True):
            title = Box(box.topleft, (box.w, 38))
            canvas.text(say(f"licences.{part}.title", **versions), title, 27, theme.RED, "title", "left")
            words = Box(title.bottomleft, (box.w, box.h - title.h))
            canvas.text(say(f"licences.{part}.text"), words, 22, align="left", wrap=True, top=True)

    def _paint_notices(self, canvas: Canvas, room: Box) -> None:
        places = [place for half in row(room, 2, 28) for place in column(half, _LINES)]
        for line, place in zip(self._pages[self._page - 1], places, strict=False):
            canvas.text(line, place, 15, align="left")

    def _turn(self, page: int) -> None:
        self._page = page
