import wave as wav
from pathlib import Path

import numpy as np
import pytest

from sound.effects import EFFECTS
from sound.instruments import mandolin, pitch_of
from sound.master import FULL_SCALE, greetings, loudness, peak, save, takes
from sound.waves import RATE, clock, samples

FILES = sorted((Path(__file__).parents[2] / "sounds").glob("*.wav"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def read(path):
    with wav.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 32_000)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE


def test_the_files_are_what_the_source_makes():
    made = dict(takes())
    assert sorted(made) == sorted(path.name for path in FILES)
    for path in FILES:
        np.testing.assert_allclose(read(path), made[path.name], atol=2 / FULL_SCALE)


def test_every_effect_has_different_variations_and_all_are_small():
    assert all(effect.takes in (2, 3) for effect in EFFECTS.values())
    assert len({path.read_bytes() for path in FILES}) == len(FILES)
    assert sum(path.stat().st_size for path in FILES) < 2_500_000


@each_file
def test_level_is_even_with_headroom_and_no_offset(path):
    wave = read(path)
    assert loudness(wave) == pytest.approx(EFFECTS[path.stem[:-2]].loudness, abs=0.1)
    assert peak(wave) < -3
    assert abs(wave.mean()) < 1e-5


@each_file
def test_starts_at_once_and_has_no_click(path):
    wave = read(path)
    assert wave[0] == wave[-1] == 0
    assert peak(wave[: samples(0.01)]) > peak(wave) - 26
    assert peak(wave[-samples(0.005) :]) < -60
    # A jump in the wave spreads energy up to the top of the spectrum, where these sounds have next to none.
    power = np.abs(np.fft.rfft(wave)) ** 2
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 15_000].sum() < 0.001 * power.sum()


def test_the_meter_reads_a_full_scale_tone():
    assert loudness(np.sin(2 * np.pi * 400 * clock(1))) == pytest.approx(-3, abs=0.3)


@pytest.mark.parametrize(("note", "pitch"), [("A4", 440), ("F#5", 739.99), ("Bb3", 233.08)])
def test_the_mandolin_is_in_tune(note, pitch):
    assert pitch_of(note) == pytest.approx(pitch, abs=0.01)
    spectrum = np.abs(np.fft.rfft(mandolin(np.random.default_rng(1), note, 1), RATE))
    assert spectrum[: int(pitch * 1.5)].argmax() == pytest.approx(pitch, rel=0.006)


def test_a_wave_that_would_clip_is_refused(tmp_path):
    with pytest.raises(ValueError, match="would clip"):
        save(np.array([0, 1.2, 0]), tmp_path / "loud.wav")


def test_greetings_match_their_source_and_are_quiet_short_and_clean():
    made = dict(greetings())
    assert sorted(made) == sorted(f"places/{path.name}" for path in (FILES[0].parent / "places").iterdir())
    for name, wave in made.items():
        with wav.open(str(FILES[0].parent / name)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 16_000)
            saved = np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE
        np.testing.assert_allclose(saved, wave[::2], atol=2 / FULL_SCALE)
        assert loudness(wave) == pytest.approx(-32, abs=0.1)
        assert saved[0] == saved[-1] == 0
        assert len(wave) < samples(2)
        power = np.abs(np.fft.rfft(wave)) ** 2
        assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 8000].sum() < 0.0001 * power.sum(), name
