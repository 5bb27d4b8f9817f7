"""The new-game screen. It remembers each game's last table, and the family's own rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.locales import say
from game.locales.phrases import capitalised, explain
from game.record import HUMAN, Record
from game.record.record import rules_of
from game.rules.errors import IllegalMove
from game.storage.evening import seat_evening
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import PAGE, Action, heading
from game.ui.games import kit
from game.ui.geometry import Box, column, row
from game.ui.layer import Layer
from game.ui.opening import new_game
from game.ui.paint.canvas import Canvas
from game.ui.play.pause import open_rules
from game.ui.scenes.house_rules import HouseRules
from game.ui.scenes.seating import Seating
from game.ui.widgets.buttons import Button, chosen_material, stepper
from game.ui.widgets.control import Control

OURS = "ours"


class Setup(Layer):
    """With `evening`, it seats an evening instead: a new one if that is empty, else the one with that id."""

    name = "new_game"
    default = "button:start"

    def __init__(self, app: App, game: str, evening: str | None = None) -> None:
        super().__init__(app)
        self._game, self._kit, self._rules, self._evening = game, kit(game), rules_of(game), evening
        last = self._recall("evening" if evening else f"tables/{game}")
        ours = self._recall(f"tables/{game}-{OURS}")
        self._ours = ours.options if ours else None
        self.options = last.options if last else self._rules.choose_options(**next(iter(self._kit.rule_sets.values())))
        players = (HUMAN, *self._kit.levels)
        seats = [
            seat if seat.player in players else replace(seat, player=players[1])
            for seat in (last.seats if last else ())
        ]
        self.seating = Seating(app, game, [app.players.refresh(seat) for seat in seats], self._resized)
        if not last:
            self.seating.seat_first_table()
        if evening == "" and "stake" in self._kit.table_options:
            self.options = replace(self.options, stake=self.options.stake or 2)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        game = say(f"games.{self._game}.name")
        yield heading(canvas, game if self._evening is None else say("evening.of", game=game), self.back)
        how = Action("rules", self._read_rules, theme.SMOKE, "book", say("buttons.how_to_play"))
        yield how.button(Box(PAGE.right - 220, 32, 220, 52), 22)
        seats, rules = Box(PAGE.x, PAGE.y, 840, PAGE.h), Box(PAGE.right - 428, PAGE.y, 428, PAGE.h - 88)
        for panel, title in ((seats, "setup.who_plays"), (rules, "setup.which_rules")):
            canvas.panel(panel)
            canvas.text(say(title), Box(panel.x + 22, panel.y + 10, panel.w - 44, 44), 28, theme.RED, "title", "left")
        yield from self.seating.compose(canvas, Box(seats.x + 20, seats.y + 66, seats.w - 40, seats.h - 126))
        canvas.text(
            self._advice(), Box(seats.x + 22, seats.bottom - 58, seats.w - 44, 50), 19, theme.FADED_INK, wrap=True
        )
        yield from self._compose_rules(canvas, Box(rules.x + 18, rules.y + 60, rules.w - 36, rules.h - 78))
        label = say(
            "buttons.start" if self._evening is None else "buttons.done" if self._evening else "buttons.begin_evening"
        )
        yield Action("start", self._start, theme.BRASS, "play", label).button(
            Box(rules.x, PAGE.bottom - 72, rules.w, 72), 32
        )

    def _compose_rules(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        sets = self._rule_sets()
        named = [name for name in sets if name != OURS]
        if self._kit.table_options:
            cells = [*row(Box(*box.topleft, box.w, 170), len(named), 8), Box(box.x, box.y + 178, box.w, 60)]
        else:
            cells = column(Box(*box.topleft, box.w, min(box.h - 60, 124 * len(sets))), len(sets), 6)
        for (name, options), cell in zip(sets.items(), cells, strict=False):
            material = chosen_material(options == self.options)
            yield Button(
                f"rules_{name}", cell, partial(self._use, options), "", material, face=partial(self._paint_set, name)
            )
        top = cells[min(len(sets), len(cells)) - 1].bottom + 20
        for place, (name, values) in enumerate(self._kit.table_options.items()):
            line = Box(box.x, top + 72 * place, box.w, 56)
            canvas.text(say(f"options.{name}.name"), Box(line.x + 4, line.y, 220, 30), 23, face="bold", align="left")
            about = say(f"options.{name}.about")
            canvas.text(about, Box(line.x + 4, line.y + 30, 220, 26), 17, theme.FADED_INK, align="left")
            steps = Box(line.right - 160, line.y + 4, 160, 48)
            yield from stepper(canvas, name, steps, values, getattr(self.options, name), partial(self._set, name))
        if self._kit.house_options:
            house = Action("house_rules", self._open_house_rules, icon="settings")
            yield house.button(Box(box.x, box.bottom - 50, box.w, 50), 22)

    def _paint_set(self, name: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        tall = box.h > 100
        title = Box(box.x + 12, box.y + (12 if tall else box.h * 0.05), box.w - 24, 34 if tall else box.h * 0.48)
        canvas.text(
            say(f"rule_sets.{name}.name"),
            title,
            26 if tall else 23,
            material.ink,
            "title",
            "centre" if tall else "left",
        )
        about = Box(title.x, title.bottom, title.w, box.bottom - title.bottom - 6)
        base = say(f"rule_sets.{getattr(self._ours, 'preset', 'classic')}.name") if name == OURS else ""
        words = say(f"rule_sets.{name}.about", base=base)
        canvas.text(words, about, 19 if tall else 18, material.ink, align="centre" if tall else "left", wrap=tall)

    def _rule_sets(self) -> dict[str, Any]:
        """Each named set with the table's own options kept, then the family's if it is none of them."""
        kept = {name: getattr(self.options, name) for name in self._kit.table_options}
        sets = {name: self._rules.choose_options(**chosen, **kept) for name, chosen in self._kit.rule_sets.items()}
        if self.options not in sets.values():
            self._ours = self.options
        if self._ours and (ours := replace(self._ours, **kept)) not in sets.values():
            sets[OURS] = ours
        return sets

    def _advice(self) -> str:
        advice = self._kit.advice(self.options, len(self.seating.seats), self._evening is not None)
        several = sum(seat.person for seat in self.seating.seats) > 1
        return advice or say(f"games.{self._game}.{'together' if several else 'alone'}")

    def _recall(self, name: str) -> Record[Any] | None:
        table = self.app.home.read_record(name)
        return table if table and table.game == self._game else None

    def _resized(self) -> None:
        self.options = self._kit.fit_table(self.options, len(self.seating.seats))

    def _use(self, options: Any) -> None:
        self.options = options

    def _set(self, name: str, value: int) -> None:
        self.options = replace(self.options, **{name: value})

    def _read_rules(self) -> None:
        open_rules(self.app, self._game, self.options)

    def _open_house_rules(self) -> None:
        self.app.open(HouseRules(self.app, self._game, self.options, self._use))

    def _start(self) -> None:
        app, problem = self.app, self.seating.problem()
        try:
            self._rules.start(self.options, len(self.seating.seats))
        except IllegalMove as refusal:
            problem = capitalised(explain(refusal)) + "."
        if problem:
            app.audio.play("refused")
            app.tell(problem)
            return
        seats = [app.players.enrol(replace(seat, name=seat.name.strip())) for seat in self.seating.seats]
        table: Record[Any] = Record(self._game, self.options, seats)
        app.home.write_text(f"tables/{self._game}", table.text())
        if self._rule_sets().get(OURS) == self.options:
            app.home.write_text(f"tables/{self._game}-{OURS}", table.text())
        if self._evening is None:
            new_game(app, table)
            return
        from game.ui.scenes.evening import open_evening

        table.evening = self._evening
        seat_evening(app.home, table)
        open_evening(app)
