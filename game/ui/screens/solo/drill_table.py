"""The small table of the drill. It stays compact, so that the eye has little way to go."""

from game.club.drill import LANDING, SEATS, Drill, Play
from game.locales import say, say_all
from game.locales.phrases import SUIT_NAMES, capitalised, card_name
from game.record import Seat
from game.rules.cards import NEAPOLITAN_SUITS, Card
from game.rules.tivitti import CENTRE, Target
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import MIDDLE, Point, around
from game.ui.widgets.plates import seat_plate

CARD = 100  # wide
_TALL = CARD * aspect(False)
_PORTRAITS = (3, 6, 5)
_STOCK = 70
_CENTRE_Y, _SEATS_Y = 204, 412
_ASIDE = (66, -4)  # the card just played leaves the one under it in view
_GLOW = (255, 226, 120, 255)


def paint_table(canvas: Canvas, play: Play) -> None:
    """The position before the play."""
    view = play.before
    canvas.slab(around((MIDDLE, _CENTRE_Y), 4 * 176 + 20, _TALL + 28), theme.flat((0, 0, 0, 34)), 20)
    for suit in NEAPOLITAN_SUITS:
        top = next((top for top in view.centre if top.suit == suit), None)
        _paint_pile(canvas, _foundation(suit), top)
        if top is None:
            canvas.picture(f"suits/{SUIT_NAMES[suit]}", around(_foundation(suit), 52, 52), (255, 255, 255, 110))
    for seat in range(SEATS):
        x, y = _faceup(seat)
        place = around((x + 76, y + 26), 292, _TALL + 76)
        canvas.slab(place, theme.MAT if seat == play.seat else theme.flat((0, 0, 0, 34)), 20)
        # The card under one that has just left is not shown, or it could be taken for one that was overlooked.
        emptied = seat == play.seat and not play.drawn
        _paint_pile(canvas, (x, y), view.faceup[seat][0] if view.faceup[seat] and not emptied else None)
        canvas.card_back(_stock(seat), _STOCK)
        held = say("common.cards", count=view.stock_sizes[seat] + len(view.faceup[seat]))
        seat_plate(
            canvas, around((place.centerx, place.bottom - 30), 260, 46), _seat(seat), held, active=seat == play.seat
        )


def paint_play(canvas: Canvas, drill: Drill) -> None:
    play = drill.play
    start = _stock(play.seat) if play.drawn else _faceup(play.seat)
    # A wrong draw is shown before its card was put down, where it could cover the pile that the arrow means.
    overlooked = drill.phase == "missed" and play.mistake and play.mistake.fault == "faceup_first"
    end = start if overlooked else _played_at(play)
    flying = drill.phase == "landing" and not canvas.settings.reduced_motion
    done = 1 - (1 - drill.in_phase / LANDING) ** 3 if flying else 1
    x, y = start[0] + (end[0] - start[0]) * done, start[1] + (end[1] - start[1]) * done
    canvas.halo(around((x, y), CARD + 10, _TALL + 10), 12, 12, _GLOW)
    canvas.card(play.card, (x, y), CARD)
    words = say("drill.drawn" if play.drawn else "drill.faceup")
    tag = around((x, y + _TALL / 2 - 8), canvas.text_width(words, 18, "black") + 22, 28)
    canvas.slab(tag, theme.ENAMEL if play.drawn else theme.LACQUER, 14)
    canvas.text(words, tag, 18, theme.CREAM, "black")
    if drill.phase == "missed" and (mistake := play.mistake):
        canvas.arrow(_faceup(play.seat) if overlooked else end, _pile(mistake.belonged, mistake.card))


def correction(drill: Drill) -> str:
    """What to say after a miss."""
    if (mistake := drill.play.mistake) is None:
        return " ".join([say("drill.too_slow")] * (drill.said is None) + [say("drill.was_right")])
    card = card_name(mistake.card)
    if mistake.belonged == CENTRE:
        return f"{say(f'verdict.{mistake.fault}')} {capitalised(say('verdict.belonged_centre', card=card))}"
    belonged = say("verdict.belonged_pile", card=card, name=_seat(mistake.belonged).name)
    return f"{say(f'verdict.{mistake.fault}')} {capitalised(belonged)}"


def _seat(number: int) -> Seat:
    return Seat(say_all("setup.computers")[_PORTRAITS[number] - 1], "easy", _PORTRAITS[number])


def _paint_pile(canvas: Canvas, centre: Point, top: Card | None) -> None:
    if top:
        canvas.card(top, centre, CARD)
    else:
        canvas.slab(around(centre, CARD, _TALL), theme.SLOT, 10)


def _played_at(play: Play) -> Point:
    x, y = _pile(play.target, play.card)
    return x + _ASIDE[0], y + _ASIDE[1]


def _pile(target: Target, card: Card) -> Point:
    return _foundation(card.suit) if target == CENTRE else _faceup(target)


def _foundation(suit: str) -> Point:
    return MIDDLE - 14 + 176 * (NEAPOLITAN_SUITS.index(suit) - 1.5), _CENTRE_Y


def _faceup(seat: int) -> Point:
    return MIDDLE - 76 + 312 * (seat - 1), _SEATS_Y


def _stock(seat: int) -> Point:
    return _faceup(seat)[0] + 166, _SEATS_Y
