"""What a player could have counted: the cards still out, and who has shown a void."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.peppa.knowledge import Knowledge
from game.locales import say
from game.locales.phrases import SUIT_NAMES, listed
from game.record import Seat
from game.rules.peppa import View
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row
from game.ui.play.fan import in_hand_order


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


def paint_unseen_lines(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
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
