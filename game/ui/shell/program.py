"""The running program: a stack of layers, and one frame of the loop. Layers know it as an `App`."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pygame

from game import locales
from game.club.people import Players
from game.storage.home import Home
from game.storage.machine import store_window_size
from game.storage.recovery import take_back
from game.storage.settings import change_settings, load_settings, settings_unread
from game.storage.skill import due_names
from game.table.thinker import ProcessThinker, Thinker
from game.ui.paint.geometry import Stage
from game.ui.paint.memory import keep_large_pictures_apart
from game.ui.paint.rasteriser import RASTERISER
from game.ui.shell.audio import Audio
from game.ui.shell.compositor import Compositor
from game.ui.shell.doorbell import Doorbell
from game.ui.shell.events import dispatch
from game.ui.shell.language import speak
from game.ui.shell.layer import App, InputMode, Layer
from game.ui.shell.routes import Routes
from game.ui.shell.toasts import Toast, Toasts
from game.ui.shell.window import Window
from game.ui.widgets.pointer import Pointer

if TYPE_CHECKING:
    from game.club.reckoner import Reckoner
    from game.phones import Phones

_DISK_RETRY = 3.0  # seconds
_SETTLING = 1.0  # after the launch, before the coach takes up the deals that were left
_RESIZING = 0.2  # a size is stored once it has lasted so long


class Program:
    def __init__(
        self,
        window: Window,
        home: Home,
        routes: Callable[[App], Routes],
        thinker: Thinker | None = None,
        backroom: Thinker | None = None,
    ) -> None:
        self.window = window
        self.home = home
        take_back(home)
        self.routes = routes(self)
        self.players = Players(home)
        self.thinker: Thinker = thinker or ProcessThinker()
        self._backroom, self._settled = backroom, False
        self._reckoner: Reckoner | None = None
        self.audio = Audio()
        self.settings = load_settings(home)
        self._settings_unread = settings_unread(home)
        self._disk_tried_at = 0.0
        self._size = window.own_size
        self._resized_at: float | None = None
        self.layers: list[Layer] = []
        self.running = True
        self.clock = 0.0
        self.attended = False  # people are playing from elsewhere, so the game needs no focus
        self.phones: Phones | None = None
        self.phones_address = ""
        self.woken = Doorbell()
        self.input = InputMode()
        self._toasts = Toasts(home)
        self._compositor = Compositor(window)
        keep_large_pictures_apart()
        RASTERISER.folder = home.cache
        self._apply_settings()

    @property
    def reckoner(self) -> "Reckoner":
        if not self._reckoner:
            from game.club.reckoner import Reckoner
            from game.table.backroom import Backroom

            self._reckoner = Reckoner(self.home, self._backroom or Backroom(self.woken.set))
        return self._reckoner

    @property
    def stage(self) -> Stage:
        return self._compositor.stage

    @property
    def toast(self) -> Toast | None:
        return self._toasts.current

    @property
    def pointer(self) -> Pointer:
        return self.top.pointer

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    @property
    def scene(self) -> Layer:
        return next(layer for layer in reversed(self.layers) if layer.name)

    @property
    def stopped(self) -> bool:
        return self.input.away and not self.attended

    def open(self, layer: Layer) -> None:
        if self.layers:
            self.top.suspend()
        self.layers.append(layer)
        self.hush()

    def close(self, layer: Layer) -> None:
        while layer in self.layers:
            self.top.suspend()
            self.layers.pop().closed()
        if self.layers:
            self.top.resume()
        self.hush()

    def go(self, scene: Layer | None = None) -> None:
        if len(self.layers) > 1:
            self.close(self.layers[1])
        if scene:
            self.open(scene)

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        self.switch_phones_off()
        self._keep_window_size(after=0)
        self.home.catch_up()
        self.thinker.close()
        if self._reckoner:
            self._reckoner.close()
        RASTERISER.stop()

    def switch_phones_off(self) -> None:
        if self.phones:
            self.phones.close()
            self.phones = None
            self._attend(False)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        change_settings(self.home, **changes)
        self._apply_settings()

    def tell(self, text: str) -> None:
        self._toasts.tell(text)
        self.refresh()

    def hush(self) -> None:
        self._toasts.hush()
        self.refresh()

    def refresh(self) -> None:
        self._compositor.refresh()

    def redraw(self) -> None:
        self._compositor.redraw()

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """Take the events, let time pass, and draw if anything changed. Says whether it drew."""
        self.clock += seconds
        self._try_the_disk_again()
        self._keep_window_size(after=_RESIZING)
        for event in events:
            self._compose()  # each event meets the controls that the one before left
            dispatch(self, event)
        self._hear_phones()
        for layer in self.layers.copy():
            layer.tick(seconds)
        self._compose()
        self.top.drift(seconds) if self.stopped else self.top.update(seconds)
        if self._toasts.update(seconds):
            self.refresh()
        self._compose()
        drawn = self._compositor.draw(self.top, self.toast, self.settings)
        if self.phones:
            self.phones.tell()  # last, or the threads that answer twenty phones would hold up the drawing
        if not drawn:  # so that their reading and writing hold up nothing that moves
            locales.read_ahead()
            self._reckon()
        return drawn

    def _reckon(self) -> None:
        left_over = False
        if not self._settled and self.clock >= _SETTLING:
            self._settled, left_over = True, bool(due_names(self.home))
        if (self._reckoner or left_over) and self.reckoner.work():
            self.woken.set()

    def _compose(self) -> None:
        self._compositor.compose(self.layers[self.layers.index(self.scene) :], self.settings)

    def _hear_phones(self) -> None:
        if phones := self.phones:
            phones.settings = self.settings
            if phones.hear():
                self._attend(phones.in_use)

    def _attend(self, attended: bool) -> None:
        self.attended = attended
        self.window.keep_awake(attended)
        self.refresh()

    def _apply_settings(self) -> None:
        speak(self.settings.language)
        self.audio.volume = 0 if self.settings.muted else (self.settings.volume / 10) ** 1.5
        self.window.set_fullscreen(self.settings.fullscreen)
        self.refresh()

    def _keep_window_size(self, after: float) -> None:
        size = self.window.own_size
        if size != self._size:
            self._size, self._resized_at = size, self.clock
        if self._resized_at is not None and self.clock - self._resized_at >= after:
            self._resized_at = None
            store_window_size(self.home, size)

    def _try_the_disk_again(self) -> None:
        if self.clock - self._disk_tried_at < _DISK_RETRY:
            return
        self._disk_tried_at = self.clock
        if self.home.behind:
            self.home.catch_up()
        if self._settings_unread:
            settings = load_settings(self.home)
            if not settings_unread(self.home):
                self.settings, self._settings_unread = settings, False
                self._apply_settings()
