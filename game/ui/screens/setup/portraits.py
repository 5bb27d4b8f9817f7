"""Choosing a portrait, or a player who has been here before."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.assets import PORTRAITS
from game.locales import say
from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line

KNOWN_A_PAGE = 8


class Portraits(Layer):
    """`choose` is called with the keyword `portrait`, and with `name` too for a known player."""

    def __init__(self, app: App, current: int, choose: Callable[..., object], known: Sequence[Seat] = ()) -> None:
        super().__init__(app)
        self._current, self._choose, self._known = current, choose, known
        self._page = 0
        self.default = f"button:face_{current}"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("setup.pick_portrait"), 940, 710 if self._known else 530)
        for number, cell in enumerate(grid(Box(*room.topleft, room.w, 324), 8, PORTRAITS // 8, 8), start=1):
            material = chosen_material(number == self._current)
            yield Button(
                f"face_{number}", cell, partial(self._pick, portrait=number), "", material, face=partial(_face, number)
            )
        if self._known:
            line = Box(room.x, room.y + 338, room.w, 36)
            canvas.text(say("setup.known_players"), line, 24, face="title", align="left")
            pages = -(-len(self._known) // KNOWN_A_PAGE)
            yield from pager(canvas, Box(line.right - 200, line.y, 200, 36), self._page, pages, self._turn)
            cells = grid(Box(room.x, line.bottom + 8, room.w, 124), 4, 2, 8)
            for place, (seat, cell) in enumerate(zip(self._known[self._page * KNOWN_A_PAGE :], cells, strict=False)):
                press = partial(self._pick, portrait=seat.portrait, name=seat.name)
                yield Button(f"known_{place}", cell, press, face=partial(_named, seat))
        yield from footer(room, [Action("cancel", self.back)])

    def _turn(self, page: int) -> None:
        self._page = page

    def _pick(self, **choice: object) -> None:
        self.back()
        self._choose(**choice)


def portrait_button(name: str, box: Box, portrait: int, press: Callable[[], object]) -> Button:
    bare = theme.flat((0, 0, 0, 0))
    return Button(
        name, box, press, material=bare, face=partial(_face, portrait, margin=0), tip=say("setup.pick_portrait")
    )


def _face(number: int, canvas: Canvas, box: Box, material: theme.Material, margin: float = 10) -> None:
    canvas.portrait(number, box.center, min(box.size) - margin)


def _named(seat: Seat, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-12, -6), seat)
