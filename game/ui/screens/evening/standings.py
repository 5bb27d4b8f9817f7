"""An evening: the standings between games, and the podium at the end."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from game.catalogue import find_game
from game.club.company import MOST_IN_AN_EVENING, is_guest
from game.club.evening import Evening, EveningChanged, Standing, end_evening, load_evening
from game.club.latecomers import join_evening
from game.club.next_game import next_tonight, under_way
from game.locales import say, say_in
from game.locales.phrases import listed
from game.phones import Party
from game.record import GAMES, Seat
from game.rules.cards import card
from game.ui.games import presentation_of, screens
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, row
from game.ui.play.phone_marks import phones_button
from game.ui.screens.evening.podium import Podium
from game.ui.screens.setup.screen import Setup
from game.ui.screens.setup.seating import head_count
from game.ui.shell.layer import App, Layer
from game.ui.shell.message import Message
from game.ui.widgets.buttons import Button, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, footer, frame, heading
from game.ui.widgets.roster import Line, roster

MOST_SHOWN = 24  # on a page

_DIALOG_WIDTH = 300 * len(GAMES)  # room for each one's name


def choose_evening(app: App) -> Layer:
    """The evening under way, or the way to begin one."""
    evening = load_evening(app.home)
    return Standings(app, evening) if evening else Invitation(app)


class Invitation(Layer):
    default = f"button:evening_{GAMES[0]}"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._people = 0  # not said

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("evening.title"), _DIALOG_WIDTH, 620)
        canvas.picture("props/trophy", Box(room.x + 10, room.y, 120, 120))
        canvas.text(say("evening.about"), Box(room.x + 150, room.y, room.w - 160, 124), 23, align="left", wrap=True)
        for question, y in (("setup.how_many", 134), ("evening.which_game", 268)):
            canvas.text(say(question), Box(room.x, room.y + y, room.w, 46), 30, theme.RED, "title")
        numbers = Box(room.x + 14, room.y + 186, room.w - 28, 64)
        yield from head_count(numbers, self._people, MOST_IN_AN_EVENING, self._count)
        yield from _games(Box(numbers.x, room.y + 320, numbers.w, 96), self._seat)
        yield from footer(room, [Action("cancel", self.back)])

    def _count(self, people: int) -> None:
        self._people = people

    def _seat(self, game: str) -> None:
        setup = Setup(self.app, game, evening="")
        if self._people:
            setup.seating.count_in(self._people)
        self.app.go(setup)


class _OtherGame(Layer):
    default = "button:cancel"

    def __init__(self, app: App, evening: str) -> None:
        super().__init__(app)
        self._evening = evening

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("evening.which_game"), _DIALOG_WIDTH, 370)
        canvas.text(say("evening.all_stays"), Box(room.x, room.y, room.w, 44), 23)
        yield from _games(Box(room.x + 14, room.y + 62, room.w - 28, 96), self._choose)
        yield from footer(room, [Action("cancel", self.back)])

    def _choose(self, game: str) -> None:
        self.back()
        self.app.open(Setup(self.app, game, self._evening))


def _games(box: Box, choose: Callable[[str], object]) -> Iterator[Control]:
    for game, cell in zip(GAMES, row(box, len(GAMES), 12), strict=True):
        yield Button(f"evening_{game}", cell, partial(choose, game), material=theme.BRASS, face=partial(_cover, game))


def _cover(game: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    canvas.card(
        card(presentation_of(game).cover.split()[1]),
        (box.x + 42, box.centery),
        48,
        -6,
        villain=presentation_of(game).villain_on_cover,
    )
    canvas.text(say(f"games.{game}.name"), Box(box.x + 78, box.y, box.w - 88, box.h), 28, material.ink, "title")


class Standings(Layer):
    name = "evening"
    default = "button:start"

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening, self._page = evening, 0
        self._under_way = under_way(app.home, evening.table.evening)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        evening = self._evening
        yield heading(canvas, say("evening.of", game=say(f"games.{evening.table.game}.name")), self.back)
        yield phones_button(self.app, Box(PAGE.right - 170, 32, 170, 52))
        standings = evening.standings()
        panel = PAGE if len(standings) > 10 else PAGE.inflate(-220, 0)
        canvas.panel(panel)
        room = panel.inflate(-48, -36)
        title = say("evening.after", count=len(evening.results)) if evening.results else say("evening.before")
        canvas.text(title, Box(*room.topleft, room.w, 42), 29, theme.RED, "title", "left")
        pages = -(-len(standings) // MOST_SHOWN)
        yield from pager(canvas, Box(room.right - 200, room.y, 200, 36), self._page, pages, self._turn)
        columns = self._columns(standings)
        lines = [_line(standing, columns) for standing in standings[self._page * MOST_SHOWN :][:MOST_SHOWN]]
        table = Box(room.x, room.y + 40, room.w, room.h - 162)
        preset = find_game(evening.table.game).preset(evening.table.options)
        roster(canvas, table, [say_in(preset, f"tally.{name}") for name in columns], lines, 2 if len(lines) > 10 else 1)
        canvas.text(self._news(standings), Box(room.x, table.bottom + 4, room.w, 54), 20, theme.FADED_INK, wrap=True)
        onward = "resume_game" if self._under_way else "next_game" if evening.results else "first_game"
        actions = [
            Action("end_evening", self._ask_to_end, icon="crown"),
            Action("change_table", self._change_table, icon="people"),
            Action("change_game", self._change_game, icon="cards"),
            Action("start", self.play, theme.BRASS, "play", say(f"buttons.{onward}")),
        ]
        yield from footer(room, actions)

    def party(self) -> Party:
        evening, everyone = self._evening, self._evening.everyone
        guests = frozenset(number for number, seat in enumerate(everyone) if is_guest(seat) and not evening.results)
        party = Party(evening.table.game, everyone, next_game=self.play, evening=evening, guests=guests)
        return replace(party, welcome=self._welcome, has_room=len(everyone) < MOST_IN_AN_EVENING)

    def _welcome(self, person: Seat, guest: int | None) -> None:
        with self._unless_changed():
            join_evening(self.app.home, self._evening, person, guest)
            self._evening = load_evening(self.app.home) or self._evening

    def play(self) -> None:
        with self._unless_changed():
            self.app.routes.table(*next_tonight(self.app.home, self._evening.table.evening))

    @contextmanager
    def _unless_changed(self) -> Iterator[None]:
        try:
            yield
        except EveningChanged:
            self.app.routes.evening()
            self.app.tell(say("evening.changed_elsewhere"))

    def _turn(self, page: int) -> None:
        self._page = page

    def _columns(self, standings: list[Standing]) -> list[str]:
        chips = ["chips"] if self._evening.stake or any(result.stake for result in self._evening.results) else []
        debt = ["debt"] if any(each.debt for each in standings) else []
        calls = ["catches"] if any(each.tally["catches"] for each in standings) else []  # they break ties
        more = list(dict.fromkeys([*calls, *screens(self._evening.table.game).figures.columns]))
        return [*chips, *debt, "wins", *more[: 1 if debt or len(standings) > 10 else 2]]

    def _news(self, standings: list[Standing]) -> str:
        evening, news = self._evening, []
        if self._under_way:
            return say("evening.under_way")
        if resting := [seat.name for seat in evening.resting]:
            news.append(say("evening.resting", count=len(resting), names=listed(resting)))
        if (dealer := evening.next_dealer()) is not None:
            news.append(say("evening.dealer", name=evening.table.seats[dealer].name))
        seated = [each for each in standings if each.seat in evening.table.seats]
        if short := [each.seat.name for each in seated if each.shortfall(evening.stake)]:
            news.append(say("evening.loan", names=listed(short)))
        elif evening.stake:
            news.append(say("evening.stake", count=evening.stake))
        return " ".join(news)

    def _change_game(self) -> None:
        self.app.open(_OtherGame(self.app, self._evening.table.evening))

    def _change_table(self) -> None:
        self.app.open(Setup(self.app, self._evening.table.game, self._evening.table.evening))

    def _ask_to_end(self) -> None:
        end = Action("end_evening", self._end, theme.BRASS, "crown")
        words = say("evening.end_text" if self._evening.results else "evening.end_unplayed")
        self.app.open(Message(self.app, say("evening.end_title"), words, end))

    def _end(self) -> None:
        with self._unless_changed():
            ended = end_evening(self.app.home, self._evening.table.evening)
            self.app.go(Podium(self.app, ended) if ended.results else None)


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
