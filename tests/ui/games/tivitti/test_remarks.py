"""Who speaks in a call, and whether the words and the cards can both be seen."""

from dataclasses import replace
from random import Random

import pytest

from game import locales
from game.ui.games.tivitti.call_staging import Staging, arrow_room, readable
from game.ui.games.tivitti.layout import lay_out
from game.ui.paint import text
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, overlap
from game.ui.play.cast.faces import voices_of
from game.ui.play.cast.speech import Bubble, bubble_for
from tests.ui.sitting import Sitting, record_of

DEAL = {"first": 1, "stocks": ["5d 7d", "4s 9b 2b", "8c 6c"], "faceup": ["", "", "3d"], "centre": "3s"}
AREA = Box(13, 13, 1340, 742)


def canvas_of(sitting):
    return Canvas(sitting.app.window.surface, sitting.app.stage, sitting.app.settings)


@pytest.mark.parametrize(
    ("moves", "occasion"),
    [(["1 drawn 2"], "caught"), (["1 drawn centre"], "innocent"), (["1 drawn 2", "1 draw"], "escapes")],
)
def test_nonna_answers_a_call_from_the_front_of_the_stage(tmp_path, flat_cards, monkeypatch, moves, occasion):
    voices_of.cache_clear()
    record, shown = record_of("tivitti", "human easy easy", [DEAL, "1 draw", *moves]), []
    record.seats = tuple(replace(seat, portrait=face) for seat, face in zip(record.seats, (1, 3, 6), strict=True))
    monkeypatch.setattr(Bubble, "draw", lambda bubble, canvas: shown.append(bubble))
    sitting = Sitting(tmp_path, (800, 480)).sit(record)
    sitting.key("space")
    sitting.wait(1)
    board, bubble = sitting.scene.board, shown[-1]
    assert bubble.words in locales.say_all(f"voices.nonna.{occasion}")
    assert bubble.face == board.cast.reactions[1].forward
    assert bubble.box.collidelist([*readable(board.layout), board.layout.call]) < 0


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_at_a_table_of_four_every_line_of_a_call_finds_room_and_is_whole(tmp_path, language):
    canvas, rng = canvas_of(Sitting(tmp_path, language=language)), Random(1)
    layout = lay_out(AREA, 4, 1, 0, pot=False)
    voices = locales.catalogue(language)["voices"].values()
    for caller in range(1, 4):
        evidence = layout.places[0].faceup, rng.choice(layout.slots)
        staging = Staging(layout, AREA, caller, 0, evidence)
        parts = staging.caller, staging.shout, staging.accused, staging.caption
        needed = [*readable(layout), *arrow_room(evidence), layout.call, *parts]
        for line in (line for voice in voices for line in voice["catches"]):
            bubble = bubble_for(canvas, line, staging.caller, needed)
            fitted = text.fit(line, "bold", bubble.size, canvas.stage.to_rect(bubble.box.inflate(-24, -6)).size, True)
            assert not fitted.cut and fitted.size >= 18, line


@pytest.mark.parametrize(("seats", "decks"), [(4, 1), (4, 2), (6, 1), (8, 2), (10, 2), (20, 4)])
def test_a_call_hides_at_most_the_edge_of_any_card_that_lies_face_up(seats, decks):
    layout, rng = lay_out(AREA, seats, decks, 0, pot=False), Random(5)
    cards = [*(place.faceup for place in layout.places), *layout.slots]
    for _ in range(10):
        caller, accused = rng.sample(range(seats), 2)
        staging = Staging(layout, AREA, caller, accused, (layout.places[accused].faceup, rng.choice(cards)))
        parts = staging.caller, staging.shout, staging.accused, staging.caption
        assert all(overlap(part, card) < 0.15 * card.w * card.h for part in parts for card in cards)
