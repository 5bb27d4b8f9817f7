"""People's own mistakes, set again. One that is solved goes; one that is missed comes back last."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, cast

from game.bots.peppa.advice import Judgement
from game.bots.peppa.knowledge import Knowledge
from game.club.puzzles import keep_puzzle, open_puzzle, puzzle_owners, puzzles
from game.locales import say
from game.locales.phrases import SUIT_NAMES, card_name, listed, signed
from game.match import Intent
from game.record import Record, Seat
from game.rules import peppa as rules
from game.rules.peppa import Play, State
from game.rules.peppa.scoring import points_taken
from game.storage.puzzles import Puzzle, drop_puzzle
from game.table.peppa.analysis import Decision, judge
from game.ui.games.peppa.analysis import panel
from game.ui.games.peppa.analysis.board import AnalysisBoard
from game.ui.games.peppa.analysis.common import GRAPH, PANEL, ROWS, STEPS, TOP, needing_numpy, paint_plate, paint_title
from game.ui.games.peppa.layout import in_hand_order
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, grid, row
from game.ui.play.staging import BoardScene
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.plates import seat_line

MOST_OWNERS = 12


class Question(NamedTuple):
    puzzle: Puzzle
    record: Record[State]
    state: State
    mistake: Play


def _first_question(app: App, waiting: list[Puzzle]) -> Question | None:
    for puzzle in waiting:
        record = open_puzzle(app.home, puzzle)
        if record and record.log and isinstance(mistake := record.log[-1], Play):
            *_, state, _ = record.positions()
            return Question(puzzle, cast("Record[State]", record), cast(State, state), mistake)
    return None


def open_puzzles(app: App, waiting: list[Puzzle]) -> None:
    if question := _first_question(app, waiting):
        app.open(PuzzleScene(app, question, waiting[waiting.index(question.puzzle) + 1 :]))
    else:
        app.tell(say("puzzles.done"))


def choose_puzzles(app: App) -> None:
    """Where several people have some, ask whose."""
    owners = puzzle_owners(app.home)
    if len(owners) > 1:
        app.open(WhosePuzzles(app, owners[:MOST_OWNERS]))
    else:
        open_puzzles(app, puzzles(app.home))


class WhosePuzzles(Layer):
    default = "button:owner_0"

    def __init__(self, app: App, owners: list[Seat]) -> None:
        super().__init__(app)
        self._questions = [each for owner in owners if (each := _first_question(app, puzzles(app.home, owner)))]

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        lines = -(-len(self._questions) // 2)
        room = frame(canvas, say("puzzles.whose"), 820, 200 + 78 * lines)
        cells = grid(Box(*room.topleft, room.w, room.h - 76), 2, lines, 10)
        for place, (question, cell) in enumerate(zip(self._questions, cells, strict=False)):
            face = partial(_paint_owner, question.record.seats[question.mistake.seat])
            yield Button(f"owner_{place}", cell, partial(self._choose, question.puzzle.owner), face=face)
        yield from footer(room, [Action("cancel", self.back)])

    def _choose(self, owner: Seat) -> None:
        self.back()
        open_puzzles(self.app, puzzles(self.app.home, owner))


def _paint_owner(seat: Seat, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-20, 0), seat)


class PuzzleScene(BoardScene[AnalysisBoard]):
    name = "puzzle"

    def __init__(self, app: App, question: Question, later: list[Puzzle]) -> None:
        super().__init__(app)
        self._question, self._later = question, later
        self._view = rules.view(question.state, question.mistake.seat)
        self._answer: Play | None = None
        self._judgement: Judgement | None = None
        self.board = AnalysisBoard(app, question.record, self._try)
        self.board.mover, self.board.concealed = self._view.seat, True
        self.board.view = self.board.view_of(question.state)
        self.default = f"hand:{in_hand_order(rules.legal_cards(self._view))[0]}"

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
        seats, view = self._question.record.seats, self._view
        yield Action("back", self.back, theme.SMOKE, "back").button(Box(*TOP.topleft, 150, TOP.h), 21)
        paint_title(canvas, Box(ROWS.centerx - 170, TOP.y, 400, TOP.h), say("puzzles.title"))
        canvas.text(
            say("puzzles.left", count=1 + len(self._later)), Box(PANEL.x, TOP.y, PANEL.w, TOP.h), 21, theme.CREAM
        )
        yield from self.board.compose(canvas, ROWS)
        knows, taken = Knowledge(view), points_taken(view.rules, view.tricks)
        for seat, line in enumerate(self.board.rows):
            notes = [say("analysis.taken", count=taken[seat], points=signed(taken[seat]))]
            notes.append(say("peppa.total", points=signed(view.scores[seat])))
            canvas.slab(line.plate.inflate(-8, -8), theme.ENAMEL if seat == view.seat else theme.SMOKE, 14)
            paint_plate(canvas, line.plate.inflate(-8, -8), seats[seat], notes)
        _paint_unseen(canvas, GRAPH, knows, [seat.name for seat in seats])
        self._paint_panel(canvas)
        onward = "continue" if self._judgement else "skip_puzzle"
        material = theme.BRASS if self._judgement else theme.SMOKE
        yield Action(onward, self._go_on, material, "play", say(f"puzzles.{onward}")).button(STEPS)

    def _paint_panel(self, canvas: Canvas) -> None:
        seats, view, judgement = self._question.record.seats, self._view, self._judgement
        canvas.panel(PANEL)
        room = Box(PANEL.x + 18, PANEL.y + 16, PANEL.w - 36, PANEL.h - 92)
        room = panel.paint_speaker(canvas, room, seats[view.seat], say("review.trick", number=len(view.tricks) + 1))
        foot = Box(room.x, PANEL.bottom - 70, room.w, 56)
        if judgement:
            panel.paint_judgement(canvas, room, judgement, seats)
            last_time = say("puzzles.last_time", card=card_name(self._question.mistake.card))
            words = say("puzzles.missed") if judgement.grade.is_lapse else last_time
            canvas.slab(foot, theme.INSET, 12)
            canvas.text(words, foot.inflate(-16, -4), 19, wrap=True)
            return
        canvas.icon("school", (room.centerx, room.y + 70), 96, theme.BLUE)
        canvas.text(
            say("coach.thinking" if self._answer else "puzzles.ask"),
            Box(room.x, room.y + 130, room.w, 130),
            26,
            wrap=True,
        )
        if still_out := [card_name(card) for card in view.passed if card in Knowledge(view).unseen[card.suit]]:
            passed = say("puzzles.passed", name=seats[view.passes_to].name, cards=listed(still_out))
            canvas.text(passed, Box(room.x, room.y + 280, room.w, 110), 20, theme.FADED_INK, wrap=True)

    def _try(self, move: Intent) -> None:
        assert isinstance(move, Play)
        after = rules.apply(self._question.state, move)
        self._answer, self.board.answered = move, True
        self.board.show(move, after)

    def _mark(self, judgement: Judgement) -> None:
        puzzle, record = self._question[:2]
        self._judgement, self.board.hint, self.board.grade = judgement, judgement.hint, judgement.grade
        if judgement.grade.is_lapse:
            keep_puzzle(self.app.home, record, record.seats[self._view.seat])
        else:
            drop_puzzle(self.app.home, puzzle)
        self.app.audio.play("wrong" if judgement.grade.is_lapse else "right")
        self.offer_focus("button:continue")
        self.board.settle()

    def _go_on(self) -> None:
        self.app.close(self)
        open_puzzles(self.app, self._later)


def _paint_unseen(canvas: Canvas, box: Box, knows: Knowledge, names: list[str]) -> None:
    """What the player could have counted at the table: the cards still out, and who has shown a void."""
    canvas.slab(box, theme.NIGHT, 14)
    canvas.text(say("puzzles.unseen"), Box(box.x + 16, box.y + 4, box.w - 32, 26), 19, theme.GOLD, "bold", "left")
    suits = [card.suit for card in in_hand_order({card.suit: card for card in knows.rules.deck}.values())]
    for suit, cell in zip(suits, row(Box(box.x + 12, box.y + 34, box.w - 24, box.h - 44), 4, 8), strict=True):
        canvas.slab(cell, theme.IVORY, 10)
        canvas.picture(f"suits/{SUIT_NAMES[suit]}", around((cell.x + 26, cell.y + 30), 34, 34))
        ranks = ", ".join(str(card)[:-1].replace("T", "10") for card in knows.rules.sort(knows.unseen[suit]))
        canvas.text(
            ranks or "–", Box(cell.x + 50, cell.y + 4, cell.w - 56, 54), 21, face="bold", align="left", wrap=True
        )
        if void := [names[seat] for seat in knows.opponents if suit in knows.voids[seat]]:
            words = say("puzzles.void", count=len(void), names=listed(void))
            canvas.text(words, Box(cell.x + 8, cell.bottom - 30, cell.w - 16, 26), 17, theme.RED)
