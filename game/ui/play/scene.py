"""A game being played: it joins a match, which keeps the pace, to a board, which shows it."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, TypeVar, cast

import pygame

from game.catalogue import find_game
from game.locales import say
from game.match import Intent, Match, pace_for
from game.match._match import HOLDS as HOLDS
from game.phones import Party
from game.storage._history import history_of
from game.storage.saves import Save
from game.table import Table
from game.ui._phones.marks import seat_marks
from game.ui._phones.onward import next_game
from game.ui.app import App
from game.ui.games import screens
from game.ui.geometry import Box, clearest
from game.ui.paint.canvas import Canvas
from game.ui.play._cascade import Cascade
from game.ui.play.ending import Ending
from game.ui.play.pause import Pause, open_rules, saving_note
from game.ui.play.plates import banner
from game.ui.play.staging import BoardScene, BoardT
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.control import Control

TableT = TypeVar("TableT", bound=Table[Any])

_RESULTS_A_FRAME = 3  # read during the game, for the personal bests at its end


class TableScene(BoardScene[BoardT], Generic[TableT, BoardT]):
    """It acts only through the `mouse`, and shows only the mouse's `sight`."""

    name = "table"

    def __init__(self, app: App, save: Save, dealer: int | None = None) -> None:
        super().__init__(app)
        self.save = save
        self.record = save.record
        game = find_game(self.record.game)
        self.match = Match(game, self.record, save=save, dealer=dealer, thinker=app.thinker, on_screen=True)
        self.table = cast(TableT, self.match.table)
        self.mouse = self.match.mouse
        self.sight = self.mouse.look()
        self.board = cast(BoardT, screens(game.name).board(app, self.record.undealt(), self.submit))
        self.board.cast.speaks = True
        self._found_over = self.record.over
        self._showing = self.sight.number
        self.join()
        self.sit_down()

    def sit_down(self) -> None:
        """Set up what this game adds."""

    def join(self) -> None:
        """Put the game on the board as it stands: at first, and whenever a seat leaves or rejoins the mouse."""
        self.board.join(self.sight, self.mouse.seats)

    def submit(self, move: Intent) -> None:
        """A person's answer to the sight on the board."""
        try:
            self.mouse.act(move, self.sight.number)
        finally:
            self.show_next()

    def ask(self, kind: type[Intent]) -> bool:
        """Make a request of this kind, such as `Hurry`, for the first of the mouse's people who may."""
        intent = next((each for each in self.mouse.offers() if isinstance(each, kind)), None)
        return intent is not None and self.board.attempt(intent)

    def tick(self, seconds: float) -> None:
        self.match.pace = pace_for(self.app.settings, alone=self.mouse.alone)
        self._follow_pauses()
        self.match.tick(seconds)
        history_of(self.app.home).read_ahead(_RESULTS_A_FRAME)
        if self.board.playable != self.mouse.seats:  # also under a dialog, where a phone's hand must not stay in sight
            self.sight = self.mouse.look()
            self.join()

    def show_next(self) -> None:
        while True:
            before, self.sight = self.sight, self.mouse.look()
            if self.sight != before:
                self.refresh()
            if self.sight.moving and self.sight.number != self._showing:
                self._showing = self.sight.number
                self.begin_step()
            if not self.sight.moving or self.board.performing:
                return
            self.match.shown()

    def begin_step(self) -> None:
        self.board.see(self.sight)

    def at_rest(self) -> None:
        if self.match.over:
            self.finish()

    def finish(self) -> None:
        """The result, after a cascade if a person has just won."""
        board, seats = self.board, self.record.seats
        winners = [seats[seat] for seat in self.record.state.winners if seats[seat].person]
        board.cast.calm_down()
        if winners and board.flight and not self._found_over:
            self.app.open(Cascade(self.app, winners, board, lambda: self.app.open(self.ending())))
        else:
            self.app.open(self.ending())

    def next_control(self) -> str:
        return self.board.default_control

    def ending(self) -> Ending:
        return Ending(self.app, self.record)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.record))

    @property
    def ready(self) -> bool:
        return super().ready and self.table.ready and not self.record.over

    @property
    def idle(self) -> bool:
        return super().ready and self.table.idle and not self.record.over

    def facts(self) -> dict[str, object]:
        return {"log_length": self.table.shown_length, "record": str(self.save.path)}

    def party(self) -> Party:
        record = self.record
        return Party.playing(self.match, None if record.tour or record.daily else partial(next_game, self.app, record))

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        area = canvas.cloth_area
        yield from self.board.compose(canvas, area)
        yield from seat_marks(self.app, self.board.faces(), self.sight.waiting_for, area)
        yield icon_button("rules", Box(area.x + 10, area.y + 10, 48, 48), self.read_rules, "book")
        yield icon_button("pause", Box(area.right - 58, area.y + 10, 48, 48), self.pause, "pause")

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.app.stopped and self is self.app.top:
            # Clear of the cards, so that clicking on it plays nothing.
            busy, area = [control.box for control in self.controls], self.board.area
            banner(
                canvas, clearest([(420, 100)], area.center, busy, area).center, say("pause.title"), say("pause.away")
            )

    def shortcut(self, key: int) -> bool:
        action = {pygame.K_p: self.pause, pygame.K_PAUSE: self.pause, pygame.K_F1: self.read_rules}.get(key)
        if action:
            action()
        return action is not None

    def command(self, key: int) -> None:
        if key == pygame.K_r:  # a Mac keeps F1 for itself
            self.read_rules()

    def resume(self) -> None:
        self.rested = 0
        self._follow_pauses()

    def back(self) -> None:
        super().back()
        if self not in self.app.layers:
            self.app.tell(saving_note(self.app))

    def closed(self) -> None:
        self.app.thinker.cancel()

    def read_rules(self) -> None:
        open_rules(self.app, self.record.game, self.record.options)

    def _follow_pauses(self) -> None:
        layers = self.app.layers
        over = layers[layers.index(self) + 1 :] if self in layers else []
        self.match.pauses = filter(None, ["away" if self.app.stopped else "", *(each.pause_reason for each in over)])
