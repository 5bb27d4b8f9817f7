"""A game being played: it joins a table, which keeps the pace, to a board, which shows it."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar, cast

import pygame

from game.locales import say
from game.storage.saves import Save
from game.table import Pace, Step, Table, table_class
from game.ui.app import App
from game.ui.games import part
from game.ui.geometry import Box, clearest
from game.ui.paint.canvas import Canvas
from game.ui.play.ending import Ending
from game.ui.play.pause import Pause, open_rules, saving_note
from game.ui.play.plates import banner
from game.ui.play.staging import BoardScene, BoardT
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.control import Control

TableT = TypeVar("TableT", bound=Table[Any])

HOLDS = {"slow": 2.6, "normal": 1.5, "quick": 0.9}


class TableScene(BoardScene[BoardT], Generic[TableT, BoardT]):
    name = "table"

    def __init__(self, app: App, save: Save, dealer: int | None = None) -> None:
        super().__init__(app)
        self.save = save
        self.record = save.record
        table = table_class(self.record.game)(self.record, dealer=dealer, save=save.write, thinker=app.thinker)
        self.table = cast(TableT, table)
        self.board = part(self.record.game, "board")(app, self.record, self.submit)
        self._showing: Step[Any] | None = None
        self.sit_down()

    def sit_down(self) -> None:
        """Set up what this game adds."""

    def submit(self, move: Any) -> None:
        """A person's move, from the board."""
        raise NotImplementedError

    def at_rest(self) -> None:
        """Called on every frame in which the board has nothing left to show."""
        if self.record.over:
            self.app.open(self.ending())

    def ending(self) -> Ending:
        return Ending(self.app, self.record)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.record))

    @property
    def ready(self) -> bool:
        return super().ready and self.table.ready and not self.record.over

    @property
    def idle(self) -> bool:
        return self.ready and self.table.idle

    def facts(self) -> dict[str, Any]:
        return {"log_length": self.table.shown_length, "record": str(self.save.path)}

    def update(self, seconds: float) -> None:
        table = self.table
        table.pace = Pace(HOLDS[self.app.settings.hold], self.board.leisure)
        self.board.update(seconds)
        table.tick(table.now + seconds)
        if table.steps and table.steps[0] is self._showing and not self.board.performing:
            table.shown()
            self.refresh()
        self.show_next()
        if not table.steps and not self.board.busy:
            self.at_rest()
        self.offer_focus(self.next_control())

    def next_control(self) -> str:
        return self.board.default_control

    def show_next(self) -> None:
        if self.table.steps and self.table.steps[0] is not self._showing:
            self._showing = self.table.steps[0]
            self.board.show(self._showing.entry, self._showing.state)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        area = canvas.cloth_area
        yield from self.board.compose(canvas, area)
        yield icon_button("rules", Box(area.x + 10, area.y + 10, 48, 48), self.read_rules, "book")
        yield icon_button("pause", Box(area.right - 58, area.y + 10, 48, 48), self.pause, "pause")

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.app.away and self is self.app.top:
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
        self.table.resume()

    def back(self) -> None:
        super().back()
        if self not in self.app.layers:
            self.app.tell(saving_note(self.app))

    def closed(self) -> None:
        self.app.thinker.cancel()

    def read_rules(self) -> None:
        open_rules(self.app, self.record.game, self.record.options)
