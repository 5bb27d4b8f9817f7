"""The native window, and the one place where its coordinates become pixels."""

import sys
from contextlib import suppress

import pygame

from game.ui.geometry import HEIGHT, WIDTH, Point
from game.ui.paint.pictures import source
from game.ui.paint.shapes import rasterise

SMALLEST = (800, 480)
_TASK_BAR = 84  # with the title bar
_MAC = sys.platform == "darwin"
_NOTCH = 44  # a full-screen window stops short of a MacBook's camera


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Most of the screen, whatever its resolution.

    >>> opening_size((1366, 768)), opening_size((3200, 1800))
    ((1338, 684), (2752, 1548))
    """
    if desktop[1] <= 900:
        return desktop[0] * 98 // 100, desktop[1] - _TASK_BAR
    height = desktop[1] * 86 // 100
    width = min(desktop[0] * 94 // 100, height * 16 // 9)
    return width, min(height, width * HEIGHT // WIDTH + _TASK_BAR)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        size = size or opening_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window("Tivitti", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self._fullscreen = self._hand_cursor = self._filled_screen = False
        self._text_input = True  # as SDL starts
        self.native.get_surface()  # fixes the pixel format that pictures are converted to

    @property
    def surface(self) -> pygame.Surface:
        surface = self.native.get_surface()
        surface.set_alpha(None)  # a Mac's has an alpha channel, in which translucent pictures would leave black holes
        return surface

    @property
    def density(self) -> float:
        """Pixels to each of the window's own units: 2 on a Retina screen."""
        return self.surface.width / max(1, self.native.size[0])

    def to_pixel(self, position: Point) -> Point:
        return position[0] * self.density, position[1] * self.density

    def set_typing(self, typing: bool) -> None:
        """A held key repeats only in a text field. At the table it would call again, falsely."""
        pygame.key.set_repeat(*((400, 40) if typing else ()))

    def set_text_input(self, wanted: bool) -> None:
        """Only on screens with a text field, because an input method would swallow the call keys."""
        if wanted != self._text_input:
            self._text_input = wanted
            pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()

    def set_hand_cursor(self, hand: bool) -> None:
        if hand != self._hand_cursor:
            self._hand_cursor = hand
            with suppress(pygame.error):  # not every system has one
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW)

    def set_icon(self) -> None:
        self.native.set_icon(rasterise(source("icon"), (128, 128)))

    def follow_resize(self) -> bool:
        """Say whether the window is full screen now. SDL does not report a Mac's green button, but the size does."""
        width, height = self.native.size
        fills = any(width == w and 0 <= h - height <= _NOTCH for w, h in pygame.display.get_desktop_sizes())
        if _MAC and fills != self._filled_screen:
            self._filled_screen = fills
            self.set_fullscreen(fills)
        return self._fullscreen

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            self.native.set_fullscreen(desktop=True) if fullscreen else self.native.set_windowed()
