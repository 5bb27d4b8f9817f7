"""The settings. Each applies at once."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.locales import say
from game.rules.cards import card
from game.storage.settings import CHOICES
from game.ui import theme
from game.ui.dialogs import PAGE, heading
from game.ui.geometry import Box, column, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.widgets.buttons import Button, choice, chosen_material, stepper
from game.ui.widgets.control import Control

_PLAYING = ("language", "volume", "muted", "speed", "hold", "large_text", "reduced_motion", "speech", "fullscreen")
_LOOKS = ("corner_numbers", "four_colours", "clockwise")
_LABEL = 250


class SettingsScene(Layer):
    name = "settings"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.settings"), self.back)
        playing, looks = (_panel(canvas, box) for box in row(PAGE, 2, 18))
        for name, line in zip(_PLAYING, column(playing, len(_PLAYING), 14), strict=True):
            yield from self._compose_line(canvas, name, line)
        yield from self._compose_pictures(canvas, "cloth", Box(looks.x, looks.y, looks.w, 100))
        yield from self._compose_pictures(canvas, "back", Box(looks.x, looks.y + 112, looks.w, 132))
        for name, line in zip(_LOOKS, column(Box(looks.x, looks.y + 258, looks.w, 204), 3, 14), strict=True):
            yield from self._compose_line(canvas, name, line)
        sample = Box(looks.x, looks.y + 470, looks.w, looks.h - 470)
        canvas.slab(sample, theme.INSET)
        for code, cell in zip(("7d", "8s", "10b", "KD", "9C", "QS"), row(sample.inflate(-40, 0), 6), strict=True):
            canvas.card(card(code), cell.center, 72 if card(code).french else 61)

    def _compose_line(self, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
        box, current = _label(canvas, name, line), getattr(self.app.settings, name)
        box.inflate_ip(0, 48 - box.h)
        if name == "volume":
            yield from stepper(canvas, name, box, CHOICES[name], current, partial(self._set, name))
        else:
            values = CHOICES[name][::-1] if name == "muted" else CHOICES[name]
            labels = {value: _value_label(name, value) for value in values}
            yield from choice(name, box, labels, current, partial(self._set, name))

    def _compose_pictures(self, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
        canvas.text(say(f"settings.{name}"), Box(line.x, line.y, 130, line.h), 23, face="bold", align="left", wrap=True)
        cells = row(Box(line.x + 140, line.y, line.w - 140, line.h), len(CHOICES[name]), 8)
        for value, cell in zip(CHOICES[name], cells, strict=True):
            material = chosen_material(value == getattr(self.app.settings, name))
            face = partial(_paint_sample, name, value)
            yield Button(f"{name}_{value}", cell, partial(self._set, name, value), "", material, face=face)

    def _set(self, name: str, value: Any) -> None:
        self.app.change(**{name: value})
        if name in ("volume", "muted"):
            self.app.audio.play("place")


def _panel(canvas: Canvas, box: Box) -> Box:
    canvas.panel(box)
    return box.inflate(-48, -40)


def _label(canvas: Canvas, name: str, line: Box) -> Box:
    canvas.text(
        say(f"settings.{name}"), Box(*line.topleft, _LABEL - 10, line.h), 23, face="bold", align="left", wrap=True
    )
    return Box(line.x + _LABEL, line.y, line.w - _LABEL, line.h)


def _value_label(name: str, value: object) -> str:
    if name == "language":
        return say(f"languages.{value}")
    if isinstance(value, bool) and name != "clockwise":
        return say("common.yes" if value != (name == "muted") else "common.no")  # muted is shown as "Sound"
    return say(f"settings.{name}_{str(value).lower()}")


def _paint_sample(name: str, value: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    if name == "cloth":
        canvas.swatch(value, Box(box.x + 8, box.y + 8, box.w - 16, box.h - 38))
    else:
        canvas.card_back((box.centerx, box.y + 54), 55, design=value)
    canvas.text(
        say(f"settings.{name}_{value}"), Box(box.x + 4, box.bottom - 30, box.w - 8, 27), 18, material.ink, "bold"
    )
