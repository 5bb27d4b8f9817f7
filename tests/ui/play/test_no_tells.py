"""No face, line, sound or delay gives away a hidden card or a mistake that nobody has called."""

from dataclasses import replace
from random import Random

import pytest

from game.bots import peppa as peppa_bot
from game.bots import tivitti as bot
from game.rules import peppa, tivitti
from game.table import table
from game.ui.play.cast import tempers
from game.ui.play.cast.faces import voices_of
from tests.positions import peppa_deal
from tests.ui.sitting import Sitting, record_of

REGULARS = (1, 3, 6, 5)


@pytest.fixture(autouse=True)
def chatterboxes(monkeypatch):
    """Everyone remarks on everything, and every table throws the same dice."""
    for portrait, temper in tempers.TEMPERS.items():
        monkeypatch.setitem(tempers.TEMPERS, portrait, temper._replace(chattiness=1))
    monkeypatch.setattr(table, "Random", lambda seed=None: Random(1))


def watch(folder, record, click, seconds):
    """The pixels, sounds, readiness, moods and line of every frame."""
    voices_of.cache_clear()
    record.seats = tuple(replace(seat, portrait=face) for seat, face in zip(record.seats, REGULARS, strict=False))
    sitting, frames = Sitting(folder, (800, 480)).sit(record), []

    def look():
        cast = sitting.scene.board.cast
        moods = {seat: reaction.mood for seat, reaction in cast.reactions.items()}
        frames.append((hash(sitting.pixels()), tuple(sitting.sounds), sitting.probe["ready"], moods, cast.saying))

    if click:
        sitting.click(click)
    sitting.wait(seconds, look)
    return frames


@pytest.mark.parametrize("mover", ["human", "medium"])
def test_the_opponents_take_a_faulty_play_just_as_they_take_a_right_one(tmp_path, monkeypatch, mover):
    deal = {"first": 1, "stocks": ["5d 7d", "4s 9b 2b", "8c 6c"], "faceup": ["", "", "3d"], "centre": "3s"}
    moves = [tivitti.PlaceDrawn(1, 2), tivitti.Draw(1), tivitti.PlaceDrawn(1, 1)]
    monkeypatch.setattr(bot, "catcher", lambda *facts, **more: None)
    monkeypatch.setattr(bot, "false_caller", lambda *facts, **more: None)

    def play(folder):
        record = record_of("tivitti", f"human {mover} medium", [deal, "1 draw"])
        monkeypatch.setattr(bot, "choose", lambda *facts, **more: moves[len(record.log) - 2])
        frames = watch(folder, record, mover == "human" and "faceup:2", 4)
        return list(record.positions())[3].mistake, frames

    mistake, faulty = play(tmp_path / "faulty")
    monkeypatch.setattr(tivitti, "judge", lambda table, action: None)
    no_mistake, right = play(tmp_path / "right")
    assert (mistake.fault, no_mistake) == ("centre_first", None)
    assert faulty == right
    assert any(moods.get(2) == "caught" for *_, moods, _ in right), "faces must be part of what is compared"
    assert any(line for *_, line in right), "and so must lines"


def test_a_trick_looks_the_same_wherever_the_peppa_hides_and_whoever_had_a_choice(tmp_path, monkeypatch):
    def lowest(view, *facts, **more):
        return peppa.Play(view.seat, min(each for each in view.hand if each.suit == "C"))

    def play(name, hands):
        record = peppa_deal(hands, players=["human", "medium", "medium", "medium"])
        frames = watch(tmp_path / name, record, None, 2.5)
        assert list(map(str, record.state.trick.cards)) == ["2C", "3C", "4C"]
        return frames

    monkeypatch.setattr(peppa_bot, "choose", lowest)
    hands = (
        "7C 8C 9C TC JC QC KC AC 2D 3D 4D 2H 2S | 2C 5D 6D 7D 8D 9D TD JD QD KD AD QS 3S | "
        "3C 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH | 4C 5C 6C 4S 5S 6S 7S 8S 9S TS JS KS AS"
    )
    swaps = {"QS": "AS", "AS": "QS", "5C": "AH", "AH": "5C", "6C": "KH", "KH": "6C"}
    assert play("one", hands) == play("other", " ".join(swaps.get(word, word) for word in hands.split()))


def test_taking_the_uomo_nero_looks_like_taking_any_other_card(tmp_path):
    def play(given, elsewhere):
        deal = {"dealer": 1, "hands": ["3d 2c", given, "3c", elsewhere]}
        record = record_of("uomo_nero", "human easy easy easy", [deal])
        frames = watch(tmp_path / given, record, None, 2.4)
        assert given in map(str, list(record.positions())[2].hands[2])
        return frames

    assert play("8b", "2d") == play("2d", "8b")
