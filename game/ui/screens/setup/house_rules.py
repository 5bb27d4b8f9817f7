"""The separate options of a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.catalogue import find_game
from game.locales import say, say_in
from game.rules import Options
from game.ui.games import rule_choices
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column, row
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import choice
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame

_MOST_LINES = 5  # with more options, the short ones go two to a line
_SHORT = 4  # values


def option_label(name: str, value: object, preset: str) -> str:
    if isinstance(value, bool):
        return say("common.yes" if value else "common.no")
    return str(value) if isinstance(value, int) else say_in(preset, f"options.{name}.{value}")


class HouseRules(Layer):
    """A value that the rules would refuse, with the other options and this many `seats`, cannot be chosen."""

    default = "button:done"

    def __init__(
        self, app: App, game: str, options: Options, change: Callable[[Options], object], *, seats: int = 4
    ) -> None:
        super().__init__(app)
        self._choices, self._options, self._change, self._seats = rule_choices(game), options, change, seats
        self._game = find_game(game)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        options = self._choices.house_options
        short = [name for name, values in options.items() if len(values) <= _SHORT and len(options) > _MOST_LINES]
        groups = [[name] for name in options if name not in short]
        groups += [short[place : place + 2] for place in range(0, len(short), 2)]
        room = frame(canvas, say("buttons.house_rules"), 1290 if short else 1240, min(740, 204 + 92 * len(groups)))
        for names, line in zip(groups, column(Box(*room.topleft, room.w, room.h - 72), len(groups), 8), strict=True):
            for name, cell in zip(names, row(line, len(names), 8), strict=True):
                yield from self._compose_option(canvas, name, cell, 300 if short else 400)
        yield from footer(room, [Action("done", self.back, theme.BRASS, "check")])

    def _compose_option(self, canvas: Canvas, name: str, cell: Box, width: float) -> Iterator[Control]:
        values, pointless = self._choices.house_options[name], name in self._choices.pointless(self._options)
        objections = [self._choices.objection(replace(self._options, **{name: value}), self._seats) for value in values]
        fixed, preset = objections.count("") <= 1, self._game.preset(self._options)
        canvas.slab(cell, theme.INSET, 12)
        words = Box(cell.x + 16, cell.y + (cell.h - 78) / 2 + 3, width, 30)
        ink = theme.FADED_INK if pointless or fixed else theme.INK
        canvas.text(say_in(preset, f"options.{name}.name"), words, 22, ink, "bold", "left")
        about = max(objections) if fixed else say_in(preset, f"options.{name}.about")
        canvas.text(about, Box(words.bottomleft, (width, 44)), 17, theme.FADED_INK, align="left", wrap=True, top=True)
        labels = {value: option_label(name, value, preset) for value in values}
        box = Box(words.right + 10, cell.centery - 26, cell.right - words.right - 22, 52)
        buttons = choice(name, box, labels, getattr(self._options, name), partial(self._set, name))
        for button, objection in zip(buttons, objections, strict=True):
            button.enabled, button.tip = not (pointless or fixed or objection), "" if fixed else objection
            yield button

    def _set(self, name: str, value: object) -> None:
        self._options = replace(self._options, **{name: value})
        self._change(self._options)
