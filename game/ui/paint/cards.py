"""Card pictures at any size, in the looks that the settings ask for."""

import re
import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.locales.phrases import SUIT_NAMES
from game.rules.cards import Card
from game.ui.paint import shapes, text
from game.ui.paint.pictures import picture, source
from game.ui.theme import BRASS, GOLD, INK, outline

CORNER = 16 / 300  # of the width
FIRST_COURT = 8

_ART = re.compile(r'<g id="art" stroke-width="([\d.]+)"')
_FOUR_COLOURS = {"#D8232B": "#1560D0", "#1B1513": "#147A30"}
_DIGIT_HEIGHT = 0.65  # of the font size
_SMALLEST_DIGIT = 13


class Looks(NamedTuple):
    back: str = "majolica"
    corner_numbers: bool = True
    four_colours: bool = False


class Print(NamedTuple):
    """One side of one card at one size. No card means the back."""

    card: Card | None
    french: bool
    width: int
    looks: Looks


def aspect(french: bool) -> float:
    return 1.4 if french else 1.65


class Press:
    """Rasterises cards. One takes longer than a frame, so a table orders its deck ahead, to be done on a thread.

    SDL lets go of the interpreter while it draws, so unlike a thinking thread this one causes no stutter.
    """

    def __init__(self) -> None:
        self._printed: dict[Print, Surface] = {}
        self._orders: list[Print] = []
        self._thread: threading.Thread | None = None

    def take(self, wanted: Print) -> Surface:
        return self._printed.get(wanted) or _rasterise(wanted)

    def order(self, prints: Iterable[Print]) -> None:
        """Replaces the previous order, and forgets what only that one needed."""
        wanted = dict.fromkeys(prints)
        self.stop()
        self._printed = {each: surface for each, surface in self._printed.items() if each in wanted}
        self._orders = [each for each in reversed(wanted) if each not in self._printed]
        if self._orders:
            self._thread = threading.Thread(target=self._work, args=(self._orders,), daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._orders.clear()
        if self._thread:
            self._thread.join()

    def _work(self, orders: list[Print]) -> None:
        while True:
            try:
                wanted = orders.pop()
                self._printed[wanted] = _rasterise(wanted)
            except (IndexError, OSError, pygame.error):
                return  # none left, or a bad file that `take` will report


PRESS = Press()


def _rasterise(wanted: Print) -> Surface:
    card, french, width, looks = wanted
    deck = "francesi" if french else "napoletane"
    size = width, round(width * aspect(french))
    if card is None:
        return shapes.rasterise(source(f"backs/{looks.back}-{deck}"), (width, size[1] + 1))
    svg = source(f"{deck}/{card}")
    if looks.four_colours:
        for usual, distinct in _FOUR_COLOURS.items():
            svg = svg.replace(usual, distinct)
    shrink = ""
    if looks.corner_numbers and not french:
        scale = 1.03 - (_digit_height(width) + width * 0.07) / size[1]
        left = 150 * (1 - scale)
        if card.rank >= FIRST_COURT:  # further aside, for the suit sign
            scale = min(scale, 0.84)
            left = 303 * (1 - scale)
        shrink = f' transform="translate({left:.1f} {492 * (1 - scale):.1f}) scale({scale:.3f})"'
    boldness = min(2.2, max(1, 120 / width))  # fine outlines vanish on a small card
    svg = _ART.sub(lambda found: f'<g stroke-width="{float(found[1]) * boldness:.2f}"{shrink}', svg, count=1)
    return shapes.rasterise(svg, (width, size[1] + 1))


def _digit_height(width: int) -> float:
    return max(_SMALLEST_DIGIT, width * 0.185)


@lru_cache(maxsize=64)
def plain(wanted: Print) -> Surface:
    """The card alone, with no shadow."""
    card, french, width, looks = wanted
    face = PRESS.take(wanted).convert_alpha()
    if card and looks.corner_numbers and not french:
        margin = round(width * 0.055)
        number = text.font("black", int(_digit_height(width) / _DIGIT_HEIGHT) + 1).render(str(card.rank), True, INK)
        inked = number.get_bounding_rect()
        face.blit(number, (margin, margin), inked)
        if card.rank >= FIRST_COURT:
            side = max(1, round(width * 0.175))
            face.blit(picture(f"suits/{SUIT_NAMES[card.suit]}", (side, side)), (margin // 2, margin * 1.6 + inked.h))
    return face


@lru_cache(maxsize=96)
def dressed(wanted: Print, angle: int = 0, dim: bool = False, badge: str = "") -> Surface:
    """The card with its shadow, as it lies on the table. A badge is an icon, and comes with a golden edge."""
    if angle:
        return pygame.transform.rotozoom(dressed(wanted, 0, dim, badge), -angle, 1)
    face = plain(wanted)
    if dim:
        face = face.copy()
        face.fill((164, 166, 172), special_flags=pygame.BLEND_RGB_MULT)
    blur, radius = max(2, wanted.width // 20), round(wanted.width * CORNER)
    margin = blur + blur // 2 + 1
    whole = Surface((face.width + 2 * margin, face.height + 2 * margin), pygame.SRCALPHA)
    rect = face.get_rect(topleft=(margin, margin))
    shadow = shapes.halo(face.size, radius, blur, (0, 0, 0, 130))
    shapes.stretch(whole, shadow, rect.inflate(2 * blur, 2 * blur).move(0, blur // 2))
    whole.blit(face, rect)
    if badge:
        edge = rect.inflate(blur, blur)
        shapes.stretch(whole, shapes.slab(edge.size, radius + blur // 2, outline(GOLD, blur), 1), edge)
        side = max(4, round(wanted.width * 0.27))
        disc = pygame.Rect(rect.x + blur // 2, rect.y + rect.h * 0.46, side, side)
        shapes.stretch(whole, shapes.slab(disc.size, side, BRASS, 1), disc)
        icon = picture(f"icons/{badge}", (side * 3 // 4,) * 2, INK)
        whole.blit(icon, icon.get_rect(center=disc.center))
    return whole
