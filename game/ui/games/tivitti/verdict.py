"""Showing a call: who called, which mistake it was, and where the card belonged."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from game.locales import say
from game.locales.phrases import SUIT_NAMES, capitalised, card_name
from game.record import Seat
from game.rules.cards import Card
from game.rules.tivitti import CENTRE, Action, Draw, Mistake, Target, Verdict, View
from game.table.tivitti.events import LateCall
from game.ui.games.tivitti.layout import Layout, pile_point
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, clearest, column, overlap
from game.ui.widgets.plates import seat_plate, speech_bubble

Explanation = tuple[str, str, str]  # a title and two sentences

_LIT = (255, 226, 120, 255)


class Judged(NamedTuple):
    """The play that a call is about."""

    action: Action
    card: Card | None  # None if it went to the centre before this board was watching


def judged(action: Action, before: View, after: View) -> Judged:
    if isinstance(action, Draw):
        return Judged(action, after.drawn)
    if action.target != CENTRE:
        return Judged(action, after.faceup[action.target][0])
    return Judged(action, next(iter(Counter(after.centre) - Counter(before.centre)), None))


def target_box(layout: Layout, view: View, card: Card, target: Target) -> Box:
    """The very pile that this card goes on."""
    if target != CENTRE:
        return layout.places[target].faceup
    below = Card(card.rank - 1, card.suit)
    if below in view.centre:
        return layout.foundations(view.centre)[view.centre.index(below)]
    return layout.foundations((*view.centre, card))[-1]


def point_from_to(canvas: Canvas, start: Box, end: Box) -> Box:
    """An arrow that leaves the cards' numbers readable. Returns the room around its middle."""
    tail, tip = (Vector2(box.centerx + box.w * 0.12, box.centery) for box in (start, end))
    inset = (tip - tail) * min(0.24, start.w * 0.5 / max(1, tail.distance_to(tip)))
    tail, tip = tail + inset, tip - inset
    canvas.arrow((tail.x, tail.y), (tip.x, tip.y))
    middle, span = (tail + tip) / 2, tip - tail
    return around((middle.x, middle.y - abs(span.x) * 0.07), abs(span.x) * 0.8, abs(span.y) * 0.8 + abs(span.x) * 0.07)


def paint_shout(canvas: Canvas, layout: Layout, area: Box, caller: int, seat: Seat, clear: Sequence[Box]) -> list[Box]:
    """The caller's plate, lit up, with their bubble above or below it. Returns where they are.

    Kept for other programs: the table stages its calls with `CallShow`.
    """
    plate = layout.places[caller].plate
    boxes = [
        around((x, y), 210, 70).clamp(area)
        for y in (plate.y - 54, plate.bottom + 54)
        for x in (plate.x + 75, plate.right + 50, plate.x - 50)
    ]
    box = min(boxes, key=lambda box: sum(overlap(box, each) for each in (plate.inflate(0, 30), *clear)))
    seat_plate(canvas, plate, seat, say("tivitti.calls"), active=True)
    speech_bubble(canvas, box, (plate.x + plate.h / 2, plate.centery), say("tivitti.call"))
    return [box.union(plate)]


def paint_mistake(canvas: Canvas, layout: Layout, view: View, mistake: Mistake) -> list[Box]:
    """The card and the pile that it belonged on, lit up and joined by an arrow. Returns where they are."""
    start, end = _ends_of(layout, view, mistake)
    for box in (start, end):
        canvas.halo(box.inflate(12, 12), 10, 14, _LIT)
    below = Card(mistake.card.rank - 1, mistake.card.suit)
    if mistake.belonged != CENTRE:
        below = next(iter(view.faceup[mistake.belonged]), below)
    if below.rank:
        canvas.card(below, end.center, layout.card_width)
    else:
        canvas.slab(end, theme.FELT, end.w * 0.07)
        canvas.picture(f"suits/{SUIT_NAMES[below.suit]}", around(end.center, end.w * 0.6, end.w * 0.6))
    canvas.card(mistake.card, start.center, layout.card_width)
    return [start, end, point_from_to(canvas, start, end)]


def paint_judged(canvas: Canvas, layout: Layout, view: View, play: Judged) -> Box:
    """The card of a play that was right, lit up and ticked. Returns where it is."""
    card, box = play.card, _box_of(layout, view, play)
    if card:
        canvas.halo(box.inflate(12, 12), 10, 14, _LIT)
        canvas.card(card, box.center, box.w)
    else:
        canvas.slab(box, theme.outline(theme.GOLD, 4), 16)
    canvas.slab(around(box.topright, 44, 44), theme.FIR, 22)
    canvas.icon("check", box.topright, 30, theme.WHITE)
    return box.inflate(24, 24)


def evidence(layout: Layout, view: View, about: Mistake | Judged | None) -> tuple[Box, Box]:
    """The two places that explain a call: the ends of its arrow, or twice the card of a play that was right."""
    if isinstance(about, Mistake):
        return _ends_of(layout, view, about)
    box = _box_of(layout, view, about) if about else layout.centre
    return box, box


def _box_of(layout: Layout, view: View, play: Judged) -> Box:
    action, card = play
    if isinstance(action, Draw):
        return layout.drawn
    if action.target != CENTRE:
        box, count = layout.places[action.target].faceup, len(view.faceup[action.target])
    elif card and card in view.centre:
        box, count = layout.foundations(view.centre)[view.centre.index(card)], card.rank
    else:
        return layout.centre
    return box.move_to(center=pile_point(box, count - 1))


def _ends_of(layout: Layout, view: View, mistake: Mistake) -> tuple[Box, Box]:
    return _top_of(layout, view, mistake.card, mistake.lies), _top_of(layout, view, mistake.card, mistake.belonged)


def _top_of(layout: Layout, view: View, card: Card, target: Target) -> Box:
    """Where the top card lies, of the pile that this card goes on."""
    box = target_box(layout, view, card, target)
    return box.move_to(center=pile_point(box, card.rank - 2 if target == CENTRE else len(view.faceup[target]) - 1))


def paint_explanation(canvas: Canvas, area: Box, lines: Explanation, keep_clear: Sequence[Box]) -> None:
    """A panel as near the middle as it can be without hiding what it explains."""
    title, *sentences = lines
    widest = max(canvas.text_width(title, 32, "title"), *(canvas.text_width(each, 24) for each in sentences))
    box = clearest([(min(720, widest + 56), 144)], area.center, [each.inflate(20, 20) for each in keep_clear], area)
    canvas.panel(box)
    canvas.text(title, Box(box.x + 20, box.y + 10, box.w - 40, 46), 32, theme.RED, "title")
    for sentence, line in zip(sentences, column(Box(box.x + 20, box.y + 58, box.w - 40, 72), 2), strict=True):
        canvas.text(sentence, line, 24)


def mistake_in_words(mistake: Mistake, seats: Sequence[Seat], you: int | None) -> tuple[str, str]:
    belonged = mistake.belonged
    where = "centre" if belonged == CENTRE else "your_pile" if belonged == you else "pile"
    owner = "" if belonged == CENTRE else seats[belonged].name
    sentence = say(f"verdict.belonged_{where}", card=card_name(mistake.card), name=owner)
    return say(f"verdict.{mistake.fault}"), capitalised(sentence)


def late_call_in_words(late: LateCall, seats: Sequence[Seat], you: int | None) -> Explanation:
    title = say("verdict.own_mistake" if late.seat == late.accused else "verdict.too_late")
    return title, mistake_in_words(late.mistake, seats, you)[1], say("verdict.late_is_free")


def _right_in_words(play: Judged | None, seats: Sequence[Seat]) -> str:
    if play is None:
        return say("verdict.was_right")
    action, card = play
    if isinstance(action, Draw):
        key = "draw"
    else:
        key = "centre" if action.target == CENTRE else "kept" if action.target == action.seat else "pile"
    return capitalised(say(f"verdict.right_{key}", name=seats[action.seat].name, card=card and card_name(card)))


def verdict_in_words(
    verdict: Verdict, after: View, seats: Sequence[Seat], you: int | None, *, judged: Judged | None = None
) -> Explanation:
    def about(key: str, seat: int, **facts: object) -> str:
        return say(f"verdict.{key}_you" if seat == you else f"verdict.{key}", name=seats[seat].name, **facts)

    if verdict.mistake:
        title, words = mistake_in_words(verdict.mistake, seats, you)
        if verdict.penalty_cards:
            return title, words, about("penalty", verdict.accused, count=verdict.penalty_cards)
        return title, words, about("turn_ends", verdict.accused)
    if after.phase == "over":
        cost = say("verdict.win_stands")
    else:
        cost = about("loses_turn", verdict.caller) if after.options.false_call == "lose_turn" else say("verdict.free")
    return say("verdict.false_call"), _right_in_words(judged, seats), cost
