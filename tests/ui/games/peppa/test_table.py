"""Playing Peppa with the pointer."""

import pygame
import pytest

from game.rules import peppa
from game.rules.cards import card
from game.rules.peppa.presets import PRESETS
from game.ui.games.peppa.layout import lay_out
from tests.hands import EARLY, EARLY_PLAY
from tests.positions import peppa_deal, play_cards
from tests.ui.sitting import Sitting, assert_screen_matches_game, game_in_progress, record_of

ALONE = "human medium medium medium"
DEAL = {
    "dealer": 3,
    "hands": [
        "5D 3D 8D KD 2H 5H 9H AH 3S 7S QS AS 2D",
        "2C 6C JC 4C 6D TD 3H 7H QH 2S 6S TS KS",
        "3C 7C QC AC 4D 9D JD 4H 8H JH 4S 8S JS",
        "5C 8C TC KC 9C 7D QD AD 6H TH KH 5S 9S",
    ],
}
VOID_ON_THE_FIRST_TRICK = [DEAL, "1 play 2C", "2 play 3C", "3 play 5C"]


def hand_items(sitting):
    return [name for name in sitting.probe["items"] if name.startswith("hand:")]


def test_every_card_of_a_full_fan_is_hit_at_its_point(sitting):
    sitting.sit(record_of("peppa", ALONE, [DEAL]))
    for name in hand_items(sitting):
        sitting.click(name)
        assert sitting.scene.board.handling.selected == [card(name.removeprefix("hand:"))]
        sitting.click(name)
        x, y, width, height = sitting.probe["items"][name]["rect"]
        assert pygame.Rect(0, 0, 1366, 768).contains(x, y, width, height)


def test_passing_marks_the_cards_received(sitting):
    sitting.sit(record_of("peppa", ALONE, [DEAL])).click("hand:QS", "hand:AS", "button:pass")
    assert sitting.toast == "Choose three cards first."
    sitting.click("hand:AH", "button:pass")
    sitting.ready()
    assert sitting.log[1] == "0 pass QS AS AH"
    starred = {spot.card for spot in sitting.scene.board.spots() if spot.badge == "star"}
    assert starred == set(sitting.scene.record.state.passes[3])


@pytest.mark.parametrize("play", [lambda table: table.click("hand:QS"), lambda table: table.drag("hand:QS", "trick")])
def test_a_card_is_played_by_one_click_or_a_drag(sitting, play):
    play(sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none")))
    assert sitting.log[4:] == ["0 play QS"]


def test_a_barred_card_is_dimmed_and_says_why(sitting):
    sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, preset="hearts", passing="none")).click("hand:QS")
    assert (sitting.log[4:], sitting.toast) == ([], "No penalty cards on the first trick.")
    assert {str(spot.card) for spot in sitting.scene.board.spots() if spot.dim} == {"QS", "2H", "5H", "9H", "AH"}


def test_three_quick_clicks_play_one_card(sitting):
    point = sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none")).point("hand:5D")
    for _ in range(3):
        sitting.click(point)
        sitting.wait(0.05)
    sitting.ready()
    assert [move for move in sitting.log[1:] if move.startswith("0")] == ["0 play 5D"]


@pytest.mark.parametrize("settings", [{}, {"speed": "quick", "reduced_motion": True}])
def test_a_finished_trick_stays_a_second_and_can_be_seen_again(tmp_path, settings):
    table = Sitting(tmp_path, **settings).sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none"))
    table.click("hand:5D")
    sprites, frames = table.scene.board.sprites, []
    table.wait(2, lambda: frames.append(sum(s.spot.pile[0] == "trick" and s.progress >= 1 for s in sprites.all)))
    assert frames.count(4) * 0.05 >= 1
    table.ready()
    table.click("button:last_trick")
    assert table.app.top._trick == table.scene.record.state.tricks[-1]


@pytest.mark.parametrize(("played", "sound"), [("QS", "peppa"), ("AH", "hearts_broken")])
def test_moments(sitting, played, sound):
    sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none")).click(f"hand:{played}")
    sitting.until(lambda: sitting.probe["log_length"] == 5)
    assert sitting.sounds.count(sound) == 1


def test_undo_with_a_card_in_flight(sitting):
    sitting.sit(record_of("peppa", ALONE, VOID_ON_THE_FIRST_TRICK, passing="none")).click("hand:5D")
    sitting.wait(0.1)
    sitting.click("button:undo")
    sitting.ready()
    assert (sitting.probe["log_length"], sitting.scene.record.assisted) == (4, True)
    assert_screen_matches_game(sitting)


def test_the_offer_to_finish_leads_to_the_sheet_and_the_next_deal(sitting):
    record = peppa_deal(EARLY, dealer=3, players=ALONE.split())
    play_cards(record, EARLY_PLAY)
    sitting.sit(record).click("button:claim")
    sitting.ready()
    assert (sitting.probe["scene"], sitting.probe["log_length"]) == ("table", 53)
    sitting.click("button:continue")
    assert sitting.log[53]["dealer"] == 0


def test_a_hint_lifts_its_card_and_the_review_follows_the_deal(sitting):
    record = game_in_progress("peppa", ALONE, 50)
    sitting.sit(record).ready()
    sitting.click("button:hint", "button:hint_anyway")
    sitting.wait(0.2)
    (hinted,) = [spot.card for spot in sitting.scene.board.spots() if spot.badge == "hint"]
    assert record.assisted and hinted in peppa.legal_cards(peppa.view(record.state, 0))
    sitting.sit(game_in_progress("peppa", ALONE, 57)).click("button:review")
    sitting.wait(0.1)
    assert sitting.probe["scene"] == "analysis" and sitting.scene.analysis.judgements


@pytest.mark.parametrize("preset", PRESETS)
def test_a_match_ends_on_the_sheet_and_then_the_end_screen(sitting, preset):
    sitting.sit(game_in_progress("peppa", ALONE, 9999, preset=preset, target=30)).click("button:continue")
    assert "button:again" in sitting.probe["items"]


def test_seating_can_go_either_way():
    area = pygame.FRect(0, 0, 1340, 742)
    next_seat = [lay_out(area, 0, french=True, clockwise=way).places[1].plate.centerx for way in (False, True)]
    assert next_seat[0] > area.centerx > next_seat[1]


def test_no_hidden_card_is_ever_drawn_with_two_people(sitting, monkeypatch):
    """Watches every picture that reaches the screen, through a deal, a pass, resizes, pauses and a resume."""
    from game.ui.play import sprites

    record = record_of("peppa", "human medium human medium", [])
    dressed, faces = sprites.dressed, set()

    def checked(wanted, *rest):
        state, holder = record.state, sitting.scene.mouse.holder
        public = {card for trick in (*state.tricks, state.trick) for card in trick.cards}
        assert wanted.card in {None, *public, *(() if holder is None else state.hands[holder] + state.passes[holder])}
        faces.add(wanted.card)
        return dressed(wanted, *rest)

    monkeypatch.setattr(sprites, "dressed", checked)
    sitting.sit(record)
    for turn in range(6):
        sitting.ready()
        if "button:continue" in sitting.probe["items"]:
            assert hand_items(sitting) == []
            sitting.resize((1366 + turn, 768))
            sitting.click("button:continue")
            sitting.ready()
        if turn in (1, 4):
            sitting.key("p", "p") if turn == 1 else sitting.sit(record)
            sitting.wait(0.5)
            sitting.click("button:continue")
            sitting.ready()
        if record.state.phase == "pass":
            sitting.click(*hand_items(sitting)[:3], "button:pass")
        else:
            sitting.click(f"hand:{peppa.moves(record.state)[0].card}")
    assert len(record.state.tricks) >= 1 and len(faces) > 26


def test_one_enter_too_many_does_not_lift_the_next_curtain(sitting):
    sitting.sit(game_in_progress("peppa", "human human human human", 6)).wait(1.3)
    for _ in range(3):
        sitting.key("return")
        sitting.wait(0.6)
    assert (len(sitting.log), hand_items(sitting)) == (7, [])


def test_losing_the_focus_hides_the_hand_under_a_dialog_but_keeps_the_selection(sitting):
    sitting.sit(record_of("peppa", "human human easy easy", [DEAL])).click("button:continue")
    sitting.ready()
    sitting.click("hand:QS", "button:sheet")
    sitting.send((pygame.WINDOWFOCUSLOST, {}))
    assert {sprite.pose().card for sprite in sitting.scene.board.sprites.all} == {None}
    sitting.click("button:close", "button:continue")
    assert sitting.scene.board.handling.selected == [card("QS")]


def test_a_double_click_does_not_reach_the_next_screen(sitting):
    sitting.sit(game_in_progress("peppa", ALONE, 9999, target=40))
    point = pygame.Rect(sitting.probe["items"]["button:continue"]["rect"]).move(0, 8).midtop
    sitting.click(point)
    assert pygame.Rect(sitting.probe["items"]["button:again"]["rect"]).collidepoint(point)
    sitting.click(point)
    assert "button:again" in sitting.probe["items"]
