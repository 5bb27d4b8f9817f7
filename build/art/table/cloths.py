"""Seamless textures for the table. Each is one field of tones from 0 to 1, coloured through a ramp."""

import io
from collections.abc import Iterator

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.float64]
SIDE = 256

# Right half of the damask's pomegranate spray, drawn about the origin.
DAMASK_HALF = (
    "M0-92C9-80 11-70 0-58ZM3-54C6-68 16-74 26-72C20-66 20-54 3-54Z"
    "M0-40L5-47L7-39L15-43L11-31C34-22 34 14 0 18V12C26 9 27-20 0-27Z"
    "M0-21L5-14L0-7ZM0-4L5 2L0 8ZM9-15L15-6L9 1L4-6Z"
    "M2 30C30 24 46 0 38-24C34-36 36-46 27-54C44-52 48-40 47-32C51-35 52-40 52-44C60-32 57-20 53-13"
    "C58-14 62-18 64-22C66-4 56 6 48 11C52 13 57 12 61 10C50 30 24 26 2 36Z"
    "M2 42C16 32 42 32 44 48C45 60 28 64 25 54C30 58 37 54 35 48C31 39 14 41 2 50Z"
    "M4 55C16 52 22 62 19 73C12 70 6 66 4 55ZM0 58C9 70 8 80 0 94ZM0 22L4 25L0 28Z"
)
STAR = "M0-13L3-6L8-8L6-3L13 0L6 3L8 8L3 6L0 13L-3 6L-8 8L-6 3L-13 0L-6-3L-8-8L-3-6Z"


def _noise(seed: int, along_x: float, along_y: float, width: int = SIDE, height: int = SIDE) -> Field:
    """Unit noise blurred by the given pixels. Blurring in frequency space wraps round, so it has no seam."""
    white = np.random.default_rng(seed).standard_normal((height, width))
    fy, fx = np.fft.fftfreq(height)[:, None], np.fft.fftfreq(width)[None, :]
    blur = np.exp(-2 * np.pi**2 * ((fx * along_x) ** 2 + (fy * along_y) ** 2))
    smooth = np.fft.ifft2(np.fft.fft2(white) * blur).real
    return np.asarray((smooth - smooth.mean()) / smooth.std(), dtype=np.float64)


def _threads(seed: int, pitch: int) -> Field:
    """Plain weave: uneven warp and weft threads passing over each other in turn."""
    y, x = np.indices((SIDE, SIDE))
    warp = _noise(seed, 0.5, 7) + 1.2 * np.sin(np.pi * (x % pitch + 0.5) / pitch)
    weft = _noise(seed + 1, 7, 0.5) + 1.2 * np.sin(np.pi * (y % pitch + 0.5) / pitch)
    over = (x // pitch + y // pitch) % 2 == 0
    cloth = np.where(over, 0.75 * warp + 0.25 * weft + 0.25, 0.25 * warp + 0.75 * weft)
    return np.asarray(cloth - cloth.mean(), dtype=np.float64)


def felt() -> Field:
    fibres = _noise(1, 1.6, 0.4) + _noise(2, 0.4, 1.6)
    return 0.5 + 0.045 * _noise(3, 0.45, 0.45) + 0.025 * fibres + 0.012 * _noise(4, 3, 3)


def damask() -> Field:
    """The figure differs from the ground only in sheen and thread direction, as on real damask."""
    sprays = "".join(
        f'<path transform="translate({x} {y}) scale({side * 1.1} 1.1)" d="{DAMASK_HALF}"/>'
        for x, y in ((128, 128), (0, 0), (256, 0), (0, 256), (256, 256))
        for side in (1, -1)
    )
    stars = "".join(
        f'<path transform="translate({x} {y})" d="{STAR}"/>' for x, y in ((128, 0), (128, 256), (0, 128), (256, 128))
    )
    svg = f'<svg viewBox="0 0 256 256"><g fill="#FFFFFF">{sprays}{stars}</g></svg>'
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (SIDE, SIDE))
    figure: Field = pygame.surfarray.array_alpha(picture).T / 255
    relief = figure - np.roll(figure, 1, axis=0)
    grain = figure * _noise(5, 2.5, 0.3) + (1 - figure) * _noise(6, 0.3, 2.5)
    return 0.44 + 0.13 * figure + 0.05 * relief + 0.035 * grain + 0.02 * _threads(7, 2)


def diamond_twill() -> Field:
    y, x = np.indices((SIDE, SIDE))
    from_centre = np.abs(x % 64 - 32) + np.abs(y % 64 - 32)
    ribs: Field = np.cos(2 * np.pi * from_centre / 8)
    return 0.5 + 0.075 * ribs + 0.06 * _threads(9, 2) + 0.02 * _noise(11, 0.4, 0.4)


def checked_linen() -> Field:
    at = np.arange(SIDE) % 128
    stripes = 1.0 * (at < 48) + 1.1 * np.isin(at, (82, 83, 92, 93))
    checks: Field = stripes[:, None] + stripes[None, :]
    return 0.33 + 0.15 * checks + 0.06 * _threads(12, 2) + 0.02 * _noise(14, 0.4, 0.4)


def walnut() -> Field:
    size = (512, 64)
    y = np.arange(64)[:, None]
    rings: Field = np.sin(2 * np.pi * (y * 7 / 64 + 0.55 * _noise(20, 48, 7, *size)))
    late_wood = ((rings + 1) / 2) ** 3
    pores = np.clip(_noise(21, 3, 0.3, *size) - 1.3, 0, None)
    streaks = 0.06 * _noise(22, 60, 2.5, *size) + 0.045 * _noise(23, 22, 0.45, *size)
    return 0.58 - 0.17 * late_wood - 0.09 * pores + streaks


def _png(tones: Field, ramp: str) -> bytes:
    """A 64-colour PNG whose palette runs through the ramp's colours from dark to light."""
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in ramp.split()])
    channels = [np.interp(np.linspace(0, 1, 64), np.linspace(0, 1, len(stops)), stops[:, c]) for c in range(3)]
    surface = pygame.surfarray.make_surface(np.rint(tones.clip(0, 1).T * 63).astype(np.uint8))
    surface.set_palette([(round(r), round(g), round(b)) for r, g, b in zip(*channels, strict=True)])
    file = io.BytesIO()
    pygame.image.save(surface, file, "cloth.png")
    return file.getvalue()


def drawings() -> Iterator[tuple[str, bytes]]:
    yield "cloths/green.png", _png(felt(), "#0C3A22 #1C5F3A #348052")
    yield "cloths/red.png", _png(damask(), "#3C0812 #6A1521 #982A32")
    yield "cloths/blue.png", _png(diamond_twill(), "#0A1A38 #1A3663 #34588E")
    yield "cloths/linen.png", _png(checked_linen(), "#2C2214 #4B4325 #716A3C")
    yield "cloths/wood.png", _png(walnut(), "#24120A #5A3419 #94602F")
