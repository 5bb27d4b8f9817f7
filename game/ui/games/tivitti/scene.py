"""Playing Tivitti: the calls, by button or by key, and the time left for them."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import pygame

from game.club.evening import chips_at
from game.club.pacer import Pacer
from game.locales import say
from game.match import IllegalMove, Pace, TooLate
from game.rules.tivitti import Call, Deal, State, View, cards_left
from game.storage.saves import count_finished
from game.table.tivitti.events import LateCall
from game.ui.games.tivitti import badges
from game.ui.games.tivitti.board import TivittiBoard
from game.ui.games.tivitti.figures import FIGURES
from game.ui.games.tivitti.key_picker import KeyPicker
from game.ui.games.tivitti.opponent import Opponents
from game.ui.games.tivitti.tips import tips_after
from game.ui.games.tivitti.who_called import WhoCalled
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column
from game.ui.play.hurrying import HurriedScene
from game.ui.play.result.screen import EndScreen
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.control import Control

_GAMES_PROMPTED = 3
_HESITATION = 6.0  # seconds


class TivittiScene(HurriedScene[State, View, TivittiBoard]):
    board_kind = TivittiBoard
    figures = FIGURES

    def prepare(self) -> None:
        self.board.on_call, self.board.on_hurry = self.call, self.hurry
        self.board.chips = chips_at(self.app.home, self.record)
        newcomer = count_finished(self.app.home) < _GAMES_PROMPTED
        self._prompts = {"tivitti.how_to_begin", "tivitti.now_place"} if newcomer else set()
        self._pacer = Pacer(self.app.home, self.record)
        self._opponents = Opponents(self.app, self.record)
        self._reassured = False
        self._call_shown = False  # since the table was last at rest

    def pace(self) -> Pace:
        return self._pacer.fit(super().pace(), self.app.settings)

    def ending(self) -> EndScreen:
        tips = partial(tips_after, self.app, self.record, self._pacer.late_calls.total())
        return EndScreen(self.app, self.record, FIGURES, dict(enumerate(cards_left(self.record.state))), tips)

    @property
    def interrupted(self) -> bool:
        return self.sight.moving and isinstance(self.sight.event, Call | LateCall)

    @property
    def mid_play(self) -> bool:
        return self.board.view.drawn is not None

    def call(self, seat: int | None) -> None:
        """With no seat, the call is for whichever person could be making it."""
        offered = [offer.seat for offer in self.mouse.offers() if isinstance(offer, Call)]
        callers = [caller for caller in offered if seat in (None, caller)]
        if self.board.frozen:
            self._call_after_a_computer(seat)
        elif len(callers) > 1 and not self.match.just_moved_on:
            seats = {caller: self.record.seats[caller] for caller in callers}
            self.app.open(WhoCalled(self.app, seats, self.board.call_keys, self.call))
        elif people := callers or [each for each in self.mouse.seats if seat in (None, each)]:
            self._call_for(people[0])

    def _call_after_a_computer(self, seat: int | None) -> None:
        """It cannot count any more, but the table learns that it was too quick. Any other press skips the verdict."""
        actor, people = self.sight.actor, [each for each in self.mouse.seats if seat in (None, each)]
        late_calls = self._pacer.late_calls.total()
        if self.interrupted and actor is not None and not self.record.seats[actor].person and len(people) == 1:
            with suppress(IllegalMove):
                self.submit(Call(people[0]))
        if self._pacer.late_calls.total() == late_calls:
            self.board.deselect()

    def _call_for(self, seat: int) -> None:
        try:
            self.submit(Call(seat))
        except TooLate:
            pass  # if they were right, the table is about to say so
        except IllegalMove as refusal:
            self.app.tell(say("tivitti.own_play" if refusal.reason == "own_play" else "tivitti.nothing_to_call"))

    def key_owner(self, key: int) -> int | None:
        return next((seat for seat, letter in self.board.call_keys.items() if key == ord(letter)), None)

    def shortcut(self, key: int) -> bool:
        owner = self.key_owner(key)
        if key == pygame.K_SPACE or owner is not None:
            self.call(owner)
            return True
        return super().shortcut(key)

    def begin_step(self) -> None:
        if isinstance(self.sight.event, Deal) and self.board.call_keys:
            self.app.tell(say("keys.at_your_seat"))
        self._call_shown |= self.interrupted
        super().begin_step()

    def at_rest(self) -> None:
        """A newcomer who hesitates is told what to do, once a game, in words that are the same whatever the cards."""
        super().at_rest()
        if self._call_shown and not self.record.over:
            self._call_shown = False
            self._say_what_was_learnt()
        prompt = "tivitti.now_place" if self.mid_play else "tivitti.how_to_begin"
        hesitates = self.rested > _HESITATION and self.ready and self.board.view.turn in self.board.playable
        if hesitates and prompt in self._prompts and not self.app.toast:
            self._prompts.remove(prompt)
            self.app.tell(say(prompt))

    def _say_what_was_learnt(self) -> None:
        """After a call: that the table will wait longer, once a game, or else that a habit has begun to show."""
        if self._pacer.lengthened and not self._reassured:
            self._reassured = True
            self.app.tell(say("tivitti.more_time"))
        elif self.board.you is not None:
            self._opponents.announce_clue(self.board.you)

    def update(self, seconds: float) -> None:
        steps = self._time_left
        super().update(seconds)
        if self.board.pending != (queued := self.mouse.queued()):
            self.board.pending = queued
            self.board.settle()
        if self._time_left != steps:
            self.app.redraw()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        board = self.board
        board.offers_hurry = board.view.turn not in (None, *board.playable) and board.playable == [board.you]
        yield from super().compose(canvas)
        for seat, face in enumerate(board.faces()):
            if board.you is not None and not board.seats[seat].person:
                yield Control(f"face:{seat}", face, partial(self._opponents.look_at, board.you, seat))
        if board.offers_hurry:
            box = column(board.layout.banner, 2, 4)[1]
            yield self.hurry_button(box, theme.BRASS if self.match.pace.patient else theme.IVORY)
        if board.call_keys:
            box = Box(board.area.x + 10, board.area.y + 66, 48, 48)
            yield icon_button("keys", box, lambda: self.app.open(KeyPicker(self.app, board)), "keyboard")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._time_left is not None and (card := self.board.just_played):
            badges.paint_time_left(canvas, card, self._time_left)

    @property
    def _time_left(self) -> int | None:
        """In steps of the ring."""
        if self.sight.hold is None or self.sight.moving:
            return None
        stride = badges.STEPS // 4 if self.app.settings.reduced_motion else 1
        return math.ceil(self.sight.hold * badges.STEPS / stride) * stride
