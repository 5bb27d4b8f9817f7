"""A win: the whole deck springs out from the winner, and bounces away leaving its trail."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

import pygame

from game.record import Seat
from game.rules.cards import FRENCH, NEAPOLITAN, Card
from game.ui import theme
from game.ui.app import App
from game.ui.geometry import MIDDLE, Box, Point, around
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect, dressed
from game.ui.paint.pictures import close_up
from game.ui.widgets.control import Control

SECONDS = 4.2
CARDS, BETWEEN_CARDS = 20, 0.15
STEP = 1 / 120  # seconds
SPACING = 0.62  # of a card's width, between two pictures in a trail: enough to show who it is
GRAVITY, BOUNCE = 2300, 0.8
FACE, FACE_AT = 210, (MIDDLE, 250)
SKIPPABLE_AFTER = 0.4  # not sooner, or the second half of a double click would end it


class Dealt(Protocol):
    french: bool
    largest_card: float


@dataclass
class Flight:
    card: Card
    leaves_at: float
    across: float  # speeds
    down: float
    x: float = FACE_AT[0]
    y: float = FACE_AT[1]
    stamped_at: Point = FACE_AT


class Cascade(Layer):
    """Any click or key ends it. Trails are stamped on what `compose` painted, so a frame costs only the new cards."""

    pause_reason = ""

    def __init__(self, app: App, winners: Sequence[Seat], board: Dealt, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._winners, self._width, self._then = winners, board.largest_card, then
        rng, deck = Random(), FRENCH if board.french else NEAPOLITAN
        courts_first = sorted(deck, key=lambda card: (card.rank != 1, -card.rank))[:CARDS]
        self._flights = [
            Flight(card, turn * BETWEEN_CARDS, rng.uniform(150, 720) * (-1) ** turn, rng.uniform(-950, -150))
            for turn, card in enumerate(reversed(courts_first))
        ]
        self._age = self._flown = self._heard_at = 0.0
        self._trails: list[tuple[Card, Point]] = []
        self._canvas: Canvas | None = None
        app.audio.play("cascade")

    @property
    def ready(self) -> bool:
        return False

    def compose(self, canvas: Canvas) -> Iterable[Control]:
        self._canvas = canvas
        for card, point in self._trails:
            self._stamp(canvas, card, point)
        return ()

    def update(self, seconds: float) -> None:
        self._age += seconds
        while self._canvas and self._flown + STEP <= self._age:
            self._flown += STEP
            for flight in self._flights:
                if flight.leaves_at <= self._flown and abs(flight.x - MIDDLE) < self._canvas.bounds.w * 0.6:
                    self._fly(self._canvas, flight)
        self.app.redraw()
        if self._age >= SECONDS:
            self.back()

    def draw_over(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.leaves_at <= self._age:
                self._stamp(canvas, flight.card, (flight.x, flight.y))
        share = min(1, self._age / 0.45) - 1
        grown = max(0.05, 1 + 2.9 * share**3 + 1.9 * share**2)
        side = FACE if len(self._winners) < 4 else FACE / 2
        for place, seat in enumerate(self._winners):
            centre = FACE_AT[0] + (place - (len(self._winners) - 1) / 2) * (side + 14), FACE_AT[1]
            face = close_up(seat.portrait, canvas.stage.pixels(side), "delighted")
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
        floor = canvas.bounds.bottom - self._width * aspect(flight.card.french) / 2
        flight.down += GRAVITY * STEP
        flight.x, flight.y = flight.x + flight.across * STEP, min(floor, flight.y + flight.down * STEP)
        if flight.y == floor:
            flight.down *= -BOUNCE
            if self._age > self._heard_at + 0.09:
                self._heard_at = self._age
                self.app.audio.play("bounce")
        if math.dist(flight.stamped_at, (flight.x, flight.y)) >= SPACING * self._width:
            flight.stamped_at = flight.x, flight.y
            self._trails.append((flight.card, flight.stamped_at))
            self._stamp(canvas, *self._trails[-1])

    def _stamp(self, canvas: Canvas, card: Card, point: Point) -> None:
        picture = dressed(canvas.card_print(card, card.french, self._width))
        canvas.surface.blit(picture, picture.get_rect(center=canvas.stage.to_pixel(point)))
