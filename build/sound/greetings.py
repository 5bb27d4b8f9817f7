"""What is heard on sitting down at one of the tour's places. Several places share each."""

from collections.abc import Callable

import numpy as np

from sound.instruments import run, tremolo
from sound.table import knock
from sound.waves import RATE, Rng, Wave, band, clock, mix, noise, ring, struck, swelled


def _glide(start: float, end: float, seconds: float) -> Wave:
    pitch = np.geomspace(start, end, len(clock(seconds)))
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def simmer(rng: Rng) -> Wave:
    """A bubble's note rises as it bursts."""
    pitches = rng.uniform(190, 430, 11)
    bubbles = [struck(_glide(pitch, 2 * pitch, 0.09), 0.004, 0.03) * rng.uniform(0.4, 1) for pitch in pitches]
    starts = 0.09 * np.arange(11) + rng.uniform(0, 0.06, 11)
    return mix((0, 0.03 * swelled(noise(rng, 1.1, 300, 2000), 0.3)), *zip(starts, bubbles, strict=True))


def mandolin(rng: Rng) -> Wave:
    return mix((0, run(rng, "A4 D5", 0.13, 0.3)), (0.26, tremolo(rng, "F#5", 5, 0.5)))


def waves(rng: Rng) -> Wave:
    return mix((0, swelled(noise(rng, 1.1, 120, 900), 0.4)), (0.3, 0.45 * swelled(noise(rng, 1.3, 900, 4000), 0.25)))


def birds(rng: Rng) -> Wave:
    song = ((0, 2600, 3700), (0.14, 2700, 3900), (0.42, 4100, 2900), (0.53, 4000, 2900), (0.64, 3900, 2700))
    return mix(*((at, rng.uniform(0.6, 1) * swelled(_glide(low, high, 0.08), 0.4)) for at, low, high in song))


def bells(rng: Rng) -> Wave:
    """A bell's overtones hold a minor third."""
    overtones = ((0.5, 0.4), (1, 0.7), (1.19, 0.5), (1.5, 0.2), (2, 0.6), (3, 0.15))
    strokes = [
        ring([(pitch * ratio * rng.uniform(0.998, 1.002), level, 0.4 / ratio**0.5) for ratio, level in overtones], 1.1)
        for pitch in (587.3, 440)
    ]
    return mix((0, strokes[0]), (0.38, strokes[1]))


def horn(rng: Rng) -> Wave:
    time = clock(1.1)
    reeds = sum(np.sin(2 * np.pi * pitch * n * time) / n for pitch in (146.8, 220.6) for n in range(1, 8))
    return swelled(band(reeds + 0.1 * noise(rng, 1.1, 200, 900), 90, 700), 0.25)


def rails(rng: Rng) -> Wave:
    joints = [(at, level * knock(rng, 130)) for at, level in ((0.1, 0.7), (0.23, 1), (0.72, 0.6), (0.85, 0.8))]
    return mix((0, 0.09 * swelled(noise(rng, 1.25, 80, 500), 0.3)), *joints)


def fire(rng: Rng) -> Wave:
    cracks = [
        (at, rng.uniform(0.2, 1) * struck(noise(rng, 0.03, 900, 4500), 0.001, 0.005)) for at in rng.uniform(0, 1, 16)
    ]
    return mix((0, 0.14 * swelled(noise(rng, 1.15, 80, 500), 0.3)), *cracks)


def rumble(rng: Rng) -> Wave:
    return swelled(noise(rng, 1.4, 60, 190) * (1 + 0.3 * noise(rng, 1.4, 5, 14)), 0.2)


def crickets(rng: Rng) -> Wave:
    pulse = swelled(_glide(4300, 4200, 0.022), 0.4)
    return mix(*((0.36 * chirp + 0.032 * n, rng.uniform(0.7, 1) * pulse) for chirp in range(3) for n in range(4)))


def knocks(rng: Rng) -> Wave:
    return mix(*((0.24 * n, knock(rng, 170)) for n in range(3)))


GREETINGS: dict[str, Callable[[Rng], Wave]] = {
    each.__name__: each for each in (simmer, mandolin, waves, birds, bells, horn, rails, fire, rumble, crickets, knocks)
}
