"""Short sounds that tell how things stand: the stages of a call, right and wrong, stars and the clock."""

from sound.instruments import guitar, jingles, mandolin, run, skin, tremolo
from sound.table import knock, pat, slide, snap
from sound.waves import Rng, Wave, mix, ring


def flinch(rng: Rng, take: int) -> Wave:
    """A yelp: one string pulled sharp."""
    return mix((0, 0.4 * skin(rng, 240)), (0, mandolin(rng, ("A4", "D5")[take], 0.24, sag=-9)))


def fly_back(rng: Rng, take: int) -> Wave:
    return mix((0, 0.4 * snap(rng, 2200)), (0, slide(rng, 0.24, 2300 + 300 * take, 0.6)), (0.22, 0.7 * pat(rng)))


def too_late(rng: Rng, take: int) -> Wave:
    """The call's own notes, running down."""
    high, low = (("A5", "E5"), ("E5", "A4"))[take]
    return mix((0, mandolin(rng, high, 0.16, 2400)), (0.14, mandolin(rng, low, 0.36, 1800, sag=1.2)))


def star(rng: Rng, take: int) -> Wave:
    """A spoon on a liqueur glass."""
    pitch = (1174.7, 1480.0)[take]
    return mix(
        (0, ring([(pitch, 0.6, 0.09), (pitch * 2, 0.3, 0.07), (pitch * 3, 0.2, 0.04)], 0.4)), (0, 0.3 * jingles(rng))
    )


def bounce(rng: Rng, take: int) -> Wave:
    """A card of the cascade meeting the table. The three notes make the home chord, in any order."""
    return mix((0, 0.4 * pat(rng)), (0, mandolin(rng, ("D5", "F#5", "A5")[take], 0.14)))


def cascade(rng: Rng, take: int) -> Wave:
    """A pack sprung from the hand."""
    flicks = [
        (0.5 * (card / 26) ** 0.85, (1 - card / 34) * snap(rng, 1500 + 50 * card + 150 * take)) for card in range(26)
    ]
    return mix(*flicks, (0, 0.5 * slide(rng, 0.5, 1900)))


def loss(rng: Rng, take: int) -> Wave:
    """A hand on the shoulder: it falls, but to a major chord."""
    first, second = (("B4", "A4"), ("G4", "F#4"))[take]
    return mix(
        (0, 0.6 * guitar(rng, "G3", 0.35)),
        (0, mandolin(rng, first, 0.35, 1400)),
        (0.27, 0.7 * guitar(rng, "D3", 0.65)),
        (0.29, mandolin(rng, second, 0.65, 1400)),
    )


def villain(rng: Rng, take: int) -> Wave:
    """Three steps on tiptoe, and a snigger."""
    steps = ("D3 F3 G#3", "A2 D3 F3")[take].split()
    return mix(
        *((0.15 * n, guitar(rng, note, 0.16)) for n, note in enumerate(steps)),
        (0.45, 0.6 * tremolo(rng, "G#4", 2, 0.2)),
    )


def phone_joined(rng: Rng, take: int) -> Wave:
    """A knock at the door, and a welcome."""
    welcome = run(rng, ("A4 D5", "D5 F#5")[take], 0.07, 0.22)
    return mix((0, 0.6 * knock(rng, 300)), (0.09, 0.6 * knock(rng, 300)), (0.17, welcome))


def right(rng: Rng, take: int) -> Wave:
    return run(rng, ("D5 A5", "F#5 A5")[take], 0.07, 0.24)


def wrong(rng: Rng, take: int) -> Wave:
    return mix((0, guitar(rng, ("F3", "G#3")[take], 0.28, sag=1.5)), (0, 0.3 * knock(rng, 180)))


def tick(rng: Rng, take: int) -> Wave:
    return mix((0, knock(rng, 900 + 60 * take)), (0, 0.3 * snap(rng, 3000)))


def time_up(rng: Rng, take: int) -> Wave:
    """A kitchen timer."""
    bell = ring([(1760, 0.5, 0.06), (2960 + 90 * take, 0.3, 0.04), (4700, 0.15, 0.02)], 0.25)
    return mix(*((0.045 * strike, bell) for strike in range(6)))
