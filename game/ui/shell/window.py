"""The native window, and the one place where its coordinates become pixels."""

import sys
from contextlib import suppress

import pygame

from game.ui.paint.geometry import HEIGHT, WIDTH, Point
from game.ui.paint.pictures import source
from game.ui.paint.shapes import rasterise

SMALLEST = (800, 480)
_SPARE_HEIGHT = 84  # beyond the stage's own proportions
_MAC = sys.platform == "darwin"
_NOTCH = 44  # a full-screen window stops short of a MacBook's camera


def _room(desktop: tuple[int, int]) -> pygame.Rect:
    """What the title bar and the task bar or Dock leave free. They grow with the scaling, and so with the screen."""
    above, below = (70, 100) if _MAC else (desktop[1] * 55 // 1000, desktop[1] * 9 // 100)
    return pygame.Rect(desktop[0] // 100, above, desktop[0] * 98 // 100, desktop[1] - above - below)


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Most of the screen, whatever its resolution."""
    room = _room(desktop)
    width = room.w if desktop[1] <= 900 else min(desktop[0] * 94 // 100, room.h * 16 // 9)
    return width, min(room.h, width * HEIGHT // WIDTH + _SPARE_HEIGHT)


class Window:
    def __init__(self, size: tuple[int, int] | None = None, *, last_size: tuple[int, int] | None = None) -> None:
        """`last_size` is taken as far as today's screen has room for it."""
        desktop = pygame.display.get_desktop_sizes()[0]
        room = _room(desktop)
        if last_size and not size:
            size = max(SMALLEST[0], min(last_size[0], room.w)), max(SMALLEST[1], min(last_size[1], room.h))
        size = size or opening_size(desktop)
        place = pygame.Rect((0, 0), size).move_to(center=room.center).clamp((0, 0), desktop)
        self.native = pygame.Window("Tivitti", size, place.topleft, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.own_size = self.native.size  # when it is not full screen
        self._fullscreen = self._hand_cursor = self._filled_screen = False
        self._text_input = True  # as SDL starts
        self.set_icon()
        self.keep_awake(False)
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

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screensaver and sleep, as while people play on their phones and nobody touches the laptop."""
        pygame.display.set_allow_screensaver(not awake)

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
        self.native.set_icon(rasterise(source("icon"), (512, 512) if _MAC else (128, 128)))  # the Dock shows it large

    def follow_resize(self) -> bool:
        """Say whether the window is full screen now. SDL does not report a Mac's green button, but the size does."""
        width, height = self.native.size
        fills = any(width == w and 0 <= h - height <= _NOTCH for w, h in pygame.display.get_desktop_sizes())
        if _MAC and fills != self._filled_screen:
            self._filled_screen = fills
            self.set_fullscreen(fills)
        if not self._fullscreen:
            self.own_size = width, height
        return self._fullscreen

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            self.native.set_fullscreen(desktop=True) if fullscreen else self.native.set_windowed()
