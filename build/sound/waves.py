"""The raw materials: noise, ringing resonances, envelopes and a mixer. Times are in seconds, pitches in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

Wave = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def ramp(count: int) -> Wave:
    """A rise from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return np.sin(np.linspace(0, np.pi / 2, count)) ** 2


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two pitches, falling 12 dB an octave outside them."""
    size = len(wave) + samples(0.1)  # The padding stops the end from wrapping round to the start.
    pitch = np.fft.rfftfreq(size, 1 / RATE)
    below, above = 1j * pitch / low, 1j * pitch / high
    response = below**2 / (below**2 + 2**0.5 * below + 1) / (above**2 + 2**0.5 * above + 1)
    return np.fft.irfft(np.fft.rfft(wave, size) * response, size)[: len(wave)]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """Noise of unit strength between two pitches."""
    wave = band(rng.standard_normal(samples(seconds)), low, high)
    return wave / float(np.std(wave))


def struck(wave: Wave, attack: float, decay: float) -> Wave:
    """Shape a wave like something hit: a quick rise, then dying away to nothing."""
    shaped = wave * np.exp(-np.arange(len(wave)) / (decay * RATE))
    shaped[: samples(attack)] *= ramp(samples(attack))
    shaped[-(len(wave) // 5) :] *= ramp(len(wave) // 5)[::-1]
    return shaped


def swelled(wave: Wave, crest: float) -> Wave:
    """Shape a wave like something pushed: loudest at the fraction `crest` of its length."""
    rise = round(len(wave) * crest)
    envelope: Wave = np.concatenate([np.sqrt(ramp(rise)), ramp(len(wave) - rise)[::-1]])
    return wave * envelope


def ring(modes: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.0006) -> Wave:
    """An object ringing in several modes, each a (pitch, strength, decay time)."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for pitch, strength, decay in modes:
        wave += strength * np.sin(2 * np.pi * pitch * time) * np.exp(-time / decay)
    return struck(wave, attack, np.inf)


def mix(*events: tuple[float, Wave]) -> Wave:
    """Add up waves, each starting at its own time."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in events))
    for start, wave in events:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def in_room(rng: Rng, wave: Wave, wet: float) -> Wave:
    """Add the short, dull echo of a furnished dining room."""
    echo = mix((0.009, struck(noise(rng, 0.3, 250, 3500), 0.004, 0.055)))
    echo *= wet / np.sqrt(np.sum(echo**2))
    echo[0] = 1
    size = len(wave) + len(echo)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)
