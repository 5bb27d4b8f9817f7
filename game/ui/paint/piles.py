"""The cards under the top of a pile, of which only the edges show."""

import math
from functools import lru_cache

from pygame import Surface

from game.ui.paint.cards import CORNER, aspect
from game.ui.paint.shapes import sketch

STEP = -0.006, -0.015  # from one layer to the next, in card widths
_DISORDER = (0.9, -1, 0.45, -0.6, 1, -0.3, 0.7)


def layers(count: int) -> int:
    """How many edges show under the top card of so many.

    >>> [layers(count) for count in (1, 2, 3, 5, 10, 20, 40)]
    [0, 1, 2, 3, 4, 6, 7]
    """
    return min(len(_DISORDER), round(1.3 * math.sqrt(max(0, count - 1))))


@lru_cache(maxsize=24)
def edges(width: int, french: bool, depth: int, askew: float) -> Surface:
    """To be centred on the top card. No layer is turned by more than `askew` degrees."""
    height, margin = width * aspect(french), round(width * 0.2)
    size = width + 2 * margin, round(height) + 2 * margin
    body = ""
    for layer in range(depth):
        x, y = (side / 2 - step * width * (depth - layer) for side, step in zip(size, STEP, strict=True))
        card = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="{width * CORNER}"'
        body += f'<g transform="translate({x} {y}) rotate({askew * _DISORDER[layer]})">'
        if not layer:
            body += f'<rect {card} transform="translate({width * 0.02} {width * 0.03})" fill-opacity=".35"/>'
        body += f'<rect {card} fill="#F6EEDA" stroke="#8C7E62" stroke-width="{max(0.7, width / 150)}"/></g>'
    return sketch(body, size)
