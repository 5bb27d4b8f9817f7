"""The settings, on three tabs. Each applies at once."""

from collections.abc import Callable, Iterator
from functools import partial

from game.locales import say
from game.rules.cards import card
from game.storage.settings import CHOICES
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import MIDDLE, Box, around, row
from game.ui.screens.licences import Licences
from game.ui.screens.looks import Looks
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import choice, stepper
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading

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


def _deck(codes: str, app: App, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
    """Buttons, beside the cards that they change."""
    for code, cell in zip(codes.split(), row(Box(line.right - _CONTROLS - 194, line.y, 170, line.h), 3), strict=True):
        canvas.card(card(code), cell.center, 50 if card(code).french else 45)
    return _buttons(app, canvas, name, line)


# A row's words are `settings.NAME`, `settings.about.NAME` and `settings.NAME_VALUE` in the catalogues.
# A row of pictures is composed by `Looks`.
_TABS: dict[str, dict[str, _Row | None]] = {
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
        "cloth": None,
        "back": None,
        "corner_numbers": partial(_deck, "7d 8s 10b"),
        "four_colours": partial(_deck, "KD 9C QS"),
    },
}


class SettingsScene(Layer):
    name = "settings"
    _tab = "general"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._looks = Looks(app)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.settings"), self.back)
        canvas.panel(PAGE)
        tabs = {tab: say(f"settings.tab.{tab}") for tab in _TABS}
        yield from choice("tab", around((MIDDLE, PAGE.y + 46), 780, 52), tabs, self._tab, self._turn_to, 23)
        rows = _TABS[self._tab]
        room = Box(PAGE.x + 24, PAGE.y + 88, PAGE.w - 48, PAGE.h - 102)
        shares = [1 if compose else _PICTURE_ROW for compose in rows.values()]
        unit, top = min(_TALLEST_ROW, room.h / sum(shares)), room.y
        for (name, compose), share in zip(rows.items(), shares, strict=True):
            line = Box(room.x, top, room.w, unit * share - 6)
            canvas.slab(line, theme.INSET)
            yield from compose(self.app, canvas, name, line) if compose else self._looks.compose(canvas, name, line)
            top += unit * share
        licences = Action("licences", lambda: self.app.open(Licences(self.app)), theme.SMOKE, "sheet")
        yield licences.button(Box(PAGE.right - 170, 32, 170, 52), 22)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
