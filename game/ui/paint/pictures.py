"""The pictures in sprites/ other than cards, rasterised at the size that they are shown."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.assets import PORTRAITS, SPRITES
from game.ui.paint.rasteriser import RASTERISER
from game.ui.paint.shapes import Size, paint, rasterise
from game.ui.paint.theme import GOLD, INK, Colour

_DETAILED = 4000  # characters of SVG; a simpler drawing is quicker to rasterise than to read back
_MOOD = re.compile(r'<g class="(\w+)"[^>]*>(.*?)</g>', re.DOTALL)


def source(name: str) -> str:
    return (SPRITES / f"{name}.svg").read_text(encoding="utf-8")


class Picture(NamedTuple):
    name: str
    size: Size

    def drawing(self) -> tuple[str, Size]:
        return source(self.name), self.size


@lru_cache(maxsize=160)
def picture(name: str, size: Size, tint: Colour | None = None) -> Surface:
    """Fitted inside the size. Icons are white, so a tint gives them its colour."""
    svg = source(name)
    drawn = (RASTERISER.take(Picture(name, size)) if len(svg) > _DETAILED else rasterise(svg, size)).convert_alpha()
    if tint:
        drawn.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return drawn


class Likeness(NamedTuple):
    """A portrait in one mood, for a medallion of this diameter."""

    portrait: int
    diameter: int
    mood: str

    @property
    def rim(self) -> int:
        return max(1, round(self.diameter * 0.045))

    def drawing(self) -> tuple[str, Size]:
        """A portrait's file holds every mood, each in groups of its own."""
        svg, side = source(f"portraits/{(self.portrait - 1) % PORTRAITS + 1:02}"), max(1, self.diameter - 2 * self.rim)
        return _MOOD.sub(lambda group: group[2] if group[1] == self.mood else "", svg), (side, side)


class Frame(NamedTuple):
    """The golden disc behind a likeness."""

    diameter: int

    def drawing(self) -> tuple[str, Size]:
        side, colours = self.diameter, f"{paint('fill', GOLD)} {paint('stroke', (*INK, 150))}"
        disc = f'<circle cx="{side / 2}" cy="{side / 2}" r="{side / 2 - 0.5}" {colours}/>'
        return f'<svg viewBox="0 0 {side} {side}">{disc}</svg>', (side, side)


@lru_cache(maxsize=96)
def medallion(portrait: int, diameter: int, *, mood: str = "calm") -> Surface:
    return _framed(Likeness(portrait, diameter, mood))


@lru_cache(maxsize=4)
def close_up(portrait: int, diameter: int, mood: str) -> Surface:
    """A medallion so large that few are worth keeping."""
    return _framed(Likeness(portrait, diameter, mood))


def _framed(face: Likeness) -> Surface:
    framed = RASTERISER.take(Frame(face.diameter)).convert_alpha()
    framed.blit(RASTERISER.take(face).convert_alpha(), (face.rim, face.rim))  # only like on like is vectorised
    return framed
