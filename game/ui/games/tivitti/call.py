"""The call, from the shout to the card's flight home: the caller springs forward, and the culprit flinches."""

from functools import partial

from game.rules.tivitti import Mistake, Verdict, View
from game.table.tivitti.events import LateCall, Slip, slip_undone
from game.ui.games.tivitti import verdict
from game.ui.games.tivitti.call_staging import (
    Staging,
    arrow_room,
    lone_caption,
    paint_caption,
    paint_shout,
    readable,
    shout_picture,
)
from game.ui.games.tivitti.explanation import Explainer, Explanation
from game.ui.games.tivitti.handling import HandledBoard
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.play.board import Script
from game.ui.play.cast.tempers import Occasion

SHOUT, VERDICT, LATE = 0.5, 1.45, 2.2  # seconds
UNSKIPPABLE = 0.8  # or a hasty second click would hide the verdict unread
LINGER = 3.0  # the caption stays for slow readers while play goes on, if it is not in the way
DIM, DIMMING = 150, 0.3


class CallShow:
    """Nothing here is touched until somebody has called."""

    def __init__(self, board: HandledBoard) -> None:
        self._board = board
        self._caption: tuple[Box, Explanation] | None = None
        self._arrow: list[Box] = []
        self._began = self._ended = 0.0
        self.clear()

    def clear(self) -> None:
        self.explanation: Explanation | None = None
        self.skippable = self._fell_flat = False
        self._staging: Staging | None = None
        self._evidence: tuple[View, Mistake | verdict.Judged | None] | None = None

    @property
    def on_show(self) -> bool:
        return bool(self._staging or self.explanation)

    @property
    def lingering(self) -> list[Box]:
        return [self._caption[0]] if self._caption else []

    @property
    def _explainer(self) -> Explainer:
        return Explainer(self._board.seats, self._board.you)

    def perform(self, ruling: Verdict, judged: verdict.Judged | None, after: View) -> Script:
        board, cast, audio = self._board, self._board.cast, self._board.host.audio
        caller, accused, mistake = ruling.caller, ruling.accused, ruling.mistake
        reading = VERDICT * max(1, board.leisure)
        audio.play("call")
        slip = slip_undone(board.view, after)
        staging = self._interrupt(caller, accused, slip.view if slip else board.view, mistake or judged)
        cast.spring(caller, "sly", staging.caller)
        words = self._explainer
        explanation = words.upheld(ruling, slip, after) if slip else words.false_call(ruling, judged, after)
        self._rehearse(ruling, staging, explanation)
        yield SHOUT - board.flight * board.sprites.travelling
        self.explanation = explanation
        audio.play("upheld" if mistake else "false_call")
        cast.spring(accused, "caught" if mistake else "delighted", staging.accused)
        if mistake:
            audio.play("flinch")
        else:
            cast.show(caller, "downcast", reading)
            self._fell_flat = True
        upheld: list[tuple[int, Occasion]] = [(caller, "catches"), (accused, "caught")]
        self._have_a_word(staging, upheld if mistake else [(caller, "mistaken"), (accused, "innocent")])
        yield from self._let_it_be_read(staging, reading)
        board.settle(after)
        if mistake and board.sprites.travelling:
            audio.play("fly_back")
        yield 0
        board.frozen = False

    def perform_late(self, late: LateCall, present: View) -> Script:
        board, (accused, mistake, view) = self._board, late.slip
        staging = self._interrupt(late.seat, accused, view, mistake)
        self._fell_flat = True
        board.host.audio.play("too_late")
        board.cast.spring(late.seat, "downcast", staging.caller)
        yield 0
        self.explanation = self._explainer.late(late)
        if accused != late.seat:
            board.cast.spring(accused, "sly", staging.accused)
            self._have_a_word(staging, [(accused, "escapes")])
        yield from self._let_it_be_read(staging, LATE * max(1, board.leisure))
        board.settle(present)
        yield 0
        board.frozen = False

    def point_out(self, slip: Slip) -> Script:
        """For a replay, which stops at a mistake that nobody called."""
        self._caption = None
        self._board.settle(slip.view)
        yield 0
        self._evidence, self.explanation = (slip.view, slip.mistake), self._explainer.unseen(slip)

    def update(self) -> None:
        if self._caption and self._board.clock > self._ended + LINGER:
            self._caption = None
            self._board.host.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._caption:
            paint_caption(canvas, *self._caption)
        if not self._evidence:
            return
        board, staging, (view, about) = self._board, self._staging, self._evidence
        age = board.clock - self._began
        canvas.dim(round(255 - (255 - DIM) * min(1, age / DIMMING)) if staging and board.flight else DIM)
        layout = board.layout
        if self.explanation:
            self._paint_evidence(canvas)
        if staging:
            paint_shout(canvas, staging, age, limp=self._fell_flat)
        if staging and self.explanation:
            paint_caption(canvas, staging.caption, self.explanation)
        elif self.explanation:
            box = lone_caption(layout, board.area, verdict.evidence(layout, view, about))
            paint_caption(canvas, box, self.explanation)

    def _paint_evidence(self, canvas: Canvas) -> None:
        match self._evidence:
            case view, Mistake() as mistake:
                verdict.paint_mistake(canvas, self._board.layout, view, mistake)
            case view, verdict.Judged() as play:
                verdict.paint_judged(canvas, self._board.layout, view, play)

    def _rehearse(self, ruling: Verdict, staging: Staging, explanation: Explanation) -> None:
        """The verdict is made ready during the shout."""
        board, upheld = self._board, ruling.mistake is not None
        board.rehearsal.now(
            lambda canvas: staging.accused,
            lambda canvas: staging.caption,
            lambda canvas: canvas.panel(staging.caption, theme.NIGHT),
            lambda canvas: paint_caption(canvas, staging.caption, explanation),
            self._paint_evidence,
            partial(shout_picture, size=staging.shout.size, limp=not upheld),
            partial(board.cast.close_up, ruling.caller, "sly" if upheld else "downcast", staging.caller.w),
            lambda canvas: board.cast.close_up(
                ruling.accused, "caught" if upheld else "delighted", staging.accused.w, canvas
            ),
        )

    def _interrupt(self, caller: int, accused: int, view: View, about: Mistake | verdict.Judged | None) -> Staging:
        board = self._board
        board.frozen = True
        board.host.pointer.cancel()
        board.host.hush()
        board.cast.calm_down()
        board.settle(view)
        self._caption, self._began, self._evidence = None, board.clock, (view, about)
        evidence = verdict.evidence(board.layout, view, about)
        self._staging, self._arrow = Staging(board.layout, board.area, caller, accused, evidence), arrow_room(evidence)
        return self._staging

    def _have_a_word(self, staging: Staging, occasions: list[tuple[int, Occasion]]) -> None:
        board = self._board
        board.cast.have_a_word(occasions)
        words = staging.shout, staging.caption, board.layout.call
        board.cast.share_the_stage([*readable(board.layout), *self._arrow, *words])

    def _let_it_be_read(self, staging: Staging, seconds: float) -> Script:
        yield UNSKIPPABLE
        self.skippable = True
        yield seconds - UNSKIPPABLE
        to_draw_from = [self._board.layout.places[seat].stock.scale_by(0.8) for seat in self._board.playable]
        if staging.lingers and self.explanation and staging.caption.collidelist(to_draw_from) < 0:
            self._caption, self._ended = (staging.caption, self.explanation), self._board.clock
        self.clear()
        self._board.cast.step_back()
