"""Seamless textures for the table. Each is one field of tones from 0 to 1, coloured through a ramp."""

import io
from collections.abc import Iterator, Sequence

import numpy as np
import pygame

from art.table import motifs
from art.table.motifs import SIDE, Field, cross_stitched, printed

Inks = Sequence[tuple[Field, str]]  # figures over the ground, each with its colour


def noise(seed: int, along_x: float, along_y: float, width: int = SIDE, height: int = SIDE) -> Field:
    """Unit noise blurred by the given pixels. Blurring in frequency space wraps round, so it has no seam."""
    white = np.random.default_rng(seed).standard_normal((height, width))
    fy, fx = np.fft.fftfreq(height)[:, None], np.fft.fftfreq(width)[None, :]
    blur = np.exp(-2 * np.pi**2 * ((fx * along_x) ** 2 + (fy * along_y) ** 2))
    smooth = np.fft.ifft2(np.fft.fft2(white) * blur).real
    return np.asarray((smooth - smooth.mean()) / smooth.std(), dtype=np.float64)


def threads(seed: int, pitch: int) -> Field:
    """Plain weave: uneven warp and weft threads passing over each other in turn."""
    y, x = np.indices((SIDE, SIDE))
    warp = noise(seed, 0.5, 7) + 1.2 * np.sin(np.pi * (x % pitch + 0.5) / pitch)
    weft = noise(seed + 1, 7, 0.5) + 1.2 * np.sin(np.pi * (y % pitch + 0.5) / pitch)
    over = (x // pitch + y // pitch) % 2 == 0
    cloth = np.where(over, 0.75 * warp + 0.25 * weft + 0.25, 0.25 * warp + 0.75 * weft)
    return np.asarray(cloth - cloth.mean(), dtype=np.float64)


def felt() -> Field:
    fibres = noise(1, 1.6, 0.4) + noise(2, 0.4, 1.6)
    return 0.5 + 0.045 * noise(3, 0.45, 0.45) + 0.025 * fibres + 0.012 * noise(4, 3, 3)


def damask() -> Field:
    """The figure differs from the ground only in sheen and thread direction, as on real damask."""
    figure = printed(motifs.DAMASK_HALF, [(128, 128, 1.1, 0), (0, 0, 1.1, 0)], both_halves=True)
    relief = figure - np.roll(figure, 1, axis=0)
    grain = figure * noise(5, 2.5, 0.3) + (1 - figure) * noise(6, 0.3, 2.5)
    return 0.44 + 0.13 * figure + 0.05 * relief + 0.035 * grain + 0.02 * threads(7, 2)


def diamond_twill() -> Field:
    y, x = np.indices((SIDE, SIDE))
    from_centre = np.abs(x % 64 - 32) + np.abs(y % 64 - 32)
    ribs: Field = np.cos(2 * np.pi * from_centre / 8)
    return 0.5 + 0.075 * ribs + 0.06 * threads(9, 2) + 0.02 * noise(11, 0.4, 0.4)


def checked_linen() -> Field:
    at = np.arange(SIDE) % 128
    stripes = 1.0 * (at < 48) + 1.1 * np.isin(at, (82, 83, 92, 93))
    checks: Field = stripes[:, None] + stripes[None, :]
    return 0.33 + 0.15 * checks + 0.06 * threads(12, 2) + 0.02 * noise(14, 0.4, 0.4)


def walnut() -> Field:
    size = (512, 64)
    y = np.arange(64)[:, None]
    rings: Field = np.sin(2 * np.pi * (y * 7 / 64 + 0.55 * noise(20, 48, 7, *size)))
    late_wood = ((rings + 1) / 2) ** 3
    pores = np.clip(noise(21, 3, 0.3, *size) - 1.3, 0, None)
    streaks = 0.06 * noise(22, 60, 2.5, *size) + 0.045 * noise(23, 22, 0.45, *size)
    return 0.58 - 0.17 * late_wood - 0.09 * pores + streaks


def plain_weave() -> Field:
    return 0.5 + 0.075 * threads(15, 2) + 0.02 * noise(17, 0.4, 0.4)


def lamplight() -> Field:
    """How much light each part of the table gets: a pool under the lamp, and the cloth's rumples."""
    size = width, height = 456, 256
    y, x = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    reach = np.hypot(x / 1.02, (y + 0.02) / 1.22)
    pool = 0.14 + 0.3 * np.exp(-((reach / 1.05) ** 2)) + 0.53 / (1 + np.exp((reach - 0.76) / 0.12))
    # The cloth is pulled toward the corners, so its rumples run that way and die out in the middle.
    bearing = np.arctan2(y, x) + 0.035 * noise(30, 26, 26, *size)
    rumples = np.sin(23 * bearing) + 0.7 * np.sin(37 * bearing + 1) + 0.4 * np.sin(61 * bearing + 2)
    slack = np.clip(reach - 0.62, 0, 1) * (0.35 + np.sin(2 * bearing) ** 4)
    return np.asarray(pool * (1 + 0.2 * slack * rumples + 0.008 * noise(31, 16, 12, *size)), dtype=np.float64)


def _colours(ramp: str, count: int) -> Field:
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in ramp.split()])
    along = np.linspace(0, 1, count), np.linspace(0, 1, len(stops))
    return np.stack([np.interp(*along, stops[:, channel]) for channel in range(3)], axis=1)


def png(tones: Field, ramp: str, inks: Inks = (), count: int = 64) -> bytes:
    """A PNG whose palette runs through the ramp's colours from dark to light, and again for each third of each ink."""
    count = 24 if inks else count
    ground = _colours(ramp, count)
    palette, index = [ground], np.rint(tones.clip(0, 1) * (count - 1))
    for figure, colour in inks:
        dyed = _colours(colour, count) * np.linspace(0.72, 1.28, count)[:, None]
        for third in (1, 2, 3):
            index = np.where(np.rint(figure * 3) == third, index % count + count * len(palette), index)
            palette.append(ground + (dyed - ground) * third / 3)
    surface = pygame.surfarray.make_surface(index.T.astype(np.uint8))
    surface.set_palette([(round(r), round(g), round(b)) for r, g, b in np.concatenate(palette)])
    file = io.BytesIO()
    pygame.image.save(surface, file, "cloth.png")
    return file.getvalue()


def _christmas() -> Inks:
    stars = cross_stitched(motifs.NORDIC_STAR, [(16, 16), (48, 48)], quarter=True)
    flakes = cross_stitched(motifs.SNOWFLAKE, [(x, y) for x in (0, 32) for y in (0, 32)], quarter=True)
    return [(stars, "#A8503A"), (flakes, "#A85A58"), (cross_stitched(motifs.TREE, [(48, 16), (16, 48)]), "#2C4E26")]


def _lemons() -> Inks:
    sprigs = [(60, 52, 0.95, 25), (190, 170, 0.95, -40)]
    petals = [(x, y, 0.9, 72 * petal) for x, y in ((186, 56), (58, 196)) for petal in range(5)]
    blossoms = printed(motifs.BLOSSOM, petals)
    return [
        (printed(motifs.LEMON_LEAVES, sprigs), "#2A7444"),
        (printed(motifs.LEMON, sprigs), "#7A7016"),
        (blossoms, "#3E7678"),
    ]


def _night_sky() -> Inks:
    bright = [(40, 50, 1, 0), (168, 178, 0.85, 20), (214, 96, 0.55, 0), (84, 160, 0.5, 10)]
    faint = [(17 + 97 * n % SIDE, 9 + 53 * n * n % SIDE, 0.2 + n % 3 * 0.07, 0) for n in range(26)]
    gold = printed(motifs.TWINKLE, bright) + printed(motifs.MOON, [(140, 40, 0.8, 0)])
    return [(printed(motifs.TWINKLE, faint), "#6672A8"), (gold, "#846C34")]


def drawings() -> Iterator[tuple[str, bytes]]:
    gilt = printed(motifs.STAR, [(128, 0, 1, 0), (0, 128, 1, 0)])
    yield "cloths/green.png", png(felt(), "#0E4426 #217044 #3A9058")
    yield "cloths/red.png", png(plain_weave(), "#5A0A14 #8C1620 #B42A30", _christmas())
    yield "cloths/blue.png", png(diamond_twill(), "#0C2248 #1F4680 #3C6CAC")
    yield "cloths/linen.png", png(checked_linen(), "#2C2214 #4B4325 #716A3C")
    yield "cloths/sorrento.png", png(plain_weave(), "#063C44 #0E5C64 #207C80", _lemons())
    yield "cloths/velvet.png", png(damask(), "#240A34 #4E1C68 #80409C", [(gilt, "#8A6630")])
    yield "cloths/starry.png", png(felt(), "#080C2C #1A2258 #303C84", _night_sky())
    yield "cloths/wood.png", png(walnut(), "#24120A #5A3419 #94602F")
    yield "cloths/lamp.png", png(lamplight(), "#2C3048 #73737F #BDB8B0 #FFFFF0", count=192)
