"""Grey textures that the game multiplies into a surface, to make it cloth, wood or stone."""

from collections.abc import Iterator

import numpy as np

from art.table.cloths import noise, png, threads


def drawings() -> Iterator[tuple[str, bytes]]:
    pits = np.clip(noise(52, 1.1, 0.8) - 1.7, 0, None)
    creases = np.exp(-((noise(57, 2, 2) / 0.35) ** 2))
    grains = {
        "weave": 0.16 * threads(40, 2) + 0.03 * noise(42, 0.4, 0.4),
        "wood": 0.12 * noise(44, 26, 0.5) + 0.07 * noise(45, 50, 2.2) + 0.05 * noise(46, 3, 0.3),
        "stone": 0.07 * noise(50, 0.5, 0.5) + 0.04 * noise(51, 2.5, 2.5) + 0.025 * noise(53, 9, 9) - 0.4 * pits,
        "nap": 0.13 * noise(54, 0.5, 0.5) + 0.025 * noise(55, 3, 3),
        "hide": 0.06 - 0.2 * creases + 0.05 * noise(58, 14, 14) + 0.04 * noise(59, 0.5, 0.5),
    }
    for name, tones in grains.items():
        yield f"places/grains/{name}.png", png(0.76 + tones, "#A8A4A4 #FFFFFF", count=12)
