"""A scene with a board on it."""

from typing import Any, Generic, TypeVar

from game.ui.geometry import Box, Point
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.play.board import Board
from game.ui.widgets.control import Control

BoardT = TypeVar("BoardT", bound=Board[Any, Any])


class BoardScene(Layer, Generic[BoardT]):
    board: BoardT

    @property
    def ready(self) -> bool:
        return not self.board.busy and not self.pointer.drag

    def drift(self, seconds: float) -> None:
        if self.board.sprites.update(seconds):  # no card is left hanging in the air
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_over(canvas)

    def point_at(self, control: Control | None) -> None:
        self.board.point_at(control)

    def click_elsewhere(self) -> None:
        self.board.deselect()

    def back(self) -> None:
        if not self.board.deselect():
            super().back()

    def toast_point(self) -> Point:
        return self.board.toast_point()

    def keep_clear(self) -> list[Box]:
        return self.board.keep_clear()

    def offer_focus(self, name: str) -> None:
        """Bring the keyboard focus to where the next move begins, whenever that changes."""
        if name != self.default:
            self.default = name
            if name:
                self.focus.move_to(None)
