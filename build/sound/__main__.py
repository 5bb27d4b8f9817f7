"""Writes sounds/ and prints what each file measures."""

from pathlib import Path

from sound.master import loudness, peak, save, takes
from sound.waves import RATE

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for file_name, wave in takes():
        save(wave, SOUNDS / file_name)
        print(f"{file_name:20} {len(wave) / RATE:4.2f} s  loudness {loudness(wave):5.1f} dB  peak {peak(wave):5.1f} dB")


if __name__ == "__main__":
    main()
