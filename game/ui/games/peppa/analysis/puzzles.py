"""One puzzle after another: a position as its player saw it, and the coach's verdict on the card that is tried."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import cast

from game.bots.peppa.advice import Judgement
from game.bots.peppa.knowledge import Knowledge
from game.club.puzzles import AnyPuzzle, mark_puzzle, open_puzzle
from game.locales import say, say_all
from game.locales.phrases import card_name, listed, signed
from game.match import Intent
from game.record import Record, Seat
from game.rules import peppa as rules
from game.rules.peppa import Move, Pass, Play, State
from game.rules.peppa.scoring import points_taken
from game.rules.seats import with_seat
from game.storage.collection import Problem
from game.table.peppa.analysis import Decision, judge
from game.ui.games.peppa.analysis import panel
from game.ui.games.peppa.analysis.board import AnalysisBoard
from game.ui.games.peppa.analysis.common import GRAPH, PANEL, ROWS, STEPS, TOP, needing_numpy, paint_plate, paint_title
from game.ui.games.peppa.analysis.example import show_me
from game.ui.games.peppa.analysis.unseen import paint_unseen
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.play.staging import BoardScene
from game.ui.shell.layer import App
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action


def open_puzzles(app: App, solver: Seat, waiting: Sequence[AnyPuzzle]) -> None:
    for place, puzzle in enumerate(waiting):
        record = open_puzzle(app.home, puzzle, solver)
        if record and record.log and isinstance(record.log[-1], Move if isinstance(puzzle, Problem) else Play):
            app.open(PuzzleScene(app, solver, cast(Record[State], record), waiting[place:]))
            return
    app.tell(say("puzzles.done"))


class PuzzleScene(BoardScene[AnalysisBoard]):
    """The first of those `waiting`, whose record this is. In a pass, all the cards but one are chosen already."""

    name = "puzzle"

    def __init__(self, app: App, solver: Seat, record: Record[State], waiting: Sequence[AnyPuzzle]) -> None:
        super().__init__(app)
        self._solver, self._seats, (self._puzzle, *self._later) = solver, record.seats, waiting
        *_, self._state, _ = record.positions()
        self._last = last = cast(Move, record.log[-1])
        self._view = rules.view(self._state, last.seat)
        self._answer: Move | None = None
        self._judgement: Judgement | None = None
        self._outcome = ""
        asked = self._puzzle.card if isinstance(self._puzzle, Problem) else ""
        self._given = tuple(card for card in last.cards if str(card) != asked) if isinstance(last, Pass) else ()
        self.board = AnalysisBoard(app, record, self._try)
        self.board.mover, self.board.concealed = last.seat, True
        spread = self.board.view_of(self._state)
        hand = tuple(card for card in spread.hands[last.seat] if card not in self._given)
        laid = with_seat(spread.laid, last.seat, self._given)
        self.board.view = spread._replace(hands=with_seat(spread.hands, last.seat, hand), laid=laid)
        self.default = f"hand:{next(card for card in hand if self._given or card in rules.legal_cards(self._view))}"

    @property
    def ready(self) -> bool:
        return super().ready and (self._answer is None or self._judgement is not None)

    def show_next(self) -> None:
        if self._answer is None or self._judgement:
            return
        if not self.app.thinker.busy:
            self.app.thinker.ask(partial(judge, Decision(self._view, self._answer)))
        with needing_numpy(self):
            if isinstance(judgement := self.app.thinker.answer(), Judgement):
                self._mark(judgement)

    def suspend(self) -> None:
        super().suspend()
        self.app.thinker.cancel()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        view, puzzle = self._view, self._puzzle
        yield Action("back", self.back, theme.SMOKE, "back").button(Box(*TOP.topleft, 150, TOP.h), 21)
        title = say("puzzles.title")
        if isinstance(puzzle, Problem):
            title = f"{say(f'themes.{puzzle.theme}.name')} · {say_all('puzzles.difficulty')[puzzle.difficulty - 1]}"
        paint_title(canvas, Box(ROWS.centerx - 260, TOP.y, 580, TOP.h), title)
        canvas.text(
            say("puzzles.left", count=1 + len(self._later)), Box(PANEL.x, TOP.y, PANEL.w, TOP.h), 21, theme.CREAM
        )
        yield from (each for each in self.board.compose(canvas, ROWS) if not each.name.startswith("laid:"))
        taken = points_taken(view.rules, view.tricks)
        for seat, line in enumerate(self.board.rows):
            notes = [say("analysis.taken", count=taken[seat], points=signed(taken[seat]))]
            notes.append(say("peppa.total", points=signed(view.scores[seat])))
            canvas.slab(line.plate.inflate(-8, -8), theme.ENAMEL if seat == view.seat else theme.SMOKE, 14)
            paint_plate(canvas, line.plate.inflate(-8, -8), self._seats[seat], notes)
        paint_unseen(canvas, GRAPH, view, self._seats)
        yield from self._compose_panel(canvas)
        onward = "continue" if self._judgement else "skip_puzzle"
        material = theme.BRASS if self._judgement else theme.SMOKE
        yield Action(onward, self._go_on, material, "play", say(f"puzzles.{onward}")).button(STEPS)

    def _compose_panel(self, canvas: Canvas) -> Iterator[Control]:
        seats, view, judgement = self._seats, self._view, self._judgement
        canvas.panel(PANEL)
        when = say("review.the_pass") if self._given else say("review.trick", number=len(view.tricks) + 1)
        room = Box(PANEL.x + 18, PANEL.y + 16, PANEL.w - 36, PANEL.h - 92)
        room = panel.paint_speaker(canvas, room, seats[view.seat], when)
        if judgement:
            if judgement.hint.example:
                yield show_me(self.app, view, judgement.hint, seats).button(
                    Box(room.x, room.bottom - 42, room.w, 42), 20
                )
                room.h -= 46
            panel.paint_judgement(canvas, room, judgement, seats)
            canvas.slab(foot := Box(room.x, PANEL.bottom - 70, room.w, 56), theme.INSET, 12)
            canvas.text(self._outcome, foot.inflate(-16, -4), 19, wrap=True)
            return
        canvas.icon("school", (room.centerx, room.y + 70), 96, theme.BLUE)
        words = say("coach.thinking") if self._answer else self._question()
        canvas.text(words, Box(room.x, room.y + 130, room.w, 140), 26, wrap=True)
        if still_out := [card_name(card) for card in view.passed if card in Knowledge(view).unseen[card.suit]]:
            passed = say("puzzles.passed", name=seats[view.passes_to].name, cards=listed(still_out))
            canvas.text(passed, Box(room.x, room.y + 280, room.w, 110), 20, theme.FADED_INK, wrap=True)

    def _question(self) -> str:
        if not isinstance(self._puzzle, Problem):
            return say("puzzles.ask")
        if self._given:
            return say("puzzles.ask_pass", name=self._seats[self._view.passes_to].name)
        return say(
            "puzzles.ask_match" if any(self._view.scores) else "puzzles.ask_card", target=self._view.options.target
        )

    def _try(self, touched: Intent) -> None:
        assert isinstance(touched, Play)
        move = Pass(touched.seat, self._view.rules.sort([*self._given, touched.card])) if self._given else touched
        after = rules.apply(self._state, move)
        self._answer, self.board.answered = move, True
        self.board.show(move, after)

    def _mark(self, judgement: Judgement) -> None:
        self._judgement, self.board.hint, self.board.grade = judgement, judgement.hint, judgement.grade
        solved = not judgement.grade.is_lapse
        if mark_puzzle(self.app.home, self._puzzle, self._solver, date.today(), solved=solved):
            self._outcome = say("puzzles.next_week" if solved else "puzzles.tomorrow")
        elif isinstance(self._last, Play) and not isinstance(self._puzzle, Problem):
            self._outcome = say("puzzles.last_time", card=card_name(self._last.card))
        else:
            self._outcome = say("puzzles.solved_at_once")
        self.app.audio.play("right" if solved else "wrong")
        self.offer_focus("button:continue")
        self.board.settle()

    def _go_on(self) -> None:
        self.app.close(self)
        open_puzzles(self.app, self._solver, self._later)
