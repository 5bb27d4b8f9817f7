"""An evening between its games."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from game.club import standings
from game.club.company import MOST_IN_AN_EVENING, is_guest
from game.club.evening import (
    Evening,
    EveningChanged,
    choose_resting,
    end_evening,
    load_evening,
    past_evenings,
    reload_evening,
)
from game.club.latecomers import join_evening
from game.club.next_game import next_tonight, settle_game
from game.club.standings import Standing
from game.locales import say
from game.phones import Party
from game.record import AnyRecord, Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.play.phone_marks import phones_button
from game.ui.screens.evening.dialogs import Invitation, OtherGame, UnderWay, WhoRests
from game.ui.screens.evening.honours import Honours
from game.ui.screens.evening.podium import Podium, named, standings_for_probe
from game.ui.screens.setup.screen import Setup
from game.ui.shell.layer import App, Layer
from game.ui.shell.message import Message
from game.ui.widgets.buttons import icon_button, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, footer, heading
from game.ui.widgets.roster import Line, roster

MOST_SHOWN = 20  # on a page
_MOST_IN_ONE_COLUMN = 9


def choose_evening(app: App) -> Layer:
    """The evening under way, or the way to begin one."""
    evening = load_evening(app.home)
    return Standings(app, evening) if evening else Invitation(app)


class Standings(Layer):
    name = "evening"
    default = "button:start"

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening, self._page = evening, 0
        self._has_past = bool(past_evenings(app.home))

    def facts(self) -> dict[str, object]:
        return standings_for_probe(self._evening)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        evening, under_way = self._evening, self._evening.under_way
        game = (under_way.record if under_way else evening.table).game
        yield heading(canvas, say("evening.of", game=say(f"games.{game}.name")), self.back)
        yield phones_button(self.app, Box(PAGE.right - 170, 32, 170, 52))
        if self._has_past:
            yield icon_button(
                "honours", Box(PAGE.right - 232, 32, 52, 52), lambda: self.app.open(Honours(self.app)), "crown"
            )
        # A stand-in is listed only for the chips that it has won or lost.
        everyone = [
            each
            for each in evening.standings()
            if each.present or each.points or each.wealth != standings.STARTING_CHIPS
        ]
        crowd = len(everyone) > _MOST_IN_ONE_COLUMN
        panel = PAGE if crowd else PAGE.inflate(-160, 0)
        canvas.panel(panel)
        room = panel.inflate(-48, -32)
        canvas.text(self._title(), Box(*room.topleft, room.w - 220, 40), 29, theme.RED, "title", "left")
        pages = -(-len(everyone) // MOST_SHOWN)
        yield from pager(
            canvas, Box(room.right - 200, room.y, 200, 36), self._page, pages, partial(setattr, self, "_page")
        )
        columns = self._columns(everyone, crowd)
        lines = [self._line(each, columns) for each in everyone[self._page * MOST_SHOWN :][:MOST_SHOWN]]
        table = Box(room.x, room.y + 34, room.w, room.h - 200)
        roster(canvas, table, [say(f"evening.column.{name}") for name in columns], lines, 2 if crowd else 1)
        points = {"first": standings.FIRST_POINTS, "last": standings.LAST_POINTS, "escape": standings.ESCAPE_POINTS}
        rule = say("evening.rule", **points, deals=standings.LONG_MATCH)
        canvas.text(rule, Box(room.x, table.bottom + 2, room.w, 48), 19, theme.FADED_INK, wrap=True)
        news = Box(room.x, table.bottom + 52, room.w, 50)
        if evening.resting and not under_way:
            news.w -= 214
            change = Action(
                "who_rests", lambda: self.app.open(WhoRests(self.app, self._evening, self._rest)), theme.INSET, "pencil"
            )
            yield change.button(Box(news.right + 14, news.y + 3, 200, 44), 21)
        canvas.text(self._news(everyone), news, 21, theme.BLUE, "bold", wrap=True)
        onward = "resume_game" if under_way else "next_game" if evening.results else "first_game"
        actions = [
            Action("end_evening", partial(self._between_games, self._ask_to_end), icon="crown"),
            Action("change_table", self._change_table, icon="people"),
            Action("change_game", partial(self._between_games, self._change_game), icon="cards"),
            Action("start", self.play, theme.BRASS, "play", say(f"buttons.{onward}")),
        ]
        yield from footer(room, actions)

    def party(self) -> Party:
        evening, everyone = self._evening, self._evening.everyone
        guests = frozenset(number for number, seat in enumerate(everyone) if is_guest(seat) and not evening.results)
        party = Party(evening.table.game, everyone, next_game=self.play, evening=evening, guests=guests)
        return replace(party, welcome=self._welcome, has_room=len(everyone) < MOST_IN_AN_EVENING)

    def play(self) -> None:
        with self._unless_changed():
            self.app.routes.table(*next_tonight(self.app.home, self._evening.id))

    def _title(self) -> str:
        results = self._evening.results
        title = say("evening.after", count=len(results)) if results else say("evening.before")
        stopped = sum(result.stopped for result in results)
        return f"{title} {say('evening.stopped', count=stopped)}" if stopped else title

    def _columns(self, everyone: list[Standing], crowd: bool) -> list[str]:
        staked = self._evening.stake or any(result.stake for result in self._evening.results)
        if any(each.debt for each in everyone):
            return ["points", *([] if crowd else ["last_points"]), "chips", "debt"]
        return ["points", "last_points", "chips" if staked else "wins"]

    def _line(self, standing: Standing, columns: list[str]) -> Line:
        figures = {name: str(getattr(standing, name)) for name in columns}
        figures["last_points"] = f"+{standing.last_points}" if standing.last_points else "–"
        gone = "left" if standing.seat.person else "" if standing.points else "stood_in"
        note = "rests" if standing.seat in self._evening.resting else "" if standing.present else gone
        return Line(
            standing.seat,
            [figures[name] for name in columns],
            bright=standing.place == 1 and standing.points > 0,
            faded=not standing.present,
            place=str(standing.place) if standing.points else "",
            note=note and say(f"evening.note.{note}"),
        )

    def _news(self, everyone: list[Standing]) -> str:
        evening, news = self._evening, []
        if evening.under_way:
            return " ".join([say("evening.under_way"), *self._stand_ins(evening.under_way.record)])
        if resting := evening.resting:
            news.append(say("evening.resting", count=len(resting), names=named(resting, 4)))
        if (dealer := evening.next_dealer()) is not None:
            news.append(say("evening.dealer", name=evening.table.seats[dealer].name))
        seated = [each for each in everyone if each.seat in evening.table.seats]
        if short := [each.seat for each in seated if each.shortfall(evening.stake)]:
            news.append(say("evening.loan", names=named(short, 4)))
        elif evening.stake:
            news.append(say("evening.stake", count=evening.stake))
        return " ".join(news)

    @staticmethod
    def _stand_ins(record: AnyRecord) -> list[str]:
        changes = [(was, now) for was, now in zip(record.seats_at(0), record.seats, strict=True) if was.who != now.who]
        return [say("seats.replaced", was=was.name, name=now.name) for was, now in changes[:3]]

    @contextmanager
    def _unless_changed(self) -> Iterator[None]:
        """Afterwards, the screen shows what the folder holds."""
        try:
            yield
            if self in self.app.layers:
                self._evening = reload_evening(self.app.home, self._evening.id)
        except EveningChanged:
            self.app.routes.evening()
            self.app.tell(say("evening.changed_elsewhere"))

    def _welcome(self, person: Seat, guest: int | None) -> None:
        with self._unless_changed():
            join_evening(self.app.home, self._evening, person, guest)

    def _rest(self, resting: Sequence[Seat]) -> None:
        with self._unless_changed():
            choose_resting(self.app.home, self._evening.id, resting)

    def _between_games(self, then: Callable[[], None]) -> None:
        """A game under way must first be finished, counted or dropped."""

        def settle(count: bool) -> None:
            self.app.close(self.app.top)
            with self._unless_changed():
                settle_game(self.app.home, self._evening.id, count=count)
            if self in self.app.layers:
                then()

        save = self._evening.under_way
        self.app.open(UnderWay(self.app, save.record, self.play, settle)) if save else then()

    def _change_game(self) -> None:
        self.app.open(OtherGame(self.app, self._evening.id))

    def _change_table(self) -> None:
        self.app.open(Setup(self.app, self._evening.table.game, self._evening.id))

    def _ask_to_end(self) -> None:
        end = Action("end_evening", self._end, theme.BRASS, "crown")
        words = say("evening.end_text" if self._evening.results else "evening.end_unplayed")
        self.app.open(Message(self.app, say("evening.end_title"), words, end))

    def _end(self) -> None:
        with self._unless_changed():
            ended = end_evening(self.app.home, self._evening.id)
            self.app.go(Podium(self.app, ended) if ended.results else None)
