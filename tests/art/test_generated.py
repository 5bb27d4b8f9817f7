"""The committed sprites are what their source draws, in a form that the game's renderer understands."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from art.__main__ import PACKAGES, SPRITES, drawings

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
SUPPORTED = SHAPES | {"svg", "g", "defs", "linearGradient", "radialGradient", "stop"}


def pixels(name, content):
    source = io.BytesIO(content)
    image = pygame.image.load_sized_svg(source, (400, 400)) if name.endswith(".svg") else pygame.image.load(source)
    return np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).astype(int)


def same_picture(name, first, second):
    """Platforms differ in the last digit of a sine, which can round a point the other way or drop it from a curve."""
    if first == second:
        return True
    a, b = pixels(name, first), pixels(name, second)
    return a.shape == b.shape and np.count_nonzero(abs(a - b) > 48) <= 12


def test_the_comparison_forgives_rounding_but_not_redrawing():
    def disc(x):
        return f'<svg viewBox="0 0 400 400"><circle cx="{x}" cy="200" r="20"/></svg>'.encode()

    assert same_picture("disc.svg", disc(200), disc(200.1))
    assert not same_picture("disc.svg", disc(200), disc(201))


@pytest.mark.parametrize("package", PACKAGES)
def test_committed_sprites_match_their_source(package):
    drawn = {name: content.encode() if isinstance(content, str) else content for name, content in drawings(package)}
    assert drawn
    stale = [name for name in drawn if not same_picture(name, drawn[name], (SPRITES / name).read_bytes())]
    assert not stale, f"run: python build/run.py art {package}"


def test_sprites_use_nothing_that_the_renderer_drops():
    paths = list(SPRITES.rglob("*.svg"))
    assert len(paths) > 40 + 52
    for path in paths:
        for element in ElementTree.parse(path).iter():
            assert element.tag.rpartition("}")[2] in SUPPORTED, path
            assert not {"clip-path", "mask", "filter"} & set(element.attrib), path
            for paint in ("fill", "stroke", "stop-color"):
                assert re.fullmatch(r"none|#([0-9A-Fa-f]{3}){1,2}|url\(#.+\)", element.get(paint, "none")), path


def test_both_decks_fit_in_six_megabytes():
    cards = [path for deck in ("napoletane", "francesi") for path in (SPRITES / deck).rglob("*.svg")]
    assert sum(path.stat().st_size for path in cards) < 6_000_000
