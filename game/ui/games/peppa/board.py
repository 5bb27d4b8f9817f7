"""A deal of Peppa on the cloth."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.match import Sight
from game.record import Seat
from game.rules import peppa as rules
from game.rules.cards import Card
from game.rules.peppa import Pass, Play, State, View
from game.rules.peppa.presets import seats_away
from game.ui.games.peppa import scenery, status
from game.ui.games.peppa.handling import Handling
from game.ui.games.peppa.layout import lay_out
from game.ui.games.peppa.moments import GIVER, TAKER
from game.ui.games.peppa.scripts import TROPHY, ScriptedBoard
from game.ui.games.peppa.shown import Shown, held
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point
from game.ui.play.cast.tempers import Mood
from game.ui.play.sprites import Spot
from game.ui.widgets.control import Control
from game.ui.widgets.plates import BANNER_PICTURE, banner

_TAKEN = 0.7  # the size of a trick that has been taken, beside an opponent's cards


class PeppaBoard(ScriptedBoard):
    open_views: Sequence[View] = ()  # of the people who play with their cards face up
    _choosing: Handling | None = None  # outlives a step that leaves the choice open
    _pointed: str | None = None

    def prepare(self) -> None:
        self.french = self.record.state.rules.peppa.french
        self.villain = self.record.state.rules.peppa
        self.handling, self._choosing = self._choosing or Handling(self), None
        self._taker, self.caption, self.moment = None, "", None

    def reseat(self, seats: Sequence[Seat]) -> None:
        super().reseat(seats)
        if self.you is not None or not self.area:
            self._bottom_seat = self.home_seat

    @property
    def default_control(self) -> str:
        return self.handling.default_control

    def view_of(self, state: State) -> Shown:
        view = rules.view(state, self.home_seat)
        if self.on_move is None:  # a replay has no secrets
            return Shown(view, held(state.hands, sum(state.passes, ()) if state.phase == "pass" else ()))
        return self._from_home_seat(view)

    def view_in(self, sight: Sight[object]) -> Shown:
        assert isinstance(sight.view, View)
        return self._from_home_seat(sight.view)

    def _from_home_seat(self, view: View) -> Shown:
        known = {each.seat: each for each in self.open_views}
        view = known.get(self.home_seat, view)
        if self.curtained or view.seat != self.home_seat:
            view = replace(view.face_down(), seat=self.home_seat)
        known[view.seat] = view
        hands = tuple(known[seat].hand if seat in known else () for seat in range(view.seats))
        set_aside = [card for each in known.values() for card in each.passed if view.phase == "pass"]
        return Shown(view, held(hands, tuple(set_aside)))

    def see(self, sight: Sight[object]) -> None:
        if isinstance(event := sight.event, Play) or (isinstance(event, Pass) and event.seat != self.home_seat):
            self._choosing = self.handling
        super().see(sight)

    def lay_out(self, canvas: Canvas) -> None:
        view = self.view.view
        clockwise = canvas.settings.clockwise or view.options.preset == "hearts"  # to the left, as on Windows
        self.layout = layout = lay_out(
            self.area,
            self._bottom_seat,
            french=self.french,
            clockwise=clockwise,
            seats=view.seats,
            hand_size=view.rules.hand_size,
        )
        self.largest_card = layout.card_width
        backs = [layout.small_width, *(place.fan.card_width for place in layout.places), layout.small_width * _TAKEN]
        canvas.order_cards(view.rules.deck, [layout.card_width], turned=True, backs=backs)
        canvas.order_pictures([self.peppa_picture, TROPHY], BANNER_PICTURE)
        canvas.ready_pack(layout.small_width, french=self.french)

    def close_ups(self) -> list[tuple[float, Mood]]:
        return [(TAKER, "caught"), (GIVER, "sly")]

    def spots(self) -> list[Spot]:
        view, layout = self.view.view, self.layout
        spots: list[Spot] = []
        for seat, place in enumerate(layout.places):
            taken = sum(trick.taker(view.rules) == seat for trick in view.tricks) * view.seats
            for number in range(taken):
                point = place.taken[0] - number // view.seats * 0.8, place.taken[1] - number // view.seats * 0.8
                spots.append(Spot(("taken", seat), number, None, point, layout.small_width * _TAKEN, 90))
            for number in range(self._set_aside(seat)):
                point = place.passed[0] + (number - 1) * 20, place.passed[1]
                spots.append(Spot(("passed", seat), number, None, point, layout.small_width, source=("hand", seat)))
            spots += self._hand_spots(seat)
        winning = view.trick.taker(view.rules) if len(view.trick.cards) > 1 else None
        for seat, card in view.trick.plays():
            tilt, badge = (card.rank * 5 + seat * 3) % 7 - 3, "crown" if seat == winning else ""
            point = layout.places[seat].played
            spots.append(Spot(("trick", seat), 0, card, point, layout.card_width, tilt, badge=badge))
        return spots

    def _set_aside(self, seat: int) -> int:
        view = self.view.view
        return view.options.pass_count if view.phase == "pass" and view.has_passed[seat] else 0

    def _hand_spots(self, seat: int) -> list[Spot]:
        view, fan = self.view.view, self.layout.places[seat].fan
        own = seat == view.seat
        faces = self.shown_hand(seat) or (None,) * (view.hand_sizes[seat] - self._set_aside(seat))
        # Everyone keeps their place at the table. Only the cards come to the front, for whoever has the mouse.
        if seat == (self._bottom_seat if self.curtained else view.seat):
            fan = self.layout.home_fan(len(faces))
        elif seat == self._bottom_seat:
            fan = self.layout.stowed
        playing = own and self.on_move and view.phase == "play" and view.turn == seat
        barred = rules.objections(view) if playing else {}
        giver = ("passed", (seat - seats_away(view.direction, view.seats)) % view.seats)
        spots = []
        for place, card in enumerate(faces):
            badge = self._badge(card) if own and card else ""
            pointed = own and card not in barred and self._pointed == f"hand:{card}"
            # While passing, only a chosen card stands out: a hinted one would be taken for chosen.
            raised = badge == "check" or (badge == "hint" and view.phase == "play")
            centre, angle = fan.pose(place, len(faces), 30 if raised else 12 if pointed else 0)
            spot = Spot(("hand", seat), place, card, centre, fan.card_width, angle, card in barred, badge, giver, True)
            spots.append(spot)
        return spots

    def _badge(self, card: Card) -> str:
        view, advice = self.view.view, self.advice
        if card in self.handling.selected or Play(view.seat, card) == self.handling.early:
            return "check"
        if (isinstance(advice, Pass) and card in advice.cards) or advice == Play(view.seat, card):
            return "hint"
        return "star" if card in view.received and len(view.hand) == view.rules.hand_size else ""

    def paint(self, canvas: Canvas) -> Iterator[Control]:
        view, layout = self.view.view, self.layout
        trick = view.trick.cards if view.tricks or view.phase == "play" else None
        scenery.paint_middle(canvas, layout, french=self.french, trick=trick)
        scenery.paint_seats(canvas, layout, view, self.seats, view.turn if self._taker is None else self._taker)
        status.paint_deal(canvas, layout, view)
        if self.on_move and not self.curtained:
            status.paint_exchange(canvas, layout.exchange, view, self.seats)
        if self.caption:
            scenery.paint_prompt(canvas, layout.prompt, self.caption, urgent=False)
        if self.handling.in_turn and view.phase == "pass":
            scenery.paint_passing_way(canvas, layout, view)
        if self.on_move:
            yield from self.handling.controls()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        status.draw_tags(canvas, self.layout, self.view.view, self.seats)

    def decorate(self, canvas: Canvas) -> None:
        scenery.paint_trick_counts(canvas, self.layout, self.view.view)
        if self.moment:
            banner(canvas, (self.layout.prompt.centerx, self.layout.prompt.centery + 18), *self.moment)

    def deselect(self) -> bool:
        return self.handling.take_back()

    def point_at(self, control: Control | None) -> None:
        self.handling.follow_pointer()
        if (name := control.name if control else None) != self._pointed:
            self._pointed = name
            self.settle()

    def toast_point(self) -> Point:
        return self.layout.prompt.center

    def faces(self) -> list[Box]:
        return self.layout.faces

    def furniture(self) -> list[Box]:
        layout = self.layout
        boxes = [layout.hand_room, layout.trick, layout.prompt, layout.tools, layout.curtain, *layout.faces]
        boxes += [layout.deal_slip, layout.hearts_slip, layout.exchange, layout.claim]
        for fan, plate, (x, y), *_ in layout.places:
            boxes += [fan.box(self.view.view.rules.hand_size, self.french), plate, Box(x - 46, y - 36, 226, 72)]
        return boxes
