"""The pause dialog."""

from collections.abc import Iterator

import pygame

from game.locales import say
from game.record import AnyRecord
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column
from game.ui.play.phone_marks import phones_button
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, frame


def saving_note(app: App) -> str:
    return say("pause.unsaved" if app.home.behind else "pause.saved")


class Pause(Layer):
    default = "button:resume"

    def __init__(self, app: App, record: AnyRecord) -> None:
        super().__init__(app)
        self._record = record

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("pause.title"), 480, 566)
        actions = [
            Action("resume", self.back, theme.BRASS, "play"),
            Action("rules", lambda: self.app.routes.rules(self._record.game, self._record.options), icon="book"),
            Action("settings", self.app.routes.settings, icon="settings"),
            Action("menu", self.app.go, icon="home"),
        ]
        cells = list(column(Box(room.x + 20, room.y, room.w - 40, 366), 5, 14))
        yield phones_button(self.app, cells.pop(2), theme.IVORY, 25)
        for action, cell in zip(actions, cells, strict=True):
            yield action.button(cell, 25)
        canvas.text(saving_note(self.app), Box(room.x, room.bottom - 60, room.w, 60), 20, theme.FADED_INK, wrap=True)

    def shortcut(self, key: int) -> bool:
        if pressed := key in (pygame.K_p, pygame.K_PAUSE):
            self.back()
        return pressed
