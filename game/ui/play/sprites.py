"""Cards in motion. A board says where every card belongs now; the difference from before is the animation."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.rules.cards import Card
from game.ui.paint import piles
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect, dressed
from game.ui.paint.geometry import Box, Point, around

Pile = Hashable

LIFT = 0.08  # how much larger a card is in the air
NUDGE = 0.45  # a move within a pile takes this share of a flight's time


class Spot(NamedTuple):
    """Where one card belongs. A face-down card is None: sprites know no more than the view."""

    pile: Pile
    place: int
    card: Card | None
    centre: Point
    width: float
    angle: float = 0
    dim: bool = False
    badge: str = ""
    source: Pile = None  # where a face-down card has come from, when that could be in doubt
    tucked: bool = False  # slides in among its neighbours instead of flying over them
    askew: float = 0  # in a pile: the most degrees by which the cards under it are turned

    def box(self, french: bool) -> Box:
        return around(self.centre, self.width, self.width * aspect(french))


@dataclass(eq=False)
class Sprite:
    spot: Spot
    origin: Spot  # how it looked when it set off
    progress: float = 1  # below 0 while it waits its turn
    seconds: float = 1
    travelling: bool = False  # to another pile, or home from a drag
    held_at: Point | None = None

    @property
    def height(self) -> float:
        """Above the cloth, from 0 to 1."""
        return math.sin(math.pi * _eased(self.progress))

    def pose(self) -> Spot:
        if self.held_at:
            return self.spot._replace(centre=self.held_at, angle=0, dim=False)
        if self.progress >= 1:
            return self.spot
        if self.progress <= 0:
            return self.origin
        start, end, share = self.origin, self.spot, _eased(self.progress)

        def between(first: float, last: float) -> float:
            return first + (last - first) * share

        return end._replace(
            card=end.card if self.progress >= 0.5 else start.card,
            centre=(between(start.centre[0], end.centre[0]), between(start.centre[1], end.centre[1])),
            width=between(start.width, end.width),
            angle=between(start.angle, end.angle),
        )

    def set_off(self, spot: Spot, seconds: float, delay: float = 0, *, travelling: bool) -> None:
        self.origin, self.spot, self.held_at = self.pose(), spot, None
        self.seconds, self.travelling = seconds, travelling and seconds > 0
        self.progress = -delay / seconds if seconds else 1


class Sprites:
    def __init__(self, french: bool) -> None:
        self.french = french
        self.all: list[Sprite] = []  # from the back to the front

    @property
    def travelling(self) -> bool:
        return any(sprite.travelling for sprite in self.all)

    @property
    def moving(self) -> bool:
        return any(sprite.progress < 1 for sprite in self.all)

    def place(self, spots: Iterable[Spot]) -> None:
        """Put every card where it belongs, at once."""
        self.all = [Sprite(spot, spot) for spot in spots]

    def move(self, spots: Sequence[Spot], seconds: float, delay: Callable[[Spot], float] = lambda spot: 0) -> None:
        found = _match(self.all, spots)
        self.all = [found.get(number) or Sprite(spot, spot) for number, spot in enumerate(spots)]
        for sprite, spot in zip(self.all, spots, strict=True):
            old = sprite.spot
            if spot.pile != old.pile or spot.card != old.card:
                sprite.set_off(spot, seconds, delay(spot), travelling=True)
            elif sprite.held_at or (spot.centre, spot.width, spot.angle) == (old.centre, old.width, old.angle):
                sprite.spot = spot
            else:
                sprite.set_off(spot, seconds * (1 if sprite.travelling else NUDGE), travelling=sprite.travelling)

    def conceal(self, private: Callable[[Pile], bool]) -> None:
        """Cards that are turning face down out of these piles do so at once, so that nobody glimpses them."""
        for sprite in self.all:
            if sprite.spot.card is None and private(sprite.origin.pile):
                sprite.origin = sprite.origin._replace(card=None, badge="", dim=False)

    def top_of(self, pile: Pile) -> Sprite | None:
        return next((sprite for sprite in reversed(self.all) if sprite.spot.pile == pile), None)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything moved."""
        moving = [sprite for sprite in self.all if sprite.progress < 1]
        for sprite in moving:
            sprite.progress = min(1, sprite.progress + seconds / sprite.seconds)
            sprite.travelling &= sprite.progress < 1
        return bool(moving)

    def draw(self, canvas: Canvas, *, aloft: bool) -> None:
        """The cards on the table, or those in the air above everything else."""
        if aloft:
            for sprite in self.all:
                if _is_aloft(sprite):
                    self._draw(canvas, sprite)
            return
        # A card that waits its turn lies where it was, and of cards at one spot only the top one shows.
        waiting = [sprite for sprite in reversed(self.all) if sprite.progress <= 0 and not sprite.held_at]
        lying = [sprite for sprite in self.all if sprite.progress > 0 and not _is_aloft(sprite)]
        shown: dict[object, Sprite] = {}
        for sprite in waiting + lying:
            still = sprite.origin if sprite.progress <= 0 else sprite.spot
            key: object = still.pile if still.askew and not still.badge else (still.centre, still.angle, still.width)
            key = sprite if 0 < sprite.progress < 1 else key
            shown.pop(key, None)
            shown[key] = sprite
        for key, sprite in shown.items():
            pose = sprite.pose()
            if key == pose.pile and (depth := piles.layers(pose.place + 1)):
                under = piles.edges(canvas.stage.pixels(pose.width), self.french, depth, pose.askew)
                canvas.surface.blit(under, under.get_rect(center=canvas.stage.to_pixel(pose.centre)))
            self._draw(canvas, sprite)

    def picture(self, spot: Spot, canvas: Canvas) -> pygame.Surface:
        """Of the card at rest there."""
        return dressed(canvas.card_print(spot.card, self.french, spot.width), round(spot.angle), spot.dim, spot.badge)

    def _draw(self, canvas: Canvas, sprite: Sprite) -> None:
        pose, in_flight = sprite.pose(), 0 < sprite.progress < 1
        # In flight a card is a scaled copy of one at rest, since rasterising it anew would cost a frame.
        printed = pose.width
        if in_flight and not sprite.held_at:
            printed = (sprite.spot if pose.card == sprite.spot.card else sprite.origin).width
        scale, squeeze = pose.width / printed, 1.0
        if sprite.held_at:
            scale = 1 + LIFT
            self._draw_shadow(canvas, pose, 1.3)
        elif in_flight and sprite.origin.card != sprite.spot.card:
            squeeze = min(1, abs(1 - 2 * sprite.progress) * 1.6)
        elif pose.card and _is_aloft(sprite):
            self._draw_shadow(canvas, pose._replace(width=min(sprite.origin.width, printed)), sprite.height)
        if abs(scale - 1) < 0.01 and squeeze == 1:
            picture = self.picture(pose._replace(width=printed), canvas)
        else:
            picture = self.picture(pose._replace(width=printed, angle=0), canvas)
            size = picture.width * scale * squeeze, picture.height * scale
            picture = (pygame.transform.scale if in_flight else pygame.transform.smoothscale)(picture, size)
            if round(pose.angle):
                picture = pygame.transform.rotate(picture, -pose.angle)
        canvas.surface.blit(picture, picture.get_rect(center=canvas.stage.to_pixel(pose.centre)))

    def _draw_shadow(self, canvas: Canvas, pose: Spot, height: float) -> None:
        reach = pose.width * 0.2 * height
        canvas.halo(pose.box(self.french).inflate(-10, -10).move(reach / 2, reach), 10, 14, (0, 0, 0, 120))


def _is_aloft(sprite: Sprite) -> bool:
    return bool(sprite.held_at) or (sprite.travelling and sprite.progress > 0 and not sprite.spot.tucked)


def _eased(progress: float) -> float:
    """Off quickly and settling gently, like a card slid across a cloth."""
    return 1 - (1 - progress) ** 2 * (1 + progress * 0.6) * (1 - progress * 0.4)


def _match(sprites: Sequence[Sprite], spots: Sequence[Spot]) -> dict[int, Sprite]:
    """Which sprite goes to which spot, the surest pairs first. Cards repeat, so a face is not an identity."""
    Key = Callable[[Spot], Hashable]
    passes: list[tuple[Key, Key]] = [
        (lambda old: old[:3], lambda new: new[:3]),
        (lambda old: old.card and (old.pile, old.card), lambda new: new.card and (new.pile, new.card)),
        (lambda old: old.card, lambda new: new.card),
        (lambda old: (old.pile, old.place), lambda new: (new.pile, new.place)),
        (lambda old: old.pile, lambda new: new.source),
        (lambda old: old.pile, lambda new: new.pile),
        (lambda old: True, lambda new: True),
    ]
    found: dict[int, Sprite] = {}
    spare, open_spots = list(sprites), list(enumerate(spots))
    for old_key, new_key in passes:
        offered: dict[Hashable, list[Sprite]] = defaultdict(list)
        for sprite in spare:
            offered[old_key(sprite.spot)].append(sprite)
        for number, spot in open_spots:
            if (key := new_key(spot)) is not None and offered.get(key):
                found[number] = offered[key].pop()
        taken = set(found.values())
        spare = [sprite for sprite in spare if sprite not in taken]
        open_spots = [(number, spot) for number, spot in open_spots if number not in found]
    return found
