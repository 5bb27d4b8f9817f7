"""The tool that counts the cards for someone at the table."""

from collections.abc import Iterator

from game.locales import say
from game.match import AnyMatch
from game.ui.games.peppa.analysis.unseen import paint_unseen_lines
from game.ui.games.peppa.board import PeppaBoard
from game.ui.games.peppa.guidance import warning
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action


class Counting:
    """The panel at the table. What is still out tells what is in the hand, so it shows only while that does."""

    def __init__(self, match: AnyMatch, board: PeppaBoard) -> None:
        self._match, self._board = match, board
        self._wanted: set[int] = set()  # by these seats

    def tool(self) -> Action:
        return Action("unseen", self._toggle, theme.BRASS if self._open else theme.SMOKE, "chart")

    @property
    def offered(self) -> bool:
        board, seats = self._board, self._match.mouse.seats
        return not board.curtained and board.home_seat in seats and bool(board.view.view.hand)

    @property
    def warns(self) -> bool:
        return self._open and not self._match.record.assisted

    @property
    def _open(self) -> bool:
        return self.offered and self._board.home_seat in self._wanted

    def compose_warning(self, canvas: Canvas) -> Iterator[Control]:
        agree = Action("unseen_anyway", self._match.count_as_helped, theme.BRASS)
        yield warning(canvas, self._board.layout, say("peppa.unseen_warning"), agree)

    def draw(self, canvas: Canvas) -> None:
        """In the top right corner, clear of the trick and of everyone's points."""
        if self._open and not self.warns:
            area = self._board.area
            left = max(area.centerx + 72, area.right - 660)
            box = Box(left, area.y + 2, area.right - 62 - left, 120)
            paint_unseen_lines(canvas, box, self._board.view.view, self._match.record.seats)

    def _toggle(self) -> None:
        self._wanted ^= {self._board.home_seat}
