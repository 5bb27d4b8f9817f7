"""Writes sounds/ and prints what each file measures."""

from pathlib import Path

from sound.master import GREETING_STEP, greetings, loudness, peak, save, takes
from sound.waves import RATE

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def main() -> None:
    (SOUNDS / "places").mkdir(parents=True, exist_ok=True)
    for made, step in ((takes(), 1), (greetings(), GREETING_STEP)):
        for name, wave in made:
            save(wave, SOUNDS / name, step)
            print(f"{name:22} {len(wave) / RATE:4.2f} s  loudness {loudness(wave):5.1f} dB  peak {peak(wave):5.1f} dB")


if __name__ == "__main__":
    main()
