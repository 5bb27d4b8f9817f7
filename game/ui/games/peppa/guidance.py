"""What the table says to whoever holds the mouse: the prompt, a warning and the curtain."""

from collections.abc import Sequence

from game.locales import say
from game.locales.phrases import suit_name
from game.record import Seat
from game.rules.peppa import View
from game.ui.games.peppa.layout import Layout
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import Action

_CURTAIN = theme.Material((150, 26, 40), (96, 12, 26), theme.GOLD, edge_width=3)


def prompt_for(view: View, seats: Sequence[Seat], *, alone: bool) -> str:
    if view.phase == "pass":
        return say("peppa.choose_pass", count=view.options.pass_count, name=seats[view.passes_to].name)
    whose = say("common.your_turn") if alone else say("common.turn_of", name=seats[view.seat].name)
    if view.trick.cards:
        suit = view.trick.cards[0].suit
        follows = any(card.suit == suit for card in view.hand)
        return say("peppa.follow" if follows else "peppa.discard", whose=whose, suit=suit_name(suit))
    return say("peppa.no_passing") if view.direction == "none" and not view.tricks else whose


def warning(canvas: Canvas, layout: Layout, words: str, agree: Action) -> Button:
    """That some help will count as such. It takes the prompt's place."""
    box = around((layout.prompt.centerx, layout.prompt.centery - 4), 720, 58)
    canvas.slab(box, theme.NIGHT, 14)
    canvas.icon("hint", (box.x + 28, box.centery), 30, theme.GOLD)
    canvas.text(words, Box(box.x + 52, box.y + 3, box.w - 254, box.h - 6), 20, theme.CREAM, wrap=True)
    return agree.button(Box(box.right - 188, box.y + 7, 180, 44), 20)


def paint_curtain(canvas: Canvas, box: Box, seat: Seat) -> None:
    canvas.panel(box, _CURTAIN)
    canvas.tiles(Box(box.x + 18, box.y + 12, box.w - 36, 18))
    canvas.portrait(seat.portrait, (box.x + 110, box.centery + 12), 136)
    words = Box(box.x + 200, box.y + 44, box.w - 230, 76)
    canvas.text(say("peppa.hand_over", name=seat.name), words, 42, theme.CREAM, "title")
    canvas.text(say("peppa.look_away"), Box(words.x, words.bottom, words.w, 40), 24, theme.SAND)
