"""The ways to a table that need no new-game screen."""

from datetime import date

from game.club import solo, tour
from game.club.daily import Diary
from game.club.stops import Stop
from game.locales import say
from game.ui.screens.solo.who import seated
from game.ui.shell.layer import App


def deal_at_once(app: App, game: str) -> None:
    app.routes.table(solo.usual_game(app.home, seated(app), game))


def play_stop(app: App, stop: Stop) -> None:
    app.routes.table(solo.tour_game(app.home, seated(app), stop))
    app.tell(say("tour.goal_is", table=say(f"tour.tables.{stop.name}.name"), goal=tour.goal_in_words(stop)))


def play_daily(app: App, game: str, day: date, *, practice: bool) -> None:
    save = solo.daily_game(app.home, seated(app), game, day, practice=practice)
    app.routes.table(save)
    counts = not (save.record.retry or Diary(app.home, seated(app)).outcome(game, day))
    app.tell(say("daily.welcome" if counts else "daily.practising"))
