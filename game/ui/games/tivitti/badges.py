"""What only a live table shows: the time left to call."""

import math
from functools import lru_cache

from pygame import Surface

from game.ui.paint import shapes, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around

STEPS = 48  # in which the ring runs out


def paint_time_left(canvas: Canvas, card: Box, steps: int) -> None:
    """A ring on the corner of the card just played. It runs alike after right and wrong plays."""
    side = min(52, max(34, card.w * 0.52))
    badge = around((card.right - side * 0.4, card.y + side * 0.05), side, side).clamp(canvas.cloth_area)
    rect = canvas.stage.to_rect(badge)
    canvas.surface.blit(_ring(rect.w, steps), rect)
    canvas.icon("eye", badge.center, side * 0.46, theme.CREAM)


@lru_cache(maxsize=STEPS + 1)
def _ring(pixels: int, steps: int) -> Surface:
    middle, radius, angle = pixels / 2, pixels * 0.37, math.tau * min(0.9999, steps / STEPS)
    end = f"{middle - radius * math.sin(angle):.3f} {middle - radius * math.cos(angle):.3f}"
    arc = f"M{middle} {middle - radius}A{radius} {radius} 0 {int(angle > math.pi)} 0 {end}"
    return shapes.sketch(
        f'<circle cx="{middle}" cy="{middle}" r="{middle - 0.5}" {shapes.paint("fill", theme.INK)}/>'
        f'<path d="{arc}" fill="none" stroke-width="{pixels * 0.15}" {shapes.paint("stroke", theme.GOLD)}/>',
        (pixels, pixels),
    )
