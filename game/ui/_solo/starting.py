"""The ways to a table that need no new-game screen."""

from datetime import date

from game._solo import daily, tour
from game._solo.cast import table_for
from game._solo.stops import Stop
from game.locales import say
from game.storage.saves import Save
from game.ui._solo.player import begun, seated
from game.ui.app import App
from game.ui.games import kit
from game.ui.opening import new_game, sit_down

_FAMILY = ("nonna", "zio", "nonno")


def deal_at_once(app: App, game: str) -> None:
    """The game's usual rules and opponents."""
    new_game(app, table_for(seated(app), game, dict(zip(_FAMILY, kit(game).opponents, strict=False)), {}))


def play_stop(app: App, stop: Stop, save: Save | None = None) -> None:
    sit_down(app, save or Save(app.home, tour.table_at(stop, seated(app))))
    app.tell(say("tour.goal_is", table=say(f"tour.tables.{stop.name}.name"), goal=goal_in_words(stop)))


def play_daily(app: App, day: date, *, practice: bool) -> None:
    """A try that was begun goes on, so that closing the window gives no second look at the cards."""
    save = begun(app, lambda record: record.daily == day.isoformat())
    sit_down(app, save or Save(app.home, daily.table_on(day, seated(app))))
    app.tell(say("daily.practising" if practice else "daily.welcome"))


def goal_in_words(stop: Stop) -> str:
    return say(f"feats.goal.{'flawless' if stop.flawless else 'first' if stop.goal == 1 else 'among'}", place=stop.goal)
