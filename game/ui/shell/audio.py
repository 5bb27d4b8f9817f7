"""Sound effects. With no audio device the game plays silently."""

import random
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame

from game.assets import SOUNDS

_LONGEST_SILENCE = 12.0
_RETRY_AFTER = 10.0  # looking for a device that is not there can take longer than a frame


class Audio:
    def __init__(self) -> None:
        self.volume = 0.0
        self._tried_at = self._needed_at = -_LONGEST_SILENCE
        self._loaded: dict[Path, pygame.mixer.Sound] = {}

    def expect(self) -> None:
        """A sound may be near. Opening the device is slow, so it is best done while the mouse is still on its way."""
        self._needed_at = time.monotonic()
        if not pygame.mixer.get_init() and time.monotonic() - self._tried_at > _RETRY_AFTER:
            self._tried_at = time.monotonic()
            self._loaded.clear()  # they went with the device
            with suppress(pygame.error):
                pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)

    def close_if_silent(self) -> None:
        """An open device costs battery, and the next sound may find better ones, such as headphones."""
        if pygame.mixer.get_init() and time.monotonic() - self._needed_at > _LONGEST_SILENCE:
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if not self.volume:
            return
        self.expect()
        if not pygame.mixer.get_init():
            return
        if (file := random.choice(_variations(name))) not in self._loaded:
            self._loaded[file] = pygame.mixer.Sound(file)
        self._loaded[file].set_volume(self.volume)
        self._loaded[file].play()


@cache
def _files() -> list[Path]:
    return list(SOUNDS.rglob("*.wav"))


@cache
def _variations(name: str) -> list[Path]:
    return [file for file in _files() if file.as_posix().startswith(f"{SOUNDS.as_posix()}/{name}-")]
