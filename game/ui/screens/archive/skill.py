"""A player's skill at Peppa: the points lost in a deal, beside the levels', and the habit that costs most."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.club.skill import AVERAGED, form, weakness
from game.locales import say
from game.locales.phrases import decimal
from game.storage.skill import Reckoned
from game.storage.yardsticks import load_yardsticks
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import Action

_MOST_POINTS = 60  # of the line
_SETTLED = 5  # deals, before which one bad deal is not allowed to set the scale
_LABEL = 19  # the height of a level's name
_BAND, _RULE = (*theme.RED, 46), (*theme.BLUE, 150)


def compose_weakness(
    canvas: Canvas, box: Box, deals: Sequence[Reckoned], practise: Callable[[str], object]
) -> Iterator[Button]:
    canvas.slab(box, theme.INSET)
    room, found = box.inflate(-20, -16), weakness(deals)
    canvas.text(say("skill.weakness"), Box(*room.topleft, room.w, 26), 18, face="bold")
    if found:
        name = Box(room.x, room.y + 26, room.w, 68)
        canvas.text(say(f"themes.{found.theme}.name"), name, 26, theme.RED, "title", wrap=True)
        canvas.text(say("skill.a_deal", lost=decimal(found.lost)), Box(name.bottomleft, (room.w, 28)), 18)
    else:
        words = say("skill.no_weakness" if deals else "skill.no_deals")
        canvas.text(words, Box(room.x, room.y + 26, room.w, 98), 19, theme.FADED_INK, wrap=True)
    action = Action(
        "puzzles", partial(practise, found.theme if found else ""), theme.BRASS, "school", say("skill.practise")
    )
    yield action.button(Box(room.x, room.bottom - 48, room.w, 46), 20)


def paint_skill(canvas: Canvas, box: Box, deals: Sequence[Reckoned]) -> None:
    """A running average, in a band as wide as its doubt."""
    if not deals:
        canvas.text(say("skill.nothing_to_plot"), box, 22, theme.FADED_INK, wrap=True)
        return
    marks, now = load_yardsticks(), form(deals)
    ends = range(len(deals), 0, -(1 + len(deals) // _MOST_POINTS))[::-1]
    forms = [form(deals[max(0, end - AVERAGED) : end]) for end in ends]
    settled = (each.lost for end, each in zip(ends, forms, strict=True) if end >= _SETTLED)
    high = 2 * (int(max([*marks.values(), now.lost, *settled])) // 2 + 1)
    plot = Box(box.x + 30, box.y + 12, box.w - 140, box.h - 52)

    def at(place: int, lost: float) -> Point:
        return plot.x + plot.w * place / (len(forms) - 1), plot.bottom - plot.h * min(1, max(0, lost / high))

    forms *= 2 if len(forms) == 1 else 1
    upper, lower = ([at(place, each.lost + side * each.doubt) for place, each in enumerate(forms)] for side in (1, -1))
    plots.area(canvas, upper + lower[::-1], _BAND)
    for points in (0, high // 2, high):
        y = at(0, points)[1]
        canvas.text(str(points), Box(box.x - 8, y - 12, 32, 24), 17, theme.FADED_INK, align="right")
    plots.line(canvas, [plot.topleft, plot.bottomleft, plot.bottomright], (150, 110, 40, 120), 1.4)
    ceiling = plot.bottom + _LABEL
    for level, lost in sorted(marks.items(), key=lambda mark: mark[1]):
        y = at(0, lost)[1]
        plots.line(canvas, [(plot.x, y), (plot.right + 10, y)], _RULE, 2, dotted=True)
        ceiling = min(y, ceiling - _LABEL)
        label = Box(plot.right + 16, ceiling - 11, 94, 22)
        canvas.text(say(f"players.{level}"), label, 17, theme.BLUE, "bold", "left")
    plots.line(canvas, [at(place, each.lost) for place, each in enumerate(forms)], theme.RED, 4)
    plots.dot(canvas, at(len(forms) - 1, now.lost), 14, theme.LACQUER)
    words = say("skill.form", count=min(len(deals), AVERAGED), lost=decimal(now.lost), doubt=decimal(now.doubt))
    canvas.text(words, Box(box.x, box.bottom - 32, box.w, 28), 18, face="bold")
