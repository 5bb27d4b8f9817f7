"""Putting a place together from its parts, in pixels."""

import re
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.assets import SPRITES
from game.ui.paint import shapes
from game.ui.paint.cloth import tile
from game.ui.paint.pictures import source
from game.ui.paint.places import FLAMES, PLACES, Border, Inset, Light, Mark, Spread
from game.ui.paint.rasteriser import RASTERISER
from game.ui.paint.shapes import Size

_GRAIN = 256
_TURNS = {"t": 0, "l": 90, "b": 180, "r": 270}
_VIEW_BOX = re.compile(r'viewBox="0 0 (\d+) (\d+)"')


@lru_cache(maxsize=1)
def table_top(name: str, size: Size, unit: float) -> Surface:
    return assemble(name, size, unit)


def assemble(name: str, size: Size, unit: float) -> Surface:
    light = _load(f"lights/{name}")
    top = Surface(size, 0, light)
    _lay(top, PLACES[name].layers, unit)
    top.blit(pygame.transform.smoothscale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    _lay(top, PLACES[name].unshaded, unit)
    return top


def _lay(top: Surface, layers: Sequence[Spread | Border | Mark], unit: float) -> None:
    for layer in layers:
        area = _inside(top.size, layer.inset, unit)
        if isinstance(layer, Spread):
            _spread(top, layer, area, unit)
        elif isinstance(layer, Border):
            _border(top, layer, area, unit)
        else:
            _mark(top, layer, area, unit)


def paint_thing(target: Surface, name: str, light: Light, rect: Rect) -> None:
    picture = _thing(name, light, rect.w)
    target.blit(picture, picture.get_rect(center=rect.center))


@lru_cache(maxsize=8)
def _thing(name: str, light: Light, side: int) -> Surface:
    """In the middle of a larger picture, with its shadow or the light that it sheds."""
    drawn = RASTERISER.develop(source(f"places/things/{name}"), (side, side)).convert_alpha()
    # Blurring is slow and hides detail anyway, so it is done on a small copy.
    shadow = pygame.transform.smoothscale(drawn, (48, 48))
    shadow.fill((14, 4, 16, 120), special_flags=pygame.BLEND_RGBA_MULT)
    if name in FLAMES:
        under = shapes.sketch(
            '<radialGradient id="g"><stop offset="0.2" stop-color="#ffa030" stop-opacity="0.34"/>'
            '<stop offset="0.6" stop-color="#ff9028" stop-opacity="0.1"/>'
            '<stop offset="1" stop-color="#ff9028" stop-opacity="0"/></radialGradient>'
            '<circle cx="40" cy="40" r="40" fill="url(#g)"/>',
            (80, 80),
        )
        under.blit(shadow, (17, 17))
    else:
        drawn.fill(light.tint, special_flags=pygame.BLEND_RGB_MULT)
        under = Surface((64, 64), pygame.SRCALPHA)
        for share in (0.35, 1):
            under.blit(shadow, [8 + round(48 * share * part) for part in light.shadow])
    whole = pygame.transform.smoothscale(pygame.transform.box_blur(under, 1), (side * under.width // 48,) * 2)
    whole.blit(drawn, drawn.get_rect(center=whole.get_rect().center))
    return whole


def _spread(top: Surface, layer: Spread, area: Rect, unit: float) -> None:
    if any(layer.inset):
        # Its shadow, from the darkest line outwards.
        reach = max(1, round(12 * unit))
        for step in range(reach):
            ring = area.inflate(2 * step + 2, 2 * step + 2)
            light = (round(255 - 140 * (1 - step / reach) ** 2),) * 3
            for side in ((ring.x, ring.y, ring.w, 1), (ring.x, ring.bottom - 1, ring.w, 1)):
                top.fill(light, Rect(side).clip(top.get_rect()), pygame.BLEND_RGB_MULT)
            for side in ((ring.x, ring.y + 1, 1, ring.h - 2), (ring.right - 1, ring.y + 1, 1, ring.h - 2)):
                top.fill(light, Rect(side).clip(top.get_rect()), pygame.BLEND_RGB_MULT)
    top.set_clip(area)
    piece = _grained(_part(f"surfaces/{layer.name}", unit).convert(), layer.grain, unit, down=True)
    tile(top, piece, _centred(area, piece))
    top.set_clip(None)


def _border(top: Surface, layer: Border, area: Rect, unit: float) -> None:
    piece = _grained(_part(f"borders/{layer.name}", unit), layer.grain, unit, down=False)
    depth = piece.height
    for side in layer.sides:
        strip = Surface((area.w if side in "tb" else area.h, depth), pygame.SRCALPHA)
        tile(strip, piece, _centred(strip.get_rect(), piece), pygame.BLEND_RGBA_MAX)
        if layer.sides == "lrtb":
            for end, inwards in ((0, depth), (strip.width - 1, -depth)):
                pygame.draw.polygon(strip, (0, 0, 0, 0), [(end, 1), (end + inwards, depth + 1), (end, depth + 1)])
        strip = pygame.transform.rotate(strip, _TURNS[side])
        top.blit(
            strip,
            strip.get_rect(topleft=area.topleft) if side in "tl" else strip.get_rect(bottomright=area.bottomright),
        )


def _mark(top: Surface, layer: Mark, area: Rect, unit: float) -> None:
    picture = pygame.transform.rotate(_part(f"marks/{layer.name}", unit), layer.turn)
    spare = area.w - picture.width, area.h - picture.height
    top.blit(picture, (area.x + round(spare[0] * layer.across), area.y + round(spare[1] * layer.down)))


def _part(name: str, unit: float) -> Surface:
    """Every 64 units take a whole number of pixels, so that a tile has no seam."""
    svg = source(f"places/{name}")
    width, height = map(int, _VIEW_BOX.findall(svg)[0])
    scale = max(1, round(64 * unit)) / 64
    return RASTERISER.develop(svg, (max(1, round(width * scale)), max(1, round(height * scale + 0.49)))).convert_alpha()


def _grained(piece: Surface, grain: str, unit: float, *, down: bool) -> Surface:
    """Repeated until the grain fits it a whole number of times, give or take a stretch."""
    if not grain:
        return piece
    side = max(1, round(_GRAIN * unit))
    width, height = (length * max(1, round(side / length)) for length in piece.size)
    sheet = Surface((width, height if down else piece.height), piece.get_flags(), piece)
    tile(sheet, piece, sheet.get_rect(), pygame.BLEND_RGBA_MAX)
    fitted = [-(-length // max(1, round(length / side))) for length in (width, height)]
    tile(sheet, pygame.transform.smoothscale(_load(f"grains/{grain}"), fitted), sheet.get_rect(), pygame.BLEND_RGB_MULT)
    return sheet


def _centred(area: Rect, piece: Surface) -> Rect:
    """The area, grown to the left until the pattern falls evenly about its middle.

    A view that is too wide keeps its left end, where its landmark is.
    """
    shift = (piece.width - area.w) // 2 % piece.width if piece.width < area.w else 0
    return Rect(area.x - shift, area.y, area.w + shift, area.h)


def _inside(size: Size, inset: Inset, unit: float) -> Rect:
    left, top, right, bottom = (round(length * unit) for length in inset)
    return Rect(left, top, max(1, size[0] - left - right), max(1, size[1] - top - bottom))


def _load(name: str) -> Surface:
    return pygame.image.load(SPRITES / "places" / f"{name}.png").convert()
