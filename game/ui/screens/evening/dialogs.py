"""The questions that an evening asks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.club.company import MOST_IN_AN_EVENING
from game.club.evening import Evening, past_evenings
from game.locales import say
from game.record import GAMES, AnyRecord, Seat
from game.rules.cards import card
from game.ui.games import presentation_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column, grid, row
from game.ui.play.stopping import outcome_of_stopping, paint_way
from game.ui.screens.evening.honours import Honours
from game.ui.screens.setup.screen import Setup
from game.ui.screens.setup.seating import head_count
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line

_WIDTH = 300 * len(GAMES)  # room for each one's name


class Invitation(Layer):
    default = f"button:evening_{GAMES[0]}"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._people = 0  # not said
        self._has_past = bool(past_evenings(app.home))

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("evening.title"), _WIDTH, 672)
        canvas.picture("props/trophy", Box(room.x + 10, room.y, 120, 120))
        canvas.text(say("evening.about"), Box(room.x + 150, room.y, room.w - 160, 124), 23, align="left", wrap=True)
        for question, y in (("setup.how_many", 130), ("evening.which_game", 316)):
            canvas.text(say(question), Box(room.x, room.y + y, room.w, 46), 30, theme.RED, "title")
        box = Box(room.x + 14, room.y + 182, room.w - 28, 118)
        half = MOST_IN_AN_EVENING // 2
        for least, line in zip((1, half + 1), column(box, 2, 6), strict=True):
            yield from head_count(line, self._people, least + half - 1, partial(setattr, self, "_people"), least)
        yield from _games(Box(box.x, room.y + 368, box.w, 96), self._seat)
        honours = Action("honours", lambda: self.app.open(Honours(self.app)), icon="crown")
        yield from footer(room, [Action("cancel", self.back), *[honours] * self._has_past])

    def _seat(self, game: str) -> None:
        setup = Setup(self.app, game, evening="")
        if self._people:
            setup.seating.count_in(self._people)
        self.app.go(setup)


class OtherGame(Layer):
    default = "button:cancel"

    def __init__(self, app: App, evening: str) -> None:
        super().__init__(app)
        self._evening = evening

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("evening.which_game"), _WIDTH, 370)
        canvas.text(say("evening.all_stays"), Box(room.x, room.y, room.w, 44), 23)
        yield from _games(Box(room.x + 14, room.y + 62, room.w - 28, 96), self._choose)
        yield from footer(room, [Action("cancel", self.back)])

    def _choose(self, game: str) -> None:
        self.back()
        self.app.open(Setup(self.app, game, self._evening))


class UnderWay(Layer):
    """What becomes of the unfinished game. `settle` is told whether to count it."""

    default = "button:cancel"

    def __init__(
        self, app: App, record: AnyRecord, finish: Callable[[], object], settle: Callable[[bool], object]
    ) -> None:
        super().__init__(app)
        self._record, self._finish, self._settle = record, finish, settle

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        record = self._record
        room = frame(canvas, say("evening.unfinished", game=say(f"games.{record.game}.name")), 960, 540)
        finish = Action("resume_game", self._finish, theme.BRASS, "play", say("evening.finish"))
        count = Action("confirm", partial(self._settle, True), icon="crown", label=say("stopping.count"))
        drop = Action("drop", partial(self._settle, False), theme.LACQUER, "trash", say("stopping.drop.name"))
        ways = [
            (finish, True, say("evening.finish_about")),
            (count, record.can_stop, outcome_of_stopping(record)),
            (drop, True, say("stopping.drop.warning")),
        ]
        for way, line in zip(ways, column(Box(*room.topleft, room.w, 336), 3, 10), strict=True):
            yield paint_way(canvas, line, *way)
        yield from footer(room, [Action("cancel", self.back)])


class WhoRests(Layer):
    """Those who rest are picked, or those who play if they are fewer. A click on one more frees the first picked."""

    default = "button:done"

    def __init__(self, app: App, evening: Evening, choose: Callable[[Sequence[Seat]], object]) -> None:
        super().__init__(app)
        self._everyone, self._choose = evening.everyone, choose
        self._picks_resting = 2 * len(evening.resting) <= len(self._everyone)
        resting = evening.resting
        self._picked = [
            number for number, seat in enumerate(self._everyone) if (seat in resting) == self._picks_resting
        ]

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        across = 3 if len(self._everyone) <= 12 else 4
        rows = -(-len(self._everyone) // across)
        room = frame(canvas, say("evening.who_rests"), 64 + 300 * across, 274 + 76 * rows)
        canvas.text(
            say(f"evening.choose_{'resting' if self._picks_resting else 'playing'}", count=len(self._picked)),
            Box(*room.topleft, room.w, 56),
            22,
            wrap=True,
        )
        cells = grid(Box(room.x, room.y + 66, room.w, 76 * rows - 8), across, rows, 8)
        for number, (seat, cell) in enumerate(zip(self._everyone, cells, strict=False)):
            face, material = partial(_paint_seat, seat, self._rests(number)), chosen_material(number in self._picked)
            yield Button(f"rest_{number}", cell, partial(self._pick, number), "", material, face=face)
        yield from footer(room, [Action("cancel", self.back), Action("done", self._done, theme.BRASS, "check")])

    def _rests(self, number: int) -> bool:
        return (number in self._picked) == self._picks_resting

    def _pick(self, number: int) -> None:
        self._picked.remove(number if number in self._picked else self._picked[0])
        self._picked.append(number)

    def _done(self) -> None:
        self.back()
        self._choose([seat for number, seat in enumerate(self._everyone) if self._rests(number)])


def _paint_seat(seat: Seat, rests: bool, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, Box(box.x + 8, box.y + 3, box.w - 64, box.h - 6), seat, material.ink)
    if rests:
        canvas.picture("props/espresso", Box(box.right - 58, box.centery - 25, 50, 50))


def _games(box: Box, choose: Callable[[str], object]) -> Iterator[Control]:
    for game, cell in zip(GAMES, row(box, len(GAMES), 12), strict=True):
        yield Button(f"evening_{game}", cell, partial(choose, game), material=theme.BRASS, face=partial(_cover, game))


def _cover(game: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    looks = presentation_of(game)
    canvas.card(card(looks.cover.split()[1]), (box.x + 42, box.centery), 48, -6, villain=looks.villain_on_cover)
    canvas.text(say(f"games.{game}.name"), Box(box.x + 78, box.y, box.w - 88, box.h), 28, material.ink, "title")
