"""What each event of the game sounds like. The tunes are all in D, so that overlapping effects agree."""

from collections.abc import Callable
from dataclasses import dataclass

from sound import cues
from sound.instruments import guitar, jingles, mandolin, run, skin, tambourine, tremolo
from sound.table import chip, knock, pat, riffle, slide, snap
from sound.waves import Rng, Wave, mix


def shuffle(rng: Rng, take: int) -> Wave:
    """A riffle, the halves pushed together, and the pack squared on the table."""
    return mix(
        (0, riffle(rng, 0.36, 22 + 2 * take, 2100)),
        (0.02, 0.35 * slide(rng, 0.38, 1500, 0.6)),
        (0.4, 0.9 * slide(rng, 0.19, 1700, 0.5)),
        (0.57, 0.7 * pat(rng)),
        (0.57, 0.3 * knock(rng, 330)),
    )


def deal(rng: Rng, take: int) -> Wave:
    return mix((0, 0.35 * snap(rng, 2400)), (0, slide(rng, 0.12, 1700 + 200 * take, 0.2)), (0.07, 0.18 * pat(rng)))


def flip(rng: Rng, take: int) -> Wave:
    return mix(
        (0, 0.7 * slide(rng, 0.07, 1400, 0.5)), (0.04 + 0.005 * take, 0.6 * snap(rng, 1900)), (0.075, 0.4 * pat(rng))
    )


def place(rng: Rng, take: int) -> Wave:
    return mix((0, pat(rng)), (0.002, 0.4 * snap(rng, 1400 + 150 * take)), (0.008, 0.4 * slide(rng, 0.08, 1200)))


def refused(rng: Rng, take: int) -> Wave:
    """Two falling knocks: "no, no"."""
    return mix((0, knock(rng, 250 + 15 * take)), (0.105, 0.85 * knock(rng, 200 + 12 * take)))


def call(rng: Rng, take: int) -> Wave:
    """A slap on the tambourine, and three notes with the stress of the word: ti-VIT-ti!"""
    low, high = (("A4", "E5"), ("E5", "A5"), ("D5", "A5"))[take]
    return mix(
        (0, 0.8 * tambourine(rng)),
        (0, 0.6 * mandolin(rng, low, 0.14)),
        (0.09, 1.2 * mandolin(rng, high, 0.18)),
        (0.09, 0.7 * jingles(rng)),
        (0.23, 0.8 * mandolin(rng, high, 0.3)),
    )


def upheld(rng: Rng, take: int) -> Wave:
    rise, chord = (("F#4 A4", "D5 F#5"), ("A4 C#5", "D5 A5"))[take]
    return mix(
        (0, 0.8 * run(rng, rise, 0.07, 0.25)),
        (0.15, run(rng, chord, 0.015, 0.6)),
        (0.15, 0.6 * guitar(rng, "D3", 0.6)),
        (0.15, 0.6 * jingles(rng)),
    )


def false_call(rng: Rng, take: int) -> Wave:
    """A shrug: two low notes, the second wilting."""
    first, second = (("Bb3", "A3"), ("A3", "G#3"))[take]
    return mix((0, guitar(rng, first, 0.26)), (0.2, guitar(rng, second, 0.55, sag=2.5)), (0.2, 0.25 * knock(rng, 170)))


def trick(rng: Rng, take: int) -> Wave:
    """Four cards swept together and tapped into a pile."""
    sweeps = [(0.04 * card, 0.7 * slide(rng, 0.16, 1700 - 170 * card + 100 * take)) for card in range(4)]
    return mix(*sweeps, (0.25, 0.5 * pat(rng)), (0.25, 0.25 * snap(rng, 1600)))


def hearts_broken(rng: Rng, take: int) -> Wave:
    """A crack, and a minor chord falling in pieces."""
    return mix(
        (0, 0.5 * chip(rng)),
        (0, 0.5 * snap(rng, 2800)),
        (0.02, 0.8 * run(rng, ("A5 F5 D5", "F5 E5 D5")[take], 0.1, 0.45)),
        (0.33, 0.8 * mandolin(rng, "A4", 0.6, sag=0.4)),
        (0.33, 0.5 * guitar(rng, "F3", 0.6)),
    )


def peppa(rng: Rng, take: int) -> Wave:
    """A pantomime villain's entrance: a drum, a low tritone and a shiver."""
    return mix(
        (0, skin(rng, 98)),
        (0, guitar(rng, "D3", 0.4)),
        (0, 0.6 * guitar(rng, "A3", 0.3)),
        (0.22, 1.2 * skin(rng, 73)),
        (0.22, guitar(rng, "G#2", 1.0)),
        (0.23, 0.7 * guitar(rng, "D3", 1.0)),
        (0.24, 0.55 * tremolo(rng, ("F4", "G#4")[take], 6, 0.5)),
    )


def cappotto(rng: Rng, take: int) -> Wave:
    """A dash up two octaves over a tambourine roll, into a held chord."""
    scale = ("D4 F4 G4 A4 Bb4 C#5 D5 E5", "A3 C#4 E4 G4 A4 C#5 E5 G5")[take]
    roll = [(0.06 * shake, (0.2 + 0.06 * shake) * jingles(rng)) for shake in range(8)]
    return mix(
        (0, 0.7 * run(rng, scale, 0.06, 0.22)),
        *roll,
        (0.5, 1.2 * tambourine(rng)),
        (0.5, guitar(rng, "D3", 1.2)),
        (0.5, 0.5 * run(rng, "D4 A4 D5", 0.014, 1.0)),
        (0.54, 0.8 * tremolo(rng, "F#5", 7, 0.7)),
        (0.55, 0.6 * tremolo(rng, "A5", 7, 0.7)),
    )


def chips(rng: Rng, take: int) -> Wave:
    falls = [(0.26 * (n / (4 + take)) ** 0.8, rng.uniform(0.6, 1) * 0.9**n * chip(rng)) for n in range(5 + take)]
    return mix((0, 0.3 * pat(rng)), *falls)


def win(rng: Rng, take: int) -> Wave:
    """A bar and a half of tarantella, then the home chord."""
    tune = ("A4 D5 E5 F#5 E5 D5 E5 F#5 G5", "D5 F#5 A5 B5 A5 F#5 G5 E5 C#5")[take]
    top, third = (("A5", "F#5"), ("D5", "F#4"))[take]
    quaver = 0.105
    basses = [(3 * quaver * beat, 0.7 * guitar(rng, note, 0.4)) for beat, note in enumerate(("D3", "A3", "A2"))]
    beats = [(3 * quaver * beat, 0.55 * tambourine(rng)) for beat in range(4)]
    upbeats = [((3 * beat + 2) * quaver, 0.35 * jingles(rng)) for beat in range(3)]
    return mix(
        (0, run(rng, tune, quaver, 0.28)),
        *basses,
        *beats,
        *upbeats,
        (9 * quaver, 0.9 * guitar(rng, "D3", 1.1)),
        (9 * quaver, 0.4 * run(rng, "D4 A4", 0.015, 1.0)),
        (9 * quaver, tremolo(rng, top, 6, 0.7)),
        (9 * quaver + 0.01, 0.6 * tremolo(rng, third, 6, 0.7)),
    )


def pair(rng: Rng, take: int) -> Wave:
    """Two cards laid down, each with its note."""
    notes = ("D5 F#5", "F#5 A5", "A4 D5")[take]
    return mix((0, place(rng, 0)), (0.09, place(rng, 1)), (0, 0.55 * run(rng, notes, 0.09, 0.3)))


def turn(rng: Rng, take: int) -> Wave:
    """Two strings brushed with the thumb."""
    first, second = (("A4", "D5"), ("F#4", "D5"))[take]
    return mix((0, 0.6 * mandolin(rng, first, 0.3, 1100)), (0.07, mandolin(rng, second, 0.4, 1100)))


@dataclass(frozen=True)
class Effect:
    play: Callable[[Rng, int], Wave]
    takes: int
    loudness: float
    room: float


# What is heard on every move sits a little under what is heard once a hand.
CUE, HANDLING, EVENT = -32.0, -26.0, -22.0
DRY, LIVE = 0.06, 0.25

EFFECTS = {
    "shuffle": Effect(shuffle, 2, HANDLING, DRY),
    "deal": Effect(deal, 3, HANDLING, DRY),
    "flip": Effect(flip, 3, HANDLING, DRY),
    "place": Effect(place, 3, HANDLING, DRY),
    "refused": Effect(refused, 2, HANDLING, DRY),
    "trick": Effect(trick, 3, HANDLING, DRY),
    "chips": Effect(chips, 3, HANDLING, DRY),
    "pair": Effect(pair, 3, HANDLING, LIVE),
    "call": Effect(call, 3, EVENT, LIVE),
    "upheld": Effect(upheld, 2, EVENT, LIVE),
    "false_call": Effect(false_call, 2, EVENT, LIVE),
    "hearts_broken": Effect(hearts_broken, 2, EVENT, LIVE),
    "peppa": Effect(peppa, 2, EVENT, LIVE),
    "cappotto": Effect(cappotto, 2, EVENT, LIVE),
    "win": Effect(win, 2, EVENT, LIVE),
    "turn": Effect(turn, 2, CUE, LIVE),
    "flinch": Effect(cues.flinch, 2, HANDLING, DRY),
    "fly_back": Effect(cues.fly_back, 2, HANDLING, DRY),
    "too_late": Effect(cues.too_late, 2, EVENT, DRY),
    "star": Effect(cues.star, 2, HANDLING, DRY),
    "cascade": Effect(cues.cascade, 2, HANDLING, DRY),
    "bounce": Effect(cues.bounce, 3, CUE, DRY),
    "loss": Effect(cues.loss, 2, HANDLING, DRY),
    "villain": Effect(cues.villain, 2, EVENT, DRY),
    "phone_joined": Effect(cues.phone_joined, 2, HANDLING, DRY),
    "right": Effect(cues.right, 2, HANDLING, DRY),
    "wrong": Effect(cues.wrong, 2, HANDLING, DRY),
    "tick": Effect(cues.tick, 2, CUE, DRY),
    "time_up": Effect(cues.time_up, 2, EVENT, DRY),
}
