"""Changing a remembered player's name or portrait."""

from collections.abc import Iterator

from game.club.people import as_drawn
from game.locales import say
from game.storage.players import Player
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.screens.setup.portraits import Portraits, portrait_button
from game.ui.shell.layer import App, Layer
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.text_field import TextField


class Rename(Layer):
    default = "button:name"

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._player = player
        self.focus.fresh = True

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("statistics.rename_title"), 660, 370)
        field = Box(room.x + 130, room.y + 26, room.w - 140, 56)
        yield TextField("name", field, lambda: None, self._player.name, self._rename)
        canvas.text(say("statistics.rename_text"), Box(room.x, room.y + 118, room.w, 44), 20, theme.FADED_INK)
        cancel, done = footer(room, [Action("cancel", self.back), Action("done", self._store, theme.BRASS, "check")])
        yield from (done, cancel)  # so that Enter leads from the name to Done
        yield portrait_button("portrait", Box(room.x + 6, room.y, 108, 108), self._player.portrait, self._pick_portrait)

    def _pick_portrait(self) -> None:
        self.app.open(Portraits(self.app, self._player.portrait, self._repaint))

    def _rename(self, name: str) -> None:
        self._player = self._player._replace(name=name)

    def _repaint(self, portrait: int) -> None:
        self._player = self._player._replace(portrait=portrait)

    def _store(self) -> None:
        name = self._player.name.strip()
        other = self.app.players.named(name)
        missing = not (as_drawn(name) or other)
        if missing or (other and other.id != self._player.id):
            self.app.tell(say("setup.name_missing") if missing else say("statistics.name_taken", name=name))
            return
        self.app.players.store(self._player._replace(name=name))
        self.back()
