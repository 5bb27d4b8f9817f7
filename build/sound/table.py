"""The things on the table: cards, felt, wood and chips."""

import numpy as np

from sound.waves import Rng, Wave, mix, noise, ring, struck, swelled


def slide(rng: Rng, seconds: float, pitch: float, crest: float = 0.3) -> Wave:
    """A card sliding over felt. It sounds duller as it slows, and the fibres make it grainy."""
    bright = noise(rng, seconds, pitch, pitch * 2.4)
    slowing = np.linspace(0, 1, len(bright))
    dull = noise(rng, seconds, pitch * 0.35, pitch)
    grain = 1 + 0.25 * noise(rng, seconds, 60, 300)
    return 0.2 * swelled((bright * (1 - slowing) + dull * slowing) * grain, crest)


def snap(rng: Rng, pitch: float) -> Wave:
    """The edge of a bent card springing free."""
    pitch *= rng.uniform(0.88, 1.12)
    board = ring([(pitch * 0.43, 0.5, 0.005), (pitch, 0.4, 0.003), (pitch * 1.7, 0.25, 0.002)], 0.04)
    return board + 0.4 * struck(noise(rng, 0.04, pitch * 0.6, pitch * 2.5), 0.0008, 0.005)


def pat(rng: Rng) -> Wave:
    """A card landing flat: a puff of air and the table's muffled answer."""
    pitch = rng.uniform(150, 185)
    table = ring([(pitch, 0.45, 0.018), (pitch * 1.9, 0.3, 0.013), (pitch * 3.3, 0.15, 0.009)], 0.11, 0.002)
    return table + 0.42 * struck(noise(rng, 0.11, 300, 1700), 0.002, 0.014)


def knock(rng: Rng, pitch: float) -> Wave:
    """A knuckle on the wooden edge. A plank's modes are not in tune with each other."""
    ratios = (1, 1.58, 2.31, 3.2, 4.45, 6.1)
    modes = [(pitch * ratio * rng.uniform(0.97, 1.03), 0.6 / ratio**0.8, 0.026 / ratio**0.7) for ratio in ratios]
    return ring(modes, 0.15, 0.001) + 0.2 * struck(noise(rng, 0.15, 300, 2200), 0.001, 0.006)


def chip(rng: Rng) -> Wave:
    """One clay chip falling on another, and bouncing once."""
    pitch = rng.uniform(2100, 2900)
    modes = [(pitch * 0.37, 0.25, 0.006), (pitch, 0.6, 0.008), (pitch * 1.68, 0.4, 0.006), (pitch * 2.4, 0.2, 0.004)]
    clack = ring(modes, 0.06) + 0.2 * struck(noise(rng, 0.06, 1500, 6000), 0.0006, 0.003)
    return mix((0, clack), (rng.uniform(0.014, 0.026), 0.35 * clack))


def riffle(rng: Rng, seconds: float, cards: int, pitch: float) -> Wave:
    """Cards running off the thumbs, faster as the packets thin."""
    progress = np.linspace(0, 1, cards)
    starts = seconds * progress**0.8 + rng.uniform(0, 0.004, cards)
    strengths = (0.5 + 0.5 * np.sin(np.pi * progress)) * rng.uniform(0.6, 1, cards)
    return mix(*((start, strength * snap(rng, pitch)) for start, strength in zip(starts, strengths, strict=True)))
