"""Where the parts of a call go, so that they hide no card that matters, and how its shout and caption look."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.locales import say
from game.ui.games.tivitti.explanation import Explanation
from game.ui.games.tivitti.layout import TOOL, Layout
from game.ui.paint import shapes, text, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around, clearest

_CAPTIONS = (480, 156), (350, 204), (720, 112)
_NARROW = 284, 226  # a last resort
_WIDE = 700  # from here on, the names and the title share a line


class _Inks(NamedTuple):
    paper: theme.Colour
    rim: theme.Colour
    word: theme.Colour


_LOUD = _Inks((255, 218, 64), theme.RED, (176, 18, 28))
_LIMP = _Inks((214, 222, 236), (128, 144, 176), (58, 72, 108))


def readable(layout: Layout) -> list[Box]:
    """Wherever a card may lie face up."""
    return [layout.centre, layout.drawn, *(place.faceup for place in layout.places)]


def arrow_room(evidence: tuple[Box, Box]) -> list[Box]:
    tail, tip = (Vector2(box.center) for box in evidence)
    bow = (tip - tail).rotate(-90 if tip.x >= tail.x else 90) * 0.3
    curve = (tail.lerp(tip, step / 12) + bow * step / 12 * (1 - step / 12) for step in range(13))
    return [around((x, y), 44, 44) for x, y in curve]


def face_sizes(layout: Layout) -> tuple[float, float]:
    """The caller's, and the accused's."""
    side = min(184 if len(layout.slots) == 4 else 150, max(108, layout.card_width * 1.85 - 2 * len(layout.places)))
    return side, side * 0.88


def shout_size(layout: Layout) -> Point:
    side, _ = face_sizes(layout)
    return side * 1.3 + 20, side * 0.62 + 10


class Staging:
    """Finds bare cloth for each part. On a crowded table a part may have to hide a name or a stock.

    Each search takes a good share of a frame, so only the caller's is made at once.
    """

    def __init__(self, layout: Layout, area: Box, caller: int, accused: int, evidence: tuple[Box, Box]) -> None:
        self._layout, self._area, self._seats = layout, area, (caller, accused)
        bystanders = [seat for seat in range(len(layout.places)) if seat not in self._seats]
        others = [layout.faces[seat] for seat in bystanders]
        others += [place.plate.scale_by(0.8) for place in layout.places]
        others += [layout.places[seat].stock.scale_by(0.8) for seat in bystanders]
        self._corners = [layout.call, layout.banner, *(Box(x, area.y, TOOL, TOOL) for x in (area.x, area.right - TOOL))]
        # What is listed several times costs that much more to hide.
        self._taken = 60 * [box.inflate(16, 16) for box in evidence]
        self._taken += 8 * [box.inflate(16, 16) for box in readable(layout)]
        self._taken += 5 * arrow_room(evidence) + others + self._corners
        (side, _), word = face_sizes(layout), shout_size(layout)
        both = self._before(caller, [(side + word[0], side), (word[0], side + word[1])], layout.faces[accused])
        self._taken += 24 * [both.inflate(10, 10)]
        self.caller, self.shout = _shared(both, (side, side), word, layout.faces[caller].center)

    @cached_property
    def accused(self) -> Box:
        _, side = face_sizes(self._layout)
        return self._before(self._seats[1], [(side, side)])

    @cached_property
    def caption(self) -> Box:
        layout, area = self._layout, self._area
        taken = self._taken + 24 * [self.accused.inflate(10, 10)]
        taken += [box for seat in self._seats for box in (layout.faces[seat], *4 * [layout.places[seat].stock])]
        box = clearest(_CAPTIONS, area.center, taken, area)
        return box if box.collidelist(readable(layout)) < 0 else clearest([box.size, _NARROW], area.center, taken, area)

    @property
    def lingers(self) -> bool:
        """Whether the caption could stay while play goes on."""
        return self.caption.collidelist([*readable(self._layout), *self._corners]) < 0

    def _before(self, seat: int, sizes: list[Point], *avoid: Box) -> Box:
        x, y = Vector2(self._layout.faces[seat].center).move_towards(self._area.center, 70)
        return clearest(sizes, (x, y), [*self._taken, *avoid], self._area)


def lone_caption(layout: Layout, area: Box, evidence: tuple[Box, Box]) -> Box:
    """Where words go that nobody has shouted."""
    return clearest(_CAPTIONS, area.center, [*60 * evidence, *5 * arrow_room(evidence), *readable(layout)], area)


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
    burst = shout_picture(canvas, staging.shout.size, limp=limp)
    tilt, scale = (-9, 0.78) if limp else (6, 1.0)
    posed = pygame.transform.rotozoom(burst, tilt, max(0.05, grown) * scale) if share else _at_rest(burst, tilt, scale)
    canvas.surface.blit(posed, posed.get_rect(center=canvas.stage.to_pixel((centre.x, centre.y))))


def shout_picture(canvas: Canvas, size: Point, *, limp: bool = False) -> Surface:
    word, pixels = say("tivitti.call"), canvas.stage.to_rect(Box((0, 0), size)).size
    return _burst(word.replace("!", "?"), pixels, _LIMP) if limp else _burst(word, pixels, _LOUD)


def paint_caption(canvas: Canvas, box: Box, words: Explanation) -> None:
    canvas.panel(box, theme.NIGHT)
    room = box.inflate(-28, -14)
    who = Box(room.x, room.y + 2, room.w, 26)
    title = Box(room.x, who.bottom - 2, room.w, 38)
    if box.w >= _WIDE:
        who, title = (Box(x, room.y, room.w / 2 - 8, 38) for x in (room.x, room.centerx + 8))
    canvas.text(words.who, who, 22, theme.WHITE, "black")
    canvas.text(words.title, title, 29, theme.GOLD, "title")
    rest = Box(room.x, title.bottom, room.w, room.bottom - title.bottom)
    for size in range(23, 15, -1):  # one for both sentences
        why, cost = (math.ceil(canvas.text_width(each, size) * 1.06 / rest.w) for each in (words.why, words.cost))
        if (why + cost) * size * 1.24 <= rest.h:
            break
    line = rest.h / (why + cost)
    canvas.text(words.why, Box(rest.x, rest.y, rest.w, why * line), size, theme.CREAM, wrap=True)
    canvas.text(words.cost, Box(rest.x, rest.y + why * line, rest.w, cost * line), size, theme.SAND, wrap=True)


@lru_cache(maxsize=2)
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
