"""One way in which the worse move goes wrong, played out trick by trick."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.bots.peppa.advice import Hint
from game.bots.peppa.advice.grounds import differing
from game.locales import say, say_in
from game.locales.phrases import card_name, listed, signed
from game.record import Seat
from game.rules.peppa import Trick, View
from game.rules.peppa.scoring import cappotto_maker, deal_scores, points_taken
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, around, column, row
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, frame

_A_CARD = 0.22  # seconds
_A_TRICK = 0.6
_NAMES = 190
_WIDEST_TRICK = 136
_OWN_ROW = theme.flat((*theme.GOLD, 70))


def show_me(app: App, view: View, hint: Hint, seats: Sequence[Seat]) -> Action:
    return Action("show_me", lambda: app.open(ExampleLayer(app, view, hint, seats)), theme.ENAMEL, "eye")


class ExampleLayer(Layer):
    default = "button:close"
    _laid, _wait = 0, 0.0  # cards, and seconds until the next

    def __init__(self, app: App, view: View, hint: Hint, seats: Sequence[Seat]) -> None:
        super().__init__(app)
        assert hint.example and hint.other
        self._view, self._seats = view, seats
        self._lines = {"worse": hint.example.worse, "better": hint.example.better}
        self._cards = dict(zip(("better", "worse"), differing(hint.move, hint.other), strict=True))
        self._start("worse")

    @property
    def ready(self) -> bool:
        return self._laid == len(self._tricks) * self._view.seats

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if not self.ready and self._wait <= 0:
            self._laid += 1
            self._wait = _A_CARD if self._laid % self._view.seats else _A_TRICK
            self.app.audio.play("place")
            self.refresh()

    def click_elsewhere(self) -> None:
        self._laid = len(self._tricks) * self._view.seats
        self.refresh()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room, view = frame(canvas, say("example.title"), 1310, 730), self._view
        canvas.text(say("example.made_up"), Box(room.x, room.y - 10, room.w, 28), 20, theme.FADED_INK)
        self._paint_tricks(canvas, Box(room.x, room.y + 24, room.w, room.h - 134))
        if self.ready:
            canvas.text(self._result(), Box(room.x, room.bottom - 106, room.w, 44), 26, theme.RED, "bold")
        strip = Box(room.x, room.bottom - 56, room.w - 234, 56)
        for line, cell in zip(self._lines, row(strip, 2, 14), strict=True):
            label = say(f"example.{view.phase}", cards=listed([*map(card_name, self._cards[line])]))
            yield Button(line, cell, partial(self._start, line), label, chosen_material(line == self._line), "play")
        yield Action("close", self.back, theme.BRASS).button(Box(room.right - 220, strip.y, 220, strip.h))

    def _start(self, line: str) -> None:
        """The tricks are shown as far as the last that scores."""
        rules, tricks = self._view.rules, self._lines[line]
        scoring = [place for place, trick in enumerate(tricks) if any(points_taken(rules, [trick]))]
        self._line, self._tricks = line, tricks[: max(scoring, default=0) + 1]
        self._laid, self._wait = len(self._view.trick.cards), _A_TRICK
        if self.app.settings.reduced_motion:
            self.click_elsewhere()
        self.refresh()

    def _paint_tricks(self, canvas: Canvas, box: Box) -> None:
        view = self._view
        lines = column(Box(box.x, box.y + 26, box.w, box.h - 26), view.seats, 2)
        for seat, line in enumerate(lines):
            canvas.slab(line, _OWN_ROW if seat == view.seat else theme.INSET, 10)
            canvas.portrait(self._seats[seat].portrait, (line.x + 32, line.centery), 52)
            canvas.text(
                self._seats[seat].name, Box(line.x + 64, line.y, _NAMES - 68, line.h), 21, face="bold", align="left"
            )
        step = min(_WIDEST_TRICK, (box.w - _NAMES - 8) / len(self._tricks))
        width = min(step - 16, (lines[0].h - 8) / aspect(view.rules.peppa.french))
        for place, trick in enumerate(self._tricks):
            x, laid = box.x + _NAMES + (place + 0.5) * step, self._laid - place * view.seats
            number = say("review.trick", number=len(view.tricks) + place + 1)
            canvas.text(number, around((x, box.y + 12), step - 4, 24), 17, theme.FADED_INK, "bold")
            for seat, card in trick.plays()[: max(0, laid)]:
                canvas.card(card, (x, lines[seat].centery), width, villain=card == view.rules.peppa)
            if laid > 0:
                canvas.wedge((x - width / 2 - 7, lines[trick.leader].centery), 16, 0, theme.BLUE)
            if laid >= view.seats:
                self._paint_taker(canvas, trick, (x + width / 2 - 12, lines[trick.taker(view.rules)].bottom - 17))

    def _paint_taker(self, canvas: Canvas, trick: Trick, centre: tuple[float, float]) -> None:
        rules = self._view.rules
        points = points_taken(rules, [trick])[trick.taker(rules)]
        hurts = points < 0 if rules.high_wins else points > 0
        material, disc = theme.LACQUER if hurts else theme.BRASS, around(centre, 40 if points else 30, 30)
        canvas.slab(disc, material, 15)
        if points:
            canvas.text(signed(points), disc.inflate(-4, 0), 21, material.ink, "black")
        else:
            canvas.icon("crown", centre, 20, material.ink)

    def _result(self) -> str:
        view, tricks = self._view, (*self._view.tricks, *self._lines[self._line])
        points, maker = deal_scores(view.rules, tricks)[view.seat], cappotto_maker(view.rules, tricks)
        score = say("example.scores", name=self._seats[view.seat].name, count=points, points=signed(points))
        if maker is None:
            return score
        return f"{say_in(view.options.preset, 'example.cappotto', name=self._seats[maker].name)} {score}"
