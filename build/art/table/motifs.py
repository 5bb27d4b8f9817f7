"""The figures on the cloths, each a coverage from 0 to 1 over one seamless tile."""

import io
from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.float64]
Placing = tuple[float, float, float, float]  # x, y, scale and turn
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
TWINKLE = "M0-12Q1.5-1.5 12 0Q1.5 1.5 0 12Q-1.5 1.5-12 0Q-1.5-1.5 0-12Z"
MOON = "M4-14A14 14 0 1 0 12 8A12 12 0 0 1 4-14Z"
LEMON = "M0-4C3-4 3 0 6 1C20 8 20 30 6 38C3 40 3 44 0 44C-3 44-3 40-6 38C-20 30-20 8-6 1C-3 0-3-4 0-4Z"
LEMON_LEAVES = "M2-7C8-24 26-28 40-22C32-8 16-2 2-7ZM-2-7C-18-4-32-12-36-28C-20-30-6-22-2-7ZM-1-5V-22H1V-5Z"
BLOSSOM = "M0 0C-6-6-3-11 0-12C3-11 6-6 0 0Z"

# Cross-stitch charts: the left half of each figure, with its middle column last.
NORDIC_STAR = (
    "....x....", "....xx...", "....xxx..", "....xxxx.", "xxxx.xxx.", ".xxxx.xx.", "..xxxx.x.", "...xxxx..", "........x",
)  # fmt: skip
TREE = (
    ".......x", "......xx", ".....xxx", "....xxxx", "......xx", "....xxxx", "...xxxxx", "..xxxxxx",
    ".....xxx", "...xxxxx", ".xxxxxxx", "xxxxxxxx", "......xx", "......xx",
)  # fmt: skip
SNOWFLAKE = ("..x", "..x", "xx.")


def printed(path: str, placings: Sequence[Placing], *, both_halves: bool = False) -> Field:
    """What runs off one side comes in at the other."""
    figures = "".join(
        f'<path transform="translate({x + dx} {y + dy}) rotate({turn}) scale({side * scale} {scale})" d="{path}"/>'
        for x, y, scale, turn in placings
        for dx in (-SIDE, 0, SIDE)
        for dy in (-SIDE, 0, SIDE)
        for side in ((1, -1) if both_halves else (1,))
    )
    svg = f'<svg viewBox="0 0 {SIDE} {SIDE}"><g fill="#FFFFFF">{figures}</g></svg>'
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (SIDE, SIDE))
    coverage: Field = pygame.surfarray.array_alpha(picture).T / 255
    return coverage


def cross_stitched(chart: Sequence[str], centres: Sequence[tuple[int, int]], *, quarter: bool = False) -> Field:
    """Centres are counted in stitches, 64 to the tile. A `quarter` is mirrored downwards too."""
    rows = [*chart, *chart[-2::-1]] if quarter else chart
    figure = np.array([[mark == "x" for mark in row + row[-2::-1]] for row in rows], dtype=np.float64)
    height, width = figure.shape
    alone = np.pad(figure, ((0, 64 - height), (0, 64 - width)))
    stitches = np.sum([np.roll(alone, (y - height // 2, x - width // 2), (0, 1)) for x, y in centres], axis=0)
    cross = np.array([[1, 0.6, 1, 0.3], [0.6, 1, 0.6, 0.3], [1, 0.6, 1, 0.3], [0.3, 0.3, 0.3, 0]])
    return np.asarray(np.kron(stitches, cross), dtype=np.float64)
