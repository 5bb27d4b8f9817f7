"""The whole program in a window that is never shown, driven by made-up events and a made-up clock."""

import json
import os
import random
from collections import Counter
from functools import cache
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.catalogue import find_game
from game.match import Match
from game.record import read_record
from game.rules.cards import Card
from game.storage.home import Home
from game.storage.saves import Save
from game.table.thinker import Thinker
from game.ui.routes import RouteTable
from game.ui.screens.menu import Menu
from game.ui.shell import probe
from game.ui.shell.program import Program
from game.ui.shell.window import Window
from tests.positions import suggestion

FRAME = 0.05


@cache
def shared_window():
    pygame.display.init()
    pygame.font.init()
    return Window((1366, 768))


def record_of(game, players, log, **options):
    """`players` is as in "human easy easy"."""
    names = ["Anna", "Ciro", "Rosa", "Salvo", *(f"Ospite {number}" for number in range(5, 21))]
    seats = [{"name": name, "player": player} for name, player in zip(names, players.split(), strict=False)]
    return read_record(
        json.loads(json.dumps({"format": 1, "game": game, "options": options, "seats": seats, "log": log}))
    )


class Asleep(Thinker):
    """Reckoning a deal takes a second, which most tests can spare."""

    def answer(self):
        return None


class Sitting:
    def __init__(self, folder, size=(1366, 768), backroom=Asleep, **settings):
        window = shared_window()
        window.set_fullscreen(False)
        window.native.size = size
        self.app = Program(window, Home(folder), RouteTable, Thinker(), backroom())
        self.app.change(**{"language": "en", **settings})
        self.sounds = []
        self.app.audio.play = self.sounds.append
        self.app.open(Menu(self.app))
        self.send()

    @property
    def probe(self):
        return probe.describe(self.app)

    @property
    def scene(self):
        return self.app.scene

    @property
    def toast(self):
        return self.app.toast and self.app.toast.text

    @property
    def log(self):
        record = self.scene.record
        return [record.notation.write(entry) for entry in record.log]

    def sit(self, record):
        self.app.routes.table(Save(self.app.home, record), dealer=len(record.seats) - 1)
        self.send()
        return self

    def send(self, *events, seconds=0.0):
        return self.app.frame([pygame.Event(kind, **facts) for kind, facts in events], seconds)

    def wait(self, seconds, each=lambda: None):
        for _ in range(round(seconds / FRAME)):
            self.send(seconds=FRAME)
            each()

    def until(self, condition, seconds=120):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.send(seconds=FRAME)
        raise AssertionError(f"still waiting, at {self.probe}")

    def ready(self):
        self.send()
        self.until(lambda: self.app.top.ready)

    def point(self, where):
        return tuple(self.probe["items"][where]["point"]) if isinstance(where, str) else where

    def move(self, where):
        self.send((pygame.MOUSEMOTION, {"pos": self.point(where)}))

    def press(self, where):
        self.send((pygame.MOUSEBUTTONDOWN, {"pos": self.point(where), "button": 1}))

    def release(self, where):
        self.send((pygame.MOUSEBUTTONUP, {"pos": self.point(where), "button": 1}))

    def click(self, *places):
        for where in places:
            point = self.point(where)
            self.move(point)
            self.press(point)
            self.release(point)

    def drag(self, start, end):
        end = self.point(end)
        self.press(start)
        self.move(end)
        self.release(end)

    def key(self, *names, mod=0):
        for name in names:
            self.send((pygame.KEYDOWN, {"key": pygame.key.key_code(name), "mod": mod}))

    def type(self, text):
        for letter in text:
            self.send((pygame.TEXTINPUT, {"text": letter}))

    def resize(self, size):
        self.app.window.native.size = size
        self.send()

    def pixels(self):
        return pygame.image.tobytes(self.app.window.surface, "RGB")


def assert_screen_matches_game(sitting):
    """Every card of the position at the end of the log is at rest on the table, showing the side that it should."""
    board, record = sitting.scene.board, sitting.scene.record
    poses = [sprite.pose() for sprite in board.sprites.all]
    assert board.view == board.view_of(record.state)
    assert poses == board.spots()
    face_up, face_down = _cards_on_the_table(record, board, sitting.scene.mouse)
    assert Counter(pose.card for pose in poses) == Counter([*face_up, *[None] * len(face_down)])


def _cards_on_the_table(record, board, mouse):
    """Face up and face down. They come from the rules' own state, so that a board cannot vouch for itself."""
    state = record.state
    if record.game == "tivitti":
        built = [Card(rank, top.suit) for top in state.centre for rank in range(1, top.rank + 1)]
        return [*sum(state.faceup, ()), *built, *filter(None, [state.drawn])], sum(state.stocks, ())
    held, own = sum(state.hands, ()), state.hands[board.home_seat]
    if record.game == "peppa":
        passed = sum(state.passes, ()) if state.phase == "pass" else ()
        own = [card for seat in mouse.seats for card in state.hands[seat]] if mouse.open_hands else own
        shown = [] if board.curtained else [card for card in own if card not in passed]
        taken = [card for trick in state.tricks for card in trick.cards]
        return [*shown, *state.trick.cards], [*(card for card in held if card not in shown), *taken]
    shown = held if record.over else own if len(record.people) == 1 else ()
    return [*shown, *sum(state.discards, ())], [card for card in held if card not in shown]


def shuffling_with(seed):
    """A table that is opened within this draws all its chances from the seed."""
    return patch("game.table.table.Random", lambda: random.Random(seed))


def game_in_progress(game, players, length, seed=1, **options):
    """A shuffled game, played on by medium computers until its log is this long."""
    return read_record(json.loads(_played(game, players, length, seed, **options)))


@cache
def _played(game, players, length, seed, **options):
    record = record_of(game, players, [], **options)
    match = Match(find_game(game), record, rng=random.Random(seed), dealer=len(record.seats) - 1)
    match.tick(0)
    while len(record.log) < length and not record.over:
        move = suggestion(record, "medium", seed)
        record.add(move) if move else match.carry_on()
    return record.text()


def finish_game(sitting):
    """Play the open game out behind the screen's back, and wait for the end screen."""
    scene = sitting.scene
    while not scene.record.over:
        scene.record.add(suggestion(scene.record, "easy", 1))
    scene.save.write()
    sitting.until(lambda: "button:replay" in sitting.probe["items"])
