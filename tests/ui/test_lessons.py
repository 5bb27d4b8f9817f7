"""Every lesson can be played through as its words say."""

import pytest

from game.locales import say_all
from game.rules import peppa, tivitti
from game.ui.games import part
from tests.ui.sitting import Sitting

LESSONS = [lesson for game in ("tivitti", "peppa") for lesson in part(game, "lessons")]


def clicks_for(move):
    def pile(target):
        return "centre" if target == "centre" else f"faceup:{target}"

    match move:
        case tivitti.Draw():
            return ["stock:0"]
        case tivitti.PlaceDrawn(_, target):
            return [pile(target)]
        case tivitti.MoveFaceup(_, target):
            return ["faceup:0", pile(target)]
        case tivitti.Call():
            return ["call"]
        case peppa.Pass(_, cards):
            return [*(f"hand:{card}" for card in cards), "button:pass"]
    return [f"hand:{move.card}"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_from_start_to_finish(tmp_path, lesson):
    pupil = Sitting(tmp_path, (800, 480), reduced_motion=True)
    pupil.click("button:lessons", f"button:lesson_{lesson.name}")
    classroom = pupil.scene
    assert len(say_all(f"lessons.{lesson.name}.beats")) == len(lesson.beats)
    for number, beat in enumerate(lesson.beats):
        pupil.ready()
        assert classroom.beat == number
        if beat.right:
            move = classroom.right_moves[0]
            assert not isinstance(move, tivitti.Action) or tivitti.judge(classroom.record.state, move) is None
        pupil.click(*(clicks_for(move) if beat.right else ["button:continue"]))
    assert pupil.scene is not classroom
    assert pupil.app.settings.lessons_done == (lesson.name,)
    assert "false_call" not in pupil.sounds and "refused" not in pupil.sounds
    assert ("cappotto" in pupil.sounds) == (lesson.name == "cappotto")
    last = lesson.name in ("catching", "cappotto")  # of a course: its button deals a real game
    assert (pupil.probe["scene"], len(pupil.app.home.names("games"))) == (("table", 1) if last else ("lesson", 0))


def test_a_mistake_is_caught_explained_and_taken_back(sitting):
    sitting.click("button:lessons", "button:lesson_faceup_first")
    sitting.ready()
    sitting.click("stock:0")
    sitting.ready()
    assert "upheld" in sitting.sounds
    assert (len(sitting.log), sitting.scene.board.advice) == (1, tivitti.MoveFaceup(0, 2))


def test_lessons_are_offered_once_and_can_be_skipped(sitting):
    sitting.click("button:skip")
    assert "button:learn" not in Sitting(sitting.app.home.folder).probe["items"]
