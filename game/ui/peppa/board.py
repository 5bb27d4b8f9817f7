"""A deal of Peppa on the cloth."""

from collections.abc import Iterator
from dataclasses import replace

from game import match
from game.locales import say
from game.rules import peppa as rules
from game.rules.cards import Card, Cards
from game.rules.peppa import Deal, Pass, Play, State, Trick, View
from game.rules.peppa_presets import seats_away
from game.rules.peppa_scoring import cappotto_maker
from game.ui.geometry import Box, Point
from game.ui.paint.canvas import Canvas
from game.ui.peppa import scenery
from game.ui.peppa._moments import crown_cappotto, drop_peppa
from game.ui.peppa._shown import HandledBoard, Shown
from game.ui.peppa._shown import Shown as Sight
from game.ui.peppa.handling import Handling
from game.ui.peppa.layout import in_hand_order, lay_out
from game.ui.play.board import Script
from game.ui.play.plates import banner
from game.ui.play.sprites import Spot
from game.ui.widgets.control import Control

__all__ = ["BOARD", "TRICK_STAYS", "PeppaBoard", "Sight"]

TRICK_STAYS = 1.1  # at the very least, whatever the speed


class PeppaBoard(HandledBoard):
    def prepare(self) -> None:
        self.french = self.record.state.rules.peppa.french
        self.villain = self.record.state.rules.peppa
        self.handling = Handling(self)
        self._pointed: str | None = None
        self._taker: int | None = None
        self._moment: tuple[str, str, str] | None = None

    @property
    def default_control(self) -> str:
        return self.handling.default_control

    def view_of(self, state: State) -> Shown:
        view = rules.view(state, self.home_seat)
        if self.on_move is None:  # a replay has no secrets
            return Shown(view, _held(state.hands, sum(state.passes, ()) if state.phase == "pass" else ()))
        return self._from_home_seat(view)

    def view_in(self, sight: match.Sight[object]) -> Shown:
        assert isinstance(sight.view, View)
        return self._from_home_seat(sight.view)

    def _from_home_seat(self, view: View) -> Shown:
        if self.curtained or view.seat != self.home_seat:
            view = replace(view.face_down(), seat=self.home_seat)
        hands = tuple(view.hand if seat == view.seat else () for seat in range(view.seats))
        return Shown(view, _held(hands, view.passed))

    def see(self, sight: match.Sight[object]) -> None:
        chosen = self.handling.selected
        super().see(sight)
        if isinstance(sight.event, Pass) and sight.event.seat != self.home_seat and chosen:
            self.handling.selected = chosen  # someone else passed while they were choosing
            self.settle()

    def lay_out(self, canvas: Canvas) -> None:
        view = self.view.view
        clockwise = canvas.settings.clockwise or view.options.preset == "hearts"  # to the left, as on Windows
        self.layout = lay_out(
            self.area,
            self.home_seat,
            french=self.french,
            clockwise=clockwise,
            seats=view.seats,
            hand_size=view.rules.hand_size,
        )
        self.largest_card = self.layout.card_width
        canvas.order_cards(self.view.view.rules.deck, [self.layout.card_width], turned=True)

    def spots(self) -> list[Spot]:
        view, layout = self.view.view, self.layout
        spots: list[Spot] = []
        for seat, place in enumerate(layout.places):
            taken = sum(trick.taker(view.rules) == seat for trick in view.tricks) * view.seats
            for number in range(taken):
                point = place.taken[0] - number // view.seats * 0.8, place.taken[1] - number // view.seats * 0.8
                spots.append(Spot(("taken", seat), number, None, point, layout.small_width * 0.8, 90))
            for number in range(self._set_aside(seat)):
                point = place.passed[0] + (number - 1) * 20, place.passed[1]
                spots.append(Spot(("passed", seat), number, None, point, layout.small_width, source=("hand", seat)))
            spots += self._hand_spots(seat)
        for seat, card in view.trick.plays():
            tilt, badge = (card.rank * 5 + seat * 3) % 7 - 3, "crown" if seat == self._taker else ""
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
        fan = self.layout.home_fan(seat, len(faces)) if own else fan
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
        if card in self.handling.selected:
            return "check"
        if (isinstance(advice, Pass) and card in advice.cards) or advice == Play(view.seat, card):
            return "hint"
        return "star" if card in view.received and len(view.hand) == view.rules.hand_size else ""

    def settle_discreetly(self, sight: Shown) -> None:
        self.settle(sight)
        if self.curtained:
            self.sprites.conceal(lambda pile: isinstance(pile, tuple) and pile[0] == "hand")

    def perform(self, entry: object, sight: Shown) -> Script:
        view = sight.view
        if isinstance(entry, Deal):
            order = [("hand", (entry.dealer + step) % view.seats) for step in range(1, view.seats + 1)]
            yield from self.shuffle_and_deal(sight, self.layout.trick.center, self.layout.small_width, order)
        elif isinstance(entry, Pass):
            yield from self._perform_pass(entry, sight)
        elif view.trick.cards:
            self.settle_discreetly(sight)
            yield 0
            self.app.audio.play("place")
            yield from self._mark_breaking(view.tricks, view.trick)
        else:
            yield from self._perform_trick(sight)
        if view.turn == view.seat and view.hand and self.on_move:
            self.app.audio.play("turn")

    def _perform_pass(self, move: Pass, sight: Shown) -> Script:
        self.app.audio.play("deal")
        if sight.view.phase == "play":
            # The last cards are set aside like the others before any change hands.
            before = self.view.view.face_down() if self.curtained else self.view.view
            before = replace(before, has_passed=(True,) * len(self.seats), turn=None)
            kept = tuple(() if self.curtained else hand for hand in self.view.hands)
            self.settle_discreetly(Shown(before, _held(kept, move.cards)))
            yield 0.15
            self.app.audio.play("trick")
        self.settle_discreetly(sight)
        yield 0

    def _perform_trick(self, sight: Shown) -> Script:
        """A finished trick is a step of its own: all its cards stay, its taker is shown, and it is swept away."""
        view, preset = sight.view, sight.view.rules
        trick = view.tricks[-1]
        scores = self.view.view.scores  # a last trick's new totals wait for the score sheet
        lying = replace(view, phase="play", turn=None, tricks=view.tricks[:-1], trick=trick, scores=scores)
        self.settle_discreetly(sight._replace(view=lying))
        yield 0
        self.app.audio.play("place")
        yield from self._mark_breaking(lying.tricks, trick)
        taker = self._taker = trick.taker(preset)
        self.settle()
        if preset.peppa in trick.cards:
            cost = say("peppa.costs", count=preset.penalties[preset.peppa])
            deck = "francesi" if self.french else "napoletane"
            drop_peppa(self, next(seat for seat, card in trick.plays() if card == preset.peppa), taker, preset)
            yield from self._mark("peppa", self._about("peppa_falls", taker), cost, f"{deck}/{preset.peppa}")
        else:
            if preset.cost(trick.cards) > 1:
                self.cast.react(taker, "unlucky", small=True)
            yield max(TRICK_STAYS, TRICK_STAYS * self.leisure)
        self._taker = None
        self.app.audio.play("trick")
        self.settle(sight._replace(view=replace(view, scores=scores)))
        yield 0
        if preset.cost(trick.cards) and cappotto_maker(preset, view.tricks) is not None:
            words = say("peppa.cappotto"), self._about("cappotto_by", taker)
            crown_cappotto(self, taker)
            yield from self._mark("cappotto", *words, "props/trophy", 2.6)
        self.view = sight

    def _mark_breaking(self, tricks: tuple[Trick, ...], trick: Trick) -> Script:
        options = self.view.view.options
        earlier = (*tricks, trick._replace(cards=trick.cards[:-1]))
        just_broken = rules.hearts_broken(options, (trick,)) and not rules.hearts_broken(options, earlier)
        if just_broken and options.rules.hearts_need_breaking:
            suit = "hearts" if self.french else "coppe"
            words = say(f"peppa.{suit}_broken"), say(f"peppa.{suit}_may_be_led")
            yield from self._mark("hearts_broken", *words, "props/broken_heart", 1.3)

    def _mark(self, sound: str, title: str, words: str, picture: str, seconds: float = 1.9) -> Script:
        self._moment = title, words, picture
        self.app.audio.play(sound)
        yield max(TRICK_STAYS, seconds * self.leisure)
        self._moment = None

    def _about(self, key: str, seat: int) -> str:
        return say(f"peppa.{key}_you" if seat == self.you else f"peppa.{key}", name=self.seats[seat].name)

    def paint(self, canvas: Canvas) -> Iterator[Control]:
        view, layout = self.view.view, self.layout
        scenery.paint_middle(canvas, layout, french=self.french)
        scenery.paint_seats(canvas, layout, view, self.seats, view.turn if self._taker is None else self._taker)
        if self._taker is not None and not self._moment:
            scenery.paint_prompt(canvas, layout.prompt, self._about("takes", self._taker), urgent=False)
        if self.handling.in_turn and view.phase == "pass":
            scenery.paint_passing_way(canvas, layout, view)
        if self.on_move:
            yield from self.handling.controls()

    def decorate(self, canvas: Canvas) -> None:
        scenery.paint_trick_counts(canvas, self.layout, self.view.view)
        if self._moment:
            banner(canvas, (self.layout.prompt.centerx, self.layout.prompt.centery + 18), *self._moment)

    def point_at(self, control: Control | None) -> None:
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
        for fan, plate, (x, y), *_ in layout.places:
            boxes += [fan.box(self.view.view.rules.hand_size, self.french), plate, Box(x - 46, y - 36, 226, 72)]
        return boxes


def _held(hands: tuple[Cards, ...], gone: Cards) -> tuple[Cards, ...]:
    return tuple(in_hand_order(card for card in hand if card not in gone) for hand in hands)


BOARD = PeppaBoard
