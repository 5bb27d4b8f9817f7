"""The settings, on three tabs. Each applies at once."""

from collections.abc import Callable, Iterator
from functools import partial

from game.club.tour import Reward
from game.locales import say
from game.rules.cards import card
from game.storage.settings import CHOICES
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import MIDDLE, Box, around, row
from game.ui.screens.licences import Licences
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, choice, chosen_material, stepper
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading
from game.ui.widgets.rewards import how_to_earn, paint_lock, still_locked

_Row = Callable[[App, Canvas, str, Box], Iterator[Control]]

_CONTROLS = 540  # the width of a row's buttons
_TALLEST_ROW = 92
_PICTURE_ROW = 1.75  # times the height of the others


def _set(app: App, name: str, value: object) -> None:
    app.change(**{name: value})
    if name in ("volume", "muted"):
        app.audio.play("place")


def _label(canvas: Canvas, name: str, line: Box) -> Box:
    """Paint what the setting is called and what it does. Returns the room for its buttons."""
    words = Box(line.x + 20, line.centery - 29, line.w - _CONTROLS - 50, 31)
    canvas.text(say(f"settings.{name}"), words, 24, face="bold", align="left")
    canvas.text(say(f"settings.about.{name}"), Box(words.bottomleft, (words.w, 26)), 19, theme.FADED_INK, align="left")
    return Box(line.right - _CONTROLS - 14, line.centery - 24, _CONTROLS, 48)


def _buttons(app: App, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
    values = CHOICES[name][::-1] if name == "muted" else CHOICES[name]
    labels = {value: _value_label(name, value) for value in values}
    return choice(name, _label(canvas, name, line), labels, getattr(app.settings, name), partial(_set, app, name))


def _value_label(name: str, value: object) -> str:
    if name == "language":
        return say(f"languages.{value}")
    if isinstance(value, bool) and name != "clockwise":
        return say("common.yes" if value != (name == "muted") else "common.no")  # muted is shown as "Sound"
    return say(f"settings.{name}_{str(value).lower()}")


def _number(app: App, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
    box = _label(canvas, name, line).inflate(-_CONTROLS / 2, 0)
    return stepper(canvas, name, box, CHOICES[name], getattr(app.settings, name), partial(_set, app, name))


def _pictures(app: App, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
    canvas.text(
        say(f"settings.{name}"), Box(line.x + 20, line.y, 140, line.h), 24, face="bold", align="left", wrap=True
    )
    values = CHOICES[name]
    locked = still_locked(app.home)
    width = min(line.w - 184, 176 * len(values))
    cells = row(Box(line.right - 14 - width, line.y + 10, width, line.h - 20), len(values), 8)
    for value, cell in zip(values, cells, strict=True):
        chosen = value == getattr(app.settings, name)
        to_earn = None if chosen else locked.get(value)
        press = partial(app.tell, how_to_earn(to_earn)) if to_earn else partial(_set, app, name, value)
        face = partial(_paint_sample, name, value, to_earn)
        yield Button(f"{name}_{value}", cell, press, "", chosen_material(chosen), face=face)


def _paint_sample(
    name: str, value: str, to_earn: Reward | None, canvas: Canvas, box: Box, material: theme.Material
) -> None:
    picture = Box(box.x + 8, box.y + 8, box.w - 16, box.h - 38)
    if name == "cloth":
        canvas.swatch(value, picture)
    else:
        canvas.card_back(picture.center, picture.h / 1.65, design=value)
    if to_earn:
        paint_lock(canvas, picture, to_earn)
    canvas.text(
        say(f"settings.{name}_{value}"), Box(box.x + 4, box.bottom - 30, box.w - 8, 27), 18, material.ink, "bold"
    )


def _deck(codes: str, app: App, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
    """Buttons, beside the cards that they change."""
    for code, cell in zip(codes.split(), row(Box(line.right - _CONTROLS - 194, line.y, 170, line.h), 3), strict=True):
        canvas.card(card(code), cell.center, 50 if card(code).french else 45)
    return _buttons(app, canvas, name, line)


# A row's words are `settings.NAME`, `settings.about.NAME` and `settings.NAME_VALUE` in the catalogues.
_TABS: dict[str, dict[str, _Row]] = {
    "general": {
        "language": _buttons,
        "muted": _buttons,
        "volume": _number,
        "large_text": _buttons,
        "reduced_motion": _buttons,
        "fullscreen": _buttons,
    },
    "playing": {
        "speed": _buttons,
        "hold": _buttons,
        "wait_for_slowest": _buttons,
        "speech": _buttons,
        "auto_play": _buttons,
        "clockwise": _buttons,
    },
    "looks": {
        "cloth": _pictures,
        "back": _pictures,
        "corner_numbers": partial(_deck, "7d 8s 10b"),
        "four_colours": partial(_deck, "KD 9C QS"),
    },
}


class SettingsScene(Layer):
    name = "settings"
    _tab = "general"

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.settings"), self.back)
        canvas.panel(PAGE)
        tabs = {tab: say(f"settings.tab.{tab}") for tab in _TABS}
        yield from choice("tab", around((MIDDLE, PAGE.y + 46), 780, 52), tabs, self._tab, self._turn_to, 23)
        rows = _TABS[self._tab]
        room = Box(PAGE.x + 24, PAGE.y + 88, PAGE.w - 48, PAGE.h - 102)
        shares = [_PICTURE_ROW if compose is _pictures else 1 for compose in rows.values()]
        unit, top = min(_TALLEST_ROW, room.h / sum(shares)), room.y
        for (name, compose), share in zip(rows.items(), shares, strict=True):
            line = Box(room.x, top, room.w, unit * share - 6)
            canvas.slab(line, theme.INSET)
            yield from compose(self.app, canvas, name, line)
            top += unit * share
        licences = Action("licences", lambda: self.app.open(Licences(self.app)), theme.SMOKE, "sheet")
        yield licences.button(Box(PAGE.right - 170, 32, 170, 52), 22)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
