"""Sleeping until a person or another thread wants something."""

import sys
from collections.abc import Callable
from functools import cache
from threading import Event

import pygame

_RING = pygame.event.custom_type()


class Doorbell(Event):
    """Any thread may `set` it."""

    _dozing = False

    def set(self) -> None:
        super().set()
        if self._dozing:
            pygame.event.post(pygame.Event(_RING))

    def doze(self, seconds: float) -> None:
        """Until it is set or the window has an event, which stays in the queue."""
        self._dozing = True
        try:
            if not self.is_set():
                _sdl_wait()(None, round(seconds * 1000))
        finally:
            self._dozing = False


@cache
def _sdl_wait() -> Callable[[None, int], int]:
    """`pygame.event.wait` wakes a thousand times a second. That of the SDL which pygame loaded blocks."""
    from ctypes import CDLL

    return CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__).SDL_WaitEventTimeout
