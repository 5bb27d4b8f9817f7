"""The drill's plays, its clock and its score."""

from itertools import islice
from random import Random
from statistics import mean

import pytest

from game.club.drill import SECONDS, STARS_AT, Drill, plays
from game.rules.tivitti import CENTRE, FAULTS, places_for
from game.storage.drills import load_scores, store_score
from game.storage.home import Home

FRAME = 0.05


def test_a_play_can_be_judged_from_what_is_shown_and_about_half_are_wrong():
    sample = list(islice(plays(Random(0)), 600))
    for before, seat, card, drawn, target, mistake in sample:
        overlooked = drawn and before.faceup[seat] and places_for(before, seat, before.faceup[seat][0])
        places = places_for(before, seat, card)
        assert bool(mistake) == bool(
            overlooked or (places and target == seat) or (CENTRE in places and target != CENTRE)
        )
    assert 0.47 < mean(bool(play.mistake) for play in sample) < 0.53
    assert {play.mistake.fault for play in sample if play.mistake} == set(FAULTS)


def run(answer, after, seed=0):
    drill, frames, limits = Drill(Random(seed)), 0, []
    while drill.phase != "over":
        drill.tick(FRAME)
        frames += 1
        if drill.phase == "asking" and drill.in_phase >= after:
            limits.append(drill.limit)
            drill.answer(answer(drill.play))
            drill.answer(not answer(drill.play))  # the second half of a double click
    assert frames * FRAME == pytest.approx(SECONDS, abs=2 * FRAME)
    return drill, limits


def test_a_quick_and_right_player_earns_three_stars_as_the_plays_speed_up():
    drill, limits = run(lambda play: not play.mistake, after=1.0)
    assert drill.score == drill.right == drill.asked >= STARS_AT[-1]
    assert limits == sorted(set(limits), reverse=True) and limits[-1] < limits[0] / 2


@pytest.mark.parametrize("always", [True, False])
def test_guessing_earns_no_star(always):
    assert mean(run(lambda play: always, after=0, seed=seed)[0].score for seed in range(10)) < STARS_AT[0]


def test_silence_is_a_miss():
    drill, _ = run(None, after=99)
    assert drill.score == drill.right == 0 < drill.asked


def test_scores_belong_to_a_player(tmp_path):
    for profile, score in (("anna", 7), ("ciro", 30), ("anna", 0)):
        store_score(Home(tmp_path), profile, score)
    (tmp_path / "drills/broken.json").write_text('{"profile": "anna", "score": "many"}')
    assert load_scores(Home(tmp_path), "anna") == [7, 0]
