"""Which rules a new table plays by: the panel on the right of the new-game screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.catalogue import find_game
from game.locales import say
from game.record.notation import rules_of
from game.rules import Options
from game.ui.games import rule_choices
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column, row
from game.ui.paint.text import Align
from game.ui.screens.setup.house_rules import HouseRules
from game.ui.shell.layer import App
from game.ui.widgets.buttons import Button, chosen_material, stepper
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action

OURS = "ours"


class RulePicker:
    """`ours` is the family's own combination, if they have one. It is offered beside the named sets."""

    def __init__(self, app: App, game: str, options: Options, ours: Options | None, *, evening: bool) -> None:
        self._app, self._game, self._choices = app, game, rule_choices(game)
        self._ours = ours
        self._deals = self._choices.deals if evening else ()
        self.seats = len(find_game(game).opponents) + 1
        self.use(options if evening else self.without_deals(options))

    @property
    def is_ours(self) -> bool:
        return self.options not in self._named_sets().values()

    def without_deals(self, options: Options) -> Options:
        """Only an evening cuts a match short."""
        return _with(options, "deals", None) if self._choices.deals else options

    def use(self, options: Options) -> None:
        self.options = options
        if self.is_ours:
            self._ours = options

    def fit(self, seats: int) -> None:
        self.seats = seats
        self.use(self._choices.fit_table(self.options, seats))

    def compose(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        sets = self._named_sets()
        side_by_side = row(Box(*box.topleft, box.w, 170), len(sets), 8)
        if self._ours and (ours := replace(self._ours, **self._table_options())) not in sets.values():
            sets[OURS] = ours
        if self._choices.table_options:
            cells = [*side_by_side, Box(box.x, box.y + 178, box.w, 60)][: len(sets)]
        else:
            cells = column(
                Box(*box.topleft, box.w, min(box.h - (116 if self._deals else 60), 124 * len(sets))), len(sets), 5
            )
        for (name, options), cell in zip(sets.items(), cells, strict=True):
            objection, use = self._choices.objection(options, self.seats), partial(self.use, options)
            material, face = chosen_material(options == self.options), partial(self._paint_set, name, objection)
            yield Button(f"rules_{name}", cell, use, material=material, face=face, enabled=not objection)
        for place, name in enumerate(self._choices.table_options):
            yield from self._compose_option(canvas, name, Box(box.x, cells[-1].bottom + 16 + 80 * place, box.w, 56))
        if self._choices.house_options:
            house = Action("house_rules", self._open_house_rules, icon="settings")
            yield house.button(
                Box(box.x, box.bottom - 110, box.w, 42) if self._deals else Box(box.x, box.bottom - 50, box.w, 50), 22
            )
        if self._deals:
            yield from self._compose_lengths(Box(box.x, box.bottom - 58, box.w, 60))

    def _compose_lengths(self, line: Box) -> Iterator[Control]:
        for deals, cell in zip([*self._deals, None], row(line, len(self._deals) + 1, 5), strict=True):
            options = _with(self.options, "deals", deals)
            title = say("evening.deals", count=deals) if deals else say("evening.whole_match")
            face = partial(_paint_length, title, self._choices.minutes(options, self.seats))
            material = chosen_material(options == self.options)
            yield Button(f"deals_{deals or 'all'}", cell, partial(self.use, options), "", material, face=face)

    def _compose_option(self, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
        words = Box(line.x + 4, line.y, 220, 28)
        canvas.text(say(f"options.{name}.name"), words, 23, face="bold", align="left")
        about = Box(words.bottomleft, (words.w, 44))
        canvas.text(say(f"options.{name}.about"), about, 17, theme.FADED_INK, align="left", wrap=True, top=True)
        box, values = Box(line.right - 160, line.y + 4, 160, 48), self._choices.table_options[name]
        yield from stepper(canvas, name, box, values, getattr(self.options, name), partial(self._set, name))

    def _paint_set(self, name: str, objection: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        tall = box.h > 100
        align: Align = "centre" if tall else "left"
        title = Box(box.x + 12, box.y + (12 if tall else box.h * 0.05), box.w - 24, 34 if tall else box.h * 0.48)
        canvas.text(say(f"rule_sets.{name}.name"), title, 26 if tall else 23, material.ink, "title", align)
        base = (self._ours and find_game(self._game).preset(self._ours)) or next(iter(self._choices.rule_sets))
        words = objection or say(f"rule_sets.{name}.about", base=say(f"rule_sets.{base}.name"))
        about = Box(title.x, title.bottom, title.w, box.bottom - title.bottom - 6)
        canvas.text(words, about, 19 if tall else 18, material.ink, align=align, wrap=tall)

    def _table_options(self) -> dict[str, object]:
        """Such as the number of decks, which choosing a rule set leaves alone."""
        names = [*self._choices.table_options, *["deals"] * bool(self._choices.deals)]
        return {name: getattr(self.options, name) for name in names}

    def _named_sets(self) -> dict[str, Options]:
        choose = rules_of(self._game).choose_options
        return {name: choose(**chosen, **self._table_options()) for name, chosen in self._choices.rule_sets.items()}

    def _set(self, name: str, value: object) -> None:
        self.use(_with(self.options, name, value))

    def _open_house_rules(self) -> None:
        self._app.open(HouseRules(self._app, self._game, self.options, self.use, seats=self.seats))


def _with(options: Options, name: str, value: object) -> Options:
    return replace(options, **{name: value})


def _paint_length(title: str, minutes: int, canvas: Canvas, box: Box, material: theme.Material) -> None:
    about = say("evening.minutes", count=minutes if minutes < 10 else 5 * round(minutes / 5))
    canvas.text(title, Box(box.x + 3, box.y + 4, box.w - 6, 29), 22, material.ink, "bold")
    canvas.text(about, Box(box.x + 3, box.y + 32, box.w - 6, 24), 18, material.ink)
