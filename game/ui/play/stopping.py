"""Ending a game before its end: counting it as it stands, dealing again, or dropping it."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from game.club.daily import must_be_finished
from game.locales import say
from game.locales.phrases import listed
from game.match import AnyMatch
from game.record import AnyRecord
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column
from game.ui.shell.layer import App, Layer
from game.ui.shell.message import Message
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame


class Stopping(Layer):
    """`to_table` closes whatever this was opened over."""

    default = "button:cancel"

    def __init__(self, app: App, match: AnyMatch, to_table: Callable[[], object]) -> None:
        super().__init__(app)
        self._match, self._record, self._to_table = match, match.record, to_table

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room, record = frame(canvas, say("stopping.title"), 960, 540), self._record
        daily = must_be_finished(self.app.home, record, date.today())
        to_deal = bool(record.log) and record.state.phase != "deal" and not (record.daily or record.retry)
        ways = [
            (
                Action("confirm", self._count, theme.BRASS, "crown", say("stopping.count")),
                record.can_stop,
                outcome_of_stopping(record),
            ),
            (self._asking("deal_again", "cards", self._match.deal_again), to_deal, say("stopping.deal_again.about")),
            (
                self._asking("drop", "trash", self._drop),
                not daily,
                say(f"stopping.drop.{'daily' if daily else 'about'}"),
            ),
        ]
        for way, line in zip(ways, column(Box(*room.topleft, room.w, 336), 3, 10), strict=True):
            yield paint_way(canvas, line, *way)
        yield from footer(room, [Action("cancel", self.back, label=say("stopping.play_on"))])

    def _asking(self, name: str, icon: str, act: Callable[[], object]) -> Action:
        label = say(f"stopping.{name}.name")
        sure = Action(name, partial(self._carry_out, act), theme.LACQUER, icon, label)
        question = partial(Message, self.app, say(f"stopping.{name}.title"), say(f"stopping.{name}.warning"), sure)
        return Action(name, lambda: self.app.open(question()), icon=icon, label=label)

    def _count(self) -> None:
        self._carry_out(self._match.stop)

    def _carry_out(self, act: Callable[[], object]) -> None:
        self._to_table()
        act()

    def _drop(self) -> None:
        if self._match.save:
            self._match.save.discard()
        self.app.routes.evening() if self._record.evening else self.app.go()


def outcome_of_stopping(record: AnyRecord) -> str:
    if not (leaders := record.rules.leaders(record.state)):
        return say("stopping.undecided")
    if not record.can_stop:
        return say("stopping.alone")
    names = listed([record.seats[seat].name for seat in leaders])
    return say("stopping.leaders", count=len(leaders), names=names) if len(leaders) < 5 else say("stopping.many_level")


def paint_way(canvas: Canvas, line: Box, action: Action, possible: bool, words: str) -> Control:
    """A button, with what it would do beside it."""
    canvas.slab(line, theme.INSET)
    ink = theme.INK if possible else theme.FADED_INK
    canvas.text(words, Box(line.x + 348, line.y + 6, line.w - 364, line.h - 12), 23, ink, align="left", wrap=True)
    button = action.button(Box(line.x + 16, line.centery - 34, 310, 68), 25)
    button.enabled = possible
    return button
