import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from art.francesi import drawings

SPRITES = Path(__file__).parents[2] / "sprites"
CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
FOUR_COLOUR_INKS = {"C": "#1B1513", "D": "#D8232B"}


def source(card):
    return (SPRITES / "francesi" / f"{card}.svg").read_text()


def render(svg, width):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, width * 7 // 5))


def inked(card, width):
    """Which pixels are red or black, indexed [x, y]."""
    image = render(source(card), width)
    return (pygame.surfarray.array_green(image) < 110) & (pygame.surfarray.array_alpha(image) > 200)


def blots(pixels):
    surface = pygame.surfarray.make_surface(pixels.astype(np.uint8))
    surface.set_colorkey(0)
    return len(pygame.mask.from_surface(surface).connected_components(30))


def test_the_files_are_what_the_source_draws():
    drawn = dict(drawings())
    assert set(drawn) == {f"francesi/{card}.svg" for card in CARDS} | {f"suits/{name}.svg" for name in SUITS.values()}
    assert [name for name, svg in drawn.items() if (SPRITES / name).read_text() != svg] == []
    assert sum(map(len, drawn.values())) < 2_500_000


@pytest.mark.parametrize("card", CARDS)
def test_a_card_is_paper_and_one_group_of_plain_shapes(card):
    root = ElementTree.fromstring(source(card))
    paper, art = root
    assert root.get("viewBox") == "0 0 300 420"
    assert (paper.get("id"), paper.get("rx"), art.get("id")) == ("paper", "16", "art")
    assert float(art.get("stroke-width")) > 0
    assert {element.tag.split("}")[1] for element in art.iter()} <= {"g", "path", "circle"}


@pytest.mark.parametrize("suit", SUITS)
def test_the_four_colour_inks_belong_to_their_suits(suit):
    svgs = [source(card) for card in CARDS if card[1] == suit]
    for svg in [*svgs, (SPRITES / "suits" / f"{SUITS[suit]}.svg").read_text()]:
        for owner, ink in FOUR_COLOUR_INKS.items():
            assert (ink in svg) == (owner == suit)


@pytest.mark.parametrize("card", [card for card in CARDS if card[0] not in "JQKA"])
def test_pips_can_be_counted_and_stay_out_of_a_fan(card):
    pixels = inked(card, 150)
    assert blots(pixels[36:114]) == int(card[0].replace("T", "10"))
    assert not pixels[34:37].any()


def test_every_index_is_large_and_different_in_a_fan():
    corners = [inked(card, 100)[:24, :48] for card in CARDS]
    assert len({corner.tobytes() for corner in corners}) == 52
    assert min(corner[:, :31].any(axis=0).sum() for corner in corners) >= 20


@pytest.mark.parametrize("card", [card for card in CARDS if card[0] in "JQK"])
def test_a_court_is_the_same_upside_down(card):
    pixels = inked(card, 100)
    assert (pixels != pixels[::-1, ::-1]).mean() < 0.06
