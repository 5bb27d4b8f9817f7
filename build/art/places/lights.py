"""Each place's light, which the game stretches over the table and multiplies in: a pool, and the shadows across it."""

import io
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import pygame

from art.geometry import Outline, corners, polar, scalloped
from art.places.brush import Brush, box, egg
from art.table.cloths import noise, png
from art.table.motifs import Field

WIDTH, HEIGHT = 384, 216
DAY, GOLDEN = "#303C68 #8890B0 #DCD8D0 #FFFFF4", "#34244C #8C6C84 #E4BC98 #FFF0CC"
LAMP, FIRE = "#181830 #68606C #C8B8A4 #FFF8E0", "#140C24 #644050 #D09870 #FFE8B8"
MOON, DUSK = "#0C1030 #485884 #A8B8D0 #FFFCE8", "#241850 #6C5498 #D09894 #FFE0B0"


def _shade(p: Brush, outline: Outline) -> None:
    p.fill(outline, "#000000")


def _panes(p: Brush) -> None:
    p.ground("#000000")
    for left in (0, 104):
        for top in (0, 66, 132):
            x, y = 50 + left + top * 0.5, 8 + top + left * -0.04
            p.fill(f"{x},{y}! {x + 96},{y - 4}! {x + 126},{y + 56}! {x + 30},{y + 60}!", "#FFFFFF")


def _bars(p: Brush) -> None:
    for x in range(-60, 400, 18):
        p.wire(f"{x},0 {x + 44},112", 2.4, "#000000")
        p.hem(egg(x + 44, 92, 7, 10), 1.6, "#000000")
    p.wire("-4,112 390,112|-4,76 390,76", 4, "#000000")


def _umbrella(p: Brush) -> None:
    _shade(p, scalloped([complex(200, 140) + polar(122, 30 * step) for step in range(13)], 12, -5))


def _leaves(p: Brush) -> None:
    p.ground("#000000")
    for _ in range(60):
        x, y = p.rng.uniform(0, WIDTH), p.rng.uniform(0, HEIGHT)
        for _ in range(5):
            size = p.rng.uniform(3, 9)
            p.fill(egg(x + p.rng.uniform(-16, 16), y + p.rng.uniform(-12, 12), size * 1.3, size), "#FFFFFF")
    p.wire("-4,40 390,70|-4,160 390,190|90,-4 60,220|320,-4 290,220", 5, "#000000")


def _tower(p: Brush) -> None:
    with p.at(-30, 30, turn=-16):
        _shade(p, box(-60, -80, 150, 330))
        for y in range(-30, 240, 36):
            _shade(p, box(88, y, 20, 20))


def _spars(p: Brush) -> None:
    p.wire("400,10 130,230|400,90 250,230", 7, "#000000")
    p.wire("400,40 20,230|330,70 390,230|250,130 300,230", 1.6, "#000000")


def _alley(p: Brush) -> None:
    _shade(p, "-4,-4! 150,-4! 60,220! -4,220!")
    p.wire("130,34 260,52 390,44", 1.2, "#000000")
    for x, y in ((170, 42), (230, 50), (300, 51)):
        _shade(p, corners([complex(x, y), complex(x + 38, y + 2), complex(x + 30, y + 40), complex(x - 8, y + 38)]))


def _awning(p: Brush) -> None:
    for x in range(-40, 420, 64):
        _shade(p, f"{x},-4! {x + 32},-4! {x + 52},150! {x + 38},164 {x + 20},150!")
    _shade(p, box(-4, -4, 400, 10))


def _rails(p: Brush) -> None:
    p.wire("-4,44 390,44|-4,62 390,62", 3, "#000000")
    p.wire("|".join(f"{x},10 {x + 24},62" for x in range(0, 400, 54)), 3, "#000000")


def _spot(p: Brush) -> None:
    p.ground("#000000")
    p.fill(egg(192, 116, 138, 92), "#FFFFFF")


def _columns(p: Brush) -> None:
    for x in (24.7 + 49.5 * column for column in range(8)):
        far = x + (x - 150) * 0.9
        _shade(p, f"{x - 9},24! {x + 9},24! {far + 18},220! {far - 18},220!")


def _sails(p: Brush) -> None:
    p.wire("92,20 88,90", 40, "#000000")
    with p.at(86, 116):
        for _ in p.around(6, 18):
            p.wire("0,0 0,92", 3, "#000000")
            _shade(p, "0,22! 12,22! 26,86! 0,92!")


class Light(NamedTuple):
    ramp: str
    corners: float  # how much light is left there
    source: tuple[float, float] = (0, 0)  # from -1 to 1
    shadows: Callable[[Brush], None] | None = None
    depth: float = 0.22
    blur: float = 1.2
    folds: float = 0


LIGHTS = {
    "kitchen": Light(LAMP, 0.85, (-0.1, -0.1), _panes, 0.17, 1.6, 0.02),
    "balcony": Light(DAY, 0.85, (0, -0.3), _bars, 0.26, 1),
    "beach": Light(DAY, 1, shadows=_umbrella, depth=0.26, folds=0.04),
    "lemon_grove": Light("#0C3850 #287C8C #98C8B8 #FFFFE0", 0.9, shadows=_leaves, depth=0.2, blur=1.5, folds=0.02),
    "castle": Light(DAY, 0.9, (0.3, 0), _tower, 0.26, folds=0.05),
    "fishing_hut": Light(DAY, 0.88, (-0.2, -0.3), _spars, 0.26),
    "old_town": Light(GOLDEN, 0.95, (0.2, 0), _alley, 0.24, 1.5),
    "lighthouse": Light(MOON, 0.45, (-0.3, -0.2), folds=0.012),
    "market": Light(DAY, 0.9, shadows=_awning, depth=0.16, blur=1.8),
    "caves": Light(FIRE, 0.4, (0.25, -0.2)),
    "night_train": Light(LAMP, 0.62, (0, -0.4)),
    "chalet": Light(FIRE, 0.62, (-0.5, 0.2), folds=0.04),
    "wedding": Light(DAY, 0.9, folds=0.035),
    "volcano": Light("#1C1440 #68508C #E09080 #FFC8A0", 0.42, (-0.35, -0.7)),
    "ferry": Light(DAY, 0.88, shadows=_rails, depth=0.24),
    "theatre": Light(DUSK, 0.9, shadows=_spot, depth=0.56, blur=2.4),
    "palace": Light(LAMP, 0.72, (0.2, 0), _panes, 0.12, 3, 0.02),
    "temples": Light(DUSK, 0.8, (-0.2, -0.6), _columns, 0.4, 1.4),
    "salt_pans": Light("#241850 #6C5CA8 #CCB8D0 #FFF0E0", 0.9, (0.5, -0.5), _sails, 0.22, 1.1, 0.02),
    "club": Light(LAMP, 0.3),
}


def _blurred(field: Field, radius: float) -> Field:
    bell = np.exp(-0.5 * (np.arange(-12, 13) / radius) ** 2)
    for _ in range(2):
        padded = np.pad(field, ((12, 12), (0, 0)), "edge")
        field = (np.lib.stride_tricks.sliding_window_view(padded, 25, axis=0) @ bell / bell.sum()).T
    return field


def _tones(light: Light) -> Field:
    y, x = np.mgrid[-1 : 1 : HEIGHT * 1j, -1 : 1 : WIDTH * 1j]
    reach = np.hypot(x - light.source[0], (y - light.source[1]) * 0.85)
    tones: Field = light.corners + (1 - light.corners) * np.exp(-((reach / 0.95) ** 2.6))
    if light.shadows:
        p = Brush(WIDTH, HEIGHT)
        p.ground("#FFFFFF")
        light.shadows(p)
        drawn = pygame.image.load_sized_svg(io.BytesIO(p.svg().encode()), (WIDTH, HEIGHT))
        tones *= 1 - light.depth * (1 - _blurred(pygame.surfarray.array_red(drawn).T / 255, light.blur))
    # A fold is a ridge, bright on the side that faces the light.
    slope = np.gradient(np.abs(noise(60, 26, 13, WIDTH, HEIGHT)), axis=0)
    rumples = _blurred(slope / slope.std(), 1.5) * np.clip(np.hypot(x, y), 0.3, 1)
    tones *= 1 + light.folds * (rumples - 1)
    return tones


def drawings() -> Iterator[tuple[str, bytes]]:
    for name, light in LIGHTS.items():
        yield f"places/lights/{name}.png", png(_tones(light), light.ramp, count=80)
