"""Occhio di lince on screen: the rules, the minute, and the score."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

import pygame

from game.club.drill import SECONDS, STARS_AT, Drill
from game.locales import say, say_all
from game.rules.cards import NEAPOLITAN, cards
from game.rules.tivitti import FAULTS
from game.storage.drills import load_scores, store_score
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import MIDDLE, Box, around, row
from game.ui.screens.solo import drill_table
from game.ui.screens.solo.who import current_player, player_button, seated
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, heading

_PANEL = around((MIDDLE, 414), 960, 600)
_KEYS = {pygame.K_RIGHT: True, pygame.K_LEFT: False, pygame.K_SPACE: False}
_EXAMPLES = {"centre_first": "3d 2d", "faceup_first": "5c 4s", "kept_playable": "7b 6c"}  # a card, and where it fits
_LAST_SECONDS = 5
_DEAF = 0.8  # seconds after time is up, so that a late answer does not start the next round
_ROUNDS_SHOWN = 12


class DrillScene(Layer):
    name = "drill"

    def __init__(self, app: App, fault: str = "") -> None:
        super().__init__(app)
        self._fault = fault  # to practise by itself. Such a round is easier, so its score is not kept
        self.drill: Drill | None = None
        self._confetti: Confetti | None = None
        self._ordered = False
        self._over_for = 0.0
        self.resume()

    @property
    def _running(self) -> Drill | None:
        return self.drill if self.drill and self.drill.phase != "over" else None

    @property
    def ready(self) -> bool:
        return self.drill is None or self.drill.phase == "asking" or self._over_for >= _DEAF

    @property
    def idle(self) -> bool:
        return self.ready and not self._running

    def resume(self) -> None:
        player = current_player(self.app)
        if self.drill and not self._running and player.profile != self._profile:
            self.drill = None  # that score was someone else's
        self._profile: str = player.profile
        self._scores = [] if self._fault else load_scores(self.app.home, player.profile)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        if not self._ordered:
            self._ordered = True
            canvas.order_cards(NEAPOLITAN, [drill_table.CARD])
        if drill := self._running:
            self.default = ""
            yield from self._compose_round(canvas, drill)
            return
        yield heading(canvas, say("buttons.drill"), self.back)
        yield player_button(self.app)
        canvas.panel(_PANEL)
        canvas.tiles(Box(_PANEL.x + 20, _PANEL.y + 14, _PANEL.w - 40, 20))
        room = Box(_PANEL.x + 32, _PANEL.y + 48, _PANEL.w - 64, _PANEL.h - 72)
        self._paint_score(canvas, room, self.drill) if self.drill else self._paint_rules(canvas, room)
        self.default = "button:start"
        label = say("buttons.try_again" if self.drill else "buttons.go")
        yield from footer(room, [Action("start", self._start, theme.BRASS, "play", label)])

    def draw(self, canvas: Canvas) -> None:
        if drill := self._running:
            drill_table.paint_play(canvas, drill)
            colour = theme.LACQUER if drill.left <= _LAST_SECONDS else theme.BRASS
            _paint_bar(canvas, around((MIDDLE, 58), 700, 22), drill.left / SECONDS, colour)
            canvas.text(str(math.ceil(drill.left)), Box(MIDDLE - 430, 32, 66, 52), 34, theme.CREAM, "black", "right")
            if drill.phase == "asking":
                _paint_bar(canvas, around((MIDDLE, 612), 420, 14), 1 - drill.in_phase / drill.limit, theme.IVORY)

    def draw_over(self, canvas: Canvas) -> None:
        if self._confetti and self is self.app.top:
            self._confetti.draw(canvas)

    def update(self, seconds: float) -> None:
        if self._confetti and not self._confetti.over:
            self._confetti.age += seconds
            self.app.redraw()
        if not (drill := self._running):
            self._over_for += seconds
            return
        phase, second = drill.phase, math.ceil(drill.left)
        drill.tick(seconds)
        self.app.redraw()
        if drill.phase != phase:
            self._react(drill)
        elif math.ceil(drill.left) < second <= _LAST_SECONDS + 1:
            self.app.audio.play("tick")

    def shortcut(self, key: int) -> bool:
        if self._running and key in _KEYS:
            self._answer(_KEYS[key])
            return True
        return bool(self.drill and not self._running and not self.ready)

    def _start(self) -> None:
        if self.ready:
            self._profile = seated(self.app).profile
            self.drill, self._confetti, self._over_for = Drill(Random(), self._fault), None, 0.0
            self.app.input.by_keyboard = False  # the arrows answer now, and move no focus
            self.app.hush()

    def _answer(self, is_right: bool) -> None:
        if (drill := self._running) and drill.phase == "asking":
            drill.answer(is_right)
            self._react(drill)

    def _react(self, drill: Drill) -> None:
        self.refresh()
        if sound := {"right": "right", "missed": "wrong", "asking": "place", "over": "time_up"}.get(drill.phase):
            self.app.audio.play(sound)
        if drill.phase == "over":
            if not self._fault:
                store_score(self.app.home, self._profile, drill.score)
            self._scores.append(drill.score)
            if self._is_best() and not self.app.settings.reduced_motion:
                self._confetti = Confetti()

    def _is_best(self) -> bool:
        """A first round has nothing to beat, so it needs a star."""
        return not self._fault and self._scores[-1] > max(self._scores[:-1], default=STARS_AT[0] - 1)

    def _compose_round(self, canvas: Canvas, drill: Drill) -> Iterator[Control]:
        yield Action("back", self.back, theme.SMOKE, "back").button(Box(40, 32, 170, 52), 22)
        drill_table.paint_table(canvas, drill.play)
        score = Box(1156, 28, 170, 132)
        canvas.panel(score, {"right": theme.FIR, "missed": theme.LACQUER}.get(drill.phase, theme.NIGHT), 16)
        canvas.text(str(drill.score), Box(score.x, score.y + 6, score.w, 84), 72, theme.CREAM, "black")
        best = say("report.best", figure=max(self._scores)) if self._scores else say("drill.points", count=drill.score)
        canvas.text(best, Box(score.x + 8, score.y + 90, score.w - 16, 30), 20, theme.CREAM)
        if drill.phase == "missed":
            words = drill_table.correction(drill)
            note = around((MIDDLE, 610), min(1200, canvas.text_width(words, 24, "bold") + 48), 46)
            canvas.panel(note, theme.NIGHT, 14)
            canvas.text(words, note.inflate(-32, 0), 24, theme.CREAM, "bold")
        answers = (("wrong", theme.LACQUER), ("right", theme.FIR))
        for (name, material), box in zip(answers, row(around((MIDDLE, 690), 680, 88), 2, 20), strict=True):
            press = partial(self._answer, name == "right")
            yield Button(name, box, press, "", material, face=partial(_paint_answer, name), eager=True)

    def _paint_rules(self, canvas: Canvas, room: Box) -> None:
        canvas.text(
            say("drill.how_one" if self._fault else "drill.how"),
            Box(room.x + 60, room.y, room.w - 120, 76),
            27,
            face="bold",
            wrap=True,
        )
        title = say(f"verdict.{self._fault}" if self._fault else "drill.three_rules")
        canvas.text(title, Box(room.x, room.y + 84, room.w, 40), 28, theme.RED, "title")
        cells = row(Box(room.x, room.y + 132, room.w, 256), 3, 14)
        for fault, cell in [(self._fault, cells[1])] if self._fault else zip(FAULTS, cells, strict=True):
            canvas.slab(cell, theme.INSET)
            cloth = Box(cell.x + 8, cell.y + 8, cell.w - 16, 170)
            canvas.slab(cloth, theme.FELT, 9)
            left, right = (cloth.centerx - 66, cloth.centery), (cloth.centerx + 66, cloth.centery)
            for card, centre in zip(cards(_EXAMPLES[fault]), (left, right), strict=True):
                canvas.card(card, centre, 84)
            canvas.arrow((left[0] + 20, left[1]), (right[0] - 14, right[1]), 8)
            canvas.text(say(f"drill.{fault}"), Box(cell.x + 12, cloth.bottom, cell.w - 24, 76), 21, wrap=True)
        canvas.text(say("drill.scoring"), Box(room.x, room.y + 396, room.w, 30), 21, theme.FADED_INK)
        if self._scores:
            best = say("report.best", figure=max(self._scores))
            canvas.text(best, Box(room.x, room.y + 428, room.w, 34), 25, theme.BLUE, "black")

    def _paint_score(self, canvas: Canvas, room: Box, drill: Drill) -> None:
        title = say("report.new_best" if self._is_best() else "drill.time_up")
        canvas.text(title, Box(room.x, room.y, room.w, 54), 40, theme.RED, "title")
        left, right = row(Box(room.x + 80, room.y + 52, room.w - 160, 160), 2)
        canvas.text(str(drill.score), Box(*left.topleft, left.w, 124), 112, theme.BLUE, "black")
        guessed = say("drill.guessed", count=drill.right, asked=drill.asked)
        canvas.text(guessed, Box(left.x, left.y + 124, left.w, 32), 22)
        stars = sum(drill.score >= least for least in STARS_AT)
        plots.stars(canvas, (right.centerx, right.y + 42), 76, stars)
        canvas.text(say_all("drill.ranks")[stars], Box(right.x, right.y + 82, right.w, 42), 30, theme.BLUE, "title")
        if stars < len(STARS_AT):
            canvas.text(say("drill.next_star", count=STARS_AT[stars]), Box(right.x, right.y + 124, right.w, 32), 22)
        chart = Box(room.x + 80, room.y + 222, room.w - 160, 230)
        canvas.slab(chart, theme.INSET)
        canvas.text(
            say("drill.latest"), Box(chart.x + 16, chart.y + 6, chart.w - 32, 30), 20, face="bold", align="left"
        )
        best = say("report.best", figure=max(self._scores))
        canvas.text(best, Box(chart.x + 16, chart.y + 6, chart.w - 32, 30), 20, theme.BLUE, "black", "right")
        scores, plot = self._scores[-_ROUNDS_SHOWN:], Box(chart.x + 16, chart.y + 68, chart.w - 32, chart.h - 82)
        for number, (score, cell) in enumerate(zip(scores, row(plot, _ROUNDS_SHOWN, 8), strict=False), start=1):
            height = max(4, plot.h * score / max(*scores, STARS_AT[1]))
            bar = Box(cell.x, plot.bottom - height, cell.w, height)
            canvas.slab(bar, theme.BRASS if number == len(scores) else theme.ENAMEL, 5)
            canvas.text(str(score), Box(bar.x, bar.y - 27, bar.w, 26), 19, face="bold")


def _paint_answer(name: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    canvas.text(say(f"buttons.{name}"), Box(box.x, box.y + 4, box.w, 52), 40, material.ink, "title")
    canvas.text(say(f"drill.key_{name}"), Box(box.x + 10, box.y + 54, box.w - 20, 26), 18, material.ink)


def _paint_bar(canvas: Canvas, box: Box, share: float, material: theme.Material) -> None:
    canvas.slab(box.inflate(6, 6), theme.SMOKE, box.h)
    # Clipping one whole bar is cheaper than a new slab on every frame.
    canvas.surface.set_clip(canvas.stage.to_rect(Box(box.x, box.y, box.w * share, box.h)))
    canvas.slab(box, material, box.h / 2)
    canvas.surface.set_clip(None)
