"""An evening: the standings between games, and the podium at the end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.locales import say
from game.locales.phrases import listed
from game.record import Record
from game.rules import GAMES
from game.storage.evening import Evening, Standing, end_evening, load_evening
from game.storage.saves import unfinished
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import PAGE, Action, Message, footer, frame, heading
from game.ui.games import kit
from game.ui.geometry import Box
from game.ui.layer import Layer
from game.ui.opening import new_game, sit_down
from game.ui.paint.canvas import Canvas
from game.ui.scenes.podium import Podium
from game.ui.scenes.setup import Setup
from game.ui.widgets.control import Control
from game.ui.widgets.roster import Line, roster

MOST_SHOWN = 24


def choose_evening(app: App) -> Layer:
    """The evening under way, or the way to begin one."""
    unfinished(app.home)  # counts a game that ended just before a crash
    evening = load_evening(app.home)
    return Standings(app, evening) if evening else Invitation(app)


def open_evening(app: App) -> None:
    app.go(choose_evening(app))


class Invitation(Layer):
    default = f"button:evening_{GAMES[0]}"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("evening.title"), 860, 450)
        canvas.picture("props/trophy", Box(room.x + 10, room.y + 4, 140, 140))
        canvas.text(say("evening.about"), Box(room.x + 170, room.y, room.w - 180, 156), 24, align="left", wrap=True)
        games = [
            Action(f"evening_{game}", partial(self._seat, game), theme.BRASS, label=say(f"games.{game}.name"))
            for game in GAMES
        ]
        yield from footer(room.move(0, -80), games)
        yield from footer(room, [Action("cancel", self.back)])

    def _seat(self, game: str) -> None:
        self.app.go(Setup(self.app, game, evening=""))


class Standings(Layer):
    name = "evening"
    default = "button:start"

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        table = evening.table
        seats = [app.players.refresh(seat) for seat in table.seats]
        self._evening = Evening(Record(table.game, table.options, seats, table.evening), evening.results)
        tonight = (save for save in unfinished(app.home) if save.evening == table.evening)
        self._under_way = next((save for save in tonight if save.can_continue()), None)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        evening = self._evening
        yield heading(canvas, say("evening.of", game=say(f"games.{evening.table.game}.name")), self.back)
        standings = evening.standings()[:MOST_SHOWN]
        panel = PAGE if len(standings) > 10 else PAGE.inflate(-300, 0)
        canvas.panel(panel)
        room = panel.inflate(-48, -36)
        title = say("evening.after", count=len(evening.results)) if evening.results else say("evening.before")
        canvas.text(title, Box(*room.topleft, room.w, 42), 29, theme.RED, "title", "left")
        columns = self._columns(standings)
        lines = [_line(standing, columns) for standing in standings]
        table = Box(room.x, room.y + 40, room.w, room.h - 162)
        roster(canvas, table, [say(f"tally.{name}") for name in columns], lines, 2 if len(lines) > 10 else 1)
        canvas.text(self._news(standings), Box(room.x, table.bottom + 4, room.w, 54), 20, theme.FADED_INK, wrap=True)
        onward = "resume_game" if self._under_way else "next_game" if evening.results else "first_game"
        actions = [
            Action("end_evening", self._ask_to_end, icon="crown"),
            Action("change_table", self._change_table, icon="people"),
            Action("start", self._play, theme.BRASS, "play", say(f"buttons.{onward}")),
        ]
        yield from footer(room, actions)

    def _columns(self, standings: list[Standing]) -> list[str]:
        chips = ["chips"] if self._evening.stake or any(result.stake for result in self._evening.results) else []
        debt = ["debt"] if any(each.debt for each in standings) else []
        more = kit(self._evening.table.game).end_columns[: 1 if debt or len(standings) > 10 else 2]
        return [*chips, *debt, "wins", *more]

    def _news(self, standings: list[Standing]) -> str:
        evening, news = self._evening, []
        if self._under_way:
            return say("evening.under_way")
        if (dealer := evening.next_dealer()) is not None:
            news.append(say("evening.dealer", name=evening.table.seats[dealer].name))
        if short := [each.seat.name for each in standings if each.present and each.shortfall(evening.stake)]:
            news.append(say("evening.loan", names=listed(short)))
        elif evening.stake:
            news.append(say("evening.stake", count=evening.stake))
        return " ".join(news)

    def _play(self) -> None:
        if self._under_way:
            sit_down(self.app, self._under_way)
        else:
            new_game(self.app, self._evening.table, self._evening.next_dealer())

    def _change_table(self) -> None:
        self.app.open(Setup(self.app, self._evening.table.game, self._evening.table.evening))

    def _ask_to_end(self) -> None:
        end = Action("end_evening", self._end, theme.BRASS, "crown")
        words = say("evening.end_text" if self._evening.results else "evening.end_unplayed")
        self.app.open(Message(self.app, say("evening.end_title"), words, end))

    def _end(self) -> None:
        end_evening(self.app.home)
        self.app.go(Podium(self.app, self._evening) if self._evening.results else None)


def _line(standing: Standing, columns: list[str]) -> Line:
    counts = {**standing.tally, "chips": standing.chips, "debt": standing.debt, "wins": standing.wins}
    seat = standing.seat
    return Line(
        seat if standing.present else replace(seat, name=say("evening.left", name=seat.name)),
        [str(counts.get(name, 0)) for name in columns],
        bright=standing.place == 1 and standing.wins > 0,
        faded=not standing.present,
        place=str(standing.place) if standing.games else "",
    )
