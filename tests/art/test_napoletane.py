"""What a player needs from the committed cards, measured on their pixels."""

import io
import re
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from art import sheets
from art.__main__ import SPRITES
from art.napoletane import SUITS

DECK = SPRITES / "napoletane"
CARDS = [f"{rank}{suit}" for suit in "dcsb" for rank in range(1, 11)]


def artwork(name, width=300):
    """The card without its paper."""
    svg = re.sub(r'<rect id="paper"[^>]*>', "", (DECK / f"{name}.svg").read_text())
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, 2 * width))


def test_forty_cards_in_under_three_megabytes():
    assert sorted(path.stem for path in DECK.iterdir()) == sorted(CARDS)
    assert sum(path.stat().st_size for path in DECK.iterdir()) < 3_000_000


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_paper_and_one_art_group(name):
    root = ElementTree.parse(DECK / f"{name}.svg").getroot()
    paper, art = root
    assert root.get("viewBox") == "0 0 300 495"
    assert (paper.get("id"), paper.get("rx")) == ("paper", "16")
    assert list(art.attrib) == ["id", "stroke-width"]
    assert art.get("id") == "art"


@pytest.mark.parametrize("name", CARDS)
def test_artwork_keeps_clear_of_the_edges(name):
    assert pygame.Rect(0, 0, 300, 495).inflate(-24, -24).contains(artwork(name).get_bounding_rect(64))


# Ribbons, the mask and the small scenes join or add shapes on the other pip cards.
@pytest.mark.parametrize(
    "name", ["2d", "3d", "5d", "6d", "7d", "2c", "3c", "5c", "6c", "7c", "6s", "7s", "2b", "4b", "5b", "6b", "7b"]
)
def test_pips_can_be_counted_at_sixty_pixels(name):
    assert len(pygame.mask.from_surface(artwork(name, 60), 64).connected_components(20)) == int(name[0])


@pytest.mark.parametrize("suit", "dcsb")
def test_the_cloak_tells_the_re_from_the_donna(suit):
    def bulk_below_the_waist(rank):
        return pygame.mask.from_surface(artwork(f"{rank}{suit}", 60).subsurface((0, 60, 60, 25))).count()

    assert bulk_below_the_waist(10) > 2 * bulk_below_the_waist(8)


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_sign_is_square_and_bold_with_no_background(suit):
    sign = pygame.image.load_sized_svg(SPRITES / "suits" / f"{suit}.svg", (14, 14))
    assert sign.get_size() == (14, 14)
    assert sign.get_at((0, 0)).a == 0
    assert pygame.mask.from_surface(sign).count() > 14 * 14 / 4


def test_a_contact_sheet_has_a_suit_to_a_row(tmp_path):
    sheets.main([str(tmp_path), "--widths", "40"])
    assert pygame.image.load(tmp_path / "napoletane-40.png").get_size() == (4 + 10 * 44, 4 + 4 * 70)


def test_no_two_horses_put_their_legs_alike():
    def legs(suit):
        card = pygame.transform.flip(artwork(f"9{suit}", 100), suit in "db", False)
        return pygame.mask.from_surface(card.subsurface((0, 125, 100, 18)))  # between stirrup and plinth

    for first, second in combinations(map(legs, "dcsb"), 2):
        assert first.overlap_area(second, (0, 0)) < 0.5 * max(first.count(), second.count())


@pytest.mark.parametrize("name", ["8b", "8s"])
def test_a_villain_stands_out_in_greyscale_and_in_a_fan(name):
    def lightness(folder, area):
        card = pygame.image.load_sized_svg(SPRITES / folder / f"{name}.svg", (60, 120))
        return pygame.transform.average_color(pygame.transform.grayscale(card), area)[0]

    for area in ((0, 0, 60, 99), (0, 0, 15, 99)):
        assert lightness("villains", area) < 0.75 * lightness("napoletane", area)
