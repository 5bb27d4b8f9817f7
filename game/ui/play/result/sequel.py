"""What the end of a game means for the tour or the daily streak, and where it leads."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.club import daily, tour
from game.club.stops import STOPS, Stop
from game.locales import say
from game.record import AnyRecord
from game.storage.history import history_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.play.result.boast import copying
from game.ui.play.result.kind_word import KindWord
from game.ui.play.result.report import Feat, Report
from game.ui.shell.layer import App
from game.ui.widgets.frames import Action
from game.ui.widgets.rewards import paint_lock, paint_reward, reward_name
from game.ui.widgets.week import paint_week

NEWS_HEIGHT = 150


class Sequel(NamedTuple):
    feats: list[Feat]
    succeeded: bool
    paint: Callable[[Canvas, Box], None]
    actions: list[Action]  # the last is the usual one
    last_word: KindWord | None = None


def sequel_of(app: App, record: AnyRecord, report: Report) -> Sequel | None:
    """For the person at seat 0, also if a friend has taken over from one of the computers."""
    if report.outcomes[0].interrupted or not record.seats[0].person:
        return None
    if any(seat.person for seat in record.seats_at(0)[1:]):
        return None
    if (stop := tour.stop_of(report.parts[0])) and report.counts:
        app.change(player=report.outcomes[0].seat.profile)  # a game that was continued may be anyone's
        return _after_stop(app, record, report, stop)
    return _after_daily(app, report) if report.result.daily and report.feats(0) else None


def _after_stop(app: App, record: AnyRecord, report: Report, stop: Stop) -> Sequel:
    mine = report.outcomes[0]
    achieved = tour.achieved(stop, mine)
    passed = tour.GOAL in achieved
    feats = [
        Feat.named(each, each in achieved, tour.goal_in_words(stop) * (each == tour.GOAL))
        for each in tour.feats_at(stop)
    ]
    parts = history_of(app.home).solo_parts(mine.seat.profile)
    before, now = tour.progress(report.earlier(parts)), tour.progress(parts)
    earned = [reward for reward in tour.REWARDS if before.stars < reward.stars <= now.stars]
    newly_won = passed and stop.name not in before.passed
    reward = earned[-1] if earned else now.next_reward
    news = say("tour.not_passed" if not passed else "tour.complete" if stop == STOPS[-1] else "tour.passed")
    if earned:
        more = say(f"tour.earned_{earned[-1].setting}", name=reward_name(earned[-1]))
    else:
        more = say("menu.tour_so_far", count=now.stars, most=tour.MOST_STARS)

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.slab(box, theme.ENAMEL if passed else theme.NIGHT)
        words = Box(box.x + 20, box.y + 12, box.w - (190 if reward else 40), 52 if newly_won else 76)
        canvas.text(news, words, 34, theme.CREAM, "title", "left", wrap=True)
        if newly_won:
            canvas.text(say("places.yours"), Box(words.bottomleft, (words.w, 28)), 20, theme.CREAM, align="left")
        canvas.text(more, Box(words.x, box.y + 94, words.w, 40), 25, theme.GOLD, "bold", "left")
        if reward:
            paint_reward(canvas, picture := Box(box.right - 146, box.y + 16, 126, box.h - 32), reward)
            if not earned:
                paint_lock(canvas, picture, reward)

    again = Action("again", partial(app.routes.tour_stop, stop), icon="undo", label=say("buttons.try_again"))
    onward = Action(
        "tour",
        app.routes.tour,
        icon="globe",
        label=say("buttons.next_table" if passed and now.next_stop else "buttons.map"),
    )
    host, words = tour.host_at(stop, record), say(f"hosts.{stop.name}.{'passed' if passed else 'not_passed'}")
    last_word = KindWord(words, record.seats[host]) if host is not None and app.settings.speech else None
    return Sequel(feats, passed, paint, [again, onward] if passed else [onward, again], last_word)


def _after_daily(app: App, report: Report) -> Sequel:
    day = date.fromisoformat(report.result.daily)
    diary = daily.Diary(app.home, report.outcomes[0].seat)
    news = say("daily.streak", count=diary.streak(day)) if report.counts else say("daily.uncounted")

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.text(news, Box(box.x, box.y, box.w, 40), 27, theme.BLUE, "title")
        paint_week(canvas, Box(box.x, box.y + 44, box.w, box.h - 44), diary, day)

    practice = Action(
        "again",
        partial(
            app.routes.daily_game, daily.TIVITTI, day, practice=diary.is_practice(daily.TIVITTI, day, date.today())
        ),
        icon="undo",
        label=say("buttons.practice"),
    )
    actions = [
        practice,
        *copying(app, diary.boast(daily.TIVITTI, day) * report.counts),
        Action("menu", app.go, icon="home"),
    ]
    return Sequel(report.feats(0), report.outcomes[0].won, paint, actions)
