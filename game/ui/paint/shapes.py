"""Smooth shapes, in pixels. pygame's own rounded rectangles are jagged, so these are small SVG drawings."""

import io
import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.paint.theme import GOLD, INK, Colour, Material

Size = tuple[int, int]


def rasterise(svg: str, size: Size) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def sketch(body: str, size: Size) -> Surface:
    return rasterise(f'<svg viewBox="0 0 {size[0]} {size[1]}">{body}</svg>', size).convert_alpha()


def paint(attribute: str, colour: Colour, opacity: str = "") -> str:
    """SVG attributes for a colour. The renderer does not understand rgba()."""
    alpha = colour[3] / 255 if len(colour) > 3 else 1
    return f'{attribute}="#{bytes(colour[:3]).hex()}" {opacity or attribute + "-opacity"}="{alpha:.3f}"'


@lru_cache(maxsize=96)
def slab(size: Size, radius: int, material: Material, unit: float) -> tuple[Surface, ...]:
    """A rounded slab as its left end, a piece of its middle to repeat, and its right end.

    Kept in pieces, a panel that fills the screen takes no more time or memory than a button.
    """
    radius = min(radius, size[0] // 2, size[1] // 2)
    edge = max(1, material.edge_width * unit)
    end = size[0] // 2 if material.stitched else min(size[0] // 2, radius + int(edge) + 1)
    width, height = min(size[0], 2 * end + 48), size[1]
    top, bottom = (paint("stop-color", colour, "stop-opacity") for colour in (material.top, material.bottom))
    corner = max(0, radius - edge / 2)
    box = f'x="{edge / 2}" y="{edge / 2}" width="{width - edge}" height="{height - edge}" rx="{corner}"'
    line = f'{paint("stroke", material.edge)} stroke-width="{edge}"'
    if material.stitched:
        # A whole number of stitches, so that the seam closes.
        length = 2 * (width + height - 2 * edge) - (8 - math.tau) * corner
        pitch = length / max(1, round(length / (5.5 * edge)))
        line += f' stroke-linecap="round" stroke-dasharray="{pitch * 0.48:.3f} {pitch * 0.52:.3f}"'
    whole = sketch(
        f'<linearGradient id="fill" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" {top}/><stop offset="1" {bottom}/></linearGradient>'
        f'<rect {box} fill="url(#fill)" {line}/>',
        (width, height),
    )
    return _in_pieces(whole, end)


@lru_cache(maxsize=32)
def halo(size: Size, radius: int, blur: int, colour: Colour) -> tuple[Surface, ...]:
    """A soft shadow or glow in pieces like a slab, reaching `blur` beyond the size on every side."""
    end = min(size[0] // 2 + blur, radius + 2 * blur)
    width, height = min(size[0] + 2 * blur, 2 * end + 48), size[1] + 2 * blur
    # Blurring is slow and hides detail anyway, so it is done on a small copy.
    shrink = max(1, blur / 4)
    small = Surface((max(1, round(width / shrink)), max(1, round(height / shrink))), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    margin = round(blur / shrink)
    solid = small.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(small, colour, solid, border_radius=round(radius / shrink))
    soft = pygame.transform.gaussian_blur(small, max(1, margin // 2))
    return _in_pieces(pygame.transform.smoothscale(soft, (width, height)), end)


def stretch(target: Surface, pieces: tuple[Surface, ...], rect: Rect) -> None:
    left, middle, right = pieces
    start, stop = rect.x + left.width, rect.right - right.width
    target.blit(left, rect)
    target.blit(right, (stop, rect.y))
    for x in range(start, stop, max(1, middle.width)):
        target.blit(middle, (x, rect.y), (0, 0, stop - x, rect.h))


def _in_pieces(whole: Surface, end: int) -> tuple[Surface, ...]:
    width, height = whole.size
    spans = ((0, end), (end, width - 2 * end), (width - end, end))
    return tuple(whole.subsurface(x, 0, span, height).copy() for x, span in spans)


@lru_cache(maxsize=2)
def arrow(start: Size, end: Size, thickness: int) -> tuple[Surface, Size]:
    """A bowed golden arrow, and where its top left corner goes."""
    tail, tip = Vector2(start), Vector2(end)
    along = tip - tail or Vector2(1, 0)
    bow = (tail + tip) / 2 + along.rotate(-90 if along.x >= 0 else 90) * 0.2
    heading = (tip - bow).normalize()
    neck, side = tip - heading * thickness * 2.4, heading.rotate(90) * thickness * 1.5
    frame = Rect(tail, (0, 0)).unionall([Rect(bow, (1, 1)), Rect(tip, (1, 1))]).inflate(thickness * 7, thickness * 7)

    def at(*points: Vector2) -> str:
        return " ".join(f"{point.x - frame.x:.1f} {point.y - frame.y:.1f}" for point in points)

    body = "".join(
        f'<g {paint("stroke", colour)} stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M{at(tail)}Q{at(bow, neck)}" fill="none" stroke-width="{thickness + extra}"/>'
        f'<path d="M{at(tip, neck + side, neck - side)}Z" {paint("fill", colour)} stroke-width="{extra + 1}"/></g>'
        for colour, extra in ((INK, thickness / 2), (GOLD, 0))
    )
    return sketch(body, frame.size), frame.topleft


@lru_cache(maxsize=32)
def wedge(size: int, angle: int, colour: Colour) -> Surface:
    """A triangle that points right, turned clockwise by the angle."""
    shape = f'<path d="M-.3-.38L.42 0L-.3 .38Z" {paint("fill", colour)}/>'
    return sketch(
        f'<g transform="translate({size / 2} {size / 2}) rotate({angle}) scale({size})">{shape}</g>', (size, size)
    )
