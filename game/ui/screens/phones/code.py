"""The QR code."""

from functools import lru_cache

import pygame
import qrcode
from pygame import Surface

from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box


def paint_code(canvas: Canvas, box: Box, url: str) -> None:
    """Black on white and a whole number of pixels to a module, which is what a camera reads best."""
    modules, rect = _modules(url), canvas.stage.to_rect(box)
    code = pygame.transform.scale_by(modules, max(1, min(rect.size) // modules.width))
    canvas.surface.blit(code, code.get_rect(center=rect.center))


@lru_cache(maxsize=1)
def _modules(url: str) -> Surface:
    # The least error correction gives the largest modules, and a screen has no smudges.
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=4)
    code.add_data(url)
    rows = code.get_matrix()
    greys = b"".join(b"\x00\x00\x00" if dark else b"\xff\xff\xff" for row in rows for dark in row)
    return pygame.image.frombytes(greys, (len(rows), len(rows)), "RGB").convert()
