"""The running program: a stack of layers, and one frame of the loop."""

from dataclasses import replace
from typing import Any

import pygame

from game.locales import say
from game.storage.home import Home
from game.storage.players import Players
from game.storage.settings import change_settings, load_settings
from game.table.thinker import ProcessThinker, Thinker
from game.ui._language import speak
from game.ui.audio import Audio
from game.ui.events import Press, dispatch
from game.ui.geometry import Stage
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas, forget_sizes
from game.ui.paint.memory import return_freed_pictures
from game.ui.paint.press import PRESS
from game.ui.toast import Toast
from game.ui.widgets.text_field import TextField
from game.ui.window import Window

_DISK_RETRY = 3.0  # seconds


class App:
    def __init__(self, window: Window, home: Home, thinker: Thinker | None = None) -> None:
        self.window = window
        self.home = home
        self.players = Players(home)
        self.thinker = thinker or ProcessThinker()
        self.audio = Audio()
        self.settings = load_settings(home)
        self._settings_unread = "settings" in home.unread
        self._disk_tried_at = 0.0
        self.layers: list[Layer] = []
        self.running = True
        self.clock = 0.0
        self.last_press: Press | None = None
        self.away = False  # the window has lost the focus
        self.by_keyboard = False  # so the focus is shown
        self.keys_explained = False
        self.toast: Toast | None = None
        self.stage = Stage(window.surface.size)
        self._backdrop = pygame.Surface(self.stage.size, 0, window.surface)  # all that `compose` painted
        self._stale = self._dirty = True
        self._ready = False
        self._postponed: Toast | None = None  # a notice that another message interrupted
        return_freed_pictures()
        PRESS.folder = home.folder / "cache"
        self._apply_settings()

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    @property
    def scene(self) -> Layer:
        return next(layer for layer in reversed(self.layers) if layer.name)

    def open(self, layer: Layer) -> None:
        if self.layers:
            self.top.suspend()
        self.layers.append(layer)
        self.hush()

    def close(self, layer: Layer) -> None:
        """Close this layer, and any over it."""
        while layer in self.layers:
            self.top.suspend()
            self.layers.pop().closed()
        if self.layers:
            self.top.resume()
        self.hush()

    def go(self, scene: Layer | None = None) -> None:
        """Return to the menu, and from there open this scene."""
        if len(self.layers) > 1:
            self.close(self.layers[1])
        if scene:
            self.open(scene)

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        self.home.catch_up()
        self.thinker.close()
        PRESS.stop()

    def change(self, **changes: Any) -> None:
        """Change settings, at once and for good."""
        self.settings = replace(self.settings, **changes)
        change_settings(self.home, **changes)
        self._apply_settings()

    def tell(self, text: str) -> None:
        if self.toast and self.toast.lasting:
            self._postponed = self.toast
        self.toast = Toast(text, 1.8 + len(text) / 22)
        self.refresh()

    def hush(self) -> None:
        """Take away a message that belonged to the moment before."""
        self.toast = self.toast if self.toast and self.toast.lasting else None
        self.refresh()

    def refresh(self) -> None:
        """Have the layers composed again."""
        self._stale = self._dirty = True

    def redraw(self) -> None:
        self._dirty = True

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """Take the events, let time pass, and draw if anything changed. Says whether it drew."""
        self.clock += seconds
        self._try_the_disk_again()
        for event in events:
            self._compose()  # each event meets the controls that the one before left
            dispatch(self, event)
        self._compose()
        self.top.drift(seconds) if self.away else self.top.update(seconds)
        self._update_toast(seconds)
        self._compose()
        if self._ready != self.top.ready:
            self._ready, self._dirty = self.top.ready, True
        if not self._dirty:
            return False
        self._draw()
        return True

    def _apply_settings(self) -> None:
        speak(self.settings.language)
        self.audio.volume = 0 if self.settings.muted else (self.settings.volume / 10) ** 1.5
        self.window.set_fullscreen(self.settings.fullscreen)
        self.refresh()

    def _try_the_disk_again(self) -> None:
        if self.clock - self._disk_tried_at < _DISK_RETRY:
            return
        self._disk_tried_at = self.clock
        if self.home.behind:
            self.home.catch_up()
        if self._settings_unread:
            settings = load_settings(self.home)
            if "settings" not in self.home.unread:
                self.settings, self._settings_unread = settings, False
                self._apply_settings()

    def _update_toast(self, seconds: float) -> None:
        if self.toast:
            self.toast.seconds_left -= seconds
            if self.toast.seconds_left <= 0:
                self.toast = None
                self.refresh()
        elif self._postponed:
            self.toast, self._postponed = self._postponed, None
            self.refresh()
        elif self.home.notices:
            notice = self.home.notices.pop(0)
            self.toast = Toast(say(f"notice.{notice.reason}", path=notice.path, keys=notice.keys), 10, lasting=True)
            self.redraw()

    def _compose(self) -> None:
        if self.window.surface.size != self.stage.size:
            self.stage = Stage(self.window.surface.size)
            self._backdrop = pygame.Surface(self.stage.size, 0, self.window.surface)
            self.top.pointer.cancel()
            forget_sizes()
            self.refresh()
        if not self._stale:
            return
        canvas = Canvas(self._backdrop, self.stage, self.settings)
        canvas.table_top()
        for layer in self.layers[self.layers.index(self.scene) :]:
            layer.controls = list(layer.compose(canvas))
            if layer is not self.top:
                layer.draw_all(canvas)
                canvas.dim()
        self._stale = False

    def _draw(self) -> None:
        self._dirty = False
        canvas = Canvas(self.window.surface, self.stage, self.settings)
        canvas.surface.blit(self._backdrop, (0, 0))
        self.top.draw_all(canvas)
        if self.toast:
            self.toast.draw(canvas, self.top.toast_point(), self.top.keep_clear())
        self.window.native.flip()
        PRESS.start()
        pointed = self.top.pointer.under(self.top.controls)
        self.window.set_hand_cursor(bool(pointed and pointed.enabled))
        self.window.set_typing(self.top.field is not None)
        self.window.set_text_input(any(isinstance(control, TextField) for control in self.top.controls))
