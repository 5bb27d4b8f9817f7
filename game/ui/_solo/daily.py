"""La partita del giorno: it deals at once, unless today's has been played."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from game._solo import daily
from game.locales import say, say_all
from game.storage._history import history_of
from game.storage.results import Outcome
from game.storage.saves import unfinished
from game.ui import theme
from game.ui._solo.player import Who, current_player
from game.ui._solo.starting import play_daily
from game.ui.app import App
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box, row
from game.ui.layer import Layer
from game.ui.paint import _plots
from game.ui.paint.canvas import Canvas
from game.ui.play.plates import seat_line
from game.ui.widgets.control import Control


def open_daily(app: App) -> Layer | None:
    unfinished(app.home)  # counts a game that ended just before a crash
    calendar = Calendar(app)
    if calendar.done:
        return calendar
    calendar.play()
    return None


class Calendar(Layer):
    """The week so far, a second try, or a first one for someone else at this computer."""

    default = "button:start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today, self._results = date.today(), history_of(app.home).solo_results()
        self.resume()

    @property
    def done(self) -> bool:
        return self._today.isoformat() in self._played

    def resume(self) -> None:
        self._player = current_player(self.app)
        self._played = daily.days_played(self._results, self._player.profile)

    def play(self) -> None:
        play_daily(self.app, self._today, practice=self.done)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("daily.done" if self.done else "buttons.daily"), 880, 470)
        seat_line(canvas, Box(room.x, room.y, 300, 56), self._player)
        if days := daily.streak(self._played, self._today):
            canvas.text(
                say("daily.streak", count=days),
                Box(room.x + 300, room.y, room.w - 300, 56),
                28,
                theme.BLUE,
                "title",
                "right",
            )
        paint_week(canvas, Box(room.x, room.y + 72, room.w, 132), self._played, self._today)
        canvas.text(say("daily.rule"), Box(room.x, room.y + 220, room.w, 46), 21, theme.FADED_INK, wrap=True)
        other = Action(
            "player", lambda: self.app.open(Who(self.app)), icon="people", label=say("buttons.change_player")
        )
        start = Action(
            "start", self.play, theme.BRASS, "play", say("buttons.practice" if self.done else "buttons.start")
        )
        yield from footer(room, [Action("close", self.back), other, start])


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
            _plots.stars(
                canvas,
                (leaf.centerx, leaf.bottom - leaf.h * 0.18),
                min(leaf.w / 3.3, leaf.h * 0.24),
                outcome.tally["stars"],
            )
