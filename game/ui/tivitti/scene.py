"""Playing Tivitti: the calls, by button or by key."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.locales import say
from game.match import IllegalMove, TooLate
from game.rules.tivitti import Call
from game.table.tivitti import TivittiTable
from game.ui import theme
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box, grid
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.play.plates import seat_line
from game.ui.play.scene import TableScene
from game.ui.tivitti.board import TivittiBoard
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control


class TivittiScene(TableScene[TivittiTable, TivittiBoard]):
    def sit_down(self) -> None:
        self.board.on_call = self.call

    def call(self, seat: int | None) -> None:
        """With no seat, the call is for whichever person could be making it."""
        offered = [offer.seat for offer in self.mouse.offers() if isinstance(offer, Call)]
        callers = [caller for caller in offered if seat in (None, caller)]
        if self.board.frozen:
            self.board.deselect()
        elif len(callers) > 1 and not self.table.too_late_to_call:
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

    def update(self, seconds: float) -> None:
        hold = self.sight.hold
        super().update(seconds)
        if self.board.pending != (queued := self.mouse.queued()):
            self.board.pending = queued
            self.board.settle()
        if self.sight.hold != hold:
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sight, button = self.sight, self.board.layout.call
        if sight.hold is not None and not sight.moving and not self.app.settings.reduced_motion:
            # The time left to call. It runs alike after right and wrong plays.
            left = round(sight.hold * (button.w - 24))
            canvas.surface.fill(theme.GOLD, canvas.stage.to_rect(Box(button.x + 12, button.y - 9, left, 4)))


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


SCENE = TivittiScene
