"""A Mac's window surface has an alpha channel. Every screen must look the same on one."""

import pygame
import pytest

from game.ui.paint.geometry import Stage
from tests.ui.every_screen import visit_every_screen
from tests.ui.sitting import Sitting


class MacWindow:
    def __init__(self, native):
        self._native = native
        self._surface = pygame.Surface(native.size, pygame.SRCALPHA)

    def get_surface(self):
        return self._surface

    def __getattr__(self, name):
        return getattr(self._native, name)


class Comparing(Sitting):
    """Draws each new screen that a click leads to on both kinds of surface."""

    def __init__(self, folder):
        super().__init__(folder, (800, 480))
        self.same = {}

    def click(self, *places):
        for place in places:
            self.compare()
            super().click(place)
        self.compare()

    def compare(self):
        top = self.app.top
        screen = type(top).__name__, *sorted({control.name.rstrip("0123456789") for control in top.controls})
        if screen not in self.same:
            native = self.app.window.native
            self.same[screen] = self.drawn_in(MacWindow(native)) == self.drawn_in(native)

    def drawn_in(self, native):
        real, self.app.window.native = self.app.window.native, native
        self.app._compositor.stage = Stage((1, 1))  # as after a resize, so that the backdrop is made anew
        try:
            self.send()
            return self.pixels()
        finally:
            self.app.window.native = real  # other tests share the window


@pytest.mark.usefixtures("flat_cards")
def test_every_screen_is_the_same_to_the_pixel(tmp_path):
    sitting = Comparing(tmp_path)
    visit_every_screen(sitting)
    assert len({screen[0] for screen in sitting.same}) > 15
    assert [screen for screen, same in sitting.same.items() if not same] == []
