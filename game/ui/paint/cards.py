"""Card pictures at any size, in the looks that the settings ask for."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.locales.phrases import SUIT_NAMES
from game.rules.cards import Card
from game.ui.paint import shapes, text
from game.ui.paint.marks import SHADE, mark_of, paint_mark
from game.ui.paint.pictures import picture, source
from game.ui.paint.rasteriser import RASTERISER
from game.ui.paint.theme import INK

CORNER = 16 / 300  # of the width
FIRST_COURT = 8
SHARP_WHEN_TURNED = 200

_ART = re.compile(r'<g id="art" stroke-width="([\d.]+)"')
_FOUR_COLOURS = {"#D8232B": "#1560D0", "#1B1513": "#147A30"}
_DIGIT_HEIGHT = 0.65  # of the font size
_SMALLEST_DIGIT = 13


class Looks(NamedTuple):
    back: str = "majolica"
    corner_numbers: bool = True
    four_colours: bool = False
    villain: Card | None = None  # the card that nobody wants in this game


class Print(NamedTuple):
    """One side of one card at one size. No card means the back."""

    card: Card | None
    french: bool
    width: int
    looks: Looks

    def drawing(self) -> tuple[str, shapes.Size]:
        # Taller than needed, so that the width decides the scale.
        return _svg(self), (self.width, round(self.width * aspect(self.french)) + 1)

    @property
    def for_turning(self) -> "Print":
        """Turning blurs a small picture, so a turned card is made from one twice the size."""
        return self._replace(width=2 * self.width) if self.width < SHARP_WHEN_TURNED else self


def aspect(french: bool) -> float:
    return 1.4 if french else 1.65


def _svg(wanted: Print) -> str:
    card, french, width, looks = wanted
    deck = "francesi" if french else "napoletane"
    if card is None:
        return source(f"backs/{looks.back}-{deck}")
    # The French Peppa is drawn as a villain in the deck itself.
    svg = source(f"villains/{card}" if card == looks.villain and not french else f"{deck}/{card}")
    if looks.four_colours:
        for usual, distinct in _FOUR_COLOURS.items():
            svg = svg.replace(usual, distinct)
    shrink = ""
    if looks.corner_numbers and not french:
        scale = 1.03 - (_digit_height(width) + width * 0.07) / (width * aspect(french))
        left = 150 * (1 - scale)
        if card.rank >= FIRST_COURT:  # further aside, for the suit sign
            scale = min(scale, 0.84)
            left = 303 * (1 - scale)
        shrink = f' transform="translate({left:.1f} {492 * (1 - scale):.1f}) scale({scale:.3f})"'
    boldness = min(2.2, max(1, 120 / width))  # fine outlines vanish on a small card
    return _ART.sub(lambda found: f'<g stroke-width="{float(found[1]) * boldness:.2f}"{shrink}', svg, count=1)


def _digit_height(width: int) -> float:
    return max(_SMALLEST_DIGIT, width * 0.185)


def _plain(wanted: Print) -> Surface:
    """The card alone, with no shadow."""
    card, french, width, looks = wanted
    face = RASTERISER.take(wanted).convert_alpha()
    if card and looks.corner_numbers and not french:
        margin = round(width * 0.055)
        number = text.font("black", int(_digit_height(width) / _DIGIT_HEIGHT) + 1).render(str(card.rank), True, INK)
        inked = number.get_bounding_rect()
        face.blit(number, (margin, margin), inked)
        if card.rank >= FIRST_COURT:
            side = max(1, round(width * 0.175))
            face.blit(picture(f"suits/{SUIT_NAMES[card.suit]}", (side, side)), (margin // 2, margin * 1.6 + inked.h))
    return face


@lru_cache(maxsize=72)
def dressed(wanted: Print, angle: int = 0, dim: bool = False, badge: str = "") -> Surface:
    """The card with its shadow, as it lies on the table. A badge is an icon, and comes with its own mark."""
    if angle:
        fine = wanted.for_turning
        return pygame.transform.rotozoom(_dress(fine, dim, badge), -angle, wanted.width / fine.width)
    return _dress(wanted, dim, badge)


@lru_cache(maxsize=14)
def _dress(wanted: Print, dim: bool, badge: str) -> Surface:
    face = _plain(wanted)
    if dim:
        # Filling with a blend mode is not vectorised on every machine, but blitting is.
        shade = Surface(face.size, pygame.SRCALPHA)
        shade.fill(SHADE)
        face.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
    blur, radius = max(2, wanted.width // 20), round(wanted.width * CORNER)
    drop, colour = blur // 2, (0, 0, 0, 130)
    glow = mark_of(badge).glow if badge else None
    if badge and mark_of(badge).raised:
        blur, drop, colour = 2 * blur, 2 * blur, (0, 0, 0, 150)
    margin = 4 * blur if glow else blur + drop + 1
    whole = Surface((face.width + 2 * margin, face.height + 2 * margin), pygame.SRCALPHA)
    rect = face.get_rect(topleft=(margin, margin))
    shadow = shapes.halo(face.size, radius, blur, colour)
    shapes.stretch(whole, shadow, rect.inflate(2 * blur, 2 * blur).move(drop // 2, drop))
    if glow:
        lit = rect.inflate(3 * blur, 3 * blur)
        shapes.stretch(whole, shapes.halo(lit.size, 2 * radius, 2 * blur, glow), lit.inflate(4 * blur, 4 * blur))
    whole.blit(face, rect)
    if badge:
        paint_mark(whole, rect, radius, badge)
    return whole


def forget() -> None:
    dressed.cache_clear()
    _dress.cache_clear()
