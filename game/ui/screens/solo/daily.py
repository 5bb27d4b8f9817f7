"""The games of the day: each deals at once, unless today's has been played."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from game.club.daily import DAILY_GAMES, Diary, in_words
from game.locales import say
from game.storage.saves import unfinished
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.play.result.boast import copying
from game.ui.screens.solo.starting import play_daily
from game.ui.screens.solo.who import Who, current_player
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, choice
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line
from game.ui.widgets.week import leaves, paint_leaf

_WEEK = timedelta(weeks=1)
_UNSEEN = theme.flat((0, 0, 0, 0))


def open_daily(app: App, game: str) -> None:
    calendar = Calendar(app, game)
    if calendar.done:
        app.open(calendar)
    else:
        calendar.play()


class Calendar(Layer):
    """The days so far, any of them as practice, or a first try for someone else at this computer."""

    default = "button:start"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game
        self._today = self._last = self._day = date.today()  # the last day on show, and the chosen one
        self.resume()

    @property
    def done(self) -> bool:
        return bool(self._diary.outcome(self._game, self._day))

    @property
    def _practice(self) -> bool:
        return self._diary.is_practice(self._game, self._day, self._today)

    def resume(self) -> None:
        if self._today != date.today():
            self._today = self._last = self._day = date.today()
        unfinished(self.app.home)  # counts a game that ended just before a crash
        self._player, self._filed = current_player(self.app), self.app.reckoner.filed
        self._diary = Diary(self.app.home, self._player)

    def tick(self, seconds: float) -> None:
        if self._today != date.today() or self._filed != self.app.reckoner.filed:
            self.resume()
            self.refresh()

    def play(self) -> None:
        self.resume()  # the computer may have slept past midnight
        play_daily(self.app, self._game, self._day, practice=self._practice)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        today = self._day == self._today
        title = (
            say("daily.done") if self.done and today else f"{say(f'buttons.daily.{self._game}')}: {in_words(self._day)}"
        )
        room = frame(canvas, title, 1060, 570)
        seat_line(canvas, Box(room.x, room.y, 300, 56), self._player)
        if days := self._diary.streak(self._today):
            line = Box(room.x + 300, room.y, room.w - 300, 56)
            canvas.text(say("daily.streak", count=days), line, 28, theme.BLUE, "title", "right")
        yield from self._compose_week(canvas, Box(room.x, room.y + 72, room.w, 156))
        games = {game: say(f"buttons.daily.{game}") for game in DAILY_GAMES}
        tabs = around((room.centerx, room.y + 274), 540, 52)
        yield from choice("game", tabs, games, self._game, partial(setattr, self, "_game"), 23)
        rule = say("daily.earlier" if not today else "daily.rules" if self.done else f"daily.about.{self._game}")
        canvas.text(rule, Box(room.x, room.y + 312, room.w, 60), 21, theme.FADED_INK, wrap=True)
        other = Action(
            "player", lambda: self.app.open(Who(self.app)), icon="people", label=say("buttons.change_player")
        )
        label = say("buttons.practice" if self._practice else "buttons.start")
        start = Action("start", self.play, theme.BRASS, "play", label)
        copy = copying(self.app, self._diary.boast(self._game, self._day))
        yield from footer(room, [Action("close", self.back), other, *copy, start])

    def _compose_week(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        for ago, (day, leaf) in zip(range(6, -1, -1), leaves(box.inflate(-128, 0), self._last), strict=True):
            paint_leaf(canvas, leaf, self._diary, day)
            if day == self._day:
                canvas.slab(leaf.inflate(7, 7), theme.outline(theme.BLUE, 4), 12)
            yield Button(f"day_{ago}", leaf, partial(setattr, self, "_day", day), "", _UNSEEN, face=lambda *_: None)
        earlier, later = (around((x, box.centery), 52, 72) for x in (box.x + 26, box.right - 26))
        yield Button("earlier", earlier, partial(self._turn, -_WEEK), icon="left")
        yield Button("later", later, partial(self._turn, _WEEK), icon="right", enabled=self._last < self._today)

    def _turn(self, by: timedelta) -> None:
        self._last, self._day = self._last + by, self._day + by
