"""Every lesson can be played through as its words say."""

import pytest

from game.locales import say_all
from game.record import Seat
from game.rules import peppa, tivitti
from game.ui.games import screens
from game.ui.screens.learning.classroom import lesson_record
from tests.ui.sitting import Sitting

LESSONS = [lesson for game in ("tivitti", "peppa") for lesson in screens(game).lessons]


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


VERDICTS = {  # the fault, the card that it is about, and the words in which the lesson names that card
    "centre_first": ("centre_first", "4c", "4 of cups"),
    "faceup_first": ("faceup_first", "6d", "face-up card"),
    "kept_playable": ("kept_playable", "8c", "8 on 7"),
    "catching": ("kept_playable", "3s", "3 of swords"),
}


@pytest.mark.parametrize("lesson", screens("tivitti").lessons, ids=lambda lesson: lesson.name)
def test_every_verdict_that_a_lesson_can_reach_is_the_one_that_its_text_names(lesson):
    record, mistakes = lesson_record("tivitti", lesson, Seat("Anna")), []
    for beat in lesson.beats:
        for text in beat.before:
            record.add(record.read(text))
        right = [record.read(text) for text in beat.right]
        if beat.caught:
            wrong = [move for move in tivitti.actions(record.state) if move not in right]
            mistakes += [tivitti.apply(record.state, move).mistake for move in wrong]
        mistakes += filter(None, [record.state.mistake])
        for move in right[:1]:
            record.add(move)
    fault, code, words = VERDICTS.get(lesson.name, (None, None, ""))
    # Keeping the card of the lesson on the centre is a second way to get it wrong.
    faults = {fault, "kept_playable"} if fault == "centre_first" else {fault} - {None}
    assert {(each.fault, str(each.card)) for each in mistakes} == {(each, code) for each in faults}
    assert words in " ".join(say_all(f"lessons.{lesson.name}.beats"))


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


def test_the_pupil_has_the_name_and_face_that_they_gave(sitting):
    sitting.app.players.enrol(Seat("Marta", portrait=15))
    sitting.click("button:lessons", "button:lesson_centre_first")
    assert sitting.scene.record.seats[0] == Seat("Marta", portrait=15)
