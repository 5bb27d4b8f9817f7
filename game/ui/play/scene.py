"""A game being played: it joins a match, which keeps the pace, to a board, which shows it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Generic, cast

import pygame

from game.catalogue import find_game
from game.club.evening import Evening, follow_seats, load_evening
from game.club.next_game import next_game
from game.locales import say
from game.match import Intent, Match, Pace, pace_for
from game.record import Record
from game.rules import StateT, ViewT
from game.storage.history import history_of
from game.storage.saves import Save
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, clearest
from game.ui.play.board import OnMove
from game.ui.play.pause import Pause, saving_note
from game.ui.play.phone_marks import seat_marks
from game.ui.play.result.cascade import Cascade
from game.ui.play.result.figures import Figures
from game.ui.play.result.screen import EndScreen
from game.ui.play.seats import Seats
from game.ui.play.staging import BoardScene, BoardT
from game.ui.play.venue import venue_of
from game.ui.shell.host import Host
from game.ui.shell.layer import App
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action
from game.ui.widgets.plates import banner

if TYPE_CHECKING:
    from game.phones import Party

LONG_WAIT = 20.0  # seconds
_RESULTS_A_FRAME = 3  # read during the game, for the personal bests at its end


class TableScene(BoardScene[BoardT], Generic[StateT, ViewT, BoardT]):
    """It acts only through the `mouse`, and shows only the mouse's `sight`."""

    name = "table"
    board_kind: Callable[[Host, Record[StateT], OnMove], BoardT]
    figures: Figures

    def __init__(self, app: App, save: Save, dealer: int | None = None) -> None:
        super().__init__(app)
        self.save = save
        follow_seats(app.home, save.record)
        match = Match(
            find_game(save.record.game), save.record, save=save, dealer=dealer, thinker=app.thinker, on_screen=True
        )
        self.match = cast(Match[StateT, ViewT], match)  # the route table gives each scene only its own game
        self.record = self.match.record
        self.mouse = self.match.mouse
        self.sight = self.mouse.look()
        self.board = self.board_kind(app, self.record.undealt(), self.submit)
        self.place, greeting, self.board.cast.opening = venue_of(self.record, app.settings)
        self.board.cast.speaks, self.board.cast.cuts = True, dealer is None
        if greeting and not self.record.over:
            app.audio.play(greeting)
        self._found_over = self.record.over
        self._showing = self.sight.number
        self._awaited_sleeper = 0.0  # seconds
        self.join()
        self.prepare()

    def prepare(self) -> None:
        """Set up what this game adds."""

    def pace(self) -> Pace:
        return pace_for(self.app.settings, alone=self.mouse.alone)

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
        self.match.pace = self.pace()
        self._follow_pauses()
        self.match.tick(seconds)
        history_of(self.app.home).read_ahead(_RESULTS_A_FRAME)
        self._watch_sleepers(seconds)
        # Also under a dialog, where a hand that has gone to a phone or to another holder must not stay in sight.
        if reseated := self.board.seats != self.record.seats:
            self.board.record.seats = self.record.seats
            self.board.reseat(self.record.seats)
            follow_seats(self.app.home, self.record)
        if reseated or self.board.playable != self.mouse.seats:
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
        winners = [seats[seat] for seat in self.record.winners if seats[seat].person]
        board.cast.calm_down()
        if winners and board.flight and not (self._found_over or self.record.stopped):
            self.app.open(Cascade(self.app, winners, board, lambda: self.app.open(self.ending())))
        else:
            self.app.open(self.ending())

    def next_control(self) -> str:
        return self.board.default_control

    def ending(self) -> EndScreen:
        return EndScreen(self.app, self.record, self.figures)

    def pause(self) -> None:
        self.app.open(Pause(self.app, self.match))

    def change_seats(self) -> None:
        self.app.open(Seats(self.app, self.match))

    @property
    def ready(self) -> bool:
        return super().ready and self.match.ready

    @property
    def idle(self) -> bool:
        return super().ready and self.match.idle

    def facts(self) -> dict[str, object]:
        return {"log_length": self.match.shown_length, "record": str(self.save.path)}

    def party(self) -> "Party":
        from game.phones import Party  # most tables never have phones

        record = self.record
        party = Party.playing(self.match, self.app.players, None if record.tour or record.daily else self._next_game)
        return replace(party, evening=self._evening) if record.evening and self.match.over else party

    @cached_property
    def _evening(self) -> Evening | None:
        """As this game has left it."""
        return load_evening(self.app.home)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        area = canvas.cloth_area
        yield from self.board.compose(canvas, area)
        marks = list(seat_marks(self.app, self.board.faces(), self.sight.waiting_for, area, self.board.furniture))
        yield from marks
        if self._awaited_sleeper >= LONG_WAIT and (sleepers := self._sleepers()):
            taken = [*self.board.furniture(), *(mark.box for mark in marks)]
            box = clearest([(380, 52), (300, 52)], area.center, taken, area)
            label = say("seats.offer", name=self.record.seats[min(sleepers)].name)
            yield Action("seats", self.change_seats, theme.BRASS, "people", label).button(box)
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
        self.place = venue_of(self.record, self.app.settings).place  # the settings may have been open
        self._follow_pauses()

    def back(self) -> None:
        super().back()
        if self not in self.app.layers:
            self.app.tell(saving_note(self.app))

    def closed(self) -> None:
        self.app.thinker.cancel()

    def read_rules(self) -> None:
        self.app.routes.rules(self.record.game, self.record.options)

    def _sleepers(self) -> frozenset[int]:
        phones = self.app.phones
        return phones.asleep & phones.lent & self.sight.waiting_for if phones else frozenset()

    def _watch_sleepers(self, seconds: float) -> None:
        """A table that has long waited for a sleeping phone offers to give the seat away. It never does so itself."""
        before = self._awaited_sleeper
        self._awaited_sleeper = before + seconds if self._sleepers() else 0
        if (before >= LONG_WAIT) != (self._awaited_sleeper >= LONG_WAIT):
            self.refresh()

    def _next_game(self) -> None:
        self.app.routes.table(*next_game(self.app.home, self.record))

    def _follow_pauses(self) -> None:
        layers = self.app.layers
        over = layers[layers.index(self) + 1 :] if self in layers else []
        self.match.pauses = filter(None, ["away" if self.app.stopped else "", *(each.pause_reason for each in over)])
