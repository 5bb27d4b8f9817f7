"""Changing who plays a seat, in the middle of a game. Each change holds at once."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.club.stand_ins import absent, leaver, newcomer, stand_in, take_seat
from game.locales import say
from game.match import AnyMatch
from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column, row
from game.ui.shell.events import DOUBLE_CLICK
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, frame
from game.ui.widgets.plates import seat_line
from game.ui.widgets.text_field import TextField

MOST_IN_ONE_COLUMN = 7
KNOWN_SHOWN = 4


class Seats(Layer):
    default = "button:done"

    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match, self._record = match, match.record
        self._naming: int | None = None  # the seat of a newcomer, who is a guest until they give a name
        self._typed = ""
        self._to_focus = False
        self._returned_at = -DOUBLE_CLICK

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        canvas.table_top()  # no hand shows while seats change
        count = len(self._record.seats)
        crowd = count > MOST_IN_ONE_COLUMN
        rows = -(-count // 2) if crowd else count
        room = frame(canvas, say("seats.title"), 1290 if crowd else 1040, min(740, 204 + 76 * rows))
        lines = Box(*room.topleft, room.w, room.h - 72)
        cells = [cell for part in row(lines, 1 + crowd, 16) for cell in column(part, rows, 5)]
        for number, cell in enumerate(cells[:count]):
            yield from self._compose_seat(canvas, number, cell, crowd)
        foot = Box(room.x, room.bottom - 56, room.w - 200, 56)
        yield from self._compose_foot(canvas, foot)
        yield Action("done", self.back, theme.BRASS, "check").button(Box(room.right - 184, foot.y, 184, 56), 25)

    def shortcut(self, key: int) -> bool:
        if named := bool(self.field) and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._settle_name()
        return named

    def back(self) -> None:
        if self._settle_name():
            super().back()

    def _compose_seat(self, canvas: Canvas, number: int, line: Box, crowd: bool) -> Iterator[Control]:
        seat, size = self._record.seats[number], 19 if crowd else 22
        canvas.slab(line, theme.INSET, 12)
        height, width = min(54, line.h - 8), 196 if crowd else 270
        first = Box(line.right - 2 * width - 14, line.centery - height / 2, width, height)
        name = Box(line.x + 8, line.y, first.x - line.x - 16, line.h)
        if number == self._naming:
            field = TextField("name", Box(name.x, first.y, name.w, height), lambda: None, self._typed, self._type)
            if self._to_focus:
                self._to_focus = False
                self.focus.move_to(field)
            yield field
        else:
            seat_line(canvas, name, seat, theme.INK if seat.person else theme.BLUE)
        # A button never takes the place of its opposite, or a double click would undo the change.
        second = first.move(width + 8, 0)
        if seat.person:
            leave = partial(self._give_to_computer, number)
            yield Action(f"computer_{number}", leave, icon="computer", label=say("seats.to_computer")).button(
                first, size
            )
        else:
            canvas.text(say("players.computer"), first, size, theme.FADED_INK)
            back = leaver(self._record, number)
            label = say("seats.returns", name=back.name) if back else say("seats.to_person")
            sit = partial(self._give_to_person, number, back)
            yield Action(f"person_{number}", sit, theme.ENAMEL, "person", label).button(second, size)
        if seat.person and number != self._naming:
            other = partial(self._give_to_another, number)
            yield Action(f"other_{number}", other, icon="people", label=say("seats.to_another")).button(second, size)

    def _compose_foot(self, canvas: Canvas, foot: Box) -> Iterator[Control]:
        known = [] if self._naming is None else absent(self.app.players, self._record, self._typed)[:KNOWN_SHOWN]
        if not known:
            words = say("seats.about" if self._naming is None else "seats.type_a_name")
            canvas.text(words, foot, 20, theme.FADED_INK, align="left", wrap=True)
        for place, (seat, cell) in enumerate(zip(known, row(foot, KNOWN_SHOWN, 8), strict=False)):
            yield Button(f"known_{place}", cell, partial(self._choose, seat), face=partial(_paint_known, seat))

    def _type(self, name: str) -> None:
        self._typed = name

    def _choose(self, known: Seat) -> None:
        self._typed = known.name
        self._settle_name()

    def _give_to_computer(self, number: int) -> None:
        if self._naming == number:
            self._naming = None
        if self._settle_name():
            self._match.hand_over(number, stand_in(self._record, number))

    def _give_to_another(self, number: int) -> None:
        if self.app.clock - self._returned_at >= DOUBLE_CLICK:
            self._give_to_person(number, None)

    def _give_to_person(self, number: int, returning: Seat | None) -> None:
        if not self._settle_name():
            return
        if returning:
            self._match.hand_over(number, self.app.players.refresh(returning))
            self._returned_at = self.app.clock
        else:
            self._match.hand_over(number, newcomer(self._record))
            self._naming, self._typed, self._to_focus = number, "", True

    def _settle_name(self) -> bool:
        """Seat the newcomer under the name that was typed, unless that person is at the table."""
        if self._naming is None:
            return True
        if not take_seat(self.app.players, self._match, self._naming, self._typed):
            self.app.audio.play("refused")
            self.app.tell(say("setup.name_twice", name=self._typed.strip()))
            self._to_focus = True
            return False
        self._naming = None
        self.focus.move_to(None)
        return True


def _paint_known(seat: Seat, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-12, -6), seat)
