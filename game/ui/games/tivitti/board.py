"""A game of Tivitti on the cloth. Right and wrong plays look and sound alike until someone calls."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.bots.tivitti import right_action
from game.locales import say
from game.match import Event, Intent, Sight
from game.rules import tivitti as rules
from game.rules.cards import NEAPOLITAN, Card
from game.rules.tivitti import Action, Call, Confirm, Deal, Draw, State, View
from game.table.tivitti.events import LateCall, Slip, slip_in
from game.table.tivitti.marks import unseen_mistakes
from game.ui.games.tivitti import call_keys, scenery, verdict, zoom
from game.ui.games.tivitti.call import CallShow
from game.ui.games.tivitti.call_staging import face_sizes, shout_picture, shout_size
from game.ui.games.tivitti.handling import HandledBoard, Handling
from game.ui.games.tivitti.layout import lay_out, pile_point
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around, column
from game.ui.play.board import Script
from game.ui.play.cast.tempers import Mood
from game.ui.play.sprites import Spot
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control

SMALL_CARD = 90  # narrower cards are enlarged under the pointer
NEAT, LOOSE = 1.2, 4.0  # degrees of disorder in a stock, and in a pile that cards are thrown on


class TivittiBoard(HandledBoard):
    pending: Intent | None = None  # a move that waits for the hold to end
    _latest: verdict.Judged | None = None  # the play that a call would judge
    _found: View | None = None  # the table as that play found it
    chips: Sequence[int] = ()  # each seat's, in an evening with a stake
    offers_hurry = False  # the banner leaves room for that button

    @cached_property
    def call_show(self) -> CallShow:
        return CallShow(self)

    def prepare(self) -> None:
        self.handling = Handling(self)
        self.frozen = False
        self.call_show.clear()
        self._zoom: str | None = None

    @property
    def call_keys(self) -> dict[int, str]:
        if self.you is not None or not self.on_call:
            return {}
        keys = call_keys.keys_at(self.seats, self.host.settings.call_keys)
        return {seat: key for seat, key in keys.items() if seat in self.playable}

    @property
    def just_played(self) -> Box | None:
        """The pile that the latest card went to."""
        if not self._latest or isinstance(action := self._latest.action, Draw):
            return None
        if action.target == rules.CENTRE and not (self._found and self._latest.card):
            return self.layout.centre
        card = self._latest.card or self.view.faceup[int(action.target)][0]
        return verdict.target_box(self.layout, self._found or self.view, card, action.target)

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
        self.largest_card = self.layout.drawn.w
        canvas.order_cards(NEAPOLITAN, (self.layout.drawn.w, self.layout.card_width))
        canvas.ready_pack(self.layout.card_width, french=False)
        sides = {scenery.face_in_turn(self._banner(shared=shared)) for shared in (False, True)}
        canvas.order_faces((seat.portrait, side, "calm") for seat in self.seats for side in sides)
        if self.on_call:
            self.rehearsal.when_still([partial(shout_picture, size=shout_size(self.layout))])

    def close_ups(self) -> list[tuple[float, Mood]]:
        caller, accused = face_sizes(self.layout)
        return [(caller, "sly"), (accused, "caught"), (caller, "downcast"), (accused, "delighted"), (accused, "sly")]

    def spots(self) -> list[Spot]:
        view, layout, width = self.view, self.layout, self.layout.card_width
        spots = []
        for seat, place in enumerate(layout.places):
            stock = range(view.stock_sizes[seat])
            spots += [Spot(("stock", seat), n, None, pile_point(place.stock, n), width, askew=NEAT) for n in stock]
            if stock and self.pending == Draw(seat):
                spots[-1] = spots[-1]._replace(badge="hand")
            pile = list(enumerate(reversed(view.faceup[seat])))
            spots += [
                Spot(("faceup", seat), n, card, pile_point(place.faceup, n), width, askew=LOOSE) for n, card in pile
            ]
            if pile and seat == view.turn and (self.handling.picked_up or isinstance(self.pending, rules.MoveFaceup)):
                x, y = spots[-1].centre
                spots[-1] = spots[-1]._replace(centre=(x, y - width * 0.14), badge="hand")
        for number, (top, slot) in enumerate(zip(view.centre, layout.foundations(view.centre), strict=True)):
            built = [Card(rank, top.suit) for rank in range(1, top.rank + 1)]
            spots += [
                Spot(("centre", number), n, card, pile_point(slot, n), width, askew=-LOOSE / 2)
                for n, card in enumerate(built)
            ]
        if view.drawn:
            spots.append(Spot("drawn", 0, view.drawn, layout.drawn.center, layout.drawn.w))
        return spots

    def perform(self, entry: Event, view: View) -> Script:
        turn = self.view.turn
        if isinstance(entry, Deal):
            self.frozen = True
            order = [("stock", (entry.first + step) % len(self.seats)) for step in range(len(self.seats))]
            dealt = replace(view, turn=None)
            yield from self.cast.cut_for((entry.first - 1) % len(self.seats), NEAPOLITAN, self.layout.card_width)
            yield from self.shuffle_and_deal(dealt, self.layout.centre.center, self.layout.card_width, order)
            self.frozen = False
            self.settle(view)
            if view.options.stake:
                self.host.audio.play("chips")
        elif isinstance(entry, Call) and view.verdict:
            yield from self.call_show.perform(view.verdict, self._latest, view)
        elif isinstance(entry, LateCall):
            yield from self.call_show.perform_late(entry, view)
        elif isinstance(entry, Confirm):
            self.settle(view)
        elif isinstance(entry, Action):
            self._latest, self._found = verdict.judged(entry, self.view, view), self.view
            self.settle(view)
            if isinstance(entry, Draw):
                self.host.audio.play("flip")
            yield 0
            if not isinstance(entry, Draw):
                self.host.audio.play("place")
                if entry.target not in (rules.CENTRE, entry.seat):  # whether or not the card belonged there
                    self.cast.hand_over(entry.seat, int(entry.target))
        if view.turn != turn and self.handling.actor is not None:
            self.host.audio.play("turn")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.call_show.update()

    def paint(self, canvas: Canvas) -> Iterator[Control]:
        layout, view, keys = self.layout, self.view, self.call_keys
        scenery.paint_middle(canvas, layout, view)
        self.cast.faceless.clear()
        for number, seat in enumerate(self.seats):
            chips = self.chips[number] if self.chips else None
            if scenery.paint_seat(canvas, layout, view, number, seat, chips, has_key=number in keys).faceless:
                self.cast.faceless.add(number)
        if view.turn is not None:
            seat = self.seats[view.turn]
            words = "tivitti.last_card" if view.phase == "pending_win" else "common.turn_of"
            words = "common.your_turn" if view.turn == self.you and view.phase == "play" else words
            banner = self._banner(shared=self.offers_hurry)
            scenery.paint_turn(canvas, banner, seat, say(words, name=seat.name), awaited=seat.person)
        if self.on_move:
            yield from self.handling.controls()
        if self.on_call and (self.playable or not self.record.people):  # phones have their own
            face = partial(scenery.paint_call, hint=say("tivitti.space_bar"))
            material = scenery.call_material(canvas)
            yield Button("call", layout.call, partial(self.on_call, None), "", material, face=face, eager=True)
            for number, key in keys.items():
                plate = layout.places[number].plate
                box = Box(plate.right - plate.h * 0.8, plate.y + 2, plate.h * 0.8, plate.h - 4)
                press, tip = (
                    partial(self.on_call, number),
                    "" if self.frozen else say("tivitti.own_key", key=key.upper()),
                )
                face = partial(call_keys.paint_key, key)
                yield Button(f"call:{number}", box, press, material=call_keys.KEY_SIDES, face=face, eager=True, tip=tip)

    def _banner(self, *, shared: bool) -> Box:
        return column(self.layout.banner, 2, 4)[0] if shared else self.layout.banner

    def decorate(self, canvas: Canvas) -> None:
        for place, lost in zip(self.layout.places, self.view.lost_turns, strict=True):
            if lost:
                scenery.paint_lost_turns(canvas, place, lost)
        self.call_show.draw(canvas)
        if not self.busy and not self.call_show.on_show:
            self._paint_advice(canvas)
            self._paint_zoom(canvas)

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
        pointer = self.host.pointer
        if pointer.drag or canvas.stage.pixels(self.layout.card_width) >= SMALL_CARD:
            return
        pointed = zoom.pointed_card(self.layout, self.view, self._zoom, pointer.position)
        if pointed and (box := zoom.zoom_box(self.layout, self.area, pointed[1])):
            zoom.paint_zoom(canvas, *pointed, box)

    def point_at(self, control: Control | None) -> None:
        self._zoom = control.name if control else None

    def deselect(self) -> bool:
        if self.call_show.skippable or self.cast.cut:
            self.hurry()
        return self.handling.put_back()

    def remarks(self) -> Mapping[int, object]:
        positions = list(self.record.positions())
        return {length: slip_in(positions[length]) for length in unseen_mistakes(self.record)}

    def remark(self, remark: object) -> None:
        assert isinstance(remark, Slip)
        self.run(self.call_show.point_out(remark))

    def toast_point(self) -> Point:
        return self.layout.centre.midbottom

    def keep_clear(self) -> list[Box]:
        layout = self.layout
        fixed = [layout.centre, layout.drawn, layout.call, layout.banner, *filter(None, [layout.pot])]
        return [*(place.whole for place in layout.places), *layout.faces, *fixed, *self.call_show.lingering]

    def faces(self) -> list[Box]:
        return self.layout.faces

    def furniture(self) -> list[Box]:
        keys_button = [Box(self.area.x + 10, self.area.y + 66, 48, 48)] if self.call_keys else []
        return self.keep_clear() + keys_button
