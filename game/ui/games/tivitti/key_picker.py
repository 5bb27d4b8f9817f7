"""Shows the family whose key is where, and lets them choose others."""

from collections.abc import Iterator
from functools import partial

from game.locales import say
from game.ui.games.tivitti.board import TivittiBoard
from game.ui.games.tivitti.call_keys import KEY_SIDES, KEYBOARD, PAUSE, paint_key
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame

_PITCH = 100
_MOST_REMEMBERED = 40


class KeyPicker(Layer):
    """Click a person, then press or click their new key. If it is someone else's, the two swap."""

    default = "button:done"

    def __init__(self, app: App, board: TivittiBoard) -> None:
        super().__init__(app)
        self._board = board
        self._moving: int | None = None  # the seat that is choosing

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room, seats = frame(canvas, say("buttons.keys"), 1130, 680), self._board.seats
        words = say("keys.about") if self._moving is None else say("keys.choose", name=seats[self._moving].name)
        canvas.text(words, Box(room.x, room.y - 6, room.w, 66), 23, wrap=True)
        owners = {key: seat for seat, key in self._board.call_keys.items()}
        for key, (x, y) in KEYBOARD.items():
            box = Box(room.x + 12 + x * _PITCH, room.y + 74 + y * _PITCH, _PITCH - 8, _PITCH - 8)
            press = partial(self._click, key)
            if key in owners:
                material = theme.BRASS if owners[key] == self._moving else theme.ENAMEL
                yield Button(f"key_{key}", box, press, material=material, face=partial(self._paint, owners[key], key))
            else:
                usable = self._moving is not None and key != PAUSE
                yield Button(f"key_{key}", box, press, key.upper(), size=28, enabled=usable)
        yield from footer(room, [Action("done", self.back, theme.BRASS, "check")])

    def shortcut(self, key: int) -> bool:
        letter = next((each for each in KEYBOARD if ord(each) == key and each != PAUSE), None)
        if letter:
            self._click(letter)
        return letter is not None

    def _paint(self, seat: int, key: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        person = self._board.seats[seat]
        canvas.portrait(person.portrait, (box.x + 36, box.y + 36), 62)
        canvas.text(person.name, Box(box.x + 3, box.bottom - 26, box.w - 6, 24), 17, material.ink, "bold")
        cap = around((box.right - 20, box.y + 21), 34, 36)
        canvas.slab(cap, KEY_SIDES, 8)
        paint_key(key, canvas, cap, KEY_SIDES)

    def _click(self, key: str) -> None:
        keys, moving = self._board.call_keys, self._moving
        owner = next((seat for seat in keys if keys[seat] == key), None)
        self._moving = owner if moving is None else None
        if moving is not None and moving != owner:
            keys = keys | {moving: key} | ({} if owner is None else {owner: keys[moving]})
            tonight = {self._board.seats[seat].name: key for seat, key in keys.items()}  # all, so that no other moves
            others = [each for each in self.app.settings.call_keys if each[0] not in tonight]
            self.app.change(call_keys=(*tonight.items(), *others)[:_MOST_REMEMBERED])
