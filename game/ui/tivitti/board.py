"""A game of Tivitti on the cloth. Right and wrong plays look and sound alike until someone calls."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from game.bots.tivitti import right_action
from game.locales import say
from game.match import Intent, Sight
from game.rules import tivitti as rules
from game.rules.cards import NEAPOLITAN, Card
from game.rules.tivitti import Action, Call, Confirm, Deal, Draw, Mistake, State, Verdict, View
from game.table.tivitti import LateCall, unseen_mistakes
from game.ui import theme
from game.ui.geometry import Box, Point, around
from game.ui.paint.canvas import Canvas
from game.ui.play.board import Script
from game.ui.play.sprites import Spot
from game.ui.tivitti import scenery, verdict
from game.ui.tivitti.handling import Handling, _HandledBoard
from game.ui.tivitti.layout import ASPECT, lay_out, pile_point
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control

# Far apart on the keyboard, so that the first few people need not fight for room. P pauses.
CALL_KEYS = "qmzlaoxnwksicbejduvh"
SMALL_CARD = 90  # narrower cards are enlarged under the pointer
ZOOM = 170


class TivittiBoard(_HandledBoard):
    pending: Intent | None = None  # a move that waits for the hold to end
    _latest: verdict.Judged | None = None  # the play that a call would judge

    def prepare(self) -> None:
        self.handling = Handling(self)
        self.frozen = False
        self._shout: Verdict | None = None
        self._explanation: verdict.Explanation | None = None
        self._mistake: Mistake | None = None
        self._late: LateCall | None = None
        self._skippable = False
        self._zoom: str | None = None

    @property
    def call_keys(self) -> dict[int, str]:
        keys = zip(self.record.people, CALL_KEYS, strict=False) if self.you is None and self.on_call else ()
        return {seat: key for seat, key in keys if seat in self.playable}

    @property
    def default_control(self) -> str:
        seat = self.handling.actor
        return "" if seat is None else f"faceup:{seat}" if self.view.drawn else f"stock:{seat}"

    def view_of(self, state: State) -> View:
        return rules.view(state)

    def join(self, sight: Sight[object], playable: list[int]) -> None:
        super().join(sight, playable)
        self._latest = verdict.judged(sight.event, self.view, self.view) if isinstance(sight.event, Action) else None

    def glide(self, view: View) -> Script:
        self._latest = None
        return super().glide(view)

    def lay_out(self, canvas: Canvas) -> None:
        options = self.view.options
        self.layout = lay_out(self.area, len(self.seats), options.decks, self.home_seat, pot=options.stake > 0)
        canvas.order_cards(NEAPOLITAN, (self.layout.drawn.w, self.layout.card_width))

    def spots(self) -> list[Spot]:
        view, layout, width = self.view, self.layout, self.layout.card_width
        spots = []
        for seat, place in enumerate(layout.places):
            stock = range(view.stock_sizes[seat])
            spots += [Spot(("stock", seat), n, None, pile_point(place.stock, n), width) for n in stock]
            if stock and self.pending == Draw(seat):
                spots[-1] = spots[-1]._replace(badge="hand")
            pile = list(enumerate(reversed(view.faceup[seat])))
            spots += [Spot(("faceup", seat), n, card, pile_point(place.faceup, n), width) for n, card in pile]
            if pile and seat == view.turn and (self.handling.picked_up or isinstance(self.pending, rules.MoveFaceup)):
                x, y = spots[-1].centre
                spots[-1] = spots[-1]._replace(centre=(x, y - width * 0.14), badge="hand")
        for number, (top, slot) in enumerate(zip(view.centre, layout.foundations(view.centre), strict=True)):
            built = [Card(rank, top.suit) for rank in range(1, top.rank + 1)]
            spots += [Spot(("centre", number), n, card, slot.center, width) for n, card in enumerate(built)]
        if view.drawn:
            spots.append(Spot("drawn", 0, view.drawn, layout.drawn.center, layout.drawn.w))
        return spots

    def perform(self, entry: object, view: View) -> Script:
        turn = self.view.turn
        if isinstance(entry, Deal):
            self.frozen = True
            order = [("stock", (entry.first + step) % len(self.seats)) for step in range(len(self.seats))]
            dealt = replace(view, turn=None)
            yield from self.shuffle_and_deal(dealt, self.layout.centre.center, self.layout.card_width, order)
            self.frozen = False
            self.settle(view)
            if view.options.stake:
                self.app.audio.play("chips")
        elif isinstance(entry, Call) and view.verdict:
            yield from self._perform_call(view.verdict, view)
        elif isinstance(entry, LateCall):
            yield from self._perform_late_call(entry)
        elif isinstance(entry, Confirm):
            self.settle(view)
        elif isinstance(entry, Action):
            self._latest = verdict.judged(entry, self.view, view)
            self.settle(view)
            if isinstance(entry, Draw):
                self.app.audio.play("flip")
            yield 0
            if not isinstance(entry, Draw):
                self.app.audio.play("place")
        if view.turn != turn and self.handling.actor is not None:
            self.app.audio.play("turn")

    def _perform_call(self, ruling: Verdict, view: View) -> Script:
        self.frozen, self._shout = True, ruling
        self.app.top.pointer.cancel()
        self.app.hush()
        self.app.audio.play("call")
        yield 0.7
        self._explanation = verdict.verdict_in_words(ruling, view, self.seats, self.you, judged=self._latest)
        self._mistake = ruling.mistake
        self.app.audio.play("upheld" if ruling.mistake else "false_call")
        yield 1.0
        self._skippable = True  # not sooner, or a hasty second click would hide it unread
        yield (2.4 if ruling.mistake else 1.4) * self.leisure
        self._skippable = False
        self._shout = self._explanation = self._mistake = None
        self.settle(view)
        yield 0.25
        self.frozen = False

    def _perform_late_call(self, late: LateCall) -> Script:
        self.frozen, self._late = True, late
        self.app.top.pointer.cancel()
        self.app.hush()
        self._explanation = verdict.late_call_in_words(late, self.seats, self.you)
        self.app.audio.play("too_late")
        yield 0.8
        self._skippable = True
        yield 1.6 * self.leisure
        self.prepare()

    def paint(self, canvas: Canvas) -> Iterator[Control]:
        layout, view, keys = self.layout, self.view, self.call_keys
        scenery.paint_middle(canvas, layout, view)
        for number, (place, seat) in enumerate(zip(layout.places, self.seats, strict=True)):
            scenery.paint_seat(canvas, place, seat, view, number, place.plate.h * 0.8 if number in keys else 0)
        if view.turn is not None:
            seat = self.seats[view.turn]
            words = "tivitti.last_card" if view.phase == "pending_win" else "common.turn_of"
            words = "common.your_turn" if view.turn == self.you and view.phase == "play" else words
            scenery.paint_turn(canvas, layout.banner, seat, say(words, name=seat.name), awaited=seat.person)
        if self.on_move:
            yield from self.handling.controls()
        if self.on_call:
            face = partial(scenery.paint_call, hint=say("tivitti.space_bar"))
            yield Button("call", layout.call, partial(self.on_call, None), "", theme.LACQUER, face=face, eager=True)
            for number, key in keys.items():
                plate = layout.places[number].plate
                box = Box(plate.right - plate.h * 0.8, plate.y + 2, plate.h * 0.8, plate.h - 4)
                press, tip = (
                    partial(self.on_call, number),
                    "" if self.frozen else say("tivitti.own_key", key=key.upper()),
                )
                yield Button(f"call:{number}", box, press, key.upper(), theme.LACQUER, eager=True, tip=tip)

    def decorate(self, canvas: Canvas) -> None:
        for place, lost in zip(self.layout.places, self.view.lost_turns, strict=True):
            if lost:
                scenery.paint_lost_turns(canvas, place, lost)
        if self._shout or self._explanation:
            self._paint_verdict(canvas)
        elif not self.busy:
            self._paint_advice(canvas)
            self._paint_zoom(canvas)

    def _paint_verdict(self, canvas: Canvas) -> None:
        keep_clear: list[Box] = []
        if self._explanation:
            canvas.dim(150, self.area)
        if self._mistake:
            keep_clear += [*verdict.paint_mistake(canvas, self.layout, self.view, self._mistake), self.layout.centre]
        elif late := self._late:
            keep_clear += [*verdict.paint_mistake(canvas, self.layout, late.view, late.mistake), self.layout.centre]
        elif self._shout:  # a false call: the evidence is all that the accused could have done
            if self._explanation and self._latest:
                keep_clear.append(verdict.paint_judged(canvas, self.layout, self.view, self._latest))
            keep_clear += [self.layout.centre, self.layout.drawn, self.layout.places[self._shout.accused].whole]
        if self._shout:
            caller = self._shout.caller
            keep_clear += verdict.paint_shout(canvas, self.layout, self.area, caller, self.seats[caller], keep_clear)
        if self._explanation:
            verdict.paint_explanation(canvas, self.area, self._explanation, keep_clear)

    def _paint_advice(self, canvas: Canvas) -> None:
        seat, view, layout = self.handling.actor, self.view, self.layout
        advice = right_action(view) if seat is not None and self.seats[seat].aid else self.advice
        if isinstance(advice, Call):
            canvas.arrow((layout.call.centerx - 70, layout.call.y - 110), (layout.call.centerx, layout.call.y - 4))
        elif isinstance(advice, Draw):
            stock = layout.places[advice.seat].stock
            canvas.slab(stock.inflate(10, 10), theme.outline(theme.GOLD, 5), 12)
            canvas.slab(around(stock.center, stock.w * 0.7, stock.w * 0.7), theme.BRASS, stock.w)
            canvas.icon("hand", stock.center, stock.w * 0.5, theme.INK)
        elif isinstance(advice, rules.PlaceDrawn | rules.MoveFaceup):
            card = view.drawn or view.faceup[advice.seat][0]
            start = layout.drawn if view.drawn else layout.places[advice.seat].faceup
            verdict.point_from_to(canvas, start, verdict.target_box(layout, view, card, advice.target))

    def _paint_zoom(self, canvas: Canvas) -> None:
        pointer = self.app.top.pointer
        if self._zoom is None or pointer.drag or canvas.stage.pixels(self.layout.card_width) >= SMALL_CARD:
            return
        piles = [(f"faceup:{n}", pile, self.layout.places[n].faceup) for n, pile in enumerate(self.view.faceup)]
        for top, slot in zip(self.view.centre, self.layout.foundations(self.view.centre), strict=True):
            if pointer.position and slot.collidepoint(pointer.position):
                piles.append(("centre", (top,), slot))
        for name, pile, box in piles:
            if name == self._zoom and pile:
                outward = 1 if box.centerx < self.area.centerx else -1
                centre = box.centerx + outward * (box.w + ZOOM + 24) / 2, box.centery
                canvas.card(pile[0], around(centre, ZOOM, ZOOM * ASPECT).clamp(self.area).center, ZOOM)

    def point_at(self, control: Control | None) -> None:
        self._zoom = control.name if control else None

    def deselect(self) -> bool:
        if self._skippable:
            self.hurry()
        return self.handling.put_back()

    def remarks(self) -> Mapping[int, object]:
        return unseen_mistakes(self.record)

    def remark(self, remark: object) -> None:
        assert isinstance(remark, Mistake)
        title, words = verdict.mistake_in_words(remark, self.seats, None)
        self._mistake, self._explanation = remark, (say("replay.unseen"), title, words)

    def toast_point(self) -> Point:
        return self.layout.centre.midbottom

    def keep_clear(self) -> list[Box]:
        layout = self.layout
        return [*(place.whole for place in layout.places), layout.centre, layout.drawn, layout.call, layout.banner]


BOARD = TivittiBoard
