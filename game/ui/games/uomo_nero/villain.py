"""The Uomo nero himself. He lurks in the same place whoever holds his card, and comes for the loser at the end."""

import math

import pygame

from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.paint.pictures import picture

SIZE = 180, 270
CREEP = 1.3  # seconds


def lair(area: Box, height: float) -> Box:
    return around((area.right - SIZE[0] / 2 - 14, height), *SIZE)


def paint_villain(canvas: Canvas, start: Box, end_x: float, share: float, fidget: float) -> None:
    """On tiptoe, `share` of the way to `end_x`. `fidget` is a clock that runs while something else moves."""
    step = math.sin(share * math.tau * 2) + 0.35 * math.sin(fidget * 7)
    x, y = start.centerx + (end_x - start.centerx) * share, start.centery - abs(step) * 9
    figure = picture("villains/uomo_nero", canvas.stage.to_rect(start).size)
    canvas.halo(around((x + 6, start.bottom - 8), start.w * 0.6, 22), 11, 10, (0, 0, 0, 120))
    if round(step * 5):
        figure = pygame.transform.rotozoom(figure, step * 5, 1)
    canvas.surface.blit(figure, figure.get_rect(center=canvas.stage.to_pixel((x, y))))
