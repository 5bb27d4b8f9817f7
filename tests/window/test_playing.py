"""The real program in a real window, played with xdotool."""

import json
from random import Random

import numpy as np
import pytest

from game.bots.tivitti import right_action
from game.rules import peppa, tivitti
from game.rules.cards import NEAPOLITAN, codes
from tests.window.desktop import Launched

FIRST_STEPS = {"first": 0, "stocks": ["4s 7d", "2c 9b"], "faceup": ["8c", "3d"], "centre": "3s"}


def record_file(folder, game, players, log):
    seats = [{"name": f"Ospite {number}", "player": player} for number, player in enumerate(players.split())]
    path = folder / "game.json"
    path.write_text(json.dumps({"format": 1, "game": game, "seats": seats, "log": log}))
    return path


def settle_for_speed(folder):
    (folder / "home").mkdir()
    (folder / "home/settings.json").write_text(json.dumps({"format": 1, "speed": "instant", "hold": "quick"}))


def make(program, action):
    length = len(program.record.log)
    if isinstance(action, tivitti.Draw):
        program.click(f"stock:{action.seat}")
    else:
        target = "centre" if action.target == "centre" else f"faceup:{action.target}"
        program.drag("drawn" if isinstance(action, tivitti.PlaceDrawn) else f"faceup:{action.seat}", target)
    program.wait(lambda probe: probe["log_length"] > length)


def test_a_whole_game_of_tivitti_with_a_caught_mistake(screen, tmp_path):
    """Two people and two computers, with a full deck. The first person keeps an ace, and the second calls."""
    settle_for_speed(tmp_path)
    others = Random(1).sample([card for card in NEAPOLITAN if card.suit != "s"], 30)
    stocks = [[card for card in NEAPOLITAN if card.suit == "s"], others[:10], others[10:20], others[20:]]
    deal = {"first": 0, "stocks": [codes(stock) for stock in stocks]}
    path = record_file(tmp_path, "tivitti", "human human expert expert", [deal])
    original = path.read_bytes()
    with Launched(screen, tmp_path, path) as program:
        program.ready()
        make(program, tivitti.Draw(0))
        program.drag("drawn", "faceup:0")
        program.key("l")
        program.ready(4)
        assert [entry for entry in program.record.log if isinstance(entry, tivitti.Call)][:1] == [tivitti.Call(1)]
        assert list(program.record.positions())[4].verdict.mistake.fault == "kept_playable"
        while "button:again" not in program.ready(len(program.record.log))["items"]:
            make(program, right_action(tivitti.view(program.record.state)))
        assert program.record.state.winners == (0,)
    assert path.read_bytes() == original


def test_a_deal_of_peppa_from_the_menu_with_a_kill_in_the_middle(screen, tmp_path):
    settle_for_speed(tmp_path)

    def play(program, until):
        while (length := program.ready(len(program.record.log))["log_length"]) < until:
            program.click(f"hand:{peppa.moves(program.record.state)[0].card}")
            program.wait(lambda probe, length=length: probe["log_length"] > length)

    with Launched(screen, tmp_path) as program:
        assert program.probe["scene"] == "menu"
        for name in ("peppa", "player_2_hard", "start"):
            program.click(f"button:{name}")
        for name in [name for name in program.ready(1)["items"] if name.startswith("hand:")][:3]:
            program.click(name)
        program.click("button:pass")
        program.ready(5)
        play(program, 14)
        shown = program.probe
        program.process.kill()
    with Launched(screen, tmp_path) as program:
        program.click("button:continue")
        assert program.wait(lambda probe: probe["scene"] == "table")["log_length"] >= shown["log_length"]
        play(program, 57)
        assert sum(program.record.state.scores) in (26, 78)
        assert "button:continue" in program.probe["items"]


def test_a_card_released_outside_the_window_goes_home(screen, tmp_path):
    with Launched(
        screen, tmp_path, record_file(tmp_path, "tivitti", "human human", [FIRST_STEPS, "0 draw"])
    ) as program:
        program.resize(1200, 700)
        x, _ = program.point("faceup:0")
        program.carry("drawn", (x, 720))
        program.wait(lambda probe: not probe["ready"])
        program.xdotool("mouseup", 1)
        assert program.ready()["log_length"] == 2
        program.click("centre", times=3)
        assert program.ready(3)["log_length"] == 3


def test_with_no_audio_device_the_game_plays_silently(screen, tmp_path):
    path = record_file(tmp_path, "tivitti", "human human", [FIRST_STEPS])
    with Launched(screen, tmp_path, path, SDL_AUDIODRIVER="none") as program:
        make(program, tivitti.Draw(0))
        assert not (tmp_path / "home/logs").exists()


@pytest.mark.parametrize(("settings", "sounds"), [({}, 1), ({"muted": True}, 0)])
def test_a_move_makes_its_sound_once(screen, tmp_path, settings, sounds):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").write_text(json.dumps({"format": 1, **settings}))
    path, heard = record_file(tmp_path, "tivitti", "human human", [FIRST_STEPS, "0 draw"]), tmp_path / "heard.raw"
    with Launched(screen, tmp_path, path, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard)) as program:
        make(program, tivitti.PlaceDrawn(0, "centre"))
        second = heard.stat().st_size + 44100 * 2
        program.wait(lambda probe: heard.stat().st_size > second)
    loud = np.flatnonzero(np.fromfile(heard, np.int16))
    assert np.count_nonzero(np.diff(loud, prepend=-44100) > 441) == sounds
    assert not sounds or loud[-1] - loud[0] < 0.4 * 44100
