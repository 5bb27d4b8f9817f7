"""The table itself: a cloth under a lamp, inside a wooden edge."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.assets import SPRITES
from game.ui.paint.pictures import picture
from game.ui.paint.shapes import Size

EDGE = 13
CHRISTMAS = "red"


@lru_cache(maxsize=1)
def table_top(cloth: str, size: Size, unit: float) -> Surface:
    top = pygame.transform.smoothscale(_load("lamp"), size)
    tile(top, weave(cloth, max(16, round(256 * max(1, unit)))), top.get_rect(), pygame.BLEND_RGB_MULT)
    _add_edge(top, max(2, round(EDGE * unit)))
    if cloth == CHRISTMAS:
        _add_garland(top, max(2, round(36 * unit)))
    return top


@lru_cache(maxsize=8)
def weave(cloth: str, side: int) -> Surface:
    return pygame.transform.smoothscale(_load(cloth), (side, side))


def _add_edge(top: Surface, edge: int) -> None:
    width, height = top.size
    plank = pygame.transform.smoothscale(_load("wood"), (edge * 40, edge))
    for strip in (Rect(0, 0, edge, height), Rect(width - edge, 0, edge, height)):
        tile(top, pygame.transform.rotate(plank, 90), strip)
    for strip in (Rect(0, 0, width, edge), Rect(0, height - edge, width, edge)):
        tile(top, plank, strip)
    inner = top.get_rect().inflate(-2 * edge, -2 * edge)
    pygame.draw.rect(top, (176, 128, 62), inner.inflate(2, 2), 1)
    # The edge stands proud of the cloth and shades it.
    for depth in range(edge):
        ring = inner.inflate(-2 * depth, -2 * depth)
        light = (round(255 - 130 * (1 - depth / edge) ** 2),) * 3
        sides = [(ring.x, ring.y, ring.w, 1), (ring.x, ring.bottom - 1, ring.w, 1)]
        for side in (*sides, (ring.x, ring.y, 1, ring.h), (ring.right - 1, ring.y, 1, ring.h)):
            top.fill(light, side, pygame.BLEND_RGB_MULT)


def _add_garland(top: Surface, depth: int) -> None:
    length = picture("cloths/garland", (8 * depth, depth))
    width, height = top.size
    sides = (0, 0, depth, height), (width - depth, 0, depth, height), (0, height - depth, width, depth)
    for turn, strip in zip((90, 270, 180, 0), (*sides, (0, 0, width, depth)), strict=True):
        tile(top, pygame.transform.rotate(length, turn), Rect(strip))


def _load(name: str) -> Surface:
    return pygame.image.load(SPRITES / "cloths" / f"{name}.png").convert()


def tile(target: Surface, piece: Surface, area: Rect, blend: int = 0) -> None:
    for x in range(area.x, area.right, piece.width):
        for y in range(area.y, area.bottom, piece.height):
            target.blit(piece, (x, y), special_flags=blend)
