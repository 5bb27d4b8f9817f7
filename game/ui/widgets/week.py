"""A week of daily games."""

from collections.abc import Mapping
from datetime import date, timedelta

from game.locales import say_all
from game.storage.results import Outcome
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, row


def paint_week(canvas: Canvas, box: Box, played: Mapping[str, Outcome], last: date) -> None:
    """Seven leaves of a calendar, each with the stars of its game."""
    for ago, leaf in zip(range(6, -1, -1), row(box, 7, 8), strict=True):
        day = last - timedelta(min(ago, last.toordinal() - 1))
        outcome, top = played.get(day.isoformat()), Box(leaf.x, leaf.y, leaf.w, leaf.h * 0.28)
        canvas.slab(leaf, theme.IVORY if outcome else theme.INSET, 9)
        canvas.slab(top, theme.LACQUER if outcome else theme.INSET, 9)
        canvas.text(
            say_all("daily.weekdays")[day.weekday()],
            top,
            min(20, top.h * 0.68),
            theme.CREAM if outcome else theme.FADED_INK,
            "bold",
        )
        number = Box(leaf.x, top.bottom, leaf.w, leaf.h * 0.42)
        canvas.text(str(day.day), number, number.h * 0.75, theme.INK if outcome else theme.FADED_INK, "black")
        if outcome:
            plots.stars(
                canvas,
                (leaf.centerx, leaf.bottom - leaf.h * 0.18),
                min(leaf.w / 3.3, leaf.h * 0.24),
                outcome.tally["stars"],
            )
