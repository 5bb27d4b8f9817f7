"""Where the parts of a call go, so that they hide no card that matters, and how its shout and caption look."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.locales import say
from game.ui.games.tivitti.layout import TOOL, Layout
from game.ui.games.tivitti.verdict import Explanation
from game.ui.paint import shapes, text, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around, clearest, column

_CAPTIONS = (480, 124), (640, 100)
_NARROW = 284, 196  # a last resort, with two lines for each sentence


class _Inks(NamedTuple):
    paper: theme.Colour
    rim: theme.Colour
    word: theme.Colour


_LOUD = _Inks((255, 218, 64), theme.RED, (176, 18, 28))
_LIMP = _Inks((214, 222, 236), (128, 144, 176), (58, 72, 108))


class Staging(NamedTuple):
    caller: Box
    shout: Box
    accused: Box
    caption: Box
    lingers: bool


def readable(layout: Layout) -> list[Box]:
    """Wherever a card may lie face up."""
    return [layout.centre, layout.drawn, *(place.faceup for place in layout.places)]


def arrow_room(evidence: tuple[Box, Box]) -> list[Box]:
    tail, tip = (Vector2(box.center) for box in evidence)
    bow = (tip - tail).rotate(-90 if tip.x >= tail.x else 90) * 0.3
    curve = (tail.lerp(tip, step / 12) + bow * step / 12 * (1 - step / 12) for step in range(13))
    return [around((x, y), 44, 44) for x, y in curve]


def stage(layout: Layout, area: Box, caller: int, accused: int, evidence: tuple[Box, Box]) -> Staging:
    """Finds bare cloth for each part. On a crowded table a part may have to hide a name or a stock."""
    cards, arrow = readable(layout), arrow_room(evidence)
    others = [face for seat, face in enumerate(layout.faces) if seat not in (caller, accused)]
    others += [box.scale_by(0.8) for place in layout.places for box in (place.stock, place.plate)]
    corners = [layout.call, layout.banner, *(Box(x, area.y, TOOL, TOOL) for x in (area.x, area.right - TOOL))]
    # What is listed several times costs that much more to hide.
    taken = [box.inflate(16, 16) for box in 60 * [*evidence] + 8 * cards] + 5 * arrow + others + corners

    def place(sizes: list[Point], near: Point, avoid: list[Box]) -> Box:
        box = clearest(sizes, near, taken + avoid, area)
        taken.extend(24 * [box.inflate(10, 10)])
        return box

    def before(seat: int) -> Point:
        x, y = Vector2(layout.faces[seat].center).move_towards(area.center, 70)
        return x, y

    side = min(184 if len(layout.slots) == 4 else 160, max(126, layout.card_width * 1.85))
    word = side * 1.3 + 20, side * 0.62 + 10
    both = place([(side + word[0], side), (word[0], side + word[1])], before(caller), [layout.faces[accused]])
    calling, shout = _shared(both, (side, side), word, layout.faces[caller].center)
    flinching = place([(side * 0.88, side * 0.88)], before(accused), [])
    taken += layout.faces[caller], layout.faces[accused]
    caption = clearest(_CAPTIONS, area.center, taken, area)
    if caption.collidelist(cards) >= 0:
        caption = clearest([caption.size, _NARROW], area.center, taken, area)
    return Staging(calling, shout, flinching, caption, caption.collidelist([*cards, *corners]) < 0)


def _shared(room: Box, face: Point, word: Point, chair: Point) -> tuple[Box, Box]:
    """The face takes the end of the room nearer its own chair, and its word the other."""
    ends = (room.midleft, room.midright) if room.w > word[0] + 1 else (room.midtop, room.midbottom)
    near, far = sorted(ends, key=lambda end: math.dist(end, chair))
    return around(near, *face).clamp(room), around(far, *word).clamp(room)


def paint_shout(canvas: Canvas, staging: Staging, age: float, *, limp: bool) -> None:
    """The word bursts out of the caller's mouth, and goes `limp` if it was a false or a late call."""
    share = 0 if canvas.settings.reduced_motion else min(1, age / 0.3) - 1
    grown = 1 + 3.4 * share**3 + 2.4 * share**2
    centre = Vector2(staging.shout.center).lerp(staging.caller.center, share**2)
    size = canvas.stage.to_rect(staging.shout).size
    word = say("tivitti.call")
    burst = _burst(word.replace("!", "?"), size, _LIMP) if limp else _burst(word, size, _LOUD)
    tilt, scale = (-9, 0.78) if limp else (6, 1.0)
    posed = pygame.transform.rotozoom(burst, tilt, max(0.05, grown) * scale) if share else _at_rest(burst, tilt, scale)
    canvas.surface.blit(posed, posed.get_rect(center=canvas.stage.to_pixel((centre.x, centre.y))))


def paint_caption(canvas: Canvas, box: Box, lines: Explanation) -> None:
    title, *sentences = lines
    wrap = box.size == _NARROW
    canvas.panel(box, theme.NIGHT)
    heading = Box(box.x + 16, box.y + 4, box.w - 32, box.h * 0.38)
    canvas.text(title, heading, 28 if wrap else 32, theme.GOLD, "title", wrap=wrap)
    rest = Box(heading.x, heading.bottom, heading.w, box.bottom - heading.bottom - 8)
    longest = max(canvas.text_width(sentence, 23) for sentence in sentences)
    size = max(18, 23 * min(1, (1.7 if wrap else 1) * rest.w / longest))  # one for both
    for sentence, line in zip(sentences, column(rest, 2), strict=True):
        canvas.text(sentence, line, size, theme.CREAM, wrap=wrap)


@lru_cache(maxsize=1)
def _burst(word: str, size: shapes.Size, inks: _Inks) -> Surface:
    width, height = size
    points = []
    for step in range(32):
        reach, angle = 0.385 if step % 2 else 0.47 + 0.02 * math.sin(step * 1.7), step * math.tau / 32
        points.append(f"{width * (0.5 + reach * math.cos(angle)):.1f},{height * (0.5 + reach * math.sin(angle)):.1f}")
    outline = f'{shapes.paint("stroke", inks.rim)} stroke-width="{height / 24}" stroke-linejoin="round"'
    burst = shapes.sketch(f'<polygon points="{" ".join(points)}" {shapes.paint("fill", inks.paper)} {outline}/>', size)
    letters = text.render(word, "title", round(height * 0.42), inks.word, (width * 7 // 10, height), "centre", False)
    burst.blit(letters, letters.get_rect(center=(width / 2, height * 0.48)))
    return burst


@lru_cache(maxsize=1)
def _at_rest(burst: Surface, tilt: float, scale: float) -> Surface:
    return pygame.transform.rotozoom(burst, tilt, scale)
