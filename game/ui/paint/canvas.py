"""What scenes paint on. It takes stage units and turns them into pixels."""

import copy
from collections.abc import Iterable, Sequence
from typing import Self

import pygame
from pygame import Surface, Vector2

from game.rules.cards import Card
from game.storage.settings import Settings
from game.ui.paint import cards, cloth, pictures, piles, place_parts, places, shapes, text, theme
from game.ui.paint.geometry import Box, Point, Stage, around
from game.ui.paint.rasteriser import RASTERISER
from game.ui.paint.text import Align, Face
from game.ui.paint.theme import Colour, Material

LARGE_TEXT = 1.25


class Canvas:
    def __init__(self, surface: Surface, stage: Stage, settings: Settings, place: str = "") -> None:
        self.surface = surface
        self.stage = stage
        self.settings = settings
        self.place = place  # one of `PLACES`, to show instead of the cloth
        self.bounds = stage.bounds
        self._looks = cards.Looks(settings.back, settings.corner_numbers, settings.four_colours)

    @property
    def cloth_area(self) -> Box:
        return self.bounds.inflate(-2 * cloth.EDGE, -2 * cloth.EDGE)

    def out_of_sight(self) -> Self:
        """One that makes and caches the same pictures, and shows none."""
        unseen = copy.copy(self)
        unseen.surface = Surface((1, 1))
        return unseen

    def table_top(self) -> None:
        paint = place_parts.table_top if self.place else cloth.table_top
        self.surface.blit(paint(self.place or self.settings.cloth, self.stage.size, self.stage.unit), (0, 0))

    def swatch(self, name: str, box: Box) -> None:
        rect = self.stage.to_rect(box)
        self.surface.blit(cloth.weave(name, max(rect.size)), rect, ((0, 0), rect.size))

    def dim(self, light: int = 110, box: Box | None = None) -> None:
        # Filling with a blend mode is not vectorised on every machine, but blitting is.
        area = self.surface.subsurface(self.stage.to_rect(box or self.bounds).clip(self.surface.get_rect()))
        band = Surface((area.width, 32), 0, area)
        band.fill((light,) * 3)
        area.fblits([(band, (0, y)) for y in range(0, area.height, 32)], pygame.BLEND_RGB_MULT)

    def slab(self, box: Box, material: Material, radius: float = 12) -> None:
        rect = self.stage.to_rect(box)
        material = places.backed(material, self.place) if self.place else material
        shapes.stretch(self.surface, shapes.slab(rect.size, self.stage.pixels(radius), material, self.stage.unit), rect)

    def halo(self, box: Box, radius: float = 12, blur: float = 14, colour: Colour = (0, 0, 0, 130)) -> None:
        rect, reach = self.stage.to_rect(box), self.stage.pixels(blur)
        pieces = shapes.halo(rect.size, self.stage.pixels(radius), reach, colour)
        shapes.stretch(self.surface, pieces, rect.inflate(2 * reach, 2 * reach))

    def panel(self, box: Box, material: Material = theme.PAPER, radius: float = 18) -> None:
        self.halo(box.move(0, 5), radius)
        self.slab(box, material, radius)

    def tiles(self, box: Box) -> None:
        """A band of majolica, as tall as the box."""
        rect = self.stage.to_rect(box)
        count = rect.w // rect.h
        start = rect.centerx - count * rect.h // 2
        tile = pictures.picture("props/tile", (rect.h, rect.h))
        self.surface.fblits([(tile, (start + place * rect.h, rect.y)) for place in range(count)])

    def text(
        self,
        words: str,
        box: Box,
        size: float = 22,
        colour: Colour = theme.INK,
        face: Face = "regular",
        align: Align = "centre",
        *,
        wrap: bool = False,
        top: bool = False,
    ) -> Box:
        """Words fitted into the box, midway down it unless `top`. Returns the part of the box that they take."""
        rect = self.stage.to_rect(box)
        zoom = LARGE_TEXT if self.settings.large_text else 1
        block = text.render(words, face, self.stage.pixels(size * zoom), colour, rect.size, align, wrap, zoom)
        x = {"left": rect.x, "centre": rect.centerx - block.width // 2, "right": rect.right - block.width}[align]
        y = rect.y if top else rect.centery - block.height // 2
        self.surface.blit(block, (x, y))
        return Box(self.stage.from_pixel((x, y)), Vector2(block.size) / self.stage.unit)

    def text_width(self, words: str, size: float, face: Face = "regular") -> float:
        pixels = self.stage.pixels(size * (LARGE_TEXT if self.settings.large_text else 1))
        return text.width(words, face, pixels) / self.stage.unit + 2

    def picture(self, name: str, box: Box, tint: Colour | None = None) -> None:
        self._centred(pictures.picture(name, self.stage.to_rect(box).size, tint), box.center)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.picture(f"icons/{name}", around(centre, size, size), colour)

    def portrait(self, number: int, centre: Point, diameter: float, *, mood: str = "calm") -> None:
        self._centred(pictures.medallion(number, self.stage.pixels(diameter), mood=mood), centre)

    def mark(self, villain: Card | None) -> None:
        """From here on, this card wears its villain's face."""
        self._looks = self._looks._replace(villain=villain)

    def card_print(self, card: Card | None, french: bool, width: float) -> cards.Print:
        return cards.Print(card, french, max(8, self.stage.pixels(width)), self._looks)

    def card(self, card: Card, centre: Point, width: float, angle: float = 0, *, villain: bool = False) -> None:
        wanted = self.card_print(card, card.french, width)
        looks = wanted.looks._replace(villain=card) if villain else wanted.looks
        self._centred(cards.dressed(wanted._replace(looks=looks), round(angle)), centre)

    def card_back(self, centre: Point, width: float, *, french: bool = False, design: str = "") -> None:
        wanted = self.card_print(None, french, width)
        looks = wanted.looks._replace(back=design or wanted.looks.back)
        self._centred(cards.dressed(wanted._replace(looks=looks)), centre)

    def order_cards(
        self, deck: Sequence[Card], widths: Iterable[float], *, turned: bool = False, backs: Iterable[float] = ()
    ) -> None:
        """Have these rasterised in the background, before they are turned up, and backs of these widths."""
        prints = [self.card_print(None, deck[0].french, width) for width in backs]
        prints += [self.card_print(card, card.french, width) for width in widths for card in deck]
        cards.forget()  # those of the screens before
        RASTERISER.order(form for each in prints for form in (each.for_turning if turned else each, each))

    def hurry_cards(self, wanted: Sequence[Card], width: float) -> None:
        """These before all that was ordered, and in this order."""
        RASTERISER.order_first(self.card_print(card, card.french, width) for card in wanted)

    def order_faces(self, faces: Iterable[tuple[int, float, str]]) -> None:
        """After the cards, these portraits too, each with its diameter and mood."""
        wanted = [pictures.Likeness(portrait, self.stage.pixels(diameter), mood) for portrait, diameter, mood in faces]
        RASTERISER.order_more(job for face in wanted for job in (pictures.Frame(face.diameter), face))

    def order_pictures(self, names: Iterable[str], side: float) -> None:
        RASTERISER.order_more(pictures.Picture(name, (self.stage.pixels(side),) * 2) for name in names)

    def ready_pack(self, width: float, *, french: bool) -> None:
        """A shuffle begins before the background has had any time, so its card is made while nothing moves."""
        cards.dressed(self.card_print(None, french, width).for_turning)

    def arrow(self, start: Point, end: Point, thickness: float = 11) -> None:
        to_pixel = self.stage.to_pixel
        self.surface.blit(*shapes.arrow(to_pixel(start), to_pixel(end), self.stage.pixels(thickness)))

    def wedge(self, centre: Point, size: float, angle: float, colour: Colour) -> None:
        self._centred(shapes.wedge(self.stage.pixels(size), round(angle), colour), centre)

    def _centred(self, picture: Surface, centre: Point) -> None:
        x, y = self.stage.to_pixel(centre)
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))


def forget_sizes() -> None:
    """Drop every cached picture, once the window has another size."""
    cards.forget()
    for cached in (pictures.picture, pictures.medallion, pictures.close_up, piles.edges, text.render):
        cached.cache_clear()
    for cached_shape in (shapes.slab, shapes.halo, shapes.arrow, shapes.wedge, cloth.weave):
        cached_shape.cache_clear()
