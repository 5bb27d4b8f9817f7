"""One lesson: a teacher who talks the pupil through a set-up position, and never hurries."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import cast

import pygame

from game.club.company import is_guest
from game.locales import say, say_all
from game.record import FORMAT, HUMAN, AnyRecord, Seat, read_record
from game.rules import Entry, Position
from game.rules.errors import IllegalMove
from game.ui.games import screens
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.play.board import BoardOf
from game.ui.play.lesson import Lesson
from game.ui.play.staging import BoardScene
from game.ui.screens.solo.starting import deal_at_once
from game.ui.screens.solo.who import current_player
from game.ui.shell.layer import App
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control

TEACHER = 3  # the grandmother's portrait
_CLASSMATES = (6, 5, 4)
_BAR = 112
_BETWEEN_MOVES = 0.7


def lesson_record(game: str, lesson: Lesson, pupil: Seat) -> AnyRecord:
    names = say_all("setup.computers")
    seats = [{"name": pupil.name, "player": HUMAN, "portrait": pupil.portrait}]
    seats += [{"name": names[each - 1], "player": "easy", "portrait": each} for each in _CLASSMATES[: lesson.seats - 1]]
    options, log = dict(lesson.options), list(lesson.log)
    return read_record({"format": FORMAT, "game": game, "options": options, "seats": seats, "log": log})


class Classroom(BoardScene[BoardOf[Position]]):
    name = "lesson"

    def __init__(self, app: App, game: str, number: int) -> None:
        super().__init__(app)
        self._game, self._number = game, number
        self._course = screens(game).lessons
        self.lesson = self._course[number]
        pupil = current_player(app)
        pupil = replace(pupil, name=say("lessons.you")) if is_guest(pupil) else pupil
        self.record = lesson_record(game, self.lesson, pupil)
        self.board = screens(game).board(app, self.record, lambda move: self._try(cast(Entry, move)))
        self.board.on_call = lambda seat: self._try_call()
        self._queue: deque[str | int] = deque()  # moves to play, or a length to take the log back to
        self._waiting = False
        self._begin(0)

    @property
    def ready(self) -> bool:
        return super().ready and self._waiting

    @property
    def right_moves(self) -> list[Entry]:
        """Those of the beat's right moves that can be made here."""
        moves = [self.record.read(text) for text in self.lesson.beats[self.beat].right]
        return [move for move in moves if self._legal(move)]

    def facts(self) -> dict[str, object]:
        return {"log_length": len(self.record.log)}

    def show_next(self) -> None:
        if self._queue and self.rested > _BETWEEN_MOVES:
            self._carry_out(self._queue.popleft())

    def at_rest(self) -> None:
        if not self._queue and not self._waiting:
            self._waiting = True
            self._said = self.beat
            self.board.advice = next(iter(self.right_moves), None) if self._pointed else None
            self.board.settle()

    def next_control(self) -> str:
        if not self._waiting:
            return self.default
        if any(text.endswith("call") for text in self.lesson.beats[self.beat].right):
            return "call"
        return self.board.default_control if self.right_moves else "button:continue"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        area = canvas.cloth_area
        bar = Box(area.x + 8, area.y + 6, area.w - 16, _BAR - 10)
        canvas.panel(bar)
        canvas.portrait(TEACHER, (bar.x + 56, bar.centery), 88)
        words = say_all(f"lessons.{self.lesson.name}.beats")[self._said] if self._said >= 0 else say("lessons.watch")
        canvas.text(words, Box(bar.x + 116, bar.y + 5, bar.w - 400, bar.h - 10), 24, align="left", wrap=True)
        yield from self.board.compose(canvas, Box(area.x, area.y + _BAR, area.w, area.h - _BAR))
        button = Box(bar.right - 272, bar.centery - 29, 200, 58)
        if self._waiting and not self.lesson.beats[self.beat].right:
            label = "onward" if not self._last_beat else "play_now" if self._last_lesson else "next_lesson"
            yield Button("continue", button, self._go_on, say(f"buttons.{label}"), theme.BRASS)
        else:
            canvas.text(say(f"lessons.{self.lesson.name}.title"), button, 22, theme.RED, "title", wrap=True)
        corner = Box(bar.right - 62, bar.centery - 24, 48, 48)
        yield Button("back", corner, partial(self.app.close, self), icon="close", tip=say("lessons.leave"))

    def shortcut(self, key: int) -> bool:
        if calling := key == pygame.K_SPACE and any(control.name == "call" for control in self.controls):
            self._try_call()
        return calling

    @property
    def _last_beat(self) -> bool:
        return self.beat == len(self.lesson.beats) - 1

    @property
    def _last_lesson(self) -> bool:
        return self._number == len(self._course) - 1

    def _begin(self, beat: int) -> None:
        self.beat, self._waiting, self._pointed = beat, False, self.lesson.beats[beat].pointed
        self._queue.extend(self.lesson.beats[beat].before)
        self._said = -1 if self._queue else max(0, beat - 1)
        done = self.app.settings.lessons_done
        if self._last_beat and self.lesson.name not in done:
            self.app.change(lessons_done=(*done, self.lesson.name))

    def _go_on(self) -> None:
        if not self._last_beat:
            self._begin(self.beat + 1)
        elif self._last_lesson:
            deal_at_once(self.app, self._game)
        else:
            self.app.close(self)
            self.app.open(Classroom(self.app, self._game, self._number + 1))

    def _try_call(self) -> None:
        call = self.record.read("0 call")
        if self._waiting and call in self.right_moves:
            self._try(call)
        elif not self.board.performing:
            self.app.tell(say("lessons.no_call"))

    def _try(self, move: Entry) -> None:
        if not self._waiting:
            return
        # An impossible move raises here, and the board explains it. Positions are compared, not moves, because
        # the cards of a pass come in any order.
        apply, beat = partial(self.record.rules.apply, self.record.state), self.lesson.beats[self.beat]
        if apply(move) in map(apply, self.right_moves):
            self._show(move)
            self._begin(self.beat + 1)
        elif beat.caught:
            self._queue.extend([beat.caught, len(self.record.log)])
            self._waiting, self._pointed = False, True
            self._show(move)
        else:
            self.board.refuse(say("lessons.not_that" if beat.right else "lessons.read_first"))

    def _carry_out(self, step: str | int) -> None:
        if isinstance(step, str):
            self._show(self.record.read(step))
        else:
            self.record.rewind(step)
            self.board.show(None, self.record.state)
            self.app.tell(say("lessons.try_again"))

    def _show(self, move: Entry) -> None:
        self.record.add(move)
        self.board.advice, self.rested = None, 0
        self.board.show(move, self.record.state)

    def _legal(self, move: Entry) -> bool:
        try:
            self.record.rules.apply(self.record.state, move)
        except IllegalMove:
            return False
        return True
