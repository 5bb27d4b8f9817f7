"""A game of Uomo nero on the cloth: pick a card, watch pairs fly away, and see who is left with the odd one."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.locales import say, say_all
from game.match import Event
from game.rules import uomo_nero as rules
from game.rules.cards import Card, Cards
from game.rules.uomo_nero import Deal, State, Take, View
from game.table.uomo_nero import Pick, Rearrange, Tempt
from game.ui.games.uomo_nero import villain
from game.ui.games.uomo_nero.layout import lay_out
from game.ui.games.uomo_nero.pairs import PairHunt, unpaired
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.play.board import Board, Script
from game.ui.play.fan import Fan
from game.ui.play.sprites import Spot
from game.ui.widgets.control import Control
from game.ui.widgets.plates import seat_plate

LONGEST_FAN = 11  # steps; a longer hand is held closer together
RAISED = 34  # a card that is pushed up to tempt


class UomoNeroBoard(Board[State, View]):
    """Its moves are places in the offered fan. With several people no hand is shown on it."""

    picked = 0  # the place that the latest card came from
    _lost_at = -math.inf  # when the loser was found out

    def prepare(self) -> None:
        self.french = self.record.state.options.odd_card.french
        self.villain = self.record.state.options.odd_card
        self._pointed: str | None = None
        self._drawn_out: int | None = None
        self._pair: Cards = ()  # shown in the middle before it flies away
        self._middle_free = True  # for the offered fan, or the loser's card
        self.search: PairHunt | None = None
        self.may_tempt = False  # the hand on show is on offer, and its holder may push a card up

    @property
    def picking(self) -> bool:
        return self.view.turn in self.playable and not self.performing

    @property
    def default_control(self) -> str:
        if self.search and (spots := self.search.spots(self.layout.offer)):
            return f"pair:{spots[0].card}"
        return "fan:0" if self.picking else ""

    def view_of(self, state: State) -> View:
        return rules.view(state, self.home_seat if len(self.record.people) == 1 else None)

    def lay_out(self, canvas: Canvas) -> None:
        self.layout = lay_out(
            self.area, len(self.seats), self.home_seat, french=self.french, open_hand=self.view.seat is not None
        )
        self.largest_card = self.layout.offer.card_width
        canvas.order_cards(self.view.options.deck, [self.layout.offer.card_width, self.layout.heap_width], turned=True)

    def spots(self) -> list[Spot]:
        view, offer = self.view, self.layout.offer
        searched = self.search.spots(offer) if self.search else []
        in_the_middle = {*self._pair, *(spot.card for spot in searched)}
        spots = [
            self._heap_spot(seat, card)
            for seat, pairs in enumerate(view.discards)
            for card in pairs
            if card not in in_the_middle
        ]
        for seat in range(len(self.seats)):
            hand = [spot for spot in self._hand_spots(seat) if spot.card not in in_the_middle]
            spots += [spot._replace(dim=bool(searched and spot.card)) for spot in hand]
        if view.loser is not None and self._middle_free:
            spots.append(Spot("middle", 0, view.options.odd_card, offer.centre, offer.card_width * 1.3))
        for place, card in enumerate(self._pair):
            centre = offer.centre[0] + (place - 0.5) * (offer.card_width + 16), offer.centre[1]
            spots.append(Spot("middle", place, card, centre, offer.card_width, place * 8 - 4))
        return spots + searched

    def _heap_spot(self, seat: int, card: Card) -> Spot:
        x, y = self.layout.heap
        scatter = card.rank * 7 + ord(card.suit) * 3
        centre, angle = (x + scatter % 5 * 10 - 20, y + scatter % 3 * 10 - 10), scatter % 5 * 12 - 24
        return Spot("heap", 0, card, centre, self.layout.heap_width, angle, source=("hand", seat))

    def _fan(self, seat: int) -> Fan:
        view = self.view
        offered = seat == view.giver and self._middle_free and seat != view.seat
        fan = self.layout.offer if offered else self.layout.places[seat].fan
        squeeze = min(1, (LONGEST_FAN if offered or seat == view.seat else 8) / max(1, view.hand_sizes[seat] - 1))
        return fan._replace(step=fan.step * squeeze, turn=fan.turn * squeeze)

    def _hand_spots(self, seat: int) -> list[Spot]:
        view, fan = self.view, self._fan(seat)
        count = 0 if seat == view.loser and self._middle_free else view.hand_sizes[seat]
        pile = "offer" if fan.centre == self.layout.offer.centre else "hand", seat
        on_offer = seat == view.giver and self._middle_free and len(view.backs) == count
        hand = self._own_cards if on_offer else view.hand
        spots = []
        for place in range(count):
            lift = RAISED if on_offer and place == view.raised else 0
            lift += 44 if place == self._drawn_out else 18 if self.picking and self._pointed == f"fan:{place}" else 0
            centre, angle = fan.pose(place, count, lift if seat == view.giver else 0)
            card = hand[place] if seat == view.seat else None
            number = view.backs[place] if on_offer else place  # by which a back is followed as it moves
            # A card comes to a fan from its owner's other fan, if any has left that.
            source = "hand" if pile[0] == "offer" else "offer", seat
            spot = Spot(pile, number, card, centre, fan.card_width, angle, source=source, tucked=True)
            spot = spot._replace(badge="villain") if card == view.options.odd_card else spot
            spots.append(spot._replace(pile="picked") if seat == view.giver and place == self._drawn_out else spot)
        return spots

    @property
    def _own_cards(self) -> Cards:
        """In the order in which they are held."""
        return self.view.fan or self.view.hand

    def perform(self, entry: Event, view: View) -> Script:
        if isinstance(entry, Tempt | Rearrange):
            yield from self._perform_bluff(entry, view)
            return
        if isinstance(entry, Deal):
            yield from self._perform_deal(view)
        elif isinstance(entry, Pick | Take):
            self.picked = entry.place if isinstance(entry, Pick) else 0
            yield from self._perform_take(entry.seat, view)
        if view.loser is not None:
            yield 0.7
        self._middle_free, self._lost_at = True, self.clock + self.flight
        self.settle(view)
        yield 0
        if view.loser is not None:
            self.host.audio.play("villain")
            self.cast.react(view.loser, "unlucky")
            yield 2.0
        elif view.turn is not None and self.seats[view.turn].person:
            self.host.audio.play("turn")
        if view.raised is not None and view.giver is not None:
            self.cast.show(view.giver, "sly", 1.6)

    def _perform_bluff(self, gesture: Tempt | Rearrange, view: View) -> Script:
        """The same sly face, whichever card it is."""
        self.host.audio.play("flip" if isinstance(gesture, Tempt) else "shuffle")
        self.cast.show(gesture.seat, "sly", 1.6)
        self.view = view
        self.sprites.move(self.spots(), self.flight * (1 if isinstance(gesture, Tempt) else 3))
        self.host.refresh()
        yield self.flight * (0.5 if isinstance(gesture, Tempt) else 1.4)

    def _perform_deal(self, view: View) -> Script:
        self._middle_free = False
        dealt = unpaired(view, list(range(len(self.seats))))
        order = [("hand", seat) for seat in range(len(self.seats))]
        yield from self.shuffle_and_deal(dealt, self.layout.offer.centre, self.layout.small_width, order)
        yield 0.8
        self.host.audio.play("pair")
        pairs = {card: place // 2 for discards in view.discards for place, card in enumerate(discards)}
        seekers = [seat for seat in self._seekers if view.discards[seat]]
        self.settle(
            unpaired(view, seekers), lambda spot: pairs.get(spot.card, 0) * self.flight * 0.9 if spot.card else 0
        )
        yield 0.2
        for place, seat in enumerate(seekers):
            yield from self._let_them_search(seat, view.discards[seat], unpaired(view, seekers[place + 1 :]))

    @property
    def _seekers(self) -> list[int]:
        return self.playable if self.host.settings.own_pairs else []

    def _let_them_search(self, seat: int, pairs: Cards, view: View) -> Script:
        self.search = PairHunt(seat, pairs, view)
        self.settle(replace(view, turn=seat, loser=None))
        self.host.audio.play("turn")
        yield math.inf
        self.cast.react(seat, "lucky", small=True)
        self.search = None
        self.settle()
        yield 0.2

    def _tap(self, card: Card) -> None:
        if search := self.search:
            self.host.audio.play({None: "flip", True: "pair", False: "wrong"}[search.tap(card)])
            self.settle()
            if not search.left:
                self.hurry()

    def _perform_take(self, taker: int, view: View) -> Script:
        before = self.view
        lost = [place for place, card in enumerate(self._own_cards) if card not in view.hand]
        self._drawn_out = lost[0] if before.giver == before.seat else self.picked
        self.host.audio.play("flip")
        self.settle()
        yield 0.35 * self.leisure
        self._drawn_out, self._middle_free = None, False
        paired = view.discards[taker] != before.discards[taker]
        if paired and taker in self._seekers:
            yield from self._let_them_search(taker, view.discards[taker][-2:], view)
            return
        self._pair = view.discards[taker][-2:] if paired else ()
        self.settle(replace(view, turn=before.turn))
        yield 0
        self.host.audio.play("pair" if paired else "place")
        if paired:  # and never because of which card was taken
            self.cast.react(taker, "lucky", small=True)
        yield (0.8 if paired else 0.4) * self.leisure
        self._pair = ()

    def paint(self, canvas: Canvas) -> Iterator[Control]:
        view = self.view
        for number, (place, seat) in enumerate(zip(self.layout.places, self.seats, strict=True)):
            safe = view.phase != "deal" and not view.hand_sizes[number] and not (self.search and number == view.turn)
            note = say("uomo_nero.safe") if safe else say("common.cards", count=view.hand_sizes[number])
            seat_plate(canvas, place.plate, seat, note, active=number == view.turn, face=self.layout.faces[number])
            if safe:
                canvas.icon("star", place.fan.centre, 64, theme.GOLD)
        x, y = self.layout.offer.centre
        if self.search:
            self.search.paint_task(canvas, self.layout.offer, self.seats[self.search.seat])
            yield from self.search.controls(self.layout.offer, self._tap)
        elif view.loser is not None and self._middle_free:
            canvas.portrait(self.seats[view.loser].portrait, (x - 190, y), 190, mood="caught")
        elif view.turn is not None and view.giver is not None and self._middle_free:
            yield from self._paint_offer(canvas, view.turn, view.giver)

    def _paint_offer(self, canvas: Canvas, taker: int, giver: int) -> Iterator[Control]:
        """The taker's face and a pointing hand say whose turn it is to a child who cannot read."""
        fan, count = self._fan(giver), self.view.hand_sizes[giver]
        middle = self.layout.offer.centre
        beside = giver != self.view.seat
        x = middle[0] - ((count - 1) * fan.step + fan.card_width) / 2 - 100 if beside else middle[0]
        canvas.portrait(self.seats[taker].portrait, (x, middle[1]), 124)
        raised = self.view.raised
        if beside:
            face = 2 * middle[0] - x - 24, middle[1]
            canvas.portrait(self.seats[giver].portrait, face, 76, mood="calm" if raised is None else "sly")
        if raised is not None and beside:
            taunts = say_all("phone.taunt")
            self._paint_words(canvas, taunts[(self.view.takes + self.view.backs[raised]) % len(taunts)], beside)
        elif self.may_tempt and raised is None:
            self._paint_words(canvas, say("uomo_nero.tempt"), beside)
        badge = around((x + 48, middle[1] + 44), 56, 56)
        canvas.slab(badge, theme.BRASS, 28)
        canvas.icon("hand", badge.center, 38, theme.INK)
        if self.picking or self.may_tempt:
            yield from self._touch_fan(taker, giver)

    def _paint_words(self, canvas: Canvas, words: str, beside: bool) -> None:
        """Under the fan on offer; or, if that is the player's own, beside the face that picks from it."""
        x, y = self.layout.offer.centre
        under = self.layout.offer.box(1, self.french).bottom + 24
        box = around((x, under), 440, 40) if beside else around((x - 270, y), 390, 48)
        canvas.slab(box, theme.NIGHT, 20)
        canvas.text(words, box.inflate(-24, 0), 23, theme.GOLD, "title")

    def _touch_fan(self, taker: int, giver: int) -> Iterator[Control]:
        """The taker's click picks a card, and the holder's pushes it up or lowers it."""
        fan, count = self._fan(giver), self.view.hand_sizes[giver]
        for place in range(count):
            centre, angle = fan.pose(place, count, RAISED * (place == self.view.raised))
            spot = Spot("offer", place, None, centre, fan.card_width, angle)
            tempt = Tempt(giver, None if place == self.view.raised else place)
            yield Control(
                f"fan:{place}" if self.picking else f"tempt:{place}",
                spot.box(self.french),
                partial(self.attempt, Pick(taker, place) if self.picking else tempt),
                angle=angle,
                uncovered=fan.uncovered(spot),
                fanned=True,
                eager=True,
            )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.view.loser is not None and self.performing and self.flight:
            self.host.redraw()

    def draw(self, canvas: Canvas) -> None:
        x, y = self.layout.offer.centre
        found = self.view.loser is not None and self._middle_free
        share = min(1, max(0, self.clock - self._lost_at) / villain.CREEP) if self.flight else 1
        fidget = self.clock if self.sprites.travelling else 0
        if not self.french:  # with French cards the odd one is the Peppa
            villain.paint_villain(canvas, villain.lair(self.area, y), x + 190, share if found else 0, fidget)
        super().draw(canvas)

    def faces(self) -> list[Box]:
        return self.layout.faces

    def furniture(self) -> list[Box]:
        layout = self.layout
        fans = [place.fan.box(LONGEST_FAN if place.fan.step > 30 else 9, self.french) for place in layout.places]
        middle = layout.offer.box(LONGEST_FAN + 4, self.french), villain.lair(self.area, layout.offer.centre[1])
        corners = around(layout.heap, 210, 260), Box(self.area.x, self.area.bottom - 70, 310, 70)
        return [*fans, *middle, *corners, *layout.faces, *(place.plate for place in layout.places)]

    def point_at(self, control: Control | None) -> None:
        if (name := control.name if control else None) != self._pointed:
            self._pointed = name
            self.settle()
