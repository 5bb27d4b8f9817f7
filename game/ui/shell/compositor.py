"""Putting layers on the window. What stands still is painted once, and no frame is drawn unless something changed."""

from collections.abc import Sequence

import pygame

from game.storage.settings import Settings
from game.ui.paint.canvas import Canvas, forget_sizes
from game.ui.paint.geometry import Stage
from game.ui.paint.memory import return_freed_pictures
from game.ui.paint.rasteriser import RASTERISER
from game.ui.shell.layer import Layer
from game.ui.shell.toasts import Toast
from game.ui.shell.window import Window
from game.ui.widgets.text_field import TextField


class Compositor:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._fit()
        self._ready = False
        self._place = ""

    def refresh(self) -> None:
        self._stale = self._dirty = True

    def redraw(self) -> None:
        self._dirty = True

    def compose(self, layers: Sequence[Layer], settings: Settings) -> None:
        """`layers` are a scene and the dialogs over it."""
        if self._window.surface.size != self.stage.size:
            self._fit()
            layers[-1].pointer.cancel()
            forget_sizes()
            return_freed_pictures()
        if not self._stale:
            return
        self._place = layers[0].place
        canvas = Canvas(self._backdrop, self.stage, settings, self._place)
        canvas.table_top()
        for layer in layers:
            layer.controls = list(layer.compose(canvas))
            if layer is not layers[-1]:
                layer.draw_all(canvas)
                canvas.dim()
        self._stale = False

    def draw(self, top: Layer, toast: Toast | None, settings: Settings) -> bool:
        """Says whether there was anything new to draw."""
        if not self._dirty and self._ready == top.ready:  # the probe follows the frames, and reports `ready`
            return False
        self._dirty, self._ready, window = False, top.ready, self._window
        canvas = Canvas(window.surface, self.stage, settings, self._place)
        canvas.surface.blit(self._backdrop, (0, 0))
        top.draw_all(canvas)
        if toast:
            toast.draw(canvas, top.toast_point(), top.keep_clear())
        window.native.flip()
        RASTERISER.start()
        pointed = top.pointer.under(top.controls)
        window.set_hand_cursor(bool(pointed and pointed.enabled))
        window.set_typing(top.field is not None)
        window.set_text_input(any(isinstance(control, TextField) for control in top.controls))
        return True

    def _fit(self) -> None:
        self.stage = Stage(self._window.surface.size)
        self._backdrop = pygame.Surface(self.stage.size, 0, self._window.surface)  # all that `compose` painted
        self.refresh()
