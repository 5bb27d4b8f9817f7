"""Peppa at the player's pace, and what its table tells them."""

import pytest

from game.bots.peppa.advice import Hint, Why
from game.locales import say
from game.rules import peppa
from game.rules.cards import card
from game.storage.saves import Save
from game.storage.settings import CHOICES
from game.ui.games.peppa.scripts import TEMPOS
from game.ui.paint.canvas import Canvas
from tests.hands import EARLY, MIXED, MIXED_PLAY, ONE_SUIT_EACH
from tests.positions import peppa_deal, play_cards
from tests.ui.games.peppa.test_table import ALONE, DEAL, VOID_ON_THE_FIRST_TRICK, hand_items
from tests.ui.sitting import assert_screen_matches_game, game_in_progress, record_of

pytestmark = pytest.mark.usefixtures("flat_cards")

TWO = ("human", "human", "medium", "medium")


def sit_after(sitting, hands, cards="", players=None, **options):
    record = peppa_deal(hands, players=players or ALONE.split(), **options)
    play_cards(record, cards)
    return sitting.sit(record)


def own_moves(sitting):
    return [entry for entry in sitting.log[1:] if entry.startswith("0")]


def face_up(sitting):
    return {sprite.pose().card for sprite in sitting.app.layers[1].board.sprites.all} - {None}


def test_every_speed_has_a_tempo():
    assert tuple(TEMPOS) == CHOICES["speed"]


@pytest.mark.parametrize(
    "collect", [lambda at: at.click("trick"), lambda at: at.click((400, 400)), lambda at: at.key("space")]
)
def test_a_click_collects_the_trick(sitting, collect):
    sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none")).click("hand:5D")
    sitting.until(lambda: sitting.probe["items"]["trick"]["enabled"])
    collect(sitting)
    sitting.wait(0.1)
    assert sitting.probe["log_length"] == 5


def test_a_card_chosen_early_is_played_in_its_turn(sitting):
    sitting.sit(record_of("peppa", ALONE, [DEAL], passing="none")).click("hand:5D", "hand:QS")
    assert own_moves(sitting) == []
    sitting.until(lambda: own_moves(sitting), seconds=3)
    assert own_moves(sitting) == ["0 play QS"]


@pytest.mark.parametrize("take_back", [lambda at: at.click("hand:QS"), lambda at: at.key("escape")])
def test_it_can_be_taken_back(sitting, take_back):
    sitting.sit(record_of("peppa", ALONE, [DEAL], passing="none")).click("hand:QS")
    take_back(sitting)
    sitting.ready()
    assert own_moves(sitting) == []


def test_it_goes_back_to_the_hand_if_it_turns_out_illegal(sitting):
    sitting.sit(record_of("peppa", ALONE, [DEAL], preset="hearts", passing="none")).click("hand:QS")
    sitting.ready()
    assert (own_moves(sitting), sitting.toast) == ([], "No penalty cards on the first trick.")
    assert sitting.scene.board.handling.early is None


@pytest.mark.parametrize("gap", [0.05, 0.3])
def test_three_quick_clicks_play_one_card_even_at_once(sitting, gap):
    sitting.app.change(speed="instant")
    point = sit_after(sitting, MIXED, "2C 3C AH QS | 2D KH 3D 4D").point("hand:9C")
    for _ in range(3):
        sitting.click(point)
        sitting.wait(gap)
    sitting.wait(1)
    assert own_moves(sitting)[2:] == ["0 play 9C"]


def test_a_quick_player_may_click_the_same_spot_again_after_collecting(sitting):
    sitting.app.change(speed="instant", reduced_motion=True)
    sit_after(sitting, MIXED, "2C 3C AH QS | 2D KH 3D")
    point = sitting.point("hand:4D")
    sitting.click(point)
    sitting.until(lambda: sitting.probe["items"]["trick"]["enabled"])
    sitting.click("trick")
    sitting.ready()
    sitting.click(point)
    assert len(own_moves(sitting)) == 3


@pytest.mark.parametrize("auto_play", [False, True])
def test_auto_play_plays_an_only_card(sitting, auto_play):
    sitting.app.change(auto_play=auto_play)
    sit_after(sitting, MIXED).wait(0.2)
    assert own_moves(sitting) == ["0 play 2C"] * auto_play


def test_a_forced_card_brings_no_curtain(sitting):
    sit_after(sitting, EARLY, players=TWO)
    sitting.until(lambda: "button:continue" in sitting.probe["items"])
    assert (sitting.log[1:], sitting.scene.mouse.awaited) == (["0 play 2C"], 1)


def test_a_claim_that_rests_on_a_hand_stays_behind_the_curtain(sitting):
    sit_after(sitting, MIXED, "2C 3C AH QS | 2D KH 3D 4D", players=TWO)
    assert "button:claim" not in sitting.probe["items"]
    sitting.click("button:continue", "button:claim")
    assert sitting.scene.record.state.scores == (12, 14, 0, 0)


def test_a_claimed_cappotto_is_crowned_and_the_plates_show_what_is_scored(sitting, written):
    sit_after(sitting, ONE_SUIT_EACH, "2C 2D 2H 2S").click("button:claim")
    sitting.until(lambda: "cappotto" in sitting.sounds)
    words = written()
    assert [words[words.index(name) + 2] for name in ("P0", "P1", "P2", "P3")] == ["0", "26", "26", "26"]


@pytest.mark.parametrize("tool", ["sheet", "last_trick", "open_hands", "rules", "pause"])
def test_the_curtain_falls_for_whatever_is_opened(sitting, tool):
    sit_after(sitting, MIXED, "2C 3C AH QS", players=TWO).click("button:continue")
    sitting.ready()
    assert len(face_up(sitting)) == 12
    sitting.click(f"button:{tool}")
    assert face_up(sitting) == set()


def test_open_hands_show_the_peoples_cards_and_nobody_elses(sitting):
    sit_after(sitting, MIXED, "2C 3C AH QS", players=TWO).click("button:open_hands", "button:show_hands")
    hands = sitting.scene.record.state.hands
    assert face_up(sitting) == {*hands[0], *hands[1]}
    sitting.click("hand:2D")
    sitting.ready()
    assert "hand:4D" in hand_items(sitting)
    sitting.click("button:close_hands")
    sitting.ready()
    assert_screen_matches_game(sitting)


def test_the_first_hint_comes_after_a_warning_and_prices_the_other_cards(sitting, written, monkeypatch):
    best, worse = (peppa.Play(0, card(code)) for code in ("QS", "5D"))
    hint = Hint(best, Why("estimate", best.card, worse.card), worse, costs={best: 0, worse: 3.14})
    monkeypatch.setattr("game.table.peppa.thoughts._hint", lambda view, seed: hint)
    sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none")).click("button:hint")
    assert not sitting.scene.record.assisted and any("played with help" in each for each in written())
    sitting.click("button:hint_anyway")
    assert sitting.scene.record.assisted and "3.1" in written()


def test_the_table_says_where_the_deal_stands(sitting, written):
    sitting.sit(game_in_progress("peppa", "human easy medium medium", 6)).ready()
    said = {"Deal 1", "Pass to the right", "Not yet broken", "Easy", "To Ciro", "From Salvo", "Your turn: follow clubs"}
    assert said <= set(written())
    state = sitting.scene.record.state
    crowned = [spot.card for spot in sitting.scene.board.spots() if spot.badge == "crown"]
    assert crowned == [dict(state.trick.plays())[state.trick.taker(state.rules)]]


@pytest.mark.parametrize(("played", "signs"), [("2C 3C AH QS", []), ("2C 3C AH QS | 2D", ["suits/diamonds"])])
def test_the_cloth_bears_only_the_suit_led(sitting, monkeypatch, played, signs):
    sit_after(sitting, MIXED, played, players=["human"] * 4).ready()
    pressed, picture, middle = [], Canvas.picture, sitting.scene.board.layout.trick

    def note(canvas, name, box, *rest):
        pressed.extend([name] if box.collidepoint(middle.center) else [])
        return picture(canvas, name, box, *rest)

    monkeypatch.setattr(Canvas, "picture", note)
    sitting.app.refresh()
    sitting.send()
    assert [name for name in pressed if name.startswith("suits/")] == signs


def test_the_sheet_has_running_totals_and_their_parts(sitting, written):
    options = {"scores": [88, 3, 0, 0], "exact_target": "halves", "no_trick_bonus": True}
    sit_after(sitting, MIXED, "2C 3C AH QS | 2D KH 3D 4D", **options).click("button:claim")
    sitting.until(lambda: "button:continue" in sitting.probe["items"])
    words = written()
    first = words.index("+12, halved") - 1
    assert words[first : first + 10] == ["50", "+12, halved", "12", "17", "+14", "1", "13", "−5", "−5", "−5"]


def test_statistics_open_on_the_match_with_help_and_narrow_by_level_and_preset(sitting, written):
    for seed, (players, preset) in enumerate(
        [("easy easy", "tencia"), ("easy medium", "hearts"), ("easy easy", "hearts")]
    ):
        record = game_in_progress("peppa", f"human {players}", 9999, seed, preset=preset, target=1)
        record.seats, record.assisted = tuple(map(sitting.app.players.enrol, record.seats)), True
        Save(sitting.app.home, record).write()
    sitting.click("button:statistics")
    assert "With help (3)" in written() and say("statistics.no_games") not in written()
    sitting.click("button:level_easy")
    assert "With help (2)" in written()
    sitting.click("button:preset")
    assert {"With help (1)", "Peppa Tencia"} <= set(written())


def test_help_is_noted_beside_the_person_and_not_the_computer_who_won(sitting, written):
    record = peppa_deal(MIXED, players=ALONE.split(), scores=[0, 0, 0, 1], target=1)
    play_cards(record, MIXED_PLAY)
    record.assisted = True
    sitting.sit(record).click("button:continue")
    words = written()
    noted = [place for place, each in enumerate(words) if each == say("report.with_help")]
    assert len(noted) == 1 and next(each for each in words[noted[0] :] if each.startswith("P")) == "P0"
    assert "win" not in sitting.sounds
