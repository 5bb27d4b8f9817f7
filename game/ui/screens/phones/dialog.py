"""The Phones dialog. Seats can be taken only while it is open, so the room sees who sat where."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.locales import say, say_all
from game.phones import Party, Phones, home_addresses, why_no_address
from game.record import Seat
from game.storage.machine import load_phones_address, store_phones_address
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row
from game.ui.screens.phones.code import paint_code
from game.ui.shell.layer import App, Layer
from game.ui.shell.message import Message
from game.ui.widgets.buttons import Button, chosen_material
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action
from game.ui.widgets.plates import seat_line

HELP_AFTER = 20.0  # seconds with no request
LOOK_AGAIN = 2.0  # for the network, which the help may have had someone change
MOST_IN_ONE_COLUMN = 8
MOST_ABOVE_STEPS = 4

_CODE = Box(40, 34, 640, 700)
_SEATS = Box(696, 34, 630, 612)
_SEATED = theme.Material((214, 236, 200), (200, 228, 186), (110, 164, 104))
_FIREWALLS = {"win32": "windows", "darwin": "mac"}
_PROGRAM = "Tivitti" if getattr(sys, "frozen", False) else "Python"  # as a firewall lists it


def switch_on(app: App) -> None:
    """A firewall's question is explained before it appears, because one wrong click blocks the game for good."""
    system = _FIREWALLS.get(sys.platform)
    if system and not (app.phones or app.phones_address or load_phones_address(app.home)):
        onward = Action("continue", lambda: app.open(PhonesDialog(app)), theme.BRASS, label=say("buttons.onward"))
        words = say(f"phones.firewall.{system}", program=_PROGRAM)
        app.open(Message(app, say("phones.firewall_title"), words, onward))
    else:
        app.open(PhonesDialog(app))


class PhonesDialog(Layer):
    default = "button:done"
    pause_reason = "phones"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._phones = app.phones or Phones(partial(_party, app), app.woken.set)
        self._worked = load_phones_address(app.home)
        self._seated = self._phones.newly_seated
        self._unreached_for = self._looked_ago = 0.0
        self._helping = False
        self._find_addresses()
        if self._phones.address not in self._addresses:
            self._listen(self._addresses)
        self._phones.seating = True

    def tick(self, seconds: float) -> None:
        phones = self._phones
        if phones.newly_seated - self._seated:
            self.app.audio.play("phone_joined")
            self._helping = False
        self._seated = phones.newly_seated
        self._looked_ago += seconds
        if self._looked_ago >= LOOK_AGAIN:
            self._follow_network()
        if phones.reached and self._worked != phones.address:
            self._worked = phones.address
            if not self.app.phones_address:
                store_phones_address(self.app.home, phones.address)
        before, self._unreached_for = self._unreached_for, 0 if phones.reached else self._unreached_for + seconds
        if (before < HELP_AFTER) != (self._unreached_for < HELP_AFTER):
            self._show_help(before < HELP_AFTER)

    def closed(self) -> None:
        self._phones.seating = False

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        canvas.table_top()  # a hand must not show around the edges while someone takes its seat
        canvas.panel(_CODE)
        canvas.panel(_SEATS)
        yield from self._compose_code(canvas, _CODE.inflate(-40, -24))
        room = _SEATS.inflate(-44, -24)
        title = say("phones.help_title" if self._helping else "phones.who_sits")
        canvas.text(title, Box(*room.topleft, room.w, 50), 32, theme.RED, "title", "left")
        room = Box(room.x, room.y + 58, room.w, room.h - 66)
        yield from self._compose_help(canvas, room) if self._helping else self._compose_seats(canvas, room)
        off, aid, done = row(Box(_SEATS.x, _CODE.bottom - 72, _SEATS.w, 72), 3, 12)
        yield Button("phones_off", off, self._switch_off, say("phones.switch_off"), theme.SMOKE, "quit", 22)
        label, icon = (say("phones.seats"), "people") if self._helping else (say("phones.help"), "hint")
        yield Button("help", aid, partial(self._show_help, not self._helping), label, theme.SMOKE, icon, 22)
        yield Action("done", self.back, theme.BRASS, "check").button(done, 32)

    def _compose_code(self, canvas: Canvas, room: Box) -> Iterator[Control]:
        url = self._phones.url if self._phones.address in self._addresses else ""
        title = say("phones.scan" if url else "phones.no_network_title")
        canvas.text(title, Box(*room.topleft, room.w, 50), 32, theme.RED, "title")
        square = around((room.centerx, room.y + 328), 552, 552)
        if not url:
            fixed = self.app.phones_address
            words = say("phones.wrong_address", address=fixed) if fixed else say(why_no_address())
            canvas.text(words, square.inflate(0, -260).move(0, -70), 27, wrap=True)
            box = around((square.centerx, square.bottom - 130), 260, 60)
            yield Button("try_again", box, self._try_another, say("phones.try_again"), theme.BRASS, "replay", 25)
            return
        canvas.slab(square, theme.FIELD, 14)
        paint_code(canvas, square.inflate(-10, -10), url)
        canvas.text(say("phones.same_wifi"), Box(room.x, square.bottom + 6, room.w, 32), 23, face="bold")
        canvas.text(url, Box(room.x, square.bottom + 38, room.w, 30), 22, theme.FADED_INK)

    def _compose_seats(self, canvas: Canvas, room: Box) -> Iterator[Control]:
        party = _party(self.app)
        people = [(number, seat) for number, seat in enumerate(party.seats) if seat.person]
        crowd = len(people) > MOST_IN_ONE_COLUMN
        rows = max(1, -(-len(people) // 2) if crowd else len(people))
        lines = Box(*room.topleft, room.w, min(room.h - 64, rows * 76))
        cells = [cell for part in row(lines, 2 if crowd else 1, 12) for cell in column(part, rows, 4 if crowd else 8)]
        for (number, seat), cell in zip(people, cells, strict=False):
            yield from self._compose_seat(canvas, cell, number, seat, crowd)
        if rows <= MOST_ABOVE_STEPS:
            steps = say_all("phones.steps_at_new_game" if party.has_room else "phones.steps")
            _paint_steps(canvas, Box(room.x, room.bottom - 204, room.w, 204), steps)
        else:
            advice = say("phones.newcomers" if party.has_room or party.computers else "phones.touch_name")
            canvas.text(advice, Box(room.x, room.bottom - 56, room.w, 56), 21, theme.FADED_INK, wrap=True)

    def _compose_seat(self, canvas: Canvas, line: Box, number: int, seat: Seat, crowd: bool) -> Iterator[Control]:
        phones = self._phones
        seated, asleep, here = number in phones.seated, number in phones.asleep, number not in phones.lent
        canvas.slab(line, _SEATED if seated else theme.INSET, 12)
        if number in self._seated:  # so that the room notices a phone that has taken over a silent one's seat
            canvas.slab(line, theme.outline(theme.GOLD, 3), 12)
        height = min(line.h - 8, 48)
        width, marked = 38 if crowd else 136, asleep or not crowd  # in a crowd the name needs the room
        taken = 2 * width + 12 + height * marked if seated else 0 if crowd else 150
        seat_line(canvas, Box(line.x + 6, line.y, line.w - 8 - taken, line.h), seat)
        if not seated:
            if not crowd:
                words = Box(line.right - 150, line.y, 136, line.h)
                canvas.text(say("phones.by_mouse"), words, 20, theme.FADED_INK, align="right")
            return
        free = Box(line.right - 6 - width, line.centery - height / 2, width, height)
        play_here = free.move(-width - 6, 0)
        icon, colour = ("phone_asleep", theme.RED) if asleep else ("phone", theme.FIR.bottom)
        if marked:
            canvas.icon(icon, (play_here.x - height / 2, line.centery), height * 0.78, colour)
        for name, box, press, material, icon in (
            ("play_here", play_here, partial(phones.play_here, number, not here), chosen_material(here), "hand"),
            ("free", free, partial(phones.free, number), theme.IVORY, "close"),
        ):
            label = "" if crowd else say(f"phones.{name}")
            yield Button(f"{name}_{number}", box, press, label, material, icon, 20, tip=say(f"phones.{name}_tip"))

    def _compose_help(self, canvas: Canvas, room: Box) -> Iterator[Control]:
        advice = say_all("phones.advice")
        if system := _FIREWALLS.get(sys.platform):
            advice.append(say(f"phones.unblock.{system}", program=_PROGRAM))
        _paint_steps(canvas, Box(*room.topleft, room.w, min(room.h - 66, 116 * len(advice))), advice)
        if len(self._addresses) > 1:
            box = around((room.centerx, room.bottom - 27), 420, 54)
            yield Button("another_address", box, self._try_another, say("phones.another_address"), icon="replay")

    def _show_help(self, helping: bool) -> None:
        self._helping = helping
        self.refresh()

    def _find_addresses(self) -> None:
        self._addresses = [self.app.phones_address] if self.app.phones_address else home_addresses(self._worked)

    def _follow_network(self) -> None:
        """Phones keep their address for as long as this computer has it."""
        before, self._looked_ago = self._addresses, 0
        self._find_addresses()
        if self._phones.address not in self._addresses:
            self._listen(self._addresses)
        if self._addresses != before:
            self.refresh()

    def _try_another(self) -> None:
        self._find_addresses()
        addresses, current = self._addresses, self._phones.address
        after = addresses.index(current) + 1 if current in addresses else 0
        self._listen([each for each in (*addresses[after:], *addresses[:after]) if each != current])

    def _listen(self, addresses: list[str]) -> None:
        for address in addresses:
            try:
                self._phones.listen(address)
            except OSError:
                continue  # an adapter that is not connected
            self.app.phones = self._phones
            return

    def _switch_off(self) -> None:
        self.back()
        self.app.switch_phones_off()


def _paint_steps(canvas: Canvas, room: Box, steps: list[str]) -> None:
    for number, (words, cell) in enumerate(zip(steps, column(room, len(steps), 4), strict=True), start=1):
        disc = around((cell.x + 26, cell.centery), 40, 40)
        canvas.slab(disc, theme.ENAMEL, 20)
        canvas.text(str(number), disc, 23, theme.CREAM, "black")
        canvas.text(words, Box(cell.x + 62, cell.y, cell.w - 62, cell.h), 24, align="left", wrap=True)


def _party(app: App) -> Party:
    """No phone deals while a dialog lies over the table, where somebody may be changing what comes next."""
    waiting = False
    for layer in reversed(app.layers):
        if party := layer.party():
            return replace(party, next_game=None) if waiting else party
        waiting |= bool(layer.pause_reason)
    return Party()
