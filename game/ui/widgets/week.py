"""A week of daily games."""

from datetime import date, timedelta

from game.club.daily import PEPPA, TIVITTI, Diary, against_par, over_par
from game.locales import say_all
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row


def leaves(box: Box, last: date) -> list[tuple[date, Box]]:
    days = (last - timedelta(min(ago, last.toordinal() - 1)) for ago in range(6, -1, -1))
    return list(zip(days, row(box, 7, 8), strict=True))


def paint_week(canvas: Canvas, box: Box, diary: Diary, last: date) -> None:
    for day, leaf in leaves(box, last):
        paint_leaf(canvas, leaf, diary, day)


def paint_leaf(canvas: Canvas, leaf: Box, diary: Diary, day: date) -> None:
    """A day of a calendar, with the stars of its Tivitti and its Peppa's score against par."""
    tivitti, peppa = diary.outcome(TIVITTI, day), diary.outcome(PEPPA, day)
    played, top = bool(tivitti or peppa), Box(leaf.x, leaf.y, leaf.w, leaf.h * 0.24)
    canvas.slab(leaf, theme.IVORY if played else theme.INSET, 9)
    canvas.slab(top, theme.LACQUER if played else theme.INSET, 9)
    weekday = say_all("daily.weekdays")[day.weekday()]
    canvas.text(weekday, top, min(20, top.h * 0.72), theme.CREAM if played else theme.FADED_INK, "bold")
    number = Box(leaf.x, top.bottom, leaf.w, leaf.h * 0.32)
    canvas.text(str(day.day), number, number.h * 0.84, theme.INK if played else theme.FADED_INK, "black")
    lines = column(Box(leaf.x, number.bottom, leaf.w, leaf.h * 0.41), 2 if tivitti and peppa else 1)
    size = min(leaf.w / 3.3, leaf.h * 0.21)
    if tivitti:
        plots.stars(canvas, lines[0].center, size, tivitti.tally["stars"])
    if peppa:
        words = against_par(over_par(rounds)) if (rounds := diary.rounds(day)) else ""
        line = around(lines[-1].center, size + canvas.text_width(words, size * 0.85, "bold"), size * 1.1)
        canvas.picture("suits/spades", around((line.x + size / 2, line.centery), size * 0.8, size * 0.8))
        canvas.text(words, Box(line.x + size, line.y, line.w - size, line.h), size * 0.85, theme.BLUE, "bold")
