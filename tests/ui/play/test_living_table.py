"""The faces, the call, the cascade and the things on the table cost the game nothing."""

from dataclasses import replace
from itertools import combinations, groupby
from random import Random

import pytest

from game.ui.games.tivitti import zoom
from game.ui.games.tivitti.call_staging import Staging
from game.ui.games.tivitti.layout import lay_out
from game.ui.paint import canvas, text
from game.ui.paint.geometry import Box, overlap
from game.ui.play.result.cascade import Cascade
from game.ui.widgets import confetti
from tests.ui.sitting import FRAME, Sitting, game_in_progress, record_of

AREA = Box(13, 13, 1340, 742)
TABLES = [(2, 1), (3, 1), (4, 1), (4, 2), (6, 2), (8, 2), (12, 3), (16, 4), (20, 4)]
DEAL = {"first": 1, "stocks": ["5d 7d", "4s 9b 2b", "8c 6c"], "faceup": ["", "", "3d"], "centre": "3s"}
FAULTY, RIGHT = [DEAL, "1 draw", "1 drawn 2"], [DEAL, "1 draw", "1 drawn centre"]
WON = [{"first": 0, "stocks": ["1s", "5d", "8c"]}, "0 draw"]
LOST = [{"first": 1, "stocks": ["5d", "1s", "8c"]}, "1 draw", "1 drawn centre"]


def small(folder, **settings):
    return Sitting(folder, (800, 480), **settings)


@pytest.mark.parametrize("log", [FAULTY, RIGHT])
def test_a_call_is_over_in_two_and_a_half_seconds(tmp_path, log):
    sitting = small(tmp_path).sit(record_of("tivitti", "human human easy", log))
    sitting.key("space")
    sitting.wait(2.5 - FRAME)
    assert sitting.probe["log_length"] == 4
    assert not sitting.scene.board.busy


@pytest.mark.parametrize(("seats", "decks"), TABLES)
def test_no_part_of_a_call_hides_the_cards_that_explain_it(seats, decks):
    layout, rng = lay_out(AREA, seats, decks, 0, pot=False), Random(seats)
    piles = [place.faceup for place in layout.places]
    for _ in range(5):
        caller, accused = rng.sample(range(seats), 2)
        evidence = rng.choice(piles), rng.choice([*layout.slots, *piles])
        staging = Staging(layout, AREA, caller, accused, evidence)
        parts = staging.caller, staging.shout, staging.accused, staging.caption
        assert not any(overlap(part, card) for part in parts for card in evidence)
        assert not any(overlap(parts[-1], card) for card in piles + layout.slots if staging.lingers)
        assert all(overlap(one, other) < 0.1 * one.w * one.h for one, other in combinations(parts, 2))


@pytest.mark.parametrize(("seats", "decks"), TABLES)
def test_faces_hide_no_card_and_each_suit_keeps_its_foundations_together(seats, decks):
    layout = lay_out(AREA, seats, decks, 0, pot=True)
    others = [layout.centre, layout.drawn, layout.call, layout.banner]
    others += [box for place in layout.places for box in (place.faceup, place.stock)]
    assert all(face.collidelist(others) < 0 for face in layout.faces)
    assert seats > 4 or min(face.w for face in layout.faces) >= 90
    for suit in range(4):
        block = layout.slots[suit].unionall(layout.slots[suit::4])
        assert len(block.inflate(-2, -2).collidelistall(layout.slots)) == decks


@pytest.mark.parametrize(("seats", "decks"), [(12, 2), (16, 4), (20, 2), (20, 4)])
def test_the_zoom_hides_no_other_card(seats, decks):
    layout = lay_out(AREA, seats, decks, 0, pot=False)
    piles = [*(place.faceup for place in layout.places), *layout.slots]
    for pile in piles[::7]:
        box = zoom.zoom_box(layout, AREA, pile)
        assert box.w > 1.4 * pile.w
        assert box.collidelist([*piles, layout.drawn, layout.call]) < 0


def test_twenty_people_have_whole_readable_names(sitting, flat_cards, monkeypatch):
    record, fit, fitted = game_in_progress("tivitti", "human " * 20, 1, decks=4), text.fit, {}
    names = [f"{name} {n}" for n in range(1, 6) for name in ("Francesca", "Giovanni", "Nonno Al", "Anna")]
    record.seats = tuple(replace(seat, name=name) for seat, name in zip(record.seats, names, strict=True))
    monkeypatch.setattr(text, "fit", lambda words, *rest: fitted.setdefault(words, fit(words, *rest)))
    canvas.forget_sizes()
    sitting.sit(record)
    assert all(fitted[name].size >= 14 and not fitted[name].cut for name in names)


@pytest.mark.parametrize("game", ["tivitti", "peppa", "uomo_nero"])
def test_the_things_on_the_table_lie_under_no_card_or_button(sitting, flat_cards, game):
    board = sitting.sit(game_in_progress(game, "human easy easy easy", 9)).scene.board
    taken = [spot.box(board.french) for spot in board.spots()] + [each.box for each in sitting.app.top.controls]
    assert board._things
    assert all(box.collidelist(taken) < 0 for _, box in board._things)


@pytest.mark.parametrize("speech", [True, False])
def test_after_a_call_an_opponent_may_speak_and_then_the_table_is_still(tmp_path, speech):
    deal = {"first": 1, "stocks": ["5d 7d", "4s 9b 2b"], "faceup": ["3d", ""], "centre": "3s"}
    sitting = small(tmp_path, speech=speech).sit(record_of("tivitti", "human easy", [deal, "1 draw", "1 drawn 0"]))
    sitting.key("space")
    sitting.wait(2.6)
    assert bool(sitting.scene.board.cast.saying) == speech
    sitting.wait(16)  # a newcomer who hesitates is prompted once
    assert not any(sitting.send(seconds=FRAME) for _ in range(100))


def test_with_reduced_motion_a_call_is_a_few_still_pictures(tmp_path):
    sitting = small(tmp_path, reduced_motion=True).sit(record_of("tivitti", "human human human", FAULTY))
    sitting.key("q")
    frames = []
    sitting.wait(6, lambda: frames.append(hash(sitting.pixels())))
    assert 3 <= len(list(groupby(frames))) <= 7


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_win_brings_a_cascade_that_a_click_ends(tmp_path, flat_cards, reduced_motion):
    sitting = small(tmp_path, reduced_motion=reduced_motion).sit(record_of("tivitti", "human easy easy", WON))
    sitting.click("centre")
    sitting.until(lambda: sitting.app.top is not sitting.scene)
    assert isinstance(sitting.app.top, Cascade) != reduced_motion
    sitting.wait(1)
    sitting.click((5, 5))
    assert "button:again" in sitting.probe["items"]
    assert sitting.sounds[-1] == "win"


def test_a_loss_brings_a_kind_word_and_no_confetti(tmp_path):
    sitting = small(tmp_path).sit(record_of("tivitti", "human hard hard", LOST))
    sitting.ready()
    assert sitting.app.top._kind_word.words
    assert {"cascade", "win"}.isdisjoint(sitting.sounds)
    sitting.wait(confetti.SECONDS - 1)  # the stars have landed, but confetti would still be falling
    assert not any(sitting.send(seconds=FRAME) for _ in range(10))
