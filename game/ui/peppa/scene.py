"""Playing Peppa: the curtain between people, and the tools beside the hand."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.bots.peppa.advice import Hint
from game.locales import say
from game.match import Intent
from game.rules.peppa import Play
from game.table.peppa import AskHint, Claim, NextDeal, PeppaTable, Undo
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
    _said_without_numpy = False

    def join(self) -> None:
        self._follow_holder()
        super().join()

    def begin_step(self) -> None:
        self.board.curtained = self.mouse.holder is None
        self.board.advice = None
        super().begin_step()

    def at_rest(self) -> None:
        board, awaited, hint = self.board, self.mouse.awaited, self._hint
        if board.view.view.tricks and not self.sight.waiting_for:
            self.app.open(ScoreSheet(self.app, self.table, self._after_sheet))
        elif awaited is not None and (awaited != board.home_seat or board.view.view.hand):
            self._follow_holder()
        elif hint and board.advice is None:
            board.advice = hint.move
            board.handling.selected = [] if isinstance(hint.move, Play) else list(hint.move.cards)
            board.settle()
        elif self.table.without_numpy and not self._said_without_numpy:
            self._said_without_numpy = True
            self.app.tell(say("peppa.without_numpy"))

    def next_control(self) -> str:
        return "button:continue" if self.mouse.awaited is not None else super().next_control()

    def ending(self) -> Ending:
        view = self.board.view.view
        order = sorted(range(view.seats), key=lambda seat: view.scores[seat], reverse=view.rules.high_wins)
        return Ending(self.app, self.record, scores={seat: view.scores[seat] for seat in order})

    @property
    def _hint(self) -> Hint | None:
        return self.sight.hint if isinstance(self.sight.hint, Hint) else None

    def _may(self, kind: type[Intent]) -> bool:
        return any(isinstance(aid, kind) for aid in self.sight.aids)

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
        awaited, layout = self.mouse.awaited, self.board.layout
        yield from self._tools(layout.tools)
        if awaited is not None:
            name = self.record.seats[awaited].name
            box = around(layout.prompt.center, 440, 58)
            yield Button("continue", box, self._lift_curtain, say("peppa.i_am", name=name), theme.BRASS, "eye", 25)
        elif self.board.handling.in_turn and not self.app.toast:
            self._paint_guidance(canvas)
        if any(isinstance(offer, Claim) for offer in self.mouse.offers()):
            box = Box(layout.tools.right - 280, layout.tools.y - 108, 280, 92)
            yield Button("claim", box, partial(self.ask, Claim), material=theme.BRASS, face=_paint_offer)

    def _paint_guidance(self, canvas: Canvas) -> None:
        hint, layout = self._hint, self.board.layout
        if not hint and not self._may(AskHint):
            paint_prompt(canvas, layout.prompt, say("coach.thinking"), urgent=False)
        elif hint:
            box = around(layout.prompt.center, 800, 62).move(0, -12)
            canvas.slab(box, theme.NIGHT, 14)
            canvas.icon("hint", (box.x + 32, box.centery), 32, theme.GOLD)
            words = reason_in_words(hint.reason, hint.move)
            canvas.text(words, Box(box.x + 58, box.y + 3, box.w - 72, box.h - 6), 22, theme.CREAM, wrap=True)
        else:
            paint_prompt(canvas, layout.prompt, self._prompt(), urgent=True)

    def draw_over(self, canvas: Canvas) -> None:
        if (awaited := self.mouse.awaited) is not None:
            self._paint_curtain(canvas, self.board.layout.curtain, awaited)
        super().draw_over(canvas)

    def shortcut(self, key: int) -> bool:
        if key in PRESS_KEYS and self.mouse.awaited is not None and self.rested < CURTAIN_STAYS:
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
        return say("common.your_turn") if self.mouse.alone else say("common.turn_of", name=seats[view.seat].name)

    def _tools(self, box: Box) -> Iterator[Button]:
        tools: list[tuple[str, str, Callable[[], object], bool]] = [
            ("hint", "hint", self._ask_hint, self.board.handling.in_turn),
            ("undo", "undo", partial(self.ask, Undo), self._may(Undo)),
            ("last_trick", "eye", self._show_last_trick, bool(self.board.view.view.tricks)),
            ("sheet", "sheet", lambda: self.app.open(ScoreSheet(self.app, self.table)), bool(self.record.log)),
        ]
        tools = [tool for tool in tools if tool[0] != "undo" or self.mouse.alone]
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
        board, mouse = self.board, self.mouse
        board.curtained = mouse.holder is None
        if mouse.awaited is not None:
            board.home_seat = mouse.awaited
        self.sight = mouse.look()
        board.view = board.view_in(self.sight)
        self.refresh()

    def _lift_curtain(self) -> None:
        self._follow_holder()
        self.mouse.lift_curtain()
        self.sight, self.board.curtained = self.mouse.look(), self.mouse.holder is None
        self.board.run(self.board.glide(self.board.view_in(self.sight)))

    def _hide_hand(self) -> None:
        if not self.mouse.alone and self.mouse.holder is not None:
            self.mouse.drop_curtain()
            self.board.curtained = True
            if not self.board.performing:
                self._follow_holder()
            self.board.sprites.place(self.board.spots())

    def _ask_hint(self) -> None:
        if self._may(AskHint):
            self.board.attempt(AskHint(self.board.home_seat))
        self.board.advice = None  # so that a hint given before is shown afresh
        self.refresh()

    def _show_last_trick(self) -> None:
        self.app.open(LastTrick(self.app, self.board.record, self.board.view.view.tricks[-1]))

    def _after_sheet(self) -> None:
        if self.record.over:
            self.finish()
        elif not self.ask(NextDeal):
            self.table.deal_again()  # the laptop may deal even when it holds no seat


def _paint_offer(canvas: Canvas, box: Box, material: theme.Material) -> None:
    canvas.text(say("peppa.no_points_left"), Box(box.x + 12, box.y + 10, box.w - 24, 30), 20)
    canvas.text(say("buttons.finish"), Box(box.x + 12, box.y + 40, box.w - 24, 42), 28, face="black")


SCENE = PeppaScene
