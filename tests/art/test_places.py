"""Every stop of the tour has a table of its own, on which the game reads as it does on the felt."""

import zlib
from itertools import combinations

import numpy as np
import pygame
import pytest

from art.__main__ import SPRITES
from game.assets import SOUNDS
from game.club.stops import STOPS
from game.ui.paint import theme
from game.ui.paint.place_parts import assemble
from game.ui.paint.places import PLACES, Border, Mark, Spread, backed
from game.ui.paint.thumbnails import thumbnail
from tests.art.test_table import luminance, render
from tests.ui.sitting import shared_window

FOLDER = SPRITES / "places"
each_place = pytest.mark.parametrize("name", PLACES)


@pytest.fixture(scope="module", autouse=True)
def window():
    shared_window()


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(float)


def contrast(ground):
    return (luminance(theme.CREAM) + 0.05) / (ground + 0.05)


def test_every_stop_has_a_place_with_three_or_four_things_and_a_greeting():
    assert list(PLACES) == [stop.name for stop in STOPS]
    assert all(len(place.things) in (3, 4) for place in PLACES.values())
    greetings = {SOUNDS / f"{place.greeting}-1.wav" for place in PLACES.values()}
    assert greetings == set((SOUNDS / "places").iterdir())


def test_the_parts_are_exactly_those_that_the_places_use():
    folders = {Spread: "surfaces", Border: "borders", Mark: "marks"}
    used = {f"lights/{name}.png" for name in PLACES}
    for place in PLACES.values():
        used |= {f"things/{thing}.svg" for thing in place.things}
        for layer in place.layers + place.unshaded:
            used.add(f"{folders[type(layer)]}/{layer.name}.svg")
            if grain := getattr(layer, "grain", ""):
                used.add(f"grains/{grain}.png")
    assert used == {path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("*/*")}


def test_the_places_add_little_to_the_download():
    files = [*FOLDER.glob("*/*"), *(SOUNDS / "places").iterdir()]
    assert sum(len(zlib.compress(path.read_bytes())) for path in files) < 1_200_000


@each_place
def test_cream_text_is_readable_on_the_surface_and_on_a_plate_anywhere(name):
    top = pixels(assemble(name, (1366, 768), 1))[::2, ::2]
    assert contrast(np.percentile(luminance(top[55:-55, 60:-35]), 99)) > 4.5
    brightest = top.max(axis=(0, 1))
    for material, least in ((theme.SMOKE, 9), (theme.SLOT, 4.5)):
        *fill, opacity = backed(material, name).bottom
        assert contrast(luminance(brightest + (np.array(fill) - brightest) * opacity / 255)) > least
    assert 0.08 < luminance(PLACES[name].ground) < 0.11  # the dark suit signs need as much light as on the felt


def test_only_shades_that_bear_cream_writing_are_backed():
    on_a_plate = theme.Material((0, 0, 0, 46), (0, 0, 0, 34))
    for material in (theme.BRASS, theme.NIGHT, theme.outline(theme.GOLD, 2), on_a_plate):
        assert backed(material, "kitchen") == material


def test_places_differ_as_thumbnails():
    small = {name: pixels(thumbnail(name, (96, 54))) for name in PLACES}
    for one, other in combinations(small, 2):
        assert np.abs(small[one] - small[other]).mean() > 20, (one, other)


def test_no_thing_is_cropped_by_its_view_box():
    for path in (FOLDER / "things").iterdir():
        alpha = render(path.read_text(), 200)[..., 3]
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 128, path.name


def test_surfaces_are_opaque():
    for path in (FOLDER / "surfaces").iterdir():
        assert render(path.read_text(), 256)[..., 3].min() == 255, path.name
