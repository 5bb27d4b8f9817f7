"""What lies on a Tivitti table besides the cards."""

from game.locales import say
from game.locales.phrases import SUIT_NAMES
from game.record import Seat
from game.rules.cards import NEAPOLITAN_SUITS
from game.rules.tivitti import View
from game.ui.games.tivitti.layout import Layout, Place
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cloth import CHRISTMAS
from game.ui.paint.geometry import Box, around
from game.ui.widgets.plates import seat_plate

_SNOW = theme.Material(theme.WHITE, (244, 232, 208), (226, 190, 150), theme.RED)
_DRAWN = theme.Material((255, 236, 160, 40), (255, 236, 160, 24), theme.GOLD, edge_width=3)
_SPOTLIGHT = (255, 226, 130, 120)


def paint_middle(canvas: Canvas, layout: Layout, view: View) -> None:
    radius = layout.card_width * 0.07
    canvas.slab(layout.centre, theme.MAT, 16)
    for number, slot in enumerate(layout.slots):
        canvas.slab(slot, theme.SLOT, radius)
        sign = around(slot.center, slot.w * 0.6, slot.w * 0.6)
        canvas.picture(f"suits/{SUIT_NAMES[NEAPOLITAN_SUITS[number % 4]]}", sign, (255, 255, 255, 105))
    if view.drawn:
        canvas.slab(layout.drawn.inflate(16, 16), _DRAWN, 2 * radius)
    if layout.pot:
        _paint_pot(canvas, layout.pot, view.options.stake * len(layout.places))


def _paint_pot(canvas: Canvas, box: Box, chips: int) -> None:
    for chip in range(min(chips, 9)):
        x, y = box.centerx + (-22, 22, 0)[chip // 3], box.y + (36, 36, 54)[chip // 3] - chip % 3 * 6
        canvas.halo(around((x, y + 2), 42, 42), 21, 3)
        canvas.picture("props/chip", around((x, y), 46, 46))
    canvas.text(say("tivitti.pot", count=chips), Box(box.x, box.bottom - 28, box.w, 28), 20, theme.CREAM, "bold")


def paint_seat(
    canvas: Canvas, place: Place, seat: Seat, view: View, number: int, spare: float, *, face: Box | None = None
) -> None:
    active = view.turn == number
    if active:
        canvas.halo(place.faceup.union(place.stock).inflate(24, 20), 18, 20, _SPOTLIGHT)
    for slot in (place.faceup, place.stock):
        canvas.slab(slot, theme.SLOT, slot.w * 0.07)
    if not view.stock_sizes[number] and view.faceup[number]:
        canvas.icon("replay", place.stock.center, place.stock.w * 0.5, theme.CHALK)
    held = view.stock_sizes[number] + len(view.faceup[number]) + (active and view.drawn is not None)
    seat_plate(canvas, place.plate, seat, say("common.cards", count=held), active=active, spare=spare, face=face)


def paint_lost_turns(canvas: Canvas, place: Place, lost: int) -> None:
    tag = around(place.stock.center, min(place.stock.w + 6, 104), 44)
    canvas.slab(tag, theme.NIGHT, 8)
    canvas.text(say("tivitti.skips", count=lost), tag.inflate(-6, -4), 16, theme.CREAM, "bold", wrap=True)


def paint_turn(canvas: Canvas, box: Box, seat: Seat, words: str, *, awaited: bool) -> None:
    """Whose turn it is, large enough to read from across the room."""
    material = theme.BRASS if awaited else theme.SMOKE
    canvas.slab(box, material, 18)
    side = min(76, box.h - 14)
    canvas.portrait(seat.portrait, (box.x + 9 + side / 2, box.centery), side)
    room = Box(box.x + side + 14, box.y + 4, box.w - side - 22, box.h - 8)
    canvas.text(words, room, 31, material.ink, "black", wrap=True)


def call_material(canvas: Canvas) -> theme.Material:
    """Red, except on a red cloth."""
    return _SNOW if canvas.settings.cloth == CHRISTMAS else theme.LACQUER


def paint_call(canvas: Canvas, box: Box, material: theme.Material, hint: str) -> None:
    canvas.slab(box, theme.outline(theme.GOLD, 4), 14)
    canvas.slab(box.inflate(-14, -14), theme.outline((*material.ink, 170), 1.6)._replace(stitched=True), 9)
    words = Box(box.x + 14, box.y + box.h * 0.08, box.w - 28, box.h * 0.62)
    canvas.text(say("tivitti.call"), words.move(0, 2), 52, material.edge, "title")
    canvas.text(say("tivitti.call"), words, 52, material.ink, "title")
    canvas.text(hint, Box(words.x, words.bottom - 3, words.w, box.h * 0.23), 17, material.ink)
