"""Playing Tivitti: the calls, by button or by key, and the time left for them."""

import math
from collections.abc import Iterator
from functools import partial

import pygame

from game.club.evening import chips_at
from game.locales import say
from game.match import IllegalMove, TooLate
from game.rules.tivitti import Call, Deal, State, View
from game.storage.saves import count_finished
from game.table.tivitti.events import LateCall
from game.ui.games.tivitti import badges
from game.ui.games.tivitti.board import TivittiBoard
from game.ui.games.tivitti.figures import FIGURES
from game.ui.games.tivitti.key_picker import KeyPicker
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column, grid
from game.ui.play.hurrying import HurriedScene
from game.ui.shell.layer import Layer
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line

_GAMES_PROMPTED = 3
_HESITATION = 6.0  # seconds


class TivittiScene(HurriedScene[State, View, TivittiBoard]):
    board_kind = TivittiBoard
    figures = FIGURES

    def prepare(self) -> None:
        self.board.on_call, self.board.on_hurry = self.call, self.hurry
        self.board.chips = chips_at(self.app.home, self.record)
        newcomer = count_finished(self.app.home) < _GAMES_PROMPTED
        self._prompts = {"tivitti.how_to_begin", "tivitti.now_place"} if newcomer else set()

    @property
    def interrupted(self) -> bool:
        return self.sight.moving and isinstance(self.sight.event, Call | LateCall)

    @property
    def mid_play(self) -> bool:
        return self.board.view.drawn is not None

    def call(self, seat: int | None) -> None:
        """With no seat, the call is for whichever person could be making it."""
        offered = [offer.seat for offer in self.mouse.offers() if isinstance(offer, Call)]
        callers = [caller for caller in offered if seat in (None, caller)]
        if self.board.frozen:
            self.board.deselect()
        elif len(callers) > 1 and not self.match.just_moved_on:
            self.app.open(WhoCalled(self, callers))
        elif people := callers or [each for each in self.mouse.seats if seat in (None, each)]:
            self._call_for(people[0])

    def _call_for(self, seat: int) -> None:
        try:
            self.submit(Call(seat))
        except TooLate:
            pass  # if they were right, the table is about to say so
        except IllegalMove as refusal:
            self.app.tell(say("tivitti.own_play" if refusal.reason == "own_play" else "tivitti.nothing_to_call"))

    def key_owner(self, key: int) -> int | None:
        return next((seat for seat, letter in self.board.call_keys.items() if key == ord(letter)), None)

    def shortcut(self, key: int) -> bool:
        owner = self.key_owner(key)
        if key == pygame.K_SPACE or owner is not None:
            self.call(owner)
            return True
        return super().shortcut(key)

    def begin_step(self) -> None:
        if isinstance(self.sight.event, Deal) and self.board.call_keys:
            self.app.tell(say("keys.at_your_seat"))
        super().begin_step()

    def at_rest(self) -> None:
        """A newcomer who hesitates is told what to do, once a game, in words that are the same whatever the cards."""
        super().at_rest()
        prompt = "tivitti.now_place" if self.mid_play else "tivitti.how_to_begin"
        hesitates = self.rested > _HESITATION and self.ready and self.board.view.turn in self.board.playable
        if hesitates and prompt in self._prompts and not self.app.toast:
            self._prompts.remove(prompt)
            self.app.tell(say(prompt))

    def update(self, seconds: float) -> None:
        steps = self._time_left
        super().update(seconds)
        if self.board.pending != (queued := self.mouse.queued()):
            self.board.pending = queued
            self.board.settle()
        if self._time_left != steps:
            self.app.redraw()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        board = self.board
        board.offers_hurry = board.view.turn not in (None, *board.playable) and board.playable == [board.you]
        yield from super().compose(canvas)
        if board.offers_hurry:
            box = column(board.layout.banner, 2, 4)[1]
            yield self.hurry_button(box, theme.BRASS if self.match.pace.patient else theme.IVORY)
        if board.call_keys:
            box = Box(board.area.x + 10, board.area.y + 66, 48, 48)
            yield icon_button("keys", box, lambda: self.app.open(KeyPicker(self.app, board)), "keyboard")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._time_left is not None and (card := self.board.just_played):
            badges.paint_time_left(canvas, card, self._time_left)

    @property
    def _time_left(self) -> int | None:
        """In steps of the ring."""
        if self.sight.hold is None or self.sight.moving:
            return None
        stride = badges.STEPS // 4 if self.app.settings.reduced_motion else 1
        return math.ceil(self.sight.hold * badges.STEPS / stride) * stride


class WhoCalled(Layer):
    """Play stops while the table says who pressed the big button."""

    pause_reason = "call"

    def __init__(self, scene: TivittiScene, callers: list[int]) -> None:
        super().__init__(scene.app)
        self._scene, self._callers = scene, callers

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        columns = 2 if len(self._callers) <= 8 else 4
        rows = -(-len(self._callers) // columns)
        room = frame(canvas, say("tivitti.who_called"), 300 * columns + 64, 206 + 80 * rows)
        for seat, cell in zip(
            self._callers, grid(Box(*room.topleft, room.w, 80 * rows - 10), columns, rows, 10), strict=False
        ):
            yield Button(f"caller_{seat}", cell, partial(self._choose, seat), face=partial(self._paint, seat))
        yield from footer(room, [Action("cancel", self.back, label=say("tivitti.nobody"))])

    def shortcut(self, key: int) -> bool:
        owner = self._scene.key_owner(key)
        if owner is not None and owner in self._callers:
            self._choose(owner)
        return owner is not None

    def _paint(self, seat: int, canvas: Canvas, box: Box, material: theme.Material) -> None:
        seat_line(canvas, box.inflate(-20, -8), self._scene.record.seats[seat])

    def _choose(self, seat: int) -> None:
        self.back()
        self._scene.call(seat)
