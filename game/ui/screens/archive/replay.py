"""Watching a game again, forwards and backwards."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.locales import say
from game.record import AnyRecord
from game.rules import Position
from game.storage.export import export, show_folder
from game.ui.games import screens
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, row
from game.ui.play.board import BoardOf
from game.ui.play.staging import BoardScene
from game.ui.shell.layer import App
from game.ui.shell.message import Message
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action

_BAR = 72
_BETWEEN_MOVES = 0.4
_AT_A_REMARK = 3.5


class Replay(BoardScene[BoardOf[Position]]):
    name = "replay"
    default = "button:play"

    def __init__(self, app: App, record: AnyRecord) -> None:
        super().__init__(app)
        self._record = record
        self._positions = list(record.positions())
        self.board = screens(record.game).board(app, record, None)
        self.length = min(1, len(record.log))  # of the log, as far as it is shown
        self.board.view = self.board.view_of(self._positions[self.length])
        self.board.reseat(record.seats_at(self.length))
        self._remarks = self.board.remarks()
        self._remarked = self._playing = False
        self._track = Box()

    def facts(self) -> dict[str, object]:
        return {"log_length": self.length}

    def show_next(self) -> None:
        rest = _AT_A_REMARK if self.length in self._remarks else _BETWEEN_MOVES
        if self._playing and self.rested > rest * self.board.leisure:
            self._go_to(self.length + 1, playing=True)

    def at_rest(self) -> None:
        if self.length in self._remarks and not self._remarked:
            self._remarked = True
            self.board.remark(self._remarks[self.length])
            self.refresh()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        area = canvas.cloth_area
        yield from self.board.compose(canvas, Box(*area.topleft, area.w, area.h - _BAR))
        bar = Box(area.x + 6, area.bottom - _BAR + 4, area.w - 12, _BAR - 10)
        canvas.slab(bar, theme.NIGHT, 14)
        yield Action("back", self.back, theme.SMOKE, "back").button(Box(bar.x + 8, bar.y + 8, 140, 46), 20)
        last, here = len(self._record.log), self.length
        steps = [
            ("first", "first", 1),
            ("previous", "left", here - 1),
            ("next", "right", here + 1),
            ("last", "last", last),
        ]
        cells = row(Box(bar.x + 166, bar.y + 8, 294, 46), 5, 6)
        play = Button("play", cells.pop(2), self._toggle, "", theme.BRASS, "pause" if self._playing else "play")
        for (name, icon, length), cell in zip(steps, cells, strict=True):
            yield icon_button(
                name, cell, partial(self._go_to, length), icon, enabled=1 <= length <= last and length != here
            )
        yield play
        right = bar.right - 156
        yield Action("export", self._export, theme.SMOKE, "export").button(Box(right, bar.y + 8, 148, 46), 20)
        if analyse := screens(self._record.game).analyse:
            right -= 168
            press = partial(analyse, self.app, self._record, here)
            yield Action("analyse", press, theme.ENAMEL, "chart").button(Box(right, bar.y + 8, 160, 46), 20)
        if self._remarks:
            right -= 236
            label = say("replay.unseen_count", count=len(self._remarks))
            yield Button("unseen", Box(right, bar.y + 8, 228, 46), self._next_remark, label, theme.LACQUER, "eye", 20)
        canvas.text(say("common.page", page=here, pages=last), Box(right - 120, bar.y, 112, bar.h), 20, theme.CREAM)
        self._track = Box(bar.x + 490, bar.y + 8, right - 130 - bar.x - 490, 46)
        self._paint_track(canvas)
        yield Control("button:track", self._track.inflate(20, 0), self._seek)

    def shortcut(self, key: int) -> bool:
        steps = {
            pygame.K_LEFT: self.length - 1,
            pygame.K_RIGHT: self.length + 1,
            pygame.K_HOME: 1,
            pygame.K_END: len(self._record.log),
        }
        if key in steps:
            self._go_to(steps[key])
        return key in steps

    def _paint_track(self, canvas: Canvas) -> None:
        track = self._track

        def at(length: int) -> tuple[float, float]:
            return track.x + track.w * (length - 1) / max(1, len(self._record.log) - 1), track.centery

        canvas.slab(around(track.center, track.w, 8), theme.flat(theme.FADED_INK), 4)
        for length in self._remarks:
            canvas.wedge((at(length)[0], track.y + 8), 18, 90, (255, 110, 100))
        canvas.slab(around(at(self.length), 20, 20), theme.BRASS, 10)

    def _go_to(self, length: int, *, playing: bool = False) -> None:
        last = len(self._record.log)
        length = max(min(1, last), min(length, last))
        self._playing = playing and length < last
        if length != self.length:
            stepping = length == self.length + 1 and not self.board.busy
            self._follow_seats(length)
            self.board.show(self._record.log[length - 1] if stepping else None, self._positions[length])
            self.length, self._remarked, self.rested = length, False, 0
        self.refresh()

    def _follow_seats(self, length: int) -> None:
        before, seats = self.board.seats, self._record.seats_at(length)
        if changes := [(was, now) for was, now in zip(before, seats, strict=True) if was != now]:
            self.board.reseat(seats)
            if length > self.length:
                self.app.tell(" ".join(say("seats.replaced", was=was.name, name=now.name) for was, now in changes))

    def _toggle(self) -> None:
        if self.length == len(self._record.log):
            self._go_to(1)
        self._playing = not self._playing

    def _seek(self) -> None:
        if self.pointer.position and not self.app.input.by_keyboard:
            share = (self.pointer.position[0] - self._track.x) / self._track.w
            self._go_to(1 + round(share * (len(self._record.log) - 1)))

    def _next_remark(self) -> None:
        self._go_to(next((length for length in self._remarks if length > self.length), min(self._remarks)))

    def _export(self) -> None:
        try:
            path = export(self.app.home, self._record)
        except OSError as error:
            self.app.open(Message(self.app, say("buttons.export"), say("replay.not_exported", why=error.strerror)))
        else:
            show = Action("open_folder", partial(show_folder, path.parent), theme.BRASS)
            self.app.open(Message(self.app, say("buttons.export"), say("replay.exported", path=path), show, "close"))
