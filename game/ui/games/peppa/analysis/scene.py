"""The analysis board: a finished deal move by move, with the coach's judgement on each."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

import pygame

from game.bots.peppa.advice.alternatives import swapped_in
from game.bots.peppa.advice.grounds import cards_of
from game.club.puzzles import own_mistakes
from game.locales import say
from game.locales.phrases import signed
from game.match import Intent
from game.record import Record
from game.rules.peppa import Pass, Play, State, apply
from game.rules.peppa.scoring import points_taken
from game.storage.saves import Save
from game.table.peppa.analysis import Analysis
from game.ui.games.peppa.analysis import panel
from game.ui.games.peppa.analysis.board import AnalysisBoard
from game.ui.games.peppa.analysis.common import GRAPH, PANEL, ROWS, STEPS, TOP, needing_numpy, paint_plate, paint_title
from game.ui.games.peppa.analysis.example import show_me
from game.ui.games.peppa.analysis.graph import Graph
from game.ui.games.peppa.analysis.puzzles import open_puzzles
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, row
from game.ui.play.staging import BoardScene
from game.ui.shell.layer import App
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action


class AnalysisScene(BoardScene[AnalysisBoard]):
    """Opens at the summary of the deal that holds entry number `length`, or of the last that was finished."""

    name = "analysis"
    default = "button:next"

    def __init__(self, app: App, record: Record[State], length: int | None = None) -> None:
        super().__init__(app)
        self.analysis = Analysis(record, app.thinker)
        self.deal = self.analysis.deal_at(len(record.log) if length is None else length)
        self.length = self.deal[0]
        self.seat = next(iter(record.people), 0)  # whose summary and line are shown
        self._tried: Save | None = None
        self._tried_from = 0  # the length of its log
        self._filed = app.reckoner.filed
        self.board = AnalysisBoard(app, record, self._why_not)
        self.board.view = self.board.view_of(self.analysis.positions[self.length])
        self._mark()

    @property
    def idle(self) -> bool:
        return self.ready and self.analysis.progress(self.deal) == 1 and not self._wondering

    @property
    def _wondering(self) -> bool:
        return bool(self.analysis.question) and self.analysis.hint_at(self.length) is None

    def facts(self) -> dict[str, object]:
        return {"log_length": self.length, "progress": self.analysis.progress(self.deal)}

    def tick(self, seconds: float) -> None:
        if self._filed != self.app.reckoner.filed:  # with any new puzzles
            self._filed = self.app.reckoner.filed
            self.refresh()

    def show_next(self) -> None:
        with needing_numpy(self):
            if (judged := self.analysis.work_on(self.length)) is not None:
                self._take_in(judged)

    def _take_in(self, judged: int) -> None:
        if judged == self.length:
            self._mark()
            self.board.settle()
        self.refresh()

    def _why_not(self, touched: Intent) -> None:
        """A card is only ever asked about here. The best one, or the one that was played, ends the question."""
        assert isinstance(touched, Play)
        if not (judgement := self.analysis.judgements.get(self.length)):
            return
        best, made = judgement.hint.move, judgement.move
        if touched.card in cards_of(best):
            move = None
        elif touched.card in cards_of(made):
            move = None if made == judgement.hint.other else made
        elif isinstance(best, Pass):
            move = swapped_in(self.analysis.decision(self.length).view, best, touched.card)
        else:
            apply(self.analysis.positions[self.length - 1], move := touched)  # the board tells why one is barred
        self.analysis.question = (self.length, move) if move else None
        self.board.asked = touched.card if move else None
        self.board.settle()
        self.refresh()

    def suspend(self) -> None:
        super().suspend()
        self.analysis.stop()

    def closed(self) -> None:
        super().closed()
        if self._tried and len(self._tried.record.log) == self._tried_from:  # it was only looked at
            self._tried.discard()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield from self._compose_top(canvas)
        yield from self.board.compose(canvas, ROWS)
        for seat, line in enumerate(self.board.rows):
            material = theme.ENAMEL if seat == self.seat else theme.SMOKE
            choose, face = partial(setattr, self, "seat", seat), partial(self._paint_seat, seat)
            yield Button(f"seat_{seat}", line.plate.inflate(-8, -8), choose, "", material, face=face)
        graph = Graph(self.analysis, self.deal, GRAPH)
        graph.paint(canvas, self.seat, self.length)
        yield Control("button:graph", GRAPH, partial(self._seek, graph))
        yield from self._compose_panel(canvas)
        yield from self._compose_steps()

    def shortcut(self, key: int) -> bool:
        steps = {
            pygame.K_LEFT: self.length - 1,
            pygame.K_RIGHT: self.length + 1,
            pygame.K_PAGEUP: self._trick_end(-1),
            pygame.K_PAGEDOWN: self._trick_end(1),
            pygame.K_HOME: self.deal[0],
            pygame.K_END: self.deal[-1],
        }
        if key in steps and steps[key] in self.deal:
            self._go_to(steps[key])
        return key in steps

    def _compose_top(self, canvas: Canvas) -> Iterator[Control]:
        deals, number = self.analysis.deals, self.analysis.deals.index(self.deal)
        yield Action("back", self.back, theme.SMOKE, "back").button(Box(*TOP.topleft, 150, TOP.h), 21)
        title = Box(ROWS.centerx - 170, TOP.y, 400, TOP.h)
        paint_title(canvas, title, say("analysis.title", number=number + 1, deals=len(deals)))
        for name, icon, x, other in (
            ("previous_deal", "left", title.x - 60, number - 1),
            ("following_deal", "right", title.right, number + 1),
        ):
            if 0 <= other < len(deals):
                yield icon_button(name, Box(x, TOP.y, 60, TOP.h), partial(self._go_to, deals[other][0]), icon)
        corner, owner = Box(PANEL.x, TOP.y, PANEL.w, TOP.h), self.analysis.record.seats[self.seat]
        if (share := self.analysis.progress(self.deal)) < 1:
            panel.paint_progress(canvas, corner, share)
        elif owner.person and (waiting := own_mistakes(self.app.home, owner, date.today()).due):
            label, begin = say("puzzles.waiting", count=len(waiting)), partial(open_puzzles, self.app, owner, waiting)
            yield Button("puzzles", corner, begin, label, theme.SMOKE, "school", 21)

    def _paint_seat(self, seat: int, canvas: Canvas, box: Box, material: theme.Material) -> None:
        state, analysis = self.analysis.positions[self.length], self.analysis
        ended = self.length == self.deal[-1]
        points = (analysis.scores(self.deal) if ended else points_taken(state.rules, state.tricks))[seat]
        notes = [] if self.board.scores else [say("analysis.taken", count=points, points=signed(points))]
        if (accuracy := analysis.accuracy(self.deal, seat)) is not None:
            notes.append(say("analysis.accurate", percent=panel.percent(accuracy)))
        paint_plate(canvas, box, analysis.record.seats[seat], notes)

    def _compose_panel(self, canvas: Canvas) -> Iterator[Control]:
        canvas.panel(PANEL)
        room, analysis = Box(PANEL.x + 18, PANEL.y + 16, PANEL.w - 36, PANEL.h - 92), self.analysis
        if self.length == self.deal[0]:
            yield from panel.compose_summary(canvas, room, analysis, self.deal, self.seat, self._go_to)
            note = say("review.fair")
        else:
            move, seats = analysis.decision(self.length).move, analysis.record.seats
            room = panel.paint_speaker(canvas, room, seats[move.seat], panel.move_in_words(move))
            if hint := analysis.hint_at(self.length):
                asked, button = self.board.asked, Box(room.x, room.bottom - 40, room.w, 42)
                room.h -= 44 * bool(hint.example)
                panel.paint_judgement(canvas, room, replace(analysis.judgements[self.length], hint=hint), seats, asked)
                if hint.example:
                    yield show_me(self.app, analysis.decision(self.length).view, hint, seats).button(button, 20)
            else:
                canvas.text(say("coach.thinking"), room, 24, theme.FADED_INK, wrap=True)
            note = say("analysis.about_costs" if isinstance(move, Play) else "review.fair")
        canvas.text(note, Box(ROWS.x + 6, ROWS.y, ROWS.w - 170, 24), 18, theme.SAND, align="left")
        lapses = analysis.lapses(self.deal, self.seat)
        following = next((length for length in lapses if length > self.length), min(lapses, default=0))
        left, right = row(Box(room.x, PANEL.bottom - 68, room.w, 52), 2, 8)
        label = say("buttons.next_lapse")
        yield Button("next_lapse", left, partial(self._go_to, following), label, size=20, enabled=bool(lapses))
        yield Action("retry", self._retry, theme.ENAMEL, "replay").button(right, 20)

    def _compose_steps(self) -> Iterator[Control]:
        steps = [
            ("summary", "chart", self.deal[0]),
            ("previous_trick", "first", self._trick_end(-1)),
            ("previous", "left", self.length - 1),
            ("next", "right", self.length + 1),
            ("next_trick", "last", self._trick_end(1)),
        ]
        x = STEPS.x
        for name, icon, length in steps:
            by_trick = name.endswith("trick")
            cell = Box(x, STEPS.y, 102 if by_trick else 56, STEPS.h)
            x = cell.right + 4.5
            possible = length in self.deal and length != self.length
            button = icon_button(name, cell, partial(self._go_to, length), icon, enabled=possible)
            button.material = theme.BRASS if name == "next" and possible else button.material
            button.label, button.size = say("analysis.trick") if by_trick else "", 20
            yield button

    def _trick_end(self, way: int) -> int:
        """The nearest move this way that completes a trick or the pass."""
        ends = [self.deal[0], *self.deal[: 0 : -len(self.board.seats)]]
        beyond = [length for length in ends if (length - self.length) * way > 0]
        return min(beyond, key=lambda length: abs(length - self.length), default=self.length)

    def _go_to(self, length: int) -> None:
        self.analysis.question = self.board.asked = None
        stepping = length == self.length + 1
        self.length, self.deal = length, self.analysis.deal_at(length)
        self._mark()
        self.board.show(self.analysis.record.log[length - 1] if stepping else None, self.analysis.positions[length])

    def _mark(self) -> None:
        judgement = self.analysis.judgements.get(self.length)
        self.board.mover = self.analysis.seat_at(self.length)
        self.board.scores = self.analysis.scores(self.deal) if self.length == self.deal[0] else ()
        self.board.hint, self.board.grade = (judgement.hint, judgement.grade) if judgement else (None, None)

    def _seek(self, graph: Graph) -> None:
        if self.pointer.position and not self.app.input.by_keyboard:
            length = graph.length_at(self.pointer.position[0])
            near = [lapse for lapse in self.analysis.lapses(self.deal, self.seat) if abs(lapse - length) <= 1]
            self._go_to(min(near, key=lambda lapse: abs(lapse - length), default=length))

    def _retry(self) -> None:
        """The table opens over this board, so that Escape comes back to it. Only its latest try stays saved."""
        if self._tried:
            self._tried.discard()
        self._tried = Save(self.app.home, self.analysis.retry(self.length))
        self._tried_from = len(self._tried.record.log)
        self.app.routes.table(self._tried, on_top=True)
        self._tried.write()


def open_analysis(app: App, record: Record[State], length: int) -> None:
    if record.state.deal_number > 0 or (record.state.tricks and record.state.turn is None):
        app.open(AnalysisScene(app, record, length))
    else:
        app.tell(say("analysis.not_yet"))
