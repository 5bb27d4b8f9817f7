"""What lies on a Peppa table besides the cards."""

import math
from collections.abc import Sequence

from game.locales import say
from game.locales.phrases import SUIT_NAMES, signed
from game.record import Seat
from game.rules.cards import Cards
from game.rules.peppa import View
from game.rules.peppa.scoring import cappotto_maker, deal_scores, points_taken
from game.ui.games.peppa.layout import Layout
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, turned
from game.ui.widgets.plates import seat_plate

_PRESSED = 0, 0, 0, 60
_NO_POINTS = theme.Material((0, 0, 0, 46), (0, 0, 0, 34), (255, 248, 231, 64))


def paint_middle(canvas: Canvas, layout: Layout, *, french: bool, trick: Cards | None = None) -> None:
    """A ring pressed into the cloth. It bears the Peppa's suit until play begins, and then only the suit led."""
    ring = around(layout.trick.center, layout.trick.h * 0.86, layout.trick.h * 0.86)
    canvas.slab(ring, theme.MAT, ring.w)
    canvas.slab(ring.inflate(-16, -16), theme.outline((*theme.GOLD, 60), 1), ring.w)
    sign = around(ring.center, ring.w * 0.42, ring.w * 0.42)
    if trick is None:
        canvas.picture("suits/spades" if french else "suits/spade", sign, _PRESSED)
    elif trick:
        canvas.picture(f"suits/{SUIT_NAMES[trick[0].suit]}", sign, _PRESSED)


def paint_seats(canvas: Canvas, layout: Layout, view: View, seats: Sequence[Seat], active: int | None) -> None:
    scored = not any(view.hand_sizes) and view.tricks and not view.trick.cards
    swept = cappotto_maker(view.rules, view.tricks) is not None
    points = (deal_scores if scored or swept else points_taken)(view.rules, view.tricks)
    for number, (place, seat) in enumerate(zip(layout.places, seats, strict=True)):
        total = say("peppa.total", points=signed(view.scores[number]))
        seat_plate(canvas, place.plate, seat, total, active=number == active, spare=52, face=layout.faces[number])
        chip = around((place.plate.right - 30, place.plate.centery), 48, 46)
        material = (
            theme.IVORY if points[number] else _NO_POINTS._replace(ink=theme.INK if number == active else theme.SAND)
        )
        canvas.slab(chip, material, 23)
        canvas.text(signed(points[number]), chip.inflate(-10, 0), 26, material.ink, "black")
        _paint_penalties(canvas, layout, view, number)


def _paint_penalties(canvas: Canvas, layout: Layout, view: View, seat: int) -> None:
    """The hearts, the Peppa and the jack that a seat has taken, beside its tricks."""
    rules = view.rules
    taken = [card for trick in view.tricks if trick.taker(rules) == seat for card in trick.cards]
    x, y = layout.places[seat].taken
    x += 38
    if hearts := sum(card.suit == rules.hearts for card in taken):
        tag = Box(x, y - 19, 70, 38)
        canvas.slab(tag, theme.IVORY, 19)
        canvas.picture(f"suits/{'hearts' if rules.peppa.french else 'coppe'}", around((tag.x + 21, y), 24, 24))
        canvas.text(str(hearts), Box(tag.x + 34, tag.y, 30, tag.h), 23, face="black")
        x += 76
    for place, card in enumerate(each for each in (rules.jack, rules.peppa) if each and each in taken):
        canvas.card(card, (x + 20 + 16 * place, y), layout.small_width * 0.7, 6)


def paint_trick_counts(canvas: Canvas, layout: Layout, view: View) -> None:
    for seat, place in enumerate(layout.places):
        if count := sum(trick.taker(view.rules) == seat for trick in view.tricks):
            disc = around((place.taken[0] - count * 0.8, place.taken[1] - count * 0.8), 32, 32)
            canvas.slab(disc, theme.NIGHT, 16)
            canvas.text(str(count), disc, 20, theme.CREAM, "bold")


def paint_passing_way(canvas: Canvas, layout: Layout, view: View) -> None:
    """Arrowheads from the pass button toward whoever gets the cards."""
    middle = layout.trick.center
    x, y = layout.places[view.passes_to].plate.center
    across = view.direction == "across"
    heading = -90 if across else round(math.degrees(math.atan2(y - middle[1], x - middle[0])) / 6) * 6
    for step in range(3):
        reach = (62 if across else 166) + 30 * step
        canvas.wedge(turned(middle, (reach, 0), heading), 40, heading, (*theme.GOLD, 255 - 60 * step))


def paint_prompt(canvas: Canvas, box: Box, words: str, *, urgent: bool, suit: str = "") -> None:
    material, side = theme.BRASS if urgent else theme.SMOKE, 34 if suit else 0
    pill = around(box.center, min(box.w, canvas.text_width(words, 24, "bold") + 48 + side), 46)
    canvas.slab(pill, material, 23)
    canvas.text(words, pill.inflate(-32 - side, -4).move(side / 2, 0), 24, material.ink, "bold")
    if suit:
        disc = around((pill.x + 23, pill.centery), 38, 38)
        canvas.slab(disc, theme.flat(theme.CREAM), 19)
        canvas.picture(f"suits/{SUIT_NAMES[suit]}", disc.inflate(-12, -12))
