"""Choosing puzzles: one's own mistakes, or a theme."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from game.club.people import identity
from game.club.puzzles import Shelf, on_theme, own_mistakes, solvers
from game.locales import say
from game.record import Seat
from game.rules.cards import cards
from game.storage.collection import THEMES
from game.ui.games.peppa.analysis.puzzles import open_puzzles
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid
from game.ui.screens.solo.who import current_player, seated
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, footer, frame, heading
from game.ui.widgets.plates import seat_line

_OWN = "own"
_COVERS = dict(zip(THEMES, ("KS AS QS", "QS", "4H KH", "2H AH", "QS KH AH", "9C AC"), strict=True))
_A_PAGE = 12  # of people


def choose_puzzles(app: App, solver: Seat | None, topic: str) -> None:
    """With a theme that has puzzles waiting, they begin at once."""
    app.open(screen := Puzzles(app, solver))
    if topic and solver and (due := on_theme(app.home, solver, topic, date.today()).due):
        open_puzzles(app, screen.solver, due)


class Puzzles(Layer):
    name = "puzzles"

    def __init__(self, app: App, solver: Seat | None) -> None:
        super().__init__(app)
        self._solvers = solvers(app.home)
        waiting = (each for each in self._solvers if own_mistakes(app.home, each, date.today()).due)
        self.solver = solver or next(waiting, None) or current_player(app)
        self.resume()

    def resume(self) -> None:
        home, today, self._filed = self.app.home, date.today(), self.app.reckoner.filed
        self._shelves = {_OWN: own_mistakes(home, self.solver, today)}
        self._shelves |= {topic: on_theme(home, self.solver, topic, today) for topic in THEMES}
        self.default = next((f"button:{name}" for name, shelf in self._shelves.items() if shelf.due), "button:back")

    def tick(self, seconds: float) -> None:
        if self._filed != self.app.reckoner.filed:
            self.resume()
            self.refresh()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("puzzles.heading"), self.back)
        corner = Box(PAGE.right - 240, 32, 240, 52)
        if any(identity(each) != identity(self.solver) for each in self._solvers):
            whose = partial(WhosePuzzles, self.app, self._solvers, self.solver, partial(setattr, self, "solver"))
            face, tip = partial(_paint_solver, self.solver), say("buttons.change_player")
            yield Button("player", corner, lambda: self.app.open(whose()), "", theme.SMOKE, face=face, tip=tip)
        own = Box(*PAGE.topleft, PAGE.w, 130)
        yield Button(_OWN, own, partial(self._begin, _OWN), face=partial(_paint_own, self._shelves[_OWN]))
        for topic, cell in zip(THEMES, grid(Box(PAGE.x, own.bottom + 18, PAGE.w, PAGE.h - 148), 3, 2, 18), strict=True):
            yield Button(
                topic, cell, partial(self._begin, topic), face=partial(_paint_theme, topic, self._shelves[topic])
            )

    def _begin(self, name: str) -> None:
        if not self._solvers:  # a guest, who is remembered from now on
            self.solver = seated(self.app)
            self._solvers = [self.solver]
        self.resume()
        open_puzzles(self.app, self.solver, self._shelves[name].due)


class WhosePuzzles(Layer):
    default = "button:cancel"

    def __init__(self, app: App, people: list[Seat], current: Seat, choose: Callable[[Seat], object]) -> None:
        super().__init__(app)
        self._people, self._current, self._choose, self._page = people, identity(current), choose, 0

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        lines = -(-min(len(self._people), _A_PAGE) // 3)
        room = frame(canvas, say("puzzles.whose_turn"), 900, 200 + 72 * lines)
        cells = grid(Box(*room.topleft, room.w, room.h - 76), 3, lines, 10)
        for place, (seat, cell) in enumerate(zip(self._people[self._page * _A_PAGE :], cells, strict=False)):
            material, face = chosen_material(identity(seat) == self._current), partial(_paint_solver, seat)
            yield Button(f"owner_{place}", cell, partial(self._pick, seat), "", material, face=face)
        foot, pages = Box(room.right - 210, room.bottom - 48, 210, 40), -(-len(self._people) // _A_PAGE)
        yield from pager(canvas, foot, self._page, pages, partial(setattr, self, "_page"))
        yield from footer(room, [Action("cancel", self.back)])

    def _pick(self, seat: Seat) -> None:
        self._choose(seat)
        self.back()


def _paint_solver(seat: Seat, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-14, -4), seat, material.ink)


def _paint_own(shelf: Shelf, canvas: Canvas, box: Box, material: theme.Material) -> None:
    canvas.icon("school", (box.x + 88, box.centery), 84, theme.BLUE)
    canvas.text(say("puzzles.own"), Box(box.x + 170, box.y + 16, 560, 50), 34, theme.RED, "title", "left")
    canvas.text(say("puzzles.about_own"), Box(box.x + 170, box.y + 66, 720, 50), 21, align="left", wrap=True, top=True)
    count = Box(box.right - 380, box.y + 22, 356, 52)
    if shelf.due:
        canvas.slab(count, theme.BRASS, 26)
    words = say("puzzles.waiting", count=len(shelf.due)) if shelf.due else say("puzzles.none_waiting")
    canvas.text(words, count.inflate(-24, 0), 24, theme.INK if shelf.due else theme.FADED_INK, "bold")
    if shelf.later:
        canvas.text(say("puzzles.later", count=shelf.later), Box(count.bottomleft, (count.w, 40)), 19, theme.FADED_INK)


def _paint_theme(topic: str, shelf: Shelf, canvas: Canvas, box: Box, material: theme.Material) -> None:
    cover = cards(_COVERS[topic])
    for place, card in enumerate(cover):
        side = place - (len(cover) - 1) / 2
        canvas.card(card, (box.x + 86 + side * 20, box.y + 88), 80, side * 6)
    words = Box(box.x + 170, box.y + 16, box.w - 186, 70)
    canvas.text(say(f"themes.{topic}.name"), words, 28, theme.RED, "title", "left", wrap=True)
    canvas.text(
        say(f"themes.{topic}.about"), Box(words.bottomleft, (words.w, 80)), 20, align="left", wrap=True, top=True
    )
    track = Box(box.x + 22, box.bottom - 28, box.w - 44, 12)
    canvas.slab(track, theme.flat((150, 110, 40, 60)), 6)
    if shelf.solved:
        canvas.slab(Box(*track.topleft, max(track.h, track.w * shelf.solved / shelf.size), track.h), theme.FIR, 6)
    line = Box(track.x, track.y - 32, track.w, 28)
    canvas.text(say("puzzles.solved", count=shelf.solved, size=shelf.size), line, 19, face="bold", align="left")
    if shelf.later:
        canvas.text(say("puzzles.later", count=shelf.later), line, 19, theme.FADED_INK, align="right")
