"""The pictures in sprites/ other than cards, rasterised at the size that they are shown."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game.assets import PORTRAITS, SPRITES
from game.ui.paint.rasteriser import RASTERISER
from game.ui.paint.shapes import Size, paint, rasterise, sketch
from game.ui.paint.theme import GOLD, INK, Colour

_DETAILED = 4000  # characters of SVG; a simpler drawing is quicker to rasterise than to read back
_MOOD = re.compile(r'<g class="(\w+)"[^>]*>(.*?)</g>', re.DOTALL)


def source(name: str) -> str:
    return (SPRITES / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=160)
def picture(name: str, size: Size, tint: Colour | None = None) -> Surface:
    """Fitted inside the size. Icons are white, so a tint gives them its colour."""
    drawn = _develop(source(name), size).convert_alpha()
    if tint:
        drawn.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return drawn


@lru_cache(maxsize=96)
def medallion(portrait: int, diameter: int, *, mood: str = "calm") -> Surface:
    return _framed(portrait, diameter, mood)


@lru_cache(maxsize=4)
def close_up(portrait: int, diameter: int, mood: str) -> Surface:
    """A medallion so large that few are worth keeping."""
    return _framed(portrait, diameter, mood)


def _framed(portrait: int, diameter: int, mood: str) -> Surface:
    rim = max(1, round(diameter * 0.045))
    middle, inner = diameter / 2, max(1, diameter - 2 * rim)
    ring = (
        f'<circle cx="{middle}" cy="{middle}" r="{middle - 0.5}" {paint("fill", GOLD)} {paint("stroke", (*INK, 150))}/>'
    )
    framed = sketch(ring, (diameter, diameter))
    framed.blit(_develop(_in_mood(portrait, mood), (inner, inner)), (rim, rim))
    return framed


def _in_mood(portrait: int, mood: str) -> str:
    """A portrait's file holds every mood, each in groups of its own."""
    svg = source(f"portraits/{(portrait - 1) % PORTRAITS + 1:02}")
    return _MOOD.sub(lambda group: group[2] if group[1] == mood else "", svg)


def _develop(svg: str, size: Size) -> Surface:
    return RASTERISER.develop(svg, size) if len(svg) > _DETAILED else rasterise(svg, size)
