"""Playing Peppa: the curtain between people, and the tools beside the hand."""

from collections.abc import Iterator
from typing import Any

import pygame

from game.locales import say
from game.rules.peppa import SEATS, Play
from game.table.peppa import PeppaTable
from game.ui import theme
from game.ui.geometry import Box, around, column
from game.ui.paint.canvas import Canvas
from game.ui.peppa.board import PeppaBoard
from game.ui.peppa.review import LastTrick, reason_in_words
from game.ui.peppa.scenery import paint_prompt
from game.ui.peppa.sheet import ScoreSheet
from game.ui.play.ending import Ending
from game.ui.play.scene import TableScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.focus import PRESS_KEYS

CURTAIN_STAYS = 1.2  # against the keyboard, or one Enter too many would show the next hand


class PeppaScene(TableScene[PeppaTable, PeppaBoard]):
    def sit_down(self) -> None:
        self._follow_holder()

    def submit(self, move: Any) -> None:
        self.table.submit(move)
        self.show_next()

    def show_next(self) -> None:
        self.board.curtained = self.table.holder is None
        if self.table.steps:
            self.board.advice = None
        super().show_next()

    def at_rest(self) -> None:
        table, board = self.table, self.board
        if self.record.log and table.state.turn is None:
            self.app.open(ScoreSheet(self.app, table, self._after_sheet))
        elif table.awaited is not None and (table.awaited != board.home_seat or board.view.view.hand):
            self._follow_holder()
        elif table.hint and board.advice is None:
            board.advice = table.hint.move
            board.handling.selected = [] if isinstance(table.hint.move, Play) else list(table.hint.move.cards)
            board.settle()

    def next_control(self) -> str:
        return "button:continue" if self.table.awaited is not None else super().next_control()

    def ending(self) -> Ending:
        state = self.table.state
        order = sorted(range(SEATS), key=lambda seat: state.scores[seat], reverse=state.options.rules.high_wins)
        return Ending(self.app, self.record, scores={seat: state.scores[seat] for seat in order})

    def pause(self) -> None:
        self._hide_hand()
        super().pause()

    def read_rules(self) -> None:
        self._hide_hand()
        super().read_rules()

    def suspend(self) -> None:
        super().suspend()
        if self.app.away:
            self._hide_hand()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield from super().compose(canvas)
        table, layout = self.table, self.board.layout
        yield from self._tools(layout.tools)
        if table.awaited is not None:
            name = self.record.seats[table.awaited].name
            box = around(layout.prompt.center, 440, 58)
            yield Button("continue", box, self._lift_curtain, say("peppa.i_am", name=name), theme.BRASS, "eye", 25)
        elif self.board.handling.in_turn and not self.app.toast:
            self._paint_guidance(canvas)
        if table.can_finish:
            box = Box(layout.tools.right - 280, layout.tools.y - 108, 280, 92)
            yield Button("finish", box, self._finish, material=theme.BRASS, face=_paint_offer)

    def _paint_guidance(self, canvas: Canvas) -> None:
        table, layout = self.table, self.board.layout
        if table.thinker.busy:
            paint_prompt(canvas, layout.prompt, say("coach.thinking"), urgent=False)
        elif table.hint:
            box = around(layout.prompt.center, 800, 62).move(0, -12)
            canvas.slab(box, theme.NIGHT, 14)
            canvas.icon("hint", (box.x + 32, box.centery), 32, theme.GOLD)
            words = reason_in_words(table.hint.reason, table.hint.move)
            canvas.text(words, Box(box.x + 58, box.y + 3, box.w - 72, box.h - 6), 22, theme.CREAM, wrap=True)
        else:
            paint_prompt(canvas, layout.prompt, self._prompt(), urgent=True)

    def draw_over(self, canvas: Canvas) -> None:
        if self.table.awaited is not None:
            self._paint_curtain(canvas, self.board.layout.curtain, self.table.awaited)
        super().draw_over(canvas)

    def shortcut(self, key: int) -> bool:
        if key in PRESS_KEYS and self.table.awaited is not None and self.table.waited < CURTAIN_STAYS:
            return True
        name = {pygame.K_h: "button:hint", pygame.K_z: "button:undo"}.get(key)
        for control in self.controls:
            if control.name == name and control.enabled:
                control.press()
                return True
        return super().shortcut(key)

    def command(self, key: int) -> None:
        self.shortcut(key) if key == pygame.K_z else super().command(key)

    def _prompt(self) -> str:
        view, seats = self.board.view.view, self.record.seats
        if view.phase == "pass":
            return say("peppa.choose_pass", count=view.options.pass_count, name=seats[view.passes_to].name)
        if view.direction == "none" and not view.tricks:
            return say("peppa.no_passing")
        return say("common.your_turn") if self.table.alone else say("common.turn_of", name=seats[view.seat].name)

    def _tools(self, box: Box) -> Iterator[Button]:
        table = self.table
        tools = [
            ("hint", "hint", self._ask_hint, self.board.handling.in_turn),
            ("undo", "undo", self._undo, table.can_undo),
            ("last_trick", "eye", self._show_last_trick, bool(self.board.view.view.tricks)),
            ("sheet", "sheet", lambda: self.app.open(ScoreSheet(self.app, table)), bool(self.record.log)),
        ]
        tools = [tool for tool in tools if tool[0] != "undo" or table.alone]
        for (name, icon, press, enabled), cell in zip(tools[::-1], column(box, 4, 6)[::-1], strict=False):
            yield Button(name, cell, press, say(f"buttons.{name}"), theme.SMOKE, icon, 20, enabled=enabled)

    def _paint_curtain(self, canvas: Canvas, box: Box, seat: int) -> None:
        canvas.panel(box, theme.Material((150, 26, 40), (96, 12, 26), theme.GOLD, edge_width=3))
        canvas.tiles(Box(box.x + 18, box.y + 12, box.w - 36, 18))
        canvas.portrait(self.record.seats[seat].portrait, (box.x + 110, box.centery + 12), 136)
        words = Box(box.x + 200, box.y + 44, box.w - 230, 76)
        canvas.text(say("peppa.hand_over", name=self.record.seats[seat].name), words, 42, theme.CREAM, "title")
        canvas.text(say("peppa.look_away"), Box(words.x, words.bottom, words.w, 40), 24, theme.SAND)

    def _follow_holder(self) -> None:
        """Turn the table so that whoever plays next sits at the bottom. Their hand stays face down until they ask."""
        board, table = self.board, self.table
        board.curtained = table.holder is None
        if table.awaited is not None:
            board.home_seat = table.awaited
        board.view = board.view_of(table.state)
        self.refresh()

    def _lift_curtain(self) -> None:
        self.table.lift_curtain()
        self.board.curtained = False
        self.board.run(self.board.glide(self.board.view_of(self.table.state)))

    def _hide_hand(self) -> None:
        if not self.table.alone and self.table.holder is not None:
            self.table.drop_curtain()
            self.board.curtained = True
            if not self.board.performing:
                self._follow_holder()
            self.board.sprites.place(self.board.spots())

    def _ask_hint(self) -> None:
        self.table.ask_hint()
        self.board.advice = None  # so that a hint given before is shown afresh
        self.refresh()

    def _undo(self) -> None:
        self.table.undo()
        self.show_next()

    def _finish(self) -> None:
        self.table.finish_deal()

    def _show_last_trick(self) -> None:
        self.app.open(LastTrick(self.app, self.record, self.board.view.view.tricks[-1]))

    def _after_sheet(self) -> None:
        if self.record.over:
            self.app.open(self.ending())
        else:
            self.table.deal_again()


def _paint_offer(canvas: Canvas, box: Box, material: theme.Material) -> None:
    canvas.text(say("peppa.no_points_left"), Box(box.x + 12, box.y + 10, box.w - 24, 30), 20)
    canvas.text(say("buttons.finish"), Box(box.x + 12, box.y + 40, box.w - 24, 42), 28, face="black")


SCENE = PeppaScene
