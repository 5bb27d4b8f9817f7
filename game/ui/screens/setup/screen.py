"""The new-game screen. It remembers each game's last table, and the family's own rules."""

from collections.abc import Iterator, Sequence

import pygame

from game.club.company import is_guest
from game.club.evening import EveningChanged, load_evening
from game.club.next_game import plan_evening, start_game
from game.locales import say
from game.locales.phrases import capitalised, explain
from game.phones import Party
from game.record import Record, Seat
from game.record.notation import rules_of
from game.rules import Options
from game.rules.errors import IllegalMove
from game.storage.tables import load_table, store_table
from game.ui.games import rule_choices
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.play.phone_marks import phones_button
from game.ui.screens.setup.rule_picker import RulePicker
from game.ui.screens.setup.seating import Seating
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import choice
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading

PHONES = Box(PAGE.right - 386, 32, 156, 52)


class Setup(Layer):
    """With `evening`, it seats an evening instead: a new one if that is empty, else the one with that id.

    `company` takes the place of whoever sat at the last table.
    """

    name = "new_game"
    default = "button:start"

    def __init__(self, app: App, game: str, evening: str | None = None, *, company: Sequence[Seat] = ()) -> None:
        super().__init__(app)
        self.game, self._choices, self._rules, self._evening = game, rule_choices(game), rules_of(game), evening
        tonight = load_evening(app.home) if evening else None
        self._mid_game = bool(tonight and tonight.under_way)
        last, ours = load_table(app.home, game), load_table(app.home, game, ours=True)
        options = last.options if last else self._rules.choose_options()
        if tonight and tonight.table.game == game:
            last, options = tonight.table, tonight.table.options
        elif evening is not None:
            options = self._choices.for_evening(options)
        seats = company or (tonight.everyone if tonight else last.seats if last else ())
        self.picker = RulePicker(app, game, options, ours.options if ours else None, evening=evening is not None)
        self.seating = Seating(app, game, seats, self._resized, taking_turns=evening is not None)
        self.picker.seats = self._size
        if last is None or len(last.seats) != self._size:
            self._resized()

    @property
    def options(self) -> Options:
        return self.picker.options

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        game = say(f"games.{self.game}.name")
        title = game if self._evening is None else say("evening.of", game=game)
        yield heading(canvas, title, self.back, until=PHONES.x - 14)
        how = Action("rules", self._read_rules, theme.SMOKE, "book", say("buttons.how_to_play"))
        yield how.button(Box(PAGE.right - 220, 32, 220, 52), 22)
        yield phones_button(self.app, PHONES)
        seats, rules = Box(PAGE.x, PAGE.y, 840, PAGE.h), Box(PAGE.right - 428, PAGE.y, 428, PAGE.h - 88)
        for panel, title, width in ((seats, "setup.how_many", 220), (rules, "setup.which_rules", rules.w - 44)):
            canvas.panel(panel)
            canvas.text(say(title), Box(panel.x + 22, panel.y + 14, width, 44), 28, theme.RED, "title", "left")
        yield from self._compose_seats(Box(seats.x + 20, seats.y + 68, seats.w - 40, seats.h - 132))
        foot = Box(seats.x + 22, seats.bottom - 60, seats.w - 44, 52)
        canvas.text(self._advice(), foot, 19, theme.FADED_INK, wrap=True)
        yield from self.picker.compose(canvas, Box(rules.x + 18, rules.y + 60, rules.w - 36, rules.h - 78))
        if self._choices.switch:
            yield from self._compose_switch(canvas, Box(rules.x + 18, rules.bottom - 150, rules.w - 36, 130))
        label = {None: "start", "": "begin_evening"}.get(self._evening, "done")
        start = Action("start", self._start, theme.BRASS, "play", say(f"buttons.{label}"))
        yield start.button(Box(rules.x, PAGE.bottom - 72, rules.w, 72), 32)

    def party(self) -> Party:
        seating = self.seating
        guests = frozenset(number for number, seat in enumerate(seating.seats) if is_guest(seat))
        room = not seating.full or seating.people < len(seating.seats)
        return Party(self.game, seating.seats, welcome=seating.welcome, guests=guests, has_room=room)

    def shortcut(self, key: int) -> bool:
        """Enter accepts a name, and goes on to the next person who has none."""
        if self._typing is None or key not in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return False
        self.seating.to_name = self.seating.next_guest(self._typing)
        self.focus.move_to(None)
        return True

    @property
    def _size(self) -> int:
        """Of the table. A larger company takes turns at it."""
        return min(len(self.seating.seats), self._rules.TABLE_SIZES[-1])

    @property
    def _typing(self) -> int | None:
        """The seat whose name is being typed."""
        name, _, number = (self.focus.name or "").rpartition("_")
        return int(number) if name == "button:name" else None

    def _compose_seats(self, box: Box) -> Iterator[Control]:
        wanted, self.seating.to_name = self.seating.to_name, None
        self.seating.give_faces(but=self._typing)
        for control in self.seating.compose(box):
            if control.name == f"button:name_{wanted}":
                self.focus.move_to(control)
            yield control

    def _compose_switch(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        name = self._choices.switch
        canvas.text(say(f"settings.{name}"), Box(box.x + 4, box.y, box.w, 44), 28, theme.RED, "title", "left")
        labels = {value: say(f"settings.{name}_{str(value).lower()}") for value in (False, True)}
        buttons, current = Box(box.x, box.y + 50, box.w, box.h - 50), getattr(self.app.settings, name)
        yield from choice(name, buttons, labels, current, lambda value: self.app.change(**{name: value}), 22)

    def _advice(self) -> str:
        seating = self.seating
        if self._typing is not None and seating.next_guest(self._typing) is not None:
            return say("setup.type_names")
        if self._mid_game:
            return say("evening.changes_mid_game")
        if len(seating.seats) > self._size:
            return say("setup.taking_turns", game=say(f"games.{self.game}.name"), most=self._size)
        if advice := self._choices.advice(self.options, self._size, self._evening is not None):
            return advice
        if seating.people > 1:
            on_phones = len(self.app.phones.lent) if self.app.phones else 0
            together = say(f"games.{self.game}.together") if seating.people - on_phones > 1 else ""
            return (seating.level and seating.describe_level()) or together
        return f"{seating.describe_level()} {say(f'games.{self.game}.alone')}".strip()

    def _resized(self) -> None:
        self.picker.fit(self._size)

    def _read_rules(self) -> None:
        self.app.routes.rules(self.game, self.options)

    def _start(self) -> None:
        app, problem = self.app, self.seating.problem()
        try:
            self._rules.start(self.options, self._size)
        except IllegalMove as refusal:
            problem = capitalised(explain(refusal)) + "."
        if problem:
            app.audio.play("refused")
            app.tell(problem)
            return
        self.seating.give_faces()
        seats = self.seating.seats
        if self.picker.is_ours:
            store_table(
                app.home, Record(self.game, self.picker.without_deals(self.options), seats[: self._size]), ours=True
            )
        if self._evening is None:
            app.routes.table(start_game(app.home, self.game, self.options, seats))
            return
        try:
            plan_evening(app.home, self.game, self.options, seats, self._evening)
        except EveningChanged:
            app.routes.evening()
            app.tell(say("evening.changed_elsewhere"))
        else:
            app.routes.evening()
