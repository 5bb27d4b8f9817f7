"""The tour's artwork. Stops are placed by latitude and longitude, so the map must be true to them."""

import pygame
import pytest

from art.__main__ import SPRITES
from art.clipping import contains
from art.geometry import flatten
from art.tour.coast import MAINLAND, SICILY, place, shore


def on_land(longitude, latitude):
    return any(contains(flatten(shore(coast), closed=True), place(longitude, latitude)) for coast in (MAINLAND, SICILY))


@pytest.mark.parametrize("town", [(14.33, 41.07), (16.6, 40.67), (18.17, 40.35), (16.25, 39.3), (14.28, 37.57)])
def test_caserta_matera_lecce_cosenza_and_enna_are_on_land(town):
    assert on_land(*town)


@pytest.mark.parametrize("water", [(14.25, 40.72), (17.2, 40), (16.1, 41.52), (15.57, 38.1)])
def test_the_gulfs_and_the_strait_are_water(water):
    assert not on_land(*water)


def test_the_map_is_opaque_and_too_light_to_compete_with_the_stops():
    image = pygame.image.load_sized_svg(SPRITES / "tour" / "map.svg", (450, 350))
    assert image.get_size() == (450, 350)
    inside = image.subsurface((12, 12, 426, 326))
    assert pygame.surfarray.array_alpha(inside).min() > 250
    assert (pygame.surfarray.array_red(pygame.transform.grayscale(inside)) < 100).mean() < 0.03


@pytest.mark.parametrize("design", ["vesuvio", "coral", "peacock"])
@pytest.mark.parametrize(("deck", "height"), [("napoletane", 495), ("francesi", 420)])
def test_an_earned_back_looks_the_same_upside_down(design, deck, height):
    image = pygame.image.load_sized_svg(SPRITES / "backs" / f"{design}-{deck}.svg", (300, 600))
    pixels = pygame.surfarray.array3d(image).astype(int)
    assert image.get_size() == (300, height)
    assert (abs(pixels - pixels[::-1, ::-1]).max(axis=2) > 100).mean() < 0.002
