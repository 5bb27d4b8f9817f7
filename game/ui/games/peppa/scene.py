"""Playing Peppa: the curtain between people, and the tools beside the hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.bots.peppa.advice import Hint
from game.locales import say
from game.locales.phrases import capitalised, suit_name
from game.match import Intent, Pace
from game.rules.peppa import Play, State, View
from game.rules.peppa.claim import ground_for_claim
from game.table.peppa import AskHint, Claim, Undo
from game.table.peppa.sheet import finished_deals
from game.ui.games.peppa import guidance
from game.ui.games.peppa.advising import Advising
from game.ui.games.peppa.board import PeppaBoard
from game.ui.games.peppa.claim import claim_button
from game.ui.games.peppa.counting import Counting
from game.ui.games.peppa.daily import DailyResult, is_daily
from game.ui.games.peppa.figures import FIGURES
from game.ui.games.peppa.last_trick import LastTrick
from game.ui.games.peppa.luck import Luck
from game.ui.games.peppa.scenery import paint_prompt
from game.ui.games.peppa.sheet import DealOver, ScoreSheet
from game.ui.games.peppa.status import dealer_token
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column
from game.ui.play.result.screen import EndScreen
from game.ui.play.scene import TableScene
from game.ui.play.stopping import Stopping
from game.ui.shell.message import Message
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.focus import PRESS_KEYS
from game.ui.widgets.frames import Action

CURTAIN_STAYS = 1.2  # against the keyboard, or one Enter too many would show the next hand


class PeppaScene(TableScene[State, View, PeppaBoard]):
    board_kind = PeppaBoard
    figures = FIGURES
    _said_trouble = False
    _warning = False  # of what a first hint does to the match

    def prepare(self) -> None:
        self.board.takes_early_cards = True
        self._advising = Advising(self.app, self.board, lambda: self._hint)
        self._counting = Counting(self.match, self.board)
        self._length = len(self.record.log)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._report_deal()

    def closed(self) -> None:
        super().closed()
        self._report_deal()

    def _report_deal(self) -> None:
        """Only one that ends at this table, and not one that was found finished."""
        before, self._length = self._length, len(self.record.log)
        if before < self._length and self.record.state.turn is None:
            self.app.reckoner.count(self.record)

    def pace(self) -> Pace:
        """A card that leaves no choice is not worth handing the mouse over."""
        curtained = [] if self.mouse.alone or self.mouse.open_hands else self.mouse.seats
        return replace(
            super().pace(), auto_play=frozenset(self.record.people if self.app.settings.auto_play else curtained)
        )

    def join(self) -> None:
        self._follow_curtain()
        self.board.home_seat, self.sight, self._warning = self._seat_in_front(), self.mouse.look(), False
        super().join()

    def begin_step(self) -> None:
        self._follow_curtain()
        self.board.advice, self._warning = None, False
        super().begin_step()

    def at_rest(self) -> None:
        board, awaited, hint = self.board, self.mouse.awaited, self._hint
        if self.record.stopped:
            self.finish()
        elif board.view.view.tricks and not self.sight.waiting_for:
            self.app.open(self._sheet(self._deal_over()))
        elif (awaited is not None and board.view.view.hand) or self._seat_in_front() != board.home_seat:
            self._follow_holder()
        elif hint and board.advice is None:
            board.advice = hint.move
            self._advising.forget()
            board.handling.selected = [] if isinstance(hint.move, Play) else list(hint.move.cards)
            board.settle()
        elif self.match.trouble and not self._said_trouble:
            self._said_trouble = True
            self.app.tell(say(self.match.trouble))
        else:
            board.handling.play_early_card()

    def next_control(self) -> str:
        return "button:continue" if self.mouse.awaited is not None else super().next_control()

    def finish(self) -> None:
        self.app.open(DailyResult(self.app, self.record, self._review)) if is_daily(self.record) else super().finish()

    def ending(self) -> EndScreen:
        view = self.board.view.view
        order = sorted(range(view.seats), key=lambda seat: view.scores[seat], reverse=view.rules.high_wins)
        review = Action("review", self._review, icon="eye", label=say("buttons.analyse"))
        scores, extras = {seat: view.scores[seat] for seat in order}, [review] if finished_deals(self.record) else []
        return EndScreen(self.app, self.record, self.figures, scores, extras=extras)

    @property
    def _hint(self) -> Hint | None:
        return self.sight.hint if isinstance(self.sight.hint, Hint) else None

    def _may(self, kind: type[Intent]) -> bool:
        return any(isinstance(aid, kind) for aid in self.sight.aids)

    def suspend(self) -> None:
        """Whatever is opened over the table may be shown to the others."""
        super().suspend()
        self._hide_hand()

    def click_elsewhere(self) -> None:
        self.board.collect() if self.board.taker is not None else super().click_elsewhere()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield from super().compose(canvas)
        board, awaited, layout = self.board, self.mouse.awaited, self.board.layout
        yield from self._tools(layout.tools)
        if board.view.view.deal_number >= 0:
            token = dealer_token(layout, board.view.view)
            yield Control("button:dealer", token, lambda: None, enabled=False, tip=say("status.dealer"))
        if awaited is not None:
            name = self.record.seats[awaited].name
            box = around(layout.prompt.center, 440, 58)
            yield Button("continue", box, self._lift_curtain, say("peppa.i_am", name=name), theme.BRASS, "eye", 25)
        elif self._warning:
            agree = Action("hint_anyway", self._ask_hint, theme.BRASS)
            yield guidance.warning(canvas, layout, say("peppa.hint_warning"), agree)
        elif self._counting.warns:
            yield from self._counting.compose_warning(canvas)
        elif not (self.app.toast or board.caption or self._hint):
            self._paint_prompt(canvas)
        yield from self._advising.compose(canvas)
        warning = self._warning or self._counting.warns
        if (ground := self._ground_for_claim()) and not (board.moment or warning or self._hint):
            yield claim_button(layout.claim, ground, self.sight.view, partial(self.ask, Claim))

    def draw_over(self, canvas: Canvas) -> None:
        if (awaited := self.mouse.awaited) is not None:
            guidance.paint_curtain(canvas, self.board.layout.curtain, self.record.seats[awaited])
        else:
            self._advising.draw_costs(canvas)
        super().draw_over(canvas)
        self._counting.draw(canvas)

    def shortcut(self, key: int) -> bool:
        if key in PRESS_KEYS and self.board.taker is not None:
            self.board.collect()
            return True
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

    def _paint_prompt(self, canvas: Canvas) -> None:
        view, box = self.board.view.view, self.board.layout.prompt
        led = view.trick.cards[0].suit if view.trick.cards else ""
        if self._ground_for_claim():
            box = box.inflate(-320, 0)
        if not self.board.handling.in_turn:
            if led and not self.board.moment:
                paint_prompt(canvas, box, capitalised(suit_name(led)), urgent=False, suit=led)
        elif self._may(AskHint):
            words = guidance.prompt_for(view, self.record.seats, alone=self.mouse.alone)
            paint_prompt(canvas, box, words, urgent=True, suit=led)
        else:
            paint_prompt(canvas, box, say("coach.thinking"), urgent=False)

    def _ground_for_claim(self) -> str | None:
        """Behind the curtain the sight is an onlooker's, so the offer tells nothing of a hand."""
        return ground_for_claim(self.sight.view) if self.mouse.seats else None

    def _tools(self, box: Box) -> Iterator[Button]:
        mouse, counts = self.mouse, "" if self.record.assisted else say("peppa.counts_as_help")
        tools = [
            (Action("hint", self._ask_hint, theme.SMOKE, "hint"), self.board.handling.in_turn, ""),
            (Action("undo", partial(self.ask, Undo), theme.SMOKE, "undo"), self._may(Undo), counts),
            (self._counting.tool(), self._counting.offered, counts),
            (Action("last_trick", self._show_last_trick, theme.SMOKE, "eye"), bool(self.board.view.view.tricks), ""),
            (Action("sheet", self._show_sheet, theme.SMOKE, "sheet"), bool(self.record.log), ""),
        ]
        if not mouse.alone:
            name = "close_hands" if mouse.open_hands else "open_hands"
            tools[1] = Action(name, self._ask_open_hands, theme.SMOKE, "cards"), bool(mouse.seats), ""
        for (action, enabled, tip), cell in zip(tools, column(box, len(tools), 6), strict=True):
            button = action.button(cell, 20)
            button.enabled, button.tip = enabled, tip
            yield button

    def _seat_in_front(self) -> int:
        seat = self.mouse.awaited
        if seat is None and self.mouse.open_hands:
            seat = self.mouse.holder
        return self.board.home_seat if seat is None else seat

    def _follow_curtain(self) -> None:
        self.board.curtained = self.mouse.holder is None
        self.board.open_views = [each.view for each in self.mouse.open_sights()]

    def _follow_holder(self) -> None:
        """Make ready for whoever plays next. Their hand stays face down until they ask."""
        board = self.board
        self._follow_curtain()
        board.home_seat, self.sight, self._warning = self._seat_in_front(), self.mouse.look(), False
        board.settle(board.view_in(self.sight))

    def _lift_curtain(self) -> None:
        self._follow_holder()
        self.mouse.lift_curtain()
        self.sight, self.board.curtained = self.mouse.look(), self.mouse.holder is None
        self.board.run(self.board.glide(self.board.view_in(self.sight)))

    def _hide_hand(self) -> None:
        if not (self.mouse.alone or self.mouse.open_hands) and self.mouse.holder is not None:
            self.mouse.drop_curtain()
            self.board.curtained = True
            if not self.board.performing:
                self._follow_holder()
            self.board.sprites.place(self.board.spots())

    def _ask_open_hands(self) -> None:
        if self.mouse.open_hands:
            self._set_open_hands(False)
        else:
            agree = Action("show_hands", partial(self._set_open_hands, True), theme.BRASS, "eye")
            self.app.open(Message(self.app, say("buttons.open_hands"), say("peppa.open_hands"), agree))

    def _set_open_hands(self, face_up: bool) -> None:
        self.mouse.open_hands = face_up
        self.mouse.drop_curtain()
        self.join()

    def _ask_hint(self) -> None:
        self._warning = not (self.record.assisted or self._warning)
        if self._may(AskHint) and not self._warning:
            self.board.attempt(AskHint(self.board.home_seat))
        self.board.advice = None  # so that a hint given before is shown afresh
        self.refresh()

    def _show_sheet(self) -> None:
        self.app.open(self._sheet())

    def _show_last_trick(self) -> None:
        self.app.open(LastTrick(self.app, self.board.record, self.board.view.view.tricks[-1]))

    def _sheet(self, deal_over: DealOver | None = None) -> ScoreSheet:
        return ScoreSheet(self.app, self.record.seats, self.match.look().view, finished_deals(self.record), deal_over)

    def _deal_over(self) -> DealOver:
        actions = [Action("review", self._review, icon="eye")]
        if self.record.can_stop:
            actions.insert(0, Action("stop", self._ask_to_stop, icon="crown"))
        if any(isinstance(offer, Undo) for offer in self.mouse.offers()):
            actions.insert(0, Action("undo", self._take_claim_back, icon="undo"))
        return DealOver(
            self._after_sheet, actions, lambda: self.match.look().moving, Luck(self.app.reckoner, self.record)
        )

    def _ask_to_stop(self) -> None:
        self.app.open(Stopping(self.app, self.match, self._clear_dialogs))

    def _take_claim_back(self) -> None:
        self._clear_dialogs()
        self.ask(Undo)

    def _clear_dialogs(self) -> None:
        self.app.close(self.app.layers[self.app.layers.index(self) + 1])

    def _review(self) -> None:
        from game.ui.games.peppa.analysis.scene import AnalysisScene

        self.app.open(AnalysisScene(self.app, self.record))

    def _after_sheet(self) -> None:
        if self.record.over:
            self.finish()
        else:
            self.match.carry_on()
            self.show_next()
