"""A win: the best cards of the deck spring out from the winner, leave their trails, and bounce into line."""

import math
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Protocol

import pygame
from pygame import Surface

from game.record import Seat
from game.rules.cards import FRENCH, NEAPOLITAN, Card
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect, dressed
from game.ui.paint.geometry import HEIGHT, MIDDLE, Box, Point, around
from game.ui.paint.pictures import close_up, medallion
from game.ui.play.cast.faces import WINNER
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control

SECONDS = 4.2
CARDS, BETWEEN_CARDS = 12, 0.15
STEP = 1 / 240  # seconds
TRAIL, SPACING = 46, 15  # the width of the small cards in a trail, and the step between them
GRAVITY, BOUNCE, BOUNCES = 2600, 0.56, 2
FACE_AT = MIDDLE, 270
SKIPPABLE_AFTER = 0.4  # not sooner, or the second half of a double click would end it
_RIBBONS = dict(zip("dcsbDHSC", 2 * [(247, 206, 27), (226, 48, 50), (52, 120, 230), (62, 176, 78)], strict=True))


class Dealt(Protocol):
    french: bool
    villain: Card | None
    largest_card: float


class Flight:
    """One card's way from the winner to its place in the line, worked out beforehand."""

    def __init__(self, card: Card, leaves_at: float, rise: float, end: Point) -> None:
        self.card, self._leaves_at, self._end = card, leaves_at, end
        landing = math.sqrt(rise**2 + 2 * GRAVITY * (end[1] - FACE_AT[1]))  # a speed, as is `rise`
        speeds = [landing * BOUNCE**bounce for bounce in range(BOUNCES + 1)]
        hops = [(rise + landing) / GRAVITY, *(2 * speed / GRAVITY for speed in speeds[1:])]
        self.landings = [(leaves_at + sum(hops[: hop + 1]), speed) for hop, speed in enumerate(speeds)]
        self.stamped_at: Point = FACE_AT

    def point(self, clock: float) -> Point:
        share = max(0, clock - self._leaves_at) / (self.landings[-1][0] - self._leaves_at)
        for lands_at, speed in self.landings:
            if (left := lands_at - max(clock, self._leaves_at)) > 0:
                x = MIDDLE + (self._end[0] - MIDDLE) * (1 - (1 - share) ** 2.4)
                return x, self._end[1] - speed * left + GRAVITY * left**2 / 2
        return self._end


class Cascade(Layer):
    """Any click or key ends it. Trails are stamped on what `compose` painted, so a frame costs only the new cards."""

    pause_reason = ""

    def __init__(self, app: App, winners: Sequence[Seat], board: Dealt, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._winners, self._width, self._then = winners, board.largest_card, then
        rng, deck = Random(), FRENCH if board.french else NEAPOLITAN
        aces_and_courts = sorted(deck, key=lambda card: (card.rank != 1, -card.rank))[:16]
        parade = rng.sample([card for card in aces_and_courts if card != board.villain], CARDS)
        floor, reach = HEIGHT - 24 - self._width * aspect(board.french) / 2, MIDDLE - 24 - self._width / 2
        self._flights = []
        for turn, card in enumerate(parade):  # in pairs, from the ends of the line to its middle
            across = reach * (1 - turn // 2 * 2 / (CARDS - 1)) * (-1) ** turn
            rise = 1040 - 150 * (turn // 2) + rng.uniform(-50, 50)
            self._flights.append(Flight(card, turn * BETWEEN_CARDS, rise, (MIDDLE + across, floor)))
        self._pictures: dict[tuple[Card, int], tuple[Surface, Surface]] = {}
        self._age = self._flown = 0.0
        self._trails: list[tuple[Card, Point]] = []
        self._canvas: Canvas | None = None
        app.audio.play("cascade")

    @property
    def ready(self) -> bool:
        return False

    def compose(self, canvas: Canvas) -> Iterable[Control]:
        self._canvas = canvas
        for card, point in self._trails:
            self._stamp(canvas, card, point, small=True)
        return ()

    def update(self, seconds: float) -> None:
        self._age += seconds
        while self._canvas and self._flown + STEP <= self._age:
            self._flown += STEP
            for flight in self._flights:
                self._fly(self._canvas, flight)
        self.app.redraw()
        if self._age >= SECONDS:
            self.back()

    def draw_over(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.stamped_at != FACE_AT:
                self._stamp(canvas, flight.card, flight.point(self._age))
        share = min(1, self._age / 0.45) - 1
        grown = max(0.05, 1 + 2.9 * share**3 + 1.9 * share**2)
        # Few close-ups are kept.
        side, framed = (WINNER, close_up) if len(self._winners) < 4 else (WINNER / 2, medallion)
        for place, seat in enumerate(self._winners):
            centre = FACE_AT[0] + (place - (len(self._winners) - 1) / 2) * (side + 14), FACE_AT[1]
            face = framed(seat.portrait, canvas.stage.pixels(side), mood="delighted")
            if share:
                face = pygame.transform.rotozoom(face, 0, grown)
            else:
                canvas.halo(around(centre, side + 16, side + 16), side / 2, 22, (0, 0, 0, 170))
            canvas.surface.blit(face, face.get_rect(center=canvas.stage.to_pixel(centre)))
            name = Box(centre[0] - side / 2, centre[1] + side * 0.42, side, side * 0.25)
            canvas.panel(name, theme.BRASS, name.h / 2)
            canvas.text(seat.name, name.inflate(-20, -4), name.h * 0.62, face="title")

    def click_elsewhere(self) -> None:
        if self._age > SKIPPABLE_AFTER:
            self.back()

    def shortcut(self, key: int) -> bool:
        self.click_elsewhere()
        return True

    def back(self) -> None:
        super().back()
        self._then()

    def _fly(self, canvas: Canvas, flight: Flight) -> None:
        if 0 <= self._flown - flight.landings[0][0] < STEP:
            self.app.audio.play("bounce")
        if math.dist(flight.stamped_at, point := flight.point(self._flown)) >= SPACING:
            flight.stamped_at = point
            self._trails.append((flight.card, point))
            self._stamp(canvas, flight.card, point, small=True)

    def _stamp(self, canvas: Canvas, card: Card, point: Point, *, small: bool = False) -> None:
        if (key := (card, canvas.stage.pixels(self._width))) not in self._pictures:
            whole = dressed(canvas.card_print(card, card.french, self._width))
            self._pictures[key] = whole, pygame.transform.smoothscale_by(whole, TRAIL / self._width)
        picture = self._pictures[key][small]
        if small:
            ribbon = around(point, TRAIL + 10, TRAIL * aspect(card.french) + 10)
            canvas.slab(ribbon, theme.flat(_RIBBONS[card.suit]), 8)
        canvas.surface.blit(picture, picture.get_rect(center=canvas.stage.to_pixel(point)))
