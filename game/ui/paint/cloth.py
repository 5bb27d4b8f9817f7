"""The table itself: a cloth under a lamp, inside a wooden edge."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.assets import SPRITES
from game.ui.paint.shapes import Size, sketch

EDGE = 13

_LAMP = (
    '<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="32" cy="30" r="47"><stop offset=".3" '
    'stop-color="#FFFFFF"/><stop offset="1" stop-color="#787878"/></radialGradient>'
    '<rect x="-1" y="-1" width="66" height="66" fill="url(#lamp)"/>'
)


@lru_cache(maxsize=1)
def table_top(cloth: str, size: Size, unit: float) -> Surface:
    top = pygame.transform.smoothscale(sketch(_LAMP, (64, 64)).convert(), size)
    _tile(top, weave(cloth, max(16, round(256 * max(1, unit)))), top.get_rect(), pygame.BLEND_RGB_MULT)
    _add_edge(top, max(2, round(EDGE * unit)))
    return top


@lru_cache(maxsize=8)
def weave(cloth: str, side: int) -> Surface:
    return pygame.transform.smoothscale(_load(cloth), (side, side))


def _add_edge(top: Surface, edge: int) -> None:
    width, height = top.size
    plank = pygame.transform.smoothscale(_load("wood"), (edge * 40, edge))
    for strip in (Rect(0, 0, edge, height), Rect(width - edge, 0, edge, height)):
        _tile(top, pygame.transform.rotate(plank, 90), strip)
    for strip in (Rect(0, 0, width, edge), Rect(0, height - edge, width, edge)):
        _tile(top, plank, strip)
    inner = top.get_rect().inflate(-2 * edge, -2 * edge)
    pygame.draw.rect(top, (176, 128, 62), inner.inflate(2, 2), 1)
    # The edge stands proud of the cloth and shades it.
    for depth in range(edge):
        ring = inner.inflate(-2 * depth, -2 * depth)
        light = (round(255 - 130 * (1 - depth / edge) ** 2),) * 3
        sides = [(ring.x, ring.y, ring.w, 1), (ring.x, ring.bottom - 1, ring.w, 1)]
        for side in (*sides, (ring.x, ring.y, 1, ring.h), (ring.right - 1, ring.y, 1, ring.h)):
            top.fill(light, side, pygame.BLEND_RGB_MULT)


def _load(name: str) -> Surface:
    return pygame.image.load(SPRITES / "cloths" / f"{name}.png").convert()


def _tile(target: Surface, tile: Surface, area: Rect, blend: int = 0) -> None:
    for x in range(area.x, area.right, tile.width):
        for y in range(area.y, area.bottom, tile.height):
            target.blit(tile, (x, y), special_flags=blend)
