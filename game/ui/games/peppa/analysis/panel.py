"""What the coach says beside the board: about a whole deal, or about one move."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.bots.peppa.advice import Grade, Judgement
from game.bots.peppa.advice.grounds import cards_of
from game.bots.peppa.advice.wording import sentences
from game.locales import say
from game.locales.phrases import card_name, decimal, signed
from game.record import Seat
from game.rules.cards import Card
from game.rules.peppa import Move, Pass
from game.table.peppa.analysis import Analysis
from game.ui.games.peppa.analysis.marks import MATERIALS, paint_grade
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, around, row
from game.ui.widgets.buttons import Button

COSTLIEST = 4  # lapses listed for a deal


def paint_speaker(canvas: Canvas, box: Box, seat: Seat, words: str) -> Box:
    """Whose move or deal it is. Returns the room under that."""
    canvas.portrait(seat.portrait, (box.x + 28, box.y + 28), 58)
    canvas.text(seat.name, Box(box.x + 68, box.y - 2, box.w - 68, 34), 28, theme.RED, "title", "left")
    canvas.text(words, Box(box.x + 68, box.y + 30, box.w - 68, 28), 20, theme.FADED_INK, align="left")
    return Box(box.x, box.y + 68, box.w, box.h - 68)


def compose_summary(
    canvas: Canvas, box: Box, analysis: Analysis, deal: range, seat: int, go_to: Callable[[int], object]
) -> Iterator[Button]:
    points = analysis.scores(deal)[seat]
    scored = say("analysis.scored", count=points, points=signed(points))
    room = paint_speaker(canvas, box, analysis.record.seats[seat], scored)
    if not analysis.is_judged(deal, seat):
        canvas.text(say("coach.thinking"), room, 24, theme.FADED_INK, wrap=True)
        return
    figure, accuracy = Box(*room.topleft, room.w, 84), analysis.accuracy(deal, seat)
    canvas.slab(figure, theme.INSET, 12)
    canvas.text(percent(accuracy), Box(figure.x + 8, figure.y, 124, figure.h), 48, theme.BLUE, "black")
    words = Box(figure.x + 140, figure.y + 4, figure.w - 148, 28)
    canvas.text(say("analysis.accuracy"), words, 22, face="bold", align="left")
    about = Box(words.x, words.bottom, words.w, 48)
    canvas.text(say("analysis.about_accuracy"), about, 17, theme.FADED_INK, align="left", wrap=True, top=True)
    rest = Box(room.x, figure.bottom + 8, room.w, room.bottom - figure.bottom - 8)
    lapses = sorted(analysis.lapses(deal, seat), key=lambda length: -_cost(analysis.judgements[length]))[:COSTLIEST]
    if not lapses:
        paint_grade(canvas, (rest.centerx, rest.y + 60), 72, Grade.BEST)
        canvas.text(say("review.faultless"), Box(rest.x, rest.y + 104, rest.w, 110), 23, wrap=True, top=True)
        return
    canvas.text(say("analysis.costliest"), Box(*rest.topleft, rest.w, 32), 22, face="bold", align="left")
    for place, length in enumerate(lapses):
        view = analysis.decision(length).view
        when = say("review.the_pass") if view.phase == "pass" else say("review.trick", number=len(view.tricks) + 1)
        face = partial(_paint_lapse, analysis.judgements[length], when)
        cell = Box(rest.x, rest.y + 38 + place * 74, rest.w, 66)
        yield Button(f"lapse_{place}", cell, partial(go_to, length), face=face)


def _paint_lapse(judgement: Judgement, when: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    paint_grade(canvas, (box.x + 30, box.centery), 40, judgement.grade)
    line = Box(box.x + 60, box.y + 6, box.w - 72, 28)
    canvas.text(when, line, 22, face="bold", align="left")
    canvas.text(say("analysis.points", points=decimal(_cost(judgement))), line, 22, theme.RED, "bold", "right")
    canvas.text(move_in_words(judgement.move), line.move(0, 26), 19, theme.FADED_INK, align="left")


def paint_judgement(
    canvas: Canvas, box: Box, judgement: Judgement, seats: Sequence[Seat], asked: Card | None = None
) -> None:
    """Its grade, or the card that is `asked` about; then the two moves, and why one is better."""
    hint, material = judgement.hint, theme.ENAMEL if asked else MATERIALS[judgement.grade]
    title = say("coach.why_not", card=card_name(asked)) if asked else say(f"analysis.grade.{judgement.grade}")
    ribbon = Box(*box.topleft, box.w, 40)
    canvas.slab(ribbon, material, 20)
    canvas.text(title, ribbon.inflate(-24, 0), 24, material.ink, "bold")
    cards, made = Box(box.x, ribbon.bottom + 6, box.w, 134), judgement.move
    moves = {"review.chosen" if hint.move == made or not hint.other else "review.better": hint.move}
    if hint.other:
        moves["review.chosen" if hint.other == made else "analysis.instead"] = hint.other
    _paint_moves(canvas, cards, moves)
    plan, *rest = sentences(hint, [seat.name for seat in seats])
    words = Box(box.x, cards.bottom + 2, box.w, box.bottom - cards.bottom - 2)
    if plan:
        used = canvas.text(plan, Box(*words.topleft, words.w, 58), 21, theme.INK, "bold", "left", wrap=True, top=True)
        words = Box(words.x, used.bottom + 2, words.w, words.bottom - used.bottom - 2)
    canvas.text(" ".join(filter(None, rest)), words, 20, align="left" if plan else "centre", wrap=True, top=True)


def _paint_moves(canvas: Canvas, box: Box, moves: dict[str, Move]) -> None:
    for (label, move), cell in zip(moves.items(), row(box, len(moves)), strict=True):
        cards = cards_of(move)
        for place, card in enumerate(cards):
            x = cell.centerx + (place - (len(cards) - 1) / 2) * min(32, 84 / max(1, len(cards) - 1))
            canvas.card(card, (x, cell.y + 55), 106 / aspect(card.french))
        canvas.text(say(label), Box(cell.x, cell.bottom - 25, cell.w, 24), 19, theme.FADED_INK, "bold")


def paint_progress(canvas: Canvas, box: Box, share: float) -> None:
    canvas.text(say("analysis.working"), Box(*box.topleft, box.w, box.h - 14), 19, theme.CREAM)
    track = around((box.centerx, box.bottom - 7), box.w, 12)
    canvas.slab(track, theme.SMOKE, 6)
    canvas.slab(Box(*track.topleft, max(track.h, track.w * share), track.h), theme.BRASS, 6)


def move_in_words(move: Move) -> str:
    if isinstance(move, Pass):
        return say("analysis.passes", count=len(move.cards))
    return say("analysis.plays", card=card_name(move.card))


def percent(accuracy: float | None) -> str:
    return "–" if accuracy is None else f"{accuracy:.0f}%"


def _cost(judgement: Judgement) -> float:
    return judgement.hint.costs[judgement.move]
