"""The characters' lines and moods."""

from random import Random
from typing import get_args

import pytest

from game import locales
from game.club.cast import CAST
from game.record import Seat
from game.ui.play.cast.tempers import REMEMBERED, TEMPERS, Occasion, Voices, mood_of

OCCASIONS = get_args(Occasion)
NONNA, ZIO, CAT = Seat("Nonna Rosa", "easy", 3), Seat("Zio Totò", "easy", 6), Seat("Micio", "easy", 21)


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_voice_has_short_lines_for_every_occasion_and_the_regulars_a_dozen(language):
    voices = locales.catalogue(language)["voices"]
    assert set(voices) == {"anyone", *(temper.voice for temper in TEMPERS.values())}
    for name, voice in voices.items():
        assert tuple(voice) == OCCASIONS
        assert all(lines and max(map(len, lines)) <= 44 for lines in voice.values())
        assert name not in ("nonna", "nonno", "zia", "zio") or sum(map(len, voice.values())) >= 12


def test_a_line_comes_back_only_after_a_long_while():
    voices, rng = Voices(Random(1)), Random(2)
    said = [voices.line(rng.choice((NONNA, ZIO)), rng.choice(OCCASIONS)) for _ in range(300)]
    assert all(said[:8])
    assert sum(map(bool, said[-100:])) > 40
    assert not any(line and line in said[max(0, n - REMEMBERED) : n] for n, line in enumerate(said))


def test_nobody_speaks_for_a_person_and_the_cat_only_miaows():
    voices = Voices(Random(1))
    assert not voices.line(Seat("Anna", portrait=3), "wins")
    assert {voices.line(CAT, "caught") for _ in range(9)} == {"", *locales.say_all("voices.cat.caught")}


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_no_two_regulars_share_a_voice_or_a_line(language):
    assert len({TEMPERS[portrait].voice for portrait, _ in CAST.values()} - {"anyone"}) == len(CAST)
    voices = locales.catalogue(language)["voices"].values()
    lines = [line for voice in voices for lines in voice.values() for line in lines]
    assert len(set(lines)) == len(lines)


def test_tempers_differ():
    assert (mood_of(NONNA, "unlucky"), mood_of(ZIO, "unlucky")) == ("downcast", "caught")
