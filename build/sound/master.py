"""Turns a raw effect into a finished file: trimmed, faded, at its set loudness."""

import wave as wav
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from sound.effects import CUE, EFFECTS, LIVE
from sound.greetings import GREETINGS
from sound.waves import RATE, Wave, band, in_room, ramp, samples

LOUDNESS_WINDOW = 0.15  # About as long as the ear sums a short sound.
FULL_SCALE = 32767
GREETING_STEP = 2  # A greeting is far off and dull, so every other sample is enough.


def loudness(wave: Wave) -> float:
    """The level of the loudest stretch, in dB below full scale, weighted like the ear: less bass, more treble."""
    window = samples(LOUDNESS_WINDOW)
    padded = np.pad(wave, window)
    pitch = np.fft.rfftfreq(len(padded), 1 / RATE)
    weight = pitch**2 / (pitch**2 + 60**2) * (1 + 0.585 * pitch**2 / (pitch**2 + 1500**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weight, len(padded)) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def peak(wave: Wave) -> float:
    return float(20 * np.log10(np.max(np.abs(wave))))


def finish(raw: Wave, level: float) -> Wave:
    wave = band(raw, 55, 11_000)
    height = np.abs(wave) / np.max(np.abs(wave))
    wave = wave[np.flatnonzero(height > 0.01)[0] : np.flatnonzero(height > 0.003)[-1]]
    fade = np.ones_like(wave)
    fade[: samples(0.001)] = ramp(samples(0.001))
    fade[-samples(0.02) :] = ramp(samples(0.02))[::-1]
    # The offset is taken out under the fade, so that both ends stay at zero.
    wave = (wave - np.average(wave, weights=fade)) * fade
    return wave * 10 ** ((level - loudness(wave)) / 20)


def takes() -> Iterator[tuple[str, Wave]]:
    """Every variation of every effect with its file name, which is also its seed."""
    for name, effect in EFFECTS.items():
        for take in range(effect.takes):
            file_name = f"{name}-{take + 1}.wav"
            rng = np.random.default_rng(zlib.crc32(file_name.encode()))
            yield file_name, finish(in_room(rng, effect.play(rng, take), effect.room), effect.loudness)


def greetings() -> Iterator[tuple[str, Wave]]:
    """Each place's sound with its file name. It holds nothing too high for `GREETING_STEP`."""
    for name, play in GREETINGS.items():
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        raw = np.pad(in_room(rng, play(rng), LIVE), samples(0.05))
        kept = np.clip((7000 - np.fft.rfftfreq(len(raw), 1 / RATE)) / 2000, 0, 1)
        wave = finish(np.fft.irfft(np.fft.rfft(raw) * kept, len(raw)), CUE)
        yield f"places/{name}-1.wav", np.append(wave, np.zeros(GREETING_STEP))


def save(wave: Wave, path: Path, step: int = 1) -> None:
    if peak(wave) >= 0:
        raise ValueError(f"{path.name} would clip: soften its attack or lower its loudness")
    with wav.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE // step)
        file.writeframes(np.round(wave[::step] * FULL_SCALE).astype("<i2").tobytes())
