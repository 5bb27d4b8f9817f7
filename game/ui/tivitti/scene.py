"""Playing Tivitti: the calls, by button or by key."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pygame

from game.locales import say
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

    def submit(self, move: Any) -> None:
        self.table.submit(move)
        self.show_next()

    def call(self, seat: int | None) -> None:
        """With no seat, the call is for whichever person could be making it."""
        table = self.table
        callers = [caller for caller in table.callers if seat in (None, caller)]
        if table.too_late_to_call:
            return
        if len(callers) == 1:
            table.call(callers[0])
        elif callers:
            self.app.open(WhoCalled(self, callers))
        elif self.board.frozen:
            self.board.deselect()
        else:
            own = table.state.mover is not None and table.is_person(table.state.mover)
            self.app.tell(say("tivitti.own_play" if own else "tivitti.nothing_to_call"))

    def key_owner(self, key: int) -> int | None:
        return next((seat for seat, letter in self.board.call_keys.items() if key == ord(letter)), None)

    def shortcut(self, key: int) -> bool:
        owner = self.key_owner(key)
        if key == pygame.K_SPACE or owner is not None:
            self.call(owner)
            return True
        return super().shortcut(key)

    def update(self, seconds: float) -> None:
        was_held = self.table.held
        super().update(seconds)
        if self.board.pending != self.table.remembered:
            self.board.pending = self.table.remembered
            self.board.settle()
        if was_held or self.table.held:
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        table, button = self.table, self.board.layout.call
        if table.held and table.callers and not table.steps and not self.app.settings.reduced_motion:
            # The time left to call. It runs alike after right and wrong plays.
            left = round((1 - table.waited / table.pace.hold) * (button.w - 24))
            canvas.surface.fill(theme.GOLD, canvas.stage.to_rect(Box(button.x + 12, button.y - 9, left, 4)))


class WhoCalled(Layer):
    """Play stops while the table says who pressed the big button."""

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
