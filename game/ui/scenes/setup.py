"""The new-game screen. It remembers each game's last table, and the family's own rules."""

from collections.abc import Iterator
from dataclasses import replace

from game.locales import say
from game.locales.phrases import capitalised, explain
from game.record import AnyRecord, Record
from game.record.record import rules_of
from game.rules import Options
from game.rules.errors import IllegalMove
from game.storage.evening import seat_evening
from game.ui import theme
from game.ui._routes import follow
from game.ui.app import App
from game.ui.dialogs import PAGE, Action, heading
from game.ui.games import EVENING_STAKE as EVENING_STAKE
from game.ui.games import kit
from game.ui.geometry import Box
from game.ui.layer import Layer
from game.ui.opening import new_game
from game.ui.paint.canvas import Canvas
from game.ui.play.pause import open_rules
from game.ui.scenes.rule_picker import OURS, RulePicker
from game.ui.scenes.seating import Seating
from game.ui.widgets.control import Control


class Setup(Layer):
    """With `evening`, it seats an evening instead: a new one if that is empty, else the one with that id."""

    name = "new_game"
    default = "button:start"

    def __init__(self, app: App, game: str, evening: str | None = None) -> None:
        super().__init__(app)
        self._game, self._kit, self._rules, self._evening = game, kit(game), rules_of(game), evening
        last = self._recall("evening" if evening else f"tables/{game}")
        ours = self._recall(f"tables/{game}-{OURS}")
        options = last.options if last else self._rules.choose_options()
        if evening == "":
            options = self._kit.for_evening(options)
        self.picker = RulePicker(app, game, options, ours.options if ours else None)
        self.seating = Seating(app, game, last.seats if last else (), self._resized)
        self.picker.seats = len(self.seating.seats)

    @property
    def options(self) -> Options:
        return self.picker.options

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        game = say(f"games.{self._game}.name")
        yield heading(canvas, game if self._evening is None else say("evening.of", game=game), self.back)
        how = Action("rules", self._read_rules, theme.SMOKE, "book", say("buttons.how_to_play"))
        yield how.button(Box(PAGE.right - 220, 32, 220, 52), 22)
        seats, rules = Box(PAGE.x, PAGE.y, 840, PAGE.h), Box(PAGE.right - 428, PAGE.y, 428, PAGE.h - 88)
        for panel, title in ((seats, "setup.who_plays"), (rules, "setup.which_rules")):
            canvas.panel(panel)
            canvas.text(say(title), Box(panel.x + 22, panel.y + 10, panel.w - 44, 44), 28, theme.RED, "title", "left")
        yield from self.seating.compose(Box(seats.x + 20, seats.y + 66, seats.w - 40, seats.h - 126))
        foot = Box(seats.x + 22, seats.bottom - 58, seats.w - 44, 50)
        canvas.text(self._advice(), foot, 19, theme.FADED_INK, wrap=True)
        yield from self.picker.compose(canvas, Box(rules.x + 18, rules.y + 60, rules.w - 36, rules.h - 78))
        label = {None: "start", "": "begin_evening"}.get(self._evening, "done")
        start = Action("start", self._start, theme.BRASS, "play", say(f"buttons.{label}"))
        yield start.button(Box(rules.x, PAGE.bottom - 72, rules.w, 72), 32)

    def _advice(self) -> str:
        advice = self._kit.advice(self.options, len(self.seating.seats), self._evening is not None)
        several = sum(seat.person for seat in self.seating.seats) > 1
        return advice or say(f"games.{self._game}.{'together' if several else 'alone'}")

    def _recall(self, name: str) -> AnyRecord | None:
        table = self.app.home.read_record(name)
        return table if table and table.game == self._game else None

    def _resized(self) -> None:
        self.picker.fit(len(self.seating.seats))

    def _read_rules(self) -> None:
        open_rules(self.app, self._game, self.options)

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
        table: AnyRecord = Record(self._game, self.options, seats)
        app.home.write_text(f"tables/{self._game}", table.text())
        if self.picker.is_ours:
            app.home.write_text(f"tables/{self._game}-{OURS}", table.text())
        if self._evening is None:
            new_game(app, table)
            return
        table.evening = self._evening
        seat_evening(app.home, table)
        app.go()
        follow(app, "evening")
