"""Sound effects. With no audio device the game plays silently."""

import random
from contextlib import suppress

import pygame

from game.assets import SOUNDS


class Audio:
    def __init__(self) -> None:
        self.volume = 0.0
        self._opened = False
        self._variations: dict[str, list[pygame.mixer.Sound]] = {}

    def open(self) -> None:
        """Opening the device is slow, so it waits until the first frame is up."""
        if not self._opened:
            self._opened = True
            with suppress(pygame.error):
                pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)

    def play(self, name: str) -> None:
        self.open()
        if not self.volume or not pygame.mixer.get_init():
            return
        if name not in self._variations:
            self._variations[name] = [pygame.mixer.Sound(path) for path in SOUNDS.glob(f"{name}-*.wav")]
        sound = random.choice(self._variations[name])
        sound.set_volume(self.volume)
        sound.play()
