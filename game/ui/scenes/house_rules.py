"""The separate options of a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.locales import say
from game.rules import Options
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import Action, footer, frame
from game.ui.games import kit
from game.ui.geometry import Box, column
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.widgets.buttons import choice
from game.ui.widgets.control import Control


def option_label(name: str, value: object) -> str:
    if isinstance(value, bool):
        return say("common.yes" if value else "common.no")
    return str(value) if isinstance(value, int) else say(f"options.{name}.{value}")


class HouseRules(Layer):
    default = "button:done"

    def __init__(self, app: App, game: str, options: Options, change: Callable[[Options], object]) -> None:
        super().__init__(app)
        self._kit, self._options, self._change = kit(game), options, change

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("buttons.house_rules"), 1240, 204 + 92 * len(self._kit.house_options))
        lines = column(Box(*room.topleft, room.w, room.h - 72), len(self._kit.house_options), 8)
        for (name, values), line in zip(self._kit.house_options.items(), lines, strict=True):
            canvas.slab(line, theme.INSET, 12)
            words = Box(line.x + 16, line.y + 12, 400, 32)
            canvas.text(say(f"options.{name}.name"), words, 23, face="bold", align="left")
            about = Box(words.x, words.bottom, words.w, line.h - 48)
            canvas.text(say(f"options.{name}.about"), about, 18, theme.FADED_INK, align="left", wrap=True, top=True)
            labels = {value: option_label(name, value) for value in values}
            box = Box(line.x + 430, line.centery - 26, line.w - 444, 52)
            for button in choice(name, box, labels, getattr(self._options, name), partial(self._set, name)):
                button.enabled = name not in self._kit.moot(self._options)
                yield button
        yield from footer(room, [Action("done", self.back, theme.BRASS, "check")])

    def _set(self, name: str, value: object) -> None:
        self._options = replace(self._options, **{name: value})
        self._change(self._options)
