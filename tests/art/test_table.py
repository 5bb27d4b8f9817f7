"""The table's artwork keeps the promises that the screens rely on."""

import io
import re
from itertools import combinations

import numpy as np
import pygame
import pytest

from art.__main__ import SPRITES
from art.table import drawings
from art.table.moods import MOODS
from game.ui.paint.pictures import medallion
from tests.ui.sitting import shared_window

CLOTHS = ["green", "red", "blue", "linen", "sorrento", "velvet", "starry"]


@pytest.fixture(scope="module")
def files():
    return dict(drawings())


def render(content, width=0):
    """Pixels as [x, y, rgba]."""
    if isinstance(content, bytes):
        surface = pygame.image.load(io.BytesIO(content))
    else:
        surface = pygame.image.load_sized_svg(io.BytesIO(content.encode()), (width, 2 * width))
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)]).astype(float)


def folder(files, name):
    found = {path: content for path, content in files.items() if path.startswith(name)}
    assert found
    return found.items()


def luminance(rgb):
    return ((np.asarray(rgb) / 255 + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722]


def test_committed_sprites_look_like_their_source(files):
    # Pixels, not bytes: PNG compression and the last digit of a sine vary between platforms.
    for path, content in files.items():
        saved = (SPRITES / path).read_bytes() if path.endswith(".png") else (SPRITES / path).read_text()
        assert np.abs(render(saved, 60) - render(content, 60)).mean() < 0.1, path


def test_nothing_uses_what_the_renderer_drops(files):
    for path, content in files.items():
        if path.endswith(".svg"):
            assert not re.search(r"<(use|text|pattern|clipPath|mask|filter)\b|rgba\(", content), path


@pytest.mark.parametrize("name", [*CLOTHS, "wood"])
def test_textures_are_small_opaque_and_seamless(files, name):
    content = files[f"cloths/{name}.png"]
    pixels = render(content)
    assert len(content) < 120_000
    assert pixels.shape[:2] == ((512, 64) if name == "wood" else (256, 256))
    assert pixels[..., 3].min() == 255
    for axis in (0, 1):
        steps = np.abs(pixels - np.roll(pixels, 1, axis)).mean(axis=(1 - axis, 2))
        assert steps[0] <= 1.15 * steps[1:].max()


@pytest.mark.parametrize("name", CLOTHS)
def test_cream_text_is_readable_on_the_lightest_threads(files, name):
    lightest = np.percentile(luminance(render(files[f"cloths/{name}.png"])[..., :3]), 99)
    assert (luminance([255, 248, 231]) + 0.05) / (lightest + 0.05) > 4.5


def test_backs_look_the_same_upside_down(files):
    for path, content in folder(files, "backs/"):
        pixels = render(content, 300)
        assert pixels.shape[:2] == (300, 495 if "napoletane" in path else 420)
        assert (np.abs(pixels - pixels[::-1, ::-1]).max(axis=2) > 100).mean() < 0.002, path


def test_portraits_fill_their_circle_and_stay_inside_it(files):
    from_centre = np.hypot(*(np.indices((200, 200)) - 99.5))
    for path, content in folder(files, "portraits/"):
        alpha = render(content, 200)[..., 3]
        assert alpha[from_centre < 98].min() > 250, path
        assert alpha[from_centre > 101.5].max() == 0, path


def test_portraits_differ_at_seat_size(files):
    faces = [render(content, 36) for _, content in folder(files, "portraits/")]
    assert len(faces) == 24
    assert min(np.abs(a - b).mean() for i, a in enumerate(faces) for b in faces[:i]) > 15


def test_icons_are_pure_white(files):
    for path, content in folder(files, "icons/"):
        pixels = render(content, 20)
        assert pixels[pixels[..., 3] > 128][:, :3].min() >= 250, path


def test_no_cut_out_is_cropped_by_its_view_box(files):
    for path, content in files.items():
        if path.startswith(("icon", "logo", "props/")) and path != "props/tile.svg":
            alpha = render(content, 400)[..., 3]
            assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 128, path


def test_every_mood_looks_different_from_every_other_at_seat_size():
    shared_window()
    for portrait in range(1, 25):
        faces = [
            pygame.surfarray.array3d(medallion(portrait, 50, mood=mood)).astype(float).mean(axis=2) for mood in MOODS
        ]
        calm, blink, *others = faces
        assert 0 < np.abs(calm - blink).mean() < min(np.abs(calm - other).mean() for other in others), portrait
        assert min(np.abs(a - b).mean() for a, b in combinations([calm, *others], 2)) > 5, portrait
