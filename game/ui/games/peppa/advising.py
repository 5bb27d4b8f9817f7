"""A hint at the table, and "why not this one?".

While a hint is up, a click plays only the card that it recommends. Any other is asked about, however often it is
clicked, and is played by its own button or by carrying it to the trick.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.bots.peppa.advice import Hint, grade_of
from game.bots.peppa.advice.alternatives import swapped_in
from game.bots.peppa.advice.wording import Sentences, sentences
from game.locales import say
from game.locales.phrases import card_name
from game.rules.cards import Card
from game.rules.peppa import Move, Play
from game.table.peppa import WhyNot
from game.ui.games.peppa.analysis.example import show_me
from game.ui.games.peppa.analysis.marks import paint_cost
from game.ui.games.peppa.board import PeppaBoard
from game.ui.paint import theme
from game.ui.paint.canvas import LARGE_TEXT, Canvas
from game.ui.paint.geometry import Box, around, turned
from game.ui.shell.layer import App
from game.ui.widgets.control import Attention, Control
from game.ui.widgets.frames import Action

_BUTTON = 216, 48


@dataclass
class _Slip(Control):
    """A control only so that it lies over the cards and under its buttons."""

    words: Sentences | None = None
    note: str = ""
    spare: float = 0  # on the right

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        box, (plan, *rest) = self.box, self.words or ("",)
        canvas.slab(box, theme.NIGHT, 14)
        canvas.icon("hint", (box.x + 28, box.centery), 30, theme.GOLD)
        room = Box(box.x + 54, box.y + 4, box.w - 66 - self.spare, box.h - 8)
        line = 28 * (LARGE_TEXT if canvas.settings.large_text else 1)
        head, foot = line * bool(plan), 0.8 * line * bool(self.note)
        canvas.text(plan, Box(*room.topleft, room.w, line), 22, theme.GOLD, "bold", "left")
        body = Box(room.x, room.y + head, room.w, room.h - head - foot)
        canvas.text(" ".join(filter(None, rest)), body, 20, theme.CREAM, align="left", wrap=True)
        canvas.text(self.note, Box(room.x, body.bottom, room.w, 0.8 * line), 17, theme.SAND, align="left")


class Advising:
    def __init__(self, app: App, board: PeppaBoard, hint: Callable[[], Hint | None]) -> None:
        self._app, self._board, self._hint = app, board, hint
        self._asked: tuple[Card, Move] | None = None  # the card that was clicked, and the move that it stands for
        board.why_not = self._why_not

    @property
    def _shown(self) -> Hint | None:
        return self._hint() if self._board.handling.in_turn and not self._app.toast else None

    def forget(self) -> None:
        self._asked = None

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        if not (hint := self._shown):
            return
        board, view = self._board, self._board.view.view
        words, actions = sentences(hint, [seat.name for seat in board.seats]), []
        if self._asked and self._asked[1] != hint.other:
            words = Sentences(say("coach.why_not", card=card_name(self._asked[0])), "", say("coach.thinking"))
        elif hint.example:
            actions.append(show_me(self._app, view, hint, board.seats))
        box, note = self._box(canvas, hint), say(f"coach.how_to_ask.{view.phase}") if hint.other else ""
        yield _Slip("advice", box, lambda: None, enabled=False, words=words, note=note, spare=_BUTTON[0] * bool(note))
        cell = Box(box.right - _BUTTON[0] - 10, box.centery - _BUTTON[1] - 4, *_BUTTON)
        yield from (action.button(cell, 20) for action in actions)
        if self._asked and isinstance(move := self._asked[1], Play):
            label = say("coach.play", card=card_name(move.card))
            yield Action("play_anyway", partial(board.attempt, move), label=label).button(cell.move(0, cell.h + 8), 20)

    def draw_costs(self, canvas: Canvas) -> None:
        """On each other card, the points that it would cost."""
        if not (hint := self._shown) or not hint.other:
            return
        board, asked = self._board, self._asked and self._asked[0]
        costs = {move.card: cost for move, cost in hint.costs.items() if isinstance(move, Play) and move != hint.move}
        if self._asked and self._asked[1] in hint.costs:
            costs[self._asked[0]] = hint.costs[self._asked[1]]
        for sprite in board.sprites.all:
            if (pose := sprite.pose()).card in costs:
                card, cost = pose.box(board.french), costs[pose.card]
                tag = around(turned(pose.centre, (21 - card.w / 2, card.h / 2 - 26), pose.angle), 40, 26)
                paint_cost(canvas, tag, cost, grade_of(cost, board.view.view.rules), ringed=pose.card == asked)

    def _box(self, canvas: Canvas, hint: Hint) -> Box:
        """It grows upward from just over a raised card, and with the text."""
        prompt, large = self._board.layout.prompt, canvas.settings.large_text
        width, height = (1060, 170) if large else (930, 128)
        width, height = (width, height) if hint.other else (width - 180, height - 50)
        return Box(prompt.centerx - width / 2, prompt.centery + 20 - height, width, height)

    def _why_not(self, card: Card) -> bool:
        board, hint = self._board, self._hint()
        move: Move | None = None
        view, chosen = board.view.view, board.handling.selected
        if not (hint and hint.other):
            return False
        if isinstance(hint.move, Play):
            move = Play(view.seat, card) if card != hint.move.card else None
        elif card not in chosen and len(chosen) == len(hint.move.cards):  # until then, a click is a choice
            move = swapped_in(view, hint.move, card) if card not in hint.move.cards else None
        if move and board.attempt(WhyNot(view.seat, move)):
            self._asked = card, move
            self._app.refresh()
        return move is not None
