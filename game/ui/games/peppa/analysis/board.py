"""A deal laid open: one row for each seat, with its hand and, at the end of the row, what it has just put down."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.bots.peppa.advice import Grade, Hint, grade_of
from game.bots.peppa.advice.grounds import cards_of
from game.locales import say
from game.locales.phrases import signed
from game.match import Event
from game.rules import peppa as rules
from game.rules.cards import Card, Cards
from game.rules.peppa import Play, State
from game.rules.peppa.presets import seats_away
from game.rules.peppa.scoring import Scores
from game.ui.games.peppa.analysis.marks import paint_cost, paint_grade
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, around, column
from game.ui.play.board import Board, Script
from game.ui.play.fan import in_hand_order
from game.ui.play.sprites import Spot
from game.ui.widgets.control import Control

_HEADING = 26
_PLATE = 196
_LAID = 150
_TALLEST_CARD = 122
_ROW = theme.flat((0, 0, 0, 56))
_MOVER_ROW = theme.Material((0, 0, 0, 96), (0, 0, 0, 96), theme.GOLD, edge_width=2.5)


class Spread(NamedTuple):
    state: State
    hands: tuple[Cards, ...]
    laid: tuple[Cards, ...]  # by seat: its pass, or its card in the latest trick
    leader: int | None = None  # of the trick that is laid
    taker: int | None = None  # of a trick that is complete


class Row(NamedTuple):
    whole: Box
    plate: Box
    hand: Box
    laid: Box


def spread(state: State, *, sweep: bool = False) -> Spread:
    """A finished pass or trick stays as it lay after the last move, unless it is swept."""
    hands, trick, taker = state.hands, state.trick, None
    all_passed = state.phase == "play" and not (state.tricks or trick.cards or sweep)
    if all_passed:
        away = seats_away(state.direction, state.seats)
        hands = tuple(tuple(set(hand) - set(state.passes[seat - away])) for seat, hand in enumerate(hands))
    elif state.tricks and not trick.cards and not sweep:
        trick, taker = state.tricks[-1], trick.leader
    played = dict(trick.plays())
    laid: tuple[Cards, ...] = tuple((played[seat],) if seat in played else () for seat in range(state.seats))
    if all_passed or state.phase == "pass":
        laid = state.passes
    held = (state.rules.sort(set(hand) - set(gone)) for hand, gone in zip(hands, laid, strict=True))
    return Spread(state, tuple(map(in_hand_order, held)), laid, trick.leader if trick.cards else None, taker)


class AnalysisBoard(Board[State, Spread]):
    mover: int | None = None  # whose choice is being looked at
    hint: Hint | None = None  # the costs of that seat's cards
    grade: Grade | None = None  # of what it put down
    asked: Card | None = None  # "why not this one?"
    scores: Scores = ()  # for the whole deal, shown in place of a trick
    concealed = False  # only the mover's hand is face up
    answered = False  # until then, a concealed board shows the mover's turn

    def prepare(self) -> None:
        self.french = self.record.state.rules.peppa.french
        self._pointed = ""

    def view_of(self, state: State) -> Spread:
        return spread(state, sweep=self.concealed and not self.answered)

    def lay_out(self, canvas: Canvas) -> None:
        lines = column(
            Box(self.area.x, self.area.y + _HEADING, self.area.w, self.area.h - _HEADING), len(self.seats), 4
        )
        self.rows = [
            Row(
                line,
                Box(line.x, line.y, _PLATE, line.h),
                Box(line.x + _PLATE + 8, line.y, line.w - _PLATE - _LAID - 24, line.h),
                Box(line.right - _LAID, line.y, _LAID, line.h),
            )
            for line in lines
        ]
        self.card_height = min(_TALLEST_CARD, lines[0].h - 10)
        self.card_width = self.card_height / aspect(self.french)
        canvas.order_cards(self.view.state.rules.deck, [self.card_width])

    def spots(self) -> list[Spot]:
        return [spot for seat in range(len(self.seats)) for spot in (*self._hand_spots(seat), *self._laid_spots(seat))]

    def _step(self, seat: int) -> float:
        room = self.rows[seat].hand.w - self.card_width
        return min(self.card_width + 4, room / max(1, len(self.view.hands[seat]) - 1))

    def _hand_spots(self, seat: int) -> Iterator[Spot]:
        box, step, hidden = self.rows[seat].hand, self._step(seat), self.concealed and seat != self.mover
        best = cards_of(self.hint.move) if self.hint and seat == self.mover else ()
        barred = self._barred(seat)
        for place, card in enumerate(self.view.hands[seat]):
            raised = card in (*best, self.asked) or (self._pointed == f"hand:{card}" and card not in barred)
            centre = box.x + self.card_width / 2 + place * step, box.centery - 9 * raised
            face = None if hidden else card
            yield Spot(("hand", seat), place, face, centre, self.card_width, dim=card in barred, tucked=True)

    def _barred(self, seat: int) -> set[Card]:
        if seat == self.mover and self.hint and isinstance(self.hint.move, Play):
            return {card for card in self.view.hands[seat] if Play(seat, card) not in self.hint.costs}
        if seat == self.mover and self.concealed and not self.answered and self.view.state.phase == "play":
            return set(rules.objections(rules.view(self.view.state, seat)))
        return set()

    def _laid_spots(self, seat: int) -> Iterator[Spot]:
        box, cards = self.rows[seat].laid, self.view.laid[seat]
        step = min(30, (box.w - 14 - self.card_width) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            centre = box.centerx + (place - (len(cards) - 1) / 2) * step, box.centery
            yield Spot(("laid", seat), place, card, centre, self.card_width)

    def perform(self, entry: Event, view: Spread) -> Script:
        self.host.audio.play("place")
        return self.glide(view)

    def settle(self, view: Spread | None = None, delay: object = None) -> None:
        """Cards that leave the board or come back to it do not fly, or they would be taken for other cards."""
        self.view = view or self.view
        if self.area:
            staying = {(spot.card or spot.pile) for spot in self.spots()}
            self.sprites.all = [each for each in self.sprites.all if (each.spot.card or each.spot.pile) in staying]
        super().settle()

    def paint(self, canvas: Canvas) -> Iterator[Control]:
        for seat, row in enumerate(self.rows):
            canvas.slab(row.whole, _MOVER_ROW if seat == self.mover else _ROW, 14)
        laid = self.rows[0].laid.union(self.rows[-1].laid)
        canvas.slab(Box(laid.x, self.area.y, laid.w, self.area.h), theme.MAT, 14)
        canvas.text(self._heading(), Box(laid.x, self.area.y + 2, laid.w, _HEADING), 19, theme.CREAM, "bold")
        for row, score in zip(self.rows, self.scores, strict=False):
            canvas.text(signed(score), row.laid, 48, theme.CREAM, "black")
        if self.view.leader is not None:
            first = self.rows[self.view.leader].laid
            canvas.wedge((first.x + 17, first.centery), 26, 0, theme.GOLD)
        if self.on_move and self.mover is not None and not self.answered:
            yield from self._card_controls(self.mover)

    def _heading(self) -> str:
        state = self.view.state
        if self.scores:
            return say("analysis.scores")
        if state.phase == "pass" or (any(self.view.laid) and self.view.laid == state.passes and not state.tricks):
            return say("review.the_pass")
        return say("review.trick", number=len(state.tricks) + (self.view.taker is None))

    def _card_controls(self, seat: int) -> Iterator[Control]:
        for spot, card in zip(self._hand_spots(seat), self.view.hands[seat], strict=True):
            box = around((spot.centre[0], self.rows[seat].hand.centery), self.card_width, self.card_height)
            showing = box.x + min(self._step(seat), box.w) / 2, box.centery
            yield Control(f"hand:{card}", box, partial(self.attempt, Play(seat, card)), uncovered=showing, fanned=True)
        for spot, card in zip(self._laid_spots(seat), self.view.laid[seat], strict=True):
            yield Control(f"laid:{card}", spot.box(self.french), partial(self.attempt, Play(seat, card)), fanned=True)

    def point_at(self, control: Control | None) -> None:
        if (name := control.name if control and control.fanned else "") != self._pointed:
            self._pointed = name
            self.settle()

    def decorate(self, canvas: Canvas) -> None:
        if self.busy:
            return
        if (taker := self.view.taker) is not None:
            laid = self.rows[taker].laid
            disc = around((laid.centerx + self.card_width / 2 + 10, laid.centery + self.card_height * 0.28), 32, 32)
            canvas.slab(disc, theme.BRASS, 16)
            canvas.icon("crown", disc.center, 22, theme.INK)
        if self.mover is None:
            return
        if self.hint and isinstance(self.hint.move, Play) and self.grade != Grade.FORCED:
            self._paint_costs(canvas, self.mover, self.hint)
        if self.grade and (spots := list(self._laid_spots(self.mover))):
            corner = spots[-1].box(self.french)
            paint_grade(canvas, (corner.right - 2, corner.y + 14), 36, self.grade)

    def _paint_costs(self, canvas: Canvas, seat: int, hint: Hint) -> None:
        width = min(46, self._step(seat) - 2)
        for spot in (*self._hand_spots(seat), *self._laid_spots(seat)):
            if spot.card and (move := Play(seat, spot.card)) in hint.costs:
                card, cost = spot.box(self.french), hint.costs[move]
                grade = grade_of(cost, self.view.state.rules)
                if spot.card in self.view.laid[seat] and self.grade:
                    if move == hint.move:
                        continue  # it wears the star of its grade already
                    grade = self.grade
                box = Box(card.x + 1, card.bottom - 27, width, 26)
                grade = Grade.BEST if move == hint.move else grade
                paint_cost(canvas, box, cost, grade, ringed=spot.card == self.asked)
