"""A scene with a board on it, and the one loop that plays a game onto that board."""

from typing import Any, Generic, TypeVar

from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point
from game.ui.play.board import Board
from game.ui.shell.layer import Layer
from game.ui.widgets.control import Control

BoardT = TypeVar("BoardT", bound=Board[Any, Any])


class BoardScene(Layer, Generic[BoardT]):
    """The table, the lessons and the replays differ only in where their next step comes from."""

    board: BoardT
    rested = 0.0  # seconds since the board last had something to show

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        self.show_next()
        self.rested = 0 if self.board.busy else self.rested + seconds
        if not self.board.busy:
            self.at_rest()
        self.offer_focus(self.next_control())

    def show_next(self) -> None:
        """Start the board on the next step, if one is due."""

    def at_rest(self) -> None:
        """Called on every frame in which the board has nothing left to show."""

    def next_control(self) -> str:
        return self.default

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
        cut = self.board.cast.cut
        return [*self.board.keep_clear(), *([cut.panel] if cut else [])]

    def offer_focus(self, name: str) -> None:
        """Bring the keyboard focus to where the next move begins, whenever that changes."""
        if name != self.default:
            self.default = name
            if name:
                self.focus.move_to(None)
