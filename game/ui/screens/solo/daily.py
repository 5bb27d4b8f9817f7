"""La partita del giorno: it deals at once, unless today's has been played."""

from collections.abc import Iterator
from datetime import date

from game.club import daily, solo
from game.locales import say
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.screens.solo.starting import play_daily
from game.ui.screens.solo.who import Who, current_player
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line
from game.ui.widgets.week import paint_week


def open_daily(app: App) -> None:
    calendar = Calendar(app)
    if calendar.done:
        app.open(calendar)
    else:
        calendar.play()


class Calendar(Layer):
    """The week so far, a second try, or a first one for someone else at this computer."""

    default = "button:start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    @property
    def done(self) -> bool:
        return self._today.isoformat() in self._played

    def resume(self) -> None:
        self._today, self._player = date.today(), current_player(self.app)
        self._played = daily.days_played(solo.played_alone(self.app.home, self._player))

    def tick(self, seconds: float) -> None:
        if self._today != date.today():
            self.resume()
            self.refresh()

    def play(self) -> None:
        self.resume()  # the computer may have slept past midnight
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
