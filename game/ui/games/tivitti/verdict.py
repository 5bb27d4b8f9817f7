"""The cards that a call is about, lit up: where a mistake lies and where it belonged, or a play that was right."""

from collections import Counter
from typing import NamedTuple

from pygame import Vector2

from game.locales import say
from game.locales.phrases import SUIT_NAMES
from game.rules.cards import Card
from game.rules.tivitti import CENTRE, Action, Draw, Mistake, Target, View
from game.ui.games.tivitti.layout import Layout, pile_point
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around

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


def point_from_to(canvas: Canvas, start: Box, end: Box) -> None:
    """An arrow that leaves the cards' numbers readable."""
    tail, tip = (Vector2(box.centerx + box.w * 0.12, box.centery) for box in (start, end))
    inset = (tip - tail) * min(0.24, start.w * 0.5 / max(1, tail.distance_to(tip)))
    tail, tip = tail + inset, tip - inset
    canvas.arrow((tail.x, tail.y), (tip.x, tip.y))


def paint_mistake(canvas: Canvas, layout: Layout, view: View, mistake: Mistake) -> None:
    """The card and the pile that it belonged on, joined by an arrow. `view` is the table at the mistake."""
    if view.drawn:
        _paint_wrongly_drawn(canvas, layout.drawn, view.drawn)
    start, end = _ends_of(layout, view, mistake)
    for box in (start, end):
        canvas.halo(box.inflate(12, 12), 10, 14, _LIT)
    card, target = mistake.card, mistake.belonged
    below = Card(card.rank - 1, card.suit) if target == CENTRE else view.faceup[target][0]
    if below.rank:
        canvas.card(below, end.center, layout.card_width)
    else:
        canvas.slab(end, theme.FELT, end.w * 0.07)
        canvas.picture(f"suits/{SUIT_NAMES[below.suit]}", around(end.center, end.w * 0.6, end.w * 0.6))
    canvas.card(card, start.center, layout.card_width)
    point_from_to(canvas, start, end)


def _paint_wrongly_drawn(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.card(card, box.center, box.w)
    tag = Box(box.x - 8, box.bottom - 30, box.w + 16, 48)
    canvas.slab(tag, theme.LACQUER, 10)
    canvas.text(say("verdict.not_to_draw"), tag.inflate(-10, -4), 18, theme.CREAM, "bold", wrap=True)


def paint_judged(canvas: Canvas, layout: Layout, view: View, play: Judged) -> None:
    """The card of a play that was right, lit up and ticked."""
    card, box = play.card, _box_of(layout, view, play)
    if card:
        canvas.halo(box.inflate(12, 12), 10, 14, _LIT)
        canvas.card(card, box.center, box.w)
    else:
        canvas.slab(box, theme.outline(theme.GOLD, 4), 16)
    canvas.slab(around(box.topright, 44, 44), theme.FIR, 22)
    canvas.icon("check", box.topright, 30, theme.WHITE)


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
