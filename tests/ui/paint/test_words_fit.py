"""No sentence of ours is cut short, in either language or text size, and no name can break a screen."""

import pygame
import pytest

from game.ui.paint import text
from tests.ui.every_screen import visit_every_screen
from tests.ui.sitting import Sitting, shared_window

pytestmark = pytest.mark.usefixtures("flat_cards")


@pytest.mark.parametrize(("language", "large_text"), [("it", False), ("it", True), ("en", True)])
def test_nothing_is_cut_short(tmp_path, monkeypatch, language, large_text):
    fit, results = text.fit, []
    monkeypatch.setattr(text, "fit", lambda *arguments: results.append(fit(*arguments)) or results[-1])
    text.render.cache_clear()
    visit_every_screen(Sitting(tmp_path, language=language, large_text=large_text))
    assert len(results) > 300
    assert [fitted.lines for fitted in results if fitted.cut] == []
    assert [fitted.lines for fitted in results if fitted.size < 12] == []


@pytest.mark.parametrize("name", ["A" * 500, "a b " * 200, "😀运城", "\x00\n\t", "", "\u200b", "{0} %s <b>"])
@pytest.mark.parametrize("wrap", [False, True])
def test_any_name_stays_inside_its_box(name, wrap):
    shared_window()
    assert text.render(name, "bold", 22, (0, 0, 0), (120, 60), "centre", wrap).width <= 120


def drawn(name):
    shared_window()
    picture = text.render(name, "bold", 22, (0, 0, 0), (400, 60), "left", False)
    return picture.size, pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("stranger", ["😀", "❤\ufe0f", "\u0378", "\U000f0000"])
def test_a_sign_that_no_font_has_is_left_undrawn(stranger):
    assert drawn(f"Anna{stranger}") == drawn("Anna")


def test_arabic_is_joined_up_in_a_font_of_the_system():
    shared_window()
    if not pygame.font.match_font("dejavusans,segoeui,geezapro,notosansarabic"):
        pytest.skip("needs a system font with Arabic")
    assert drawn("محمد") != drawn("سعاد"), "four boxes would look alike"
    assert 0 < text.width("محمد", "bold", 22) < sum(text.width(letter, "bold", 22) for letter in "محمد")


def test_without_such_a_font_it_is_left_undrawn(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda name: None)
    assert drawn("Aliعلي") == drawn("Ali")
