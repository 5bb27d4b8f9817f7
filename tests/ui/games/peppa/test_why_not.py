"""After a hint a click asks about a card, and never plays it."""

import pytest

from game.rules import peppa
from tests.quick_coach import careless_match, hurry_the_coach
from tests.ui.sitting import record_of

HANDS = [
    "7C 8C QD 4D 4S 5S 6S 7S 4H 5H 6H 7H 8H",
    "9C AC TC JC QC TD 6D 7D 8D 9D JD KD AD",
    "QS 8S 9S TS JS KS AS 9H TH JH QH KH AH",
    "2C 3C 4C KC 5C 6C 2D 3D 5D 2S 3S 2H 3H",
]
# Anna plays last to a trick with the Peppa in it, and holds the 4 and the queen of diamonds.
PLAYS = zip("301212303012123", "2C 7C 9C AH TC KH KC 8C 3C 8H AC QH TD QS 3D".split(), strict=True)  # noqa: SIM905
LOG = [{"dealer": 3, "hands": HANDS}, *(f"{seat} play {code}" for seat, code in PLAYS)]


@pytest.fixture
def hinted(sitting, monkeypatch):
    def at(log, **options):
        sitting.sit(record_of("peppa", "human easy easy easy", log, **options)).ready()
        sitting.click("button:hint", "button:hint_anyway")
        sitting.until(lambda: "advice" in sitting.probe["items"])
        sitting.ready()
        return sitting

    hurry_the_coach(monkeypatch)
    monkeypatch.setattr("game.bots.peppa.search.players.WORK", 600)
    return at


@pytest.mark.parametrize(
    ("how", "played"), [("button:play_anyway", "0 play QD"), ("drag", "0 play QD"), ("hand:4D", "0 play 4D")]
)
def test_clicks_only_ask_until_a_card_is_played_on_purpose(hinted, how, played):
    sitting = hinted(LOG, passing="none")
    sitting.click("hand:QD", "hand:QD", "hand:4S")
    assert "follow suit" in sitting.toast
    sitting.wait(1)
    sitting.click("hand:QD")
    assert len(sitting.log) == len(LOG)
    sitting.drag("hand:QD", "trick") if how == "drag" else sitting.click(how)
    assert sitting.log[len(LOG)] == played


def test_an_example_is_marked_as_one_and_changes_nothing(hinted, written):
    sitting = hinted(LOG, passing="none")
    sitting.click("button:show_me")
    sitting.ready()
    words = written()
    assert {"An example", "With the queen of diamonds", "13"} <= set(words)
    assert any(each.startswith("Anna ends the deal with") for each in words)
    sitting.click("button:better", "button:close")
    assert len(sitting.log) == len(LOG) and "advice" in sitting.probe["items"]


def test_a_fourth_card_for_the_pass_is_a_question(hinted):
    sitting = hinted(LOG[:1])
    chosen = list(sitting.scene.board.handling.selected)
    spare = next(card for card in sitting.scene.record.state.hands[0] if card not in chosen)
    sitting.click(f"hand:{spare}")
    sitting.wait(0.2)
    assert spare in sitting.scene.sight.hint.other.cards and sitting.scene.board.handling.selected == chosen
    sitting.click(f"hand:{chosen[0]}", f"hand:{spare}", "button:pass")
    assert str(spare) in next(entry for entry in sitting.log[1:] if entry.startswith("0"))


def test_the_hint_grows_with_large_text(hinted):
    sitting = hinted(LOG, passing="none")
    (small,) = [control.box for control in sitting.scene.controls if control.name == "advice"]
    sitting.app.change(large_text=True)
    sitting.send()
    (large,) = [control.box for control in sitting.scene.controls if control.name == "advice"]
    assert large.w * large.h > 1.4 * small.w * small.h


def test_a_card_on_the_board_is_compared_with_the_best(sitting, written, monkeypatch):
    hurry_the_coach(monkeypatch)
    sitting.sit(record := careless_match()).ready()
    sitting.click("button:review")
    scene = sitting.scene
    length = next(n for n in scene.deal[5:] if len(peppa.moves(scene.analysis.positions[n - 1])) > 2)
    sitting.key(*["right"] * (length - scene.length))
    sitting.until(lambda: length in scene.analysis.judgements and scene.ready)
    judgement, before = scene.analysis.judgements[length], list(record.log)
    asked = next(move for move in judgement.hint.costs if move not in (judgement.move, judgement.hint.move))
    sitting.click(f"hand:{asked.card}")
    sitting.until(lambda: scene.analysis.hint_at(length))
    assert scene.analysis.hint_at(length).other == asked and any(each.startswith("Why not") for each in written())
    sitting.key("left", "right")
    assert (scene.analysis.hint_at(length), record.log) == (judgement.hint, before)
