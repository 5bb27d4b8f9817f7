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
from game.ui.widgets.plates import Plate, seat_plate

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
    canvas: Canvas, layout: Layout, view: View, number: int, seat: Seat, chips: int | None, *, has_key: bool
) -> Plate:
    place, active = layout.places[number], view.turn == number
    if active:
        canvas.halo(place.faceup.union(place.stock).inflate(24, 20), 18, 20, _SPOTLIGHT)
    for slot in (place.faceup, place.stock):
        canvas.slab(slot, theme.SLOT, slot.w * 0.07)
    if not view.stock_sizes[number] and view.faceup[number]:
        canvas.icon("replay", place.stock.center, place.stock.w * 0.5, theme.CHALK)
    held = view.stock_sizes[number] + len(view.faceup[number]) + (active and view.drawn is not None)
    note, spare = say("common.cards", count=held), place.plate.h * 0.8 * has_key
    plate = seat_plate(
        canvas, place.plate, seat, note if chips is None else "", active=active, spare=spare, face=layout.faces[number]
    )
    if chips is not None:
        _paint_holdings(canvas, plate.note, held, chips, theme.INK if active else theme.SAND)
    return plate


def _paint_holdings(canvas: Canvas, line: Box, cards: int, chips: int, ink: theme.Colour) -> None:
    """Under a name: the cards left, and the chips. On a crowded table a sign stands for the word "cards"."""
    size, side = max(15, line.h * 0.8), line.h - 1
    width = min(line.w * 0.3, canvas.text_width(str(chips), size, "bold"))
    count = Box(line.right - width, line.y, width, line.h)
    canvas.text(str(chips), count, size, ink, "bold")
    chip = around((count.x - side / 2 - 1, line.centery), side, side)
    canvas.slab(chip.inflate(2, 2), theme.flat(theme.CREAM), side)
    canvas.picture("props/chip", chip)
    room, words = Box(line.x, line.y, line.w - width - side - 4, line.h), say("common.cards", count=cards)
    if canvas.text_width(words, size) > room.w:
        canvas.icon("cards", (room.x + 6, room.centery), 14, ink)
        room, words = Box(room.x + 14, room.y, room.w - 12, room.h), str(cards)
    canvas.text(words, room, size, ink, align="left")


def paint_lost_turns(canvas: Canvas, place: Place, lost: int) -> None:
    tag = around(place.stock.center, min(place.stock.w + 6, 104), 44)
    canvas.slab(tag, theme.NIGHT, 8)
    canvas.text(say("tivitti.skips", count=lost), tag.inflate(-6, -4), 16, theme.CREAM, "bold", wrap=True)


def face_in_turn(banner: Box) -> float:
    return min(76, banner.h - 14)


def paint_turn(canvas: Canvas, box: Box, seat: Seat, words: str, *, awaited: bool) -> None:
    """Whose turn it is, large enough to read from across the room."""
    material = theme.BRASS if awaited else theme.SMOKE
    canvas.slab(box, material, 18)
    side = face_in_turn(box)
    canvas.portrait(seat.portrait, (box.x + 9 + side / 2, box.centery), side)
    room = Box(box.x + side + 14, box.y + 4, box.w - side - 22, box.h - 8)
    canvas.text(words, room, min(31, room.h * 0.56), material.ink, "black", wrap=True)


def call_material(canvas: Canvas) -> theme.Material:
    """Red, except on a red cloth."""
    return _SNOW if canvas.settings.cloth == CHRISTMAS and not canvas.place else theme.LACQUER


def paint_call(canvas: Canvas, box: Box, material: theme.Material, hint: str) -> None:
    canvas.slab(box, theme.outline(theme.GOLD, 4), 14)
    canvas.slab(box.inflate(-14, -14), theme.outline((*material.ink, 170), 1.6)._replace(stitched=True), 9)
    words = Box(box.x + 14, box.y + box.h * 0.08, box.w - 28, box.h * 0.62)
    canvas.text(say("tivitti.call"), words.move(0, 2), 52, material.edge, "title")
    canvas.text(say("tivitti.call"), words, 52, material.ink, "title")
    canvas.text(hint, Box(words.x, words.bottom - 3, words.w, box.h * 0.23), 17, material.ink)
