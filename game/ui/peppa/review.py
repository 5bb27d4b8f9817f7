"""Looking back: at the last trick, and at a whole deal with the coach."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.bots.peppa import _wording
from game.bots.peppa.reasons import explain
from game.locales import say
from game.record import Record
from game.rules.cards import Cards
from game.rules.peppa import SEATS, Move, Pass, State, Trick
from game.table.peppa import PeppaTable, hands_played
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box, column, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.peppa.layout import in_hand_order
from game.ui.widgets.buttons import choice
from game.ui.widgets.control import Control

if TYPE_CHECKING:
    from game.bots.peppa.advice import Lapse


class LastTrick(Layer):
    default = "button:close"

    def __init__(self, app: App, record: Record[State], trick: Trick) -> None:
        super().__init__(app)
        self._record, self._trick = record, trick

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("review.last_trick"), 760, 480)
        taker = self._trick.taker(self._record.state.options.rules)
        for (seat, card), cell in zip(self._trick.plays(), row(Box(*room.topleft, room.w, 276), SEATS, 8), strict=True):
            if seat == taker:
                canvas.slab(cell, theme.flat((*theme.GOLD, 130)), 14)
                canvas.icon("crown", (cell.centerx, cell.bottom - 22), 28, theme.INK)
            canvas.card(card, (cell.centerx, cell.y + 104), 180 / aspect(card.french))
            canvas.text(self._record.seats[seat].name, Box(cell.x + 6, cell.y + 204, cell.w - 12, 34), 23, face="bold")
        yield from footer(room, [Action("close", self.back, theme.BRASS)])

    def click_elsewhere(self) -> None:
        self.back()


class Review(Layer):
    """All four hands, so that anyone can check the computers, and one person's costliest decisions."""

    default = "button:close"

    def __init__(self, app: App, table: PeppaTable) -> None:
        super().__init__(app)
        self._table = table
        self._choose(next(iter(table.record.people), 0))

    def update(self, seconds: float) -> None:
        if self._table.thinker.busy:
            self._table.collect_advice()
            if not self._table.thinker.busy:
                self.refresh()

    def closed(self) -> None:
        self._table.thinker.cancel()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        record, state = self._table.record, self._table.state
        room = frame(canvas, say("review.title"), 1290, 730)
        hands = Box(room.x, room.y, 660, room.h - 100)
        for seat, (hand, line) in enumerate(zip(hands_played(state), column(hands, SEATS, 6), strict=True)):
            canvas.slab(line, theme.INSET, 12)
            canvas.portrait(record.seats[seat].portrait, (line.x + 62, line.y + 44), 64)
            canvas.text(record.seats[seat].name, Box(line.x + 6, line.y + 80, 112, 30), 20, face="bold")
            received = [card for passed in state.passes for card in passed]
            width = 98 / aspect(hand[0].french)
            for place, card in enumerate(in_hand_order(hand)):
                x = line.x + 130 + width / 2 + place * (line.w - 142 - width) / (len(hand) - 1)
                canvas.card(card, (x, line.centery + (-7 if card in received else 6)), width)
        if any(state.passes):
            canvas.text(say("review.received"), Box(hands.x, hands.bottom + 4, hands.w, 28), 19, theme.FADED_INK)
        advice = Box(hands.right + 24, room.y, room.w - hands.w - 24, hands.h)
        if len(record.people) > 1:
            names = {seat: record.seats[seat].name for seat in record.people}
            yield from choice("review", Box(*advice.topleft, advice.w, 40), names, self._seat, self._choose)
        else:
            canvas.text(say("review.costliest"), Box(*advice.topleft, advice.w, 40), 25, face="title")
        self._paint_lapses(canvas, Box(advice.x, advice.y + 48, advice.w, advice.h - 48))
        canvas.text(say("review.fair"), Box(advice.x, hands.bottom + 4, advice.w, 28), 19, theme.FADED_INK)
        yield from footer(room, [Action("close", self.back, theme.BRASS)])

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._table.ask_review(seat)

    def _paint_lapses(self, canvas: Canvas, box: Box) -> None:
        lapses = self._table.lapses
        if not lapses:
            canvas.slab(box, theme.INSET, 12)
            words = say("coach.thinking" if lapses is None else "review.faultless")
            canvas.text(words, box.inflate(-60, -40), 26, wrap=True)
        for lapse, cell in zip(lapses or [], column(box, max(2, len(lapses or [])), 6), strict=False):
            _paint_lapse(canvas, cell, lapse)


def reason_in_words(reason: str, move: Move) -> str:
    return _wording.reason_in_words(reason, move)


def _paint_lapse(canvas: Canvas, box: Box, lapse: "Lapse") -> None:
    view = lapse.view
    canvas.slab(box, theme.INSET, 12)
    when = say("review.the_pass") if view.phase == "pass" else say("review.trick", number=len(view.tricks) + 1)
    line = Box(box.x + 14, box.y + 4, box.w - 28, 30)
    canvas.text(when, line, 22, face="bold", align="left")
    canvas.text(say("review.cost", count=max(1, round(lapse.cost))), line, 22, theme.RED, "bold", "right")
    room = Box(line.x, line.bottom, line.w, box.h - 38)
    if room.h > 160:
        room.h -= 50
        words = reason_in_words(explain(view, lapse.better), lapse.better)
        canvas.text(words, Box(room.x, room.bottom, room.w, 50), 20, wrap=True)
    groups = {"on_table": view.trick.cards, "chosen": _cards_of(lapse.move), "better": _cards_of(lapse.better)}
    groups = {name: cards for name, cards in groups.items() if cards}
    height = min(124, room.h - 28)
    for name, cell in zip(groups, row(room, len(groups)), strict=True):
        canvas.text(say(f"review.{name}"), Box(cell.x, cell.bottom - 25, cell.w, 24), 18, theme.FADED_INK)
        for place, card in enumerate(groups[name]):
            x = cell.centerx + (place - (len(groups[name]) - 1) / 2) * 36
            canvas.card(card, (x, cell.centery - 13), height / aspect(card.french))


def _cards_of(move: Move) -> Cards:
    return move.cards if isinstance(move, Pass) else (move.card,)
