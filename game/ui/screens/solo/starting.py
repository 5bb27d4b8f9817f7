"""The ways to a table that need no new-game screen."""

from datetime import date

from game.catalogue import find_game
from game.club import daily, tour
from game.club.cast import table_for
from game.club.stops import Stop
from game.locales import say
from game.storage.saves import Save
from game.ui.screens.solo.who import begun, seated
from game.ui.shell.layer import App

_FAMILY = ("nonna", "zio", "nonno")


def deal_at_once(app: App, game: str) -> None:
    """The game's usual rules and opponents."""
    opponents = dict(zip(_FAMILY, find_game(game).opponents, strict=False))
    app.routes.table(Save(app.home, table_for(seated(app), game, opponents, {})))


def play_stop(app: App, stop: Stop, save: Save | None = None) -> None:
    app.routes.table(save or Save(app.home, tour.table_at(stop, seated(app))))
    app.tell(say("tour.goal_is", table=say(f"tour.tables.{stop.name}.name"), goal=tour.goal_in_words(stop)))


def play_daily(app: App, day: date, *, practice: bool) -> None:
    """A try that was begun goes on, so that closing the window gives no second look at the cards."""
    save = begun(app, lambda record: record.daily == day.isoformat())
    app.routes.table(save or Save(app.home, daily.table_on(day, seated(app))))
    app.tell(say("daily.practising" if practice else "daily.welcome"))
