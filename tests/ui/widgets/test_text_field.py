"""Typing, pasting and correcting a name."""

import pygame
import pytest


@pytest.fixture
def typing(sitting):
    sitting.click("button:tivitti", "button:name_0")
    sitting.type("Nicolo")
    return sitting


def name(sitting):
    return sitting.app.top.field.text


def test_letters_go_in_and_out_at_the_caret(typing):
    typing.key("backspace")
    typing.type("ò")
    typing.key("left", "left", "left")
    typing.type("c")
    assert name(typing) == "Niccolò"
    typing.key("home", "delete", "right", "backspace", "end")
    typing.type("!")
    assert name(typing) == "ccolò!"


def test_a_second_click_places_the_caret(typing):
    x, y, _, height = typing.probe["items"]["button:name_0"]["rect"]
    typing.click((x + 6, y + height // 2))
    typing.type("Zio ")
    assert name(typing) == "Zio Nicolo"


def test_an_arrow_past_the_end_leaves_the_field(typing):
    typing.key("right")
    assert typing.app.top.focused.name != "button:name_0"


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
@pytest.mark.parametrize(
    ("copied", "pasted"),
    [("E\u0300va\r\n", "Èva"), ("Zia\tRosa", "Zia Rosa"), ("x" * 10**6, "x" * 24), ("", "Nicolo")],
    ids=range(4),
)
def test_pasting_over_the_whole_name(typing, monkeypatch, mod, copied, pasted):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: copied)
    typing.key("a", "v", mod=mod)
    assert name(typing) == pasted


def test_a_full_name_loses_nothing_to_a_letter_in_its_middle(typing):
    typing.type("x" * 30)
    typing.key("home")
    typing.type("y")
    assert name(typing) == "Nicolo" + "x" * 18


def test_text_input_is_off_at_the_table(typing, monkeypatch):
    """An input method would swallow the call keys."""
    switched = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    typing.click("button:start")
    assert switched == ["off"]
    typing.key("escape")
    typing.click("button:peppa")
    assert switched == ["off", "on"]
