"""The pause dialog."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.locales import say
from game.match import AnyMatch
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid
from game.ui.play.phone_marks import phones_button
from game.ui.play.seats import Seats
from game.ui.play.stopping import Stopping
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, frame


def saving_note(app: App) -> str:
    return say("pause.unsaved" if app.home.behind else "pause.saved")


class Pause(Layer):
    default = "button:resume"

    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match = match

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        app, record, room = self.app, self._match.record, frame(canvas, say("pause.title"), 720, 520)
        yield Action("resume", self.back, theme.BRASS, "play").button(Box(room.x, room.y, room.w, 76), 30)
        cells = grid(Box(room.x, room.y + 94, room.w, 228), 2, 3, 12)
        yield phones_button(app, cells.pop(1), theme.IVORY, 25)
        actions = [
            Action("seats", lambda: app.open(Seats(app, self._match)), icon="people"),
            Action("rules", partial(app.routes.rules, record.game, record.options), icon="book"),
            Action("settings", app.routes.settings, icon="settings"),
            Action("stop", lambda: app.open(Stopping(app, self._match, self.back)), icon="crown"),
            Action("menu", app.go, icon="home"),
        ]
        for action, cell in zip(actions, cells, strict=True):
            button = action.button(cell, 25)
            button.enabled = not (record.over and action.name in ("seats", "stop"))
            yield button
        canvas.text(saving_note(app), Box(room.x, room.bottom - 56, room.w, 56), 20, theme.FADED_INK, wrap=True)

    def shortcut(self, key: int) -> bool:
        if pressed := key in (pygame.K_p, pygame.K_PAUSE):
            self.back()
        return pressed
