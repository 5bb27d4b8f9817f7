"""The small print round the table: which deal this is, who dealt, and what was passed."""

from collections.abc import Sequence

from game.locales import say
from game.locales.phrases import SUIT_NAMES
from game.record import Seat
from game.rules.cards import Card
from game.rules.peppa import View, hearts_broken
from game.ui.games.peppa.layout import Layout
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, row
from game.ui.play.fan import in_hand_order

_SLIP = theme.Material((12, 10, 8, 110), (12, 10, 8, 110), ink=theme.CREAM)
_LETTERS = {11: "J", 12: "Q", 13: "K", 14: "A"}


def paint_deal(canvas: Canvas, layout: Layout, view: View) -> None:
    if view.deal_number < 0:
        return
    rules = view.rules
    title = say(
        "status.deal_of" if view.options.last_deal else "sheet.deal",
        number=view.deal_number + 1,
        of=view.options.last_deal,
    )
    _paint_slip(canvas, layout.deal_slip, title, say(f"status.pass_{_way(layout, view)}"))
    if rules.hearts_need_breaking:
        suit, box = "hearts" if rules.peppa.french else "coppe", layout.hearts_slip
        broken = hearts_broken(view.options, (*view.tricks, view.trick))
        canvas.slab(box, _SLIP, 12)
        sign = around((box.x + 26, box.centery), 30, 30)
        picture = "props/broken_heart" if broken and rules.peppa.french else f"suits/{suit}"
        canvas.picture(picture, sign, None if broken else (255, 255, 255, 130))
        words = say(f"peppa.{suit}_broken" if broken else f"status.{suit}_unbroken")
        room = Box(sign.right + 4, box.y, box.right - sign.right - 12, box.h)
        canvas.text(words, room, 19, theme.GOLD if broken else theme.SAND, "bold" if broken else "regular", wrap=True)


def _way(layout: Layout, view: View) -> str:
    if view.direction in ("none", "across"):
        return view.direction
    return "right" if layout.places[view.passes_to].plate.centerx > layout.trick.centerx else "left"


def _paint_slip(canvas: Canvas, box: Box, title: str, words: str) -> None:
    canvas.slab(box, _SLIP, 12)
    canvas.text(title, Box(box.x + 6, box.y + 1, box.w - 12, 26), 20, theme.CREAM, "bold")
    canvas.text(words, Box(box.x + 6, box.y + 24, box.w - 12, 22), 17, theme.SAND)


def paint_exchange(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
    """What the hand on show gave and got."""
    sides = ("gave", view.passes_to, view.passed), ("got", view.receives_from, view.received)
    for (key, seat, cards), cell in zip(sides, row(box, 2, 4), strict=True):
        if cards:
            canvas.slab(cell, _SLIP, 10)
            words, room = say(f"status.{key}", name=seats[seat].name), Box(cell.x + 4, cell.y, cell.w - 8, 22)
            legible = canvas.text_width(words, 14) <= room.w
            canvas.text(words if legible else say(f"status.{key}_briefly"), room, 16, theme.SAND)
            line = around((cell.centerx, cell.bottom - 15), min(cell.w - 4, 44 * len(cards)), 24)
            for card, tag in zip(in_hand_order(cards), row(line, len(cards), 2), strict=True):
                _paint_index(canvas, tag, card)


def _paint_index(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.slab(box, theme.IVORY, 5)
    rank, side = _LETTERS.get(card.rank, str(card.rank)), min(17, box.w * 0.38)
    ink = theme.RED if card.suit in "DH" else theme.INK
    canvas.text(rank, Box(box.x, box.y, box.w - side - 1, box.h), 18, ink, "black")
    canvas.picture(f"suits/{SUIT_NAMES[card.suit]}", around((box.right - side / 2 - 2, box.centery), side, side))


def draw_tags(canvas: Canvas, layout: Layout, view: View, seats: Sequence[Seat]) -> None:
    """On the faces, whatever their mood: each computer's level, and the dealer's pack."""
    for number, (seat, face) in enumerate(zip(seats, layout.faces, strict=True)):
        if not seat.person:
            tag = around((face.centerx, face.bottom - 5), 74, 21)
            canvas.slab(tag, theme.NIGHT._replace(edge_width=1), 11)
            canvas.text(say(f"players.{seat.player}"), tag.inflate(-8, 2), 15, theme.CREAM, "bold")
        if number == view.dealer and view.deal_number >= 0:
            token = dealer_token(layout, view)
            canvas.slab(token, theme.IVORY, token.w)
            canvas.icon("cards", token.center, 22, theme.INK)


def dealer_token(layout: Layout, view: View) -> Box:
    face = layout.faces[view.dealer]
    return around((face.x + 12, face.y + 14), 32, 32)
