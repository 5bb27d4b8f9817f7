"""The little Neapolitan band that comments on the game: mandolin, guitar and tambourine."""

import numpy as np

from sound.waves import RATE, Rng, Wave, clock, mix, noise, ring, struck

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
MANDOLIN_BODY = (420, 1050, 2600)
GUITAR_BODY = (200, 410, 900)


def pitch_of(note: str) -> float:
    """The pitch of a note written like A4, F#5 or Bb3."""
    semitones = SEMITONES_FROM_A[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def string(rng: Rng, pitch: float, seconds: float, brightness: float, body: tuple[int, ...], sag: float = 0) -> Wave:
    """A plucked string, which goes flat by `sag` semitones as it rings."""
    time = clock(seconds)
    turns = np.cumsum(pitch * 2 ** (-sag * (time / seconds) ** 1.5 / 12)) / RATE
    plucked_at = rng.uniform(0.13, 0.18)
    wave = np.zeros_like(time)
    for number in range(1, min(28, int(9000 / pitch)) + 1):
        ratio = number * (1 + 0.00006 * number**2)  # A stiff string's overtones run sharp.
        overtone = pitch * ratio
        resonance = 0.6 + sum(1 / (1 + (5 * (overtone / mode - 1)) ** 2) for mode in body)
        strength = resonance * np.sin(np.pi * number * plucked_at) / number / (1 + (overtone / brightness) ** 2)
        wave += strength * np.sin(2 * np.pi * (ratio * turns + rng.random())) * np.exp(-time * overtone / 450)
    pick = 0.07 * struck(noise(rng, seconds, brightness / 4, brightness), 0.001, 0.005)
    return struck(0.5 * wave, 0.0015, seconds / 2.5) + pick


def mandolin(rng: Rng, note: str, seconds: float, brightness: float = 4200, sag: float = 0) -> Wave:
    """One course: two strings, never quite in tune, picked one just after the other."""
    pitch = pitch_of(note)
    first = string(rng, pitch * 0.9988, seconds, brightness, MANDOLIN_BODY, sag)
    second = string(rng, pitch * 1.0014, seconds, brightness, MANDOLIN_BODY, sag)
    return mix((0, 0.7 * first), (rng.uniform(0.003, 0.006), 0.4 * second))


def guitar(rng: Rng, note: str, seconds: float, sag: float = 0) -> Wave:
    return string(rng, pitch_of(note), seconds, 1900, GUITAR_BODY, sag)


def run(rng: Rng, notes: str, step: float, seconds: float) -> Wave:
    """Mandolin notes one after another; with a very short step, a strummed chord."""
    return mix(*((step * count, mandolin(rng, note, seconds)) for count, note in enumerate(notes.split())))


def tremolo(rng: Rng, note: str, strokes: int, last: float) -> Wave:
    """A note held by rapid picking, the up strokes weaker, the last left to ring."""
    held = [(0.072 * n, (0.5 if n % 2 else 0.7) * mandolin(rng, note, 0.2)) for n in range(strokes)]
    return mix(*held, (0.072 * strokes, 0.75 * mandolin(rng, note, last)))


def jingles(rng: Rng) -> Wave:
    """A tambourine's tin discs, which never all clash at once."""
    clashes = []
    for count in range(4):
        modes = [(rng.uniform(4200, 10500), 0.035, rng.uniform(0.015, 0.05)) for _ in range(14)]
        clash = ring(modes, 0.22) + 0.06 * struck(noise(rng, 0.22, 5000, 9500), 0.001, 0.03)
        clashes.append((count * rng.uniform(0.008, 0.013), 0.7**count * clash))
    return mix(*clashes)


def skin(rng: Rng, pitch: float) -> Wave:
    """A frame drum, ringing in the modes of a round membrane."""
    modes = [(pitch * ratio, 0.55 / ratio, 0.07 / ratio) for ratio in (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5)]
    return ring(modes, 0.35, 0.002) + 0.15 * struck(noise(rng, 0.35, 300, 2200), 0.001, 0.012)


def tambourine(rng: Rng) -> Wave:
    return mix((0, 0.7 * skin(rng, rng.uniform(175, 195))), (0.003, jingles(rng)))
