"""What a player could have counted: the cards still out, and who has shown a void."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.peppa.knowledge import Knowledge
from game.locales import say
from game.locales.phrases import SUIT_NAMES, listed
from game.match import AnyMatch
from game.record import Seat
from game.rules.peppa import View
from game.ui.games.peppa.board import PeppaBoard
from game.ui.games.peppa.guidance import warning
from game.ui.games.peppa.layout import in_hand_order
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row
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
            _paint_lines(canvas, box, self._board.view.view, self._match.record.seats)

    def _toggle(self) -> None:
        self._wanted ^= {self._board.home_seat}


class _Suit(NamedTuple):
    picture: str
    ranks: str
    void: list[str]  # the names of those who have shown out


def _suits(view: View, seats: Sequence[Seat]) -> Iterator[_Suit]:
    knows = Knowledge(view)
    for card in in_hand_order({card.suit: card for card in view.rules.deck}.values()):
        out = view.rules.sort(knows.unseen[card.suit])
        void = [seats[seat].name for seat in knows.opponents if out and card.suit in knows.voids[seat]]
        ranks = ", ".join(str(each)[:-1].replace("T", "10") for each in out)
        yield _Suit(f"suits/{SUIT_NAMES[card.suit]}", ranks or "–", void)


def paint_unseen(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
    canvas.slab(box, theme.NIGHT, 14)
    canvas.text(say("puzzles.unseen"), Box(box.x + 16, box.y + 4, box.w - 32, 26), 19, theme.GOLD, "bold", "left")
    for suit, cell in zip(
        _suits(view, seats), row(Box(box.x + 12, box.y + 34, box.w - 24, box.h - 44), 4, 8), strict=True
    ):
        canvas.slab(cell, theme.IVORY, 10)
        canvas.picture(suit.picture, around((cell.x + 26, cell.y + 30), 34, 34))
        canvas.text(suit.ranks, Box(cell.x + 50, cell.y + 4, cell.w - 56, 54), 21, face="bold", align="left", wrap=True)
        if suit.void:
            words = say("puzzles.void", count=len(suit.void), names=listed(suit.void))
            canvas.text(words, Box(cell.x + 8, cell.bottom - 30, cell.w - 16, 26), 17, theme.RED)


def _paint_lines(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
    canvas.slab(box, theme.PAPER, 12)
    for suit, line in zip(_suits(view, seats), column(box.inflate(-20, -8), 4), strict=True):
        canvas.picture(suit.picture, around((line.x + 13, line.centery), 23, 23))
        ranks = canvas.text(suit.ranks, Box(line.x + 34, line.y, line.w - 34, line.h), 22, face="bold", align="left")
        if suit.void:
            words = say("puzzles.void", count=len(suit.void), names=listed(suit.void))
            canvas.text(
                words,
                Box(ranks.right + 14, line.y, line.right - ranks.right - 14, line.h),
                18,
                theme.RED,
                align="right",
            )
